#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace semblance {

/// The extensions, in lower case and without the dot, that mark a file as a photo.
[[nodiscard]] const std::vector<std::string>& photoExtensions();

/// The same for the videos that are read.
[[nodiscard]] const std::vector<std::string>& videoExtensions();
[[nodiscard]] bool readsAsVideo(std::string_view path);

/// In lower case and without the dot; empty if there is none.
[[nodiscard]] std::string extensionOf(std::string_view path);

/// By its extension, whether or not its format is read.
[[nodiscard]] bool isVideoName(std::string_view path);
/// Whether it has the extension of XMP, or of an editor's own record of its edits.
[[nodiscard]] bool isSidecarName(std::string_view path);

[[nodiscard]] bool startsLikeAPicture(const std::filesystem::path& file);

/// How many files that are neither photos nor sidecars have each extension.
using OtherFiles = std::map<std::string, std::int64_t>;

/// Some of those.
struct OtherKind {
    /// "video" or "picture" for a format that is not read, or "other".
    std::string_view name;
    OtherFiles extensions;

    [[nodiscard]] std::int64_t count() const;
    /// Such as "3 other files (2 txt, 1 pdf)".
    [[nodiscard]] std::string text() const;
};

/// The kinds that there are any of.
[[nodiscard]] std::vector<OtherKind> kindsOf(const OtherFiles& files);

} // namespace semblance
