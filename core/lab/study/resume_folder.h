#pragma once

#include "core/base/blob.h"

#include <functional>
#include <optional>

namespace semblance {

/// Finished pieces of a long study, each in a file that is named for all that it depends on.
class ResumeFolder {
public:
    /// Makes the folder; without one, nothing is kept. Throws Error.
    explicit ResumeFolder(std::optional<std::filesystem::path> folder);

    /// What `make` gives, unless that has been kept under the same `recipe`. A damaged file is made
    /// again.
    template <typename Make, typename Write, typename Read>
    [[nodiscard]] auto fetch(const std::string& recipe, const Make& make, const Write& write,
                             const Read& read) const {
        if (const std::optional<Bytes> kept = load(recipe)) {
            BlobReader in(*kept); // NOLINT(misc-const-correctness): `read` advances it
            return read(in);
        }
        auto made = make();
        if (folder_) {
            BlobWriter out;
            write(out, made);
            save(recipe, out.take());
        }
        return made;
    }

private:
    [[nodiscard]] std::filesystem::path fileFor(const std::string& recipe) const;
    [[nodiscard]] std::optional<Bytes> load(const std::string& recipe) const;
    void save(const std::string& recipe, ByteView piece) const;

    std::optional<std::filesystem::path> folder_;
};

} // namespace semblance
