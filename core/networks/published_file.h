#pragma once

#include "core/base/bytes.h"
#include "core/base/translate.h"
#include "core/platform/download.h"

#include <optional>

namespace semblance {

/// A file that a network's makers have published, which is only ever used if it is exactly this
/// one.
struct PublishedFile {
    enum class Host : std::uint8_t { ModelHub, GitHub, ModelScope };

    /// The same, compressed with bzip2.
    struct Archive {
        std::string_view name;
        std::int64_t size = 0;
        std::string_view sha256;
    };

    std::string_view repository;
    /// The commit that has it, since a branch may move on.
    std::string_view revision;
    std::string_view name;
    std::int64_t size = 0;
    std::string_view sha256;
    Host host = Host::ModelHub;
    /// What the host has instead of the file itself. A folder may hold either.
    std::optional<Archive> archive;
    /// What a person is told to do if it is absent or damaged.
    std::string_view howToGet = translatable(
        "To get them, choose Recognition in the window's menu, or run `semblance weights all`");
    /// Where in the repository the host has it, with a slash at the end.
    std::string_view subfolder;

    /// Where it is kept, under the user's data folder.
    [[nodiscard]] std::filesystem::path path() const;

    /// Whether a file of its size is kept. Only verify() reads it.
    [[nodiscard]] bool seemsKept() const;

    /// Throws Error that names the kept file, if that is absent or damaged.
    void verify(const Job& job) const;

    /// All of the kept file, once verify() has passed it.
    [[nodiscard]] Bytes soundContent(const Job& job) const;

    /// The files of its name and size in `folder` and a few levels below it.
    [[nodiscard]] std::vector<std::filesystem::path>
    candidatesIn(const std::filesystem::path& folder) const;

    /// Whether there is such a file, or such an archive.
    [[nodiscard]] bool seemsToBeIn(const std::filesystem::path& folder) const;

    /// Unless a sound copy is kept already, gets one from `folder`, or without that from the
    /// Hugging Face cache or its host, unless HF_HUB_OFFLINE forbids that. Throws Error. A later
    /// call goes on with a download that was cut short.
    void obtain(const std::optional<std::filesystem::path>& folder, Job& job,
                const Patience& patience = {}) const;

    /// How much obtain() has still to fetch.
    [[nodiscard]] std::int64_t bytesLacking() const;
};

} // namespace semblance
