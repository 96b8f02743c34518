#pragma once

#include "core/networks/published_file.h"
#include "core/nn/safetensors.h"
#include "core/platform/mapped_file.h"

#include <memory>
#include <mutex>

namespace semblance {

/// How one of a network's towers gets from its published weights to those that it runs on.
struct Conversion {
    PublishedFile source;
    /// Of the result, which is kept beside the source. Its number changes with its form.
    std::string_view name;
    /// At most.
    std::int64_t size = 0;
    void (*convert)(const Tensors& published, TensorWriter& out) = nullptr;

    [[nodiscard]] std::filesystem::path path() const {
        return source.path().replace_filename(name);
    }
};

/// A tower's weights in 8 bits: mapped from their file, which is made first if it is absent or
/// damaged, or in memory if it cannot be written.
class ConvertedWeights {
public:
    /// Throws Error, which says how to get them, if it needs the published weights and they are
    /// absent or damaged.
    ConvertedWeights(const Conversion& conversion, const Job& job);

    [[nodiscard]] Tensors tensors() const;

private:
    [[nodiscard]] bool map(const std::filesystem::path& file);

    std::optional<MappedFile> mapped_;
    Bytes unsaved_;
};

/// Made from the job when it is first needed, and kept. There is one for each `file` of weights,
/// since the user's data folder decides which weights there are.
template <typename Loaded>
[[nodiscard]] const Loaded& loadedOnce(const std::filesystem::path& file, const Job& job) {
    static std::mutex mutex;
    static std::map<std::filesystem::path, Loaded> loaded;
    const std::scoped_lock lock(mutex);
    return loaded.try_emplace(file, job).first->second;
}

/// A Tower made from Tower::conversion() when it is first needed, and kept.
template <typename Tower>
[[nodiscard]] const Tower& loadedTower(const Job& job) {
    struct Loaded {
        explicit Loaded(const Job& job)
            : weights(Tower::conversion(), job), tower(weights.tensors()) {}
        ConvertedWeights weights;
        Tower tower;
    };
    return loadedOnce<Loaded>(Tower::conversion().path(), job).tower;
}

/// All that has to be on the disk for a network to run.
struct Network {
    /// As settings and commands call it.
    std::string_view name;
    /// The weights come first.
    std::vector<PublishedFile> files;
    std::vector<Conversion> towers;

    [[nodiscard]] bool seemsKept() const;
    [[nodiscard]] std::int64_t bytesToDownload() const;

    /// Checks that the disk has room, obtains each file as PublishedFile does, and converts the
    /// towers. Throws Error.
    void obtain(const std::optional<std::filesystem::path>& folder, Job& job) const;
};

} // namespace semblance
