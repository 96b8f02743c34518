#pragma once

#include "core/store/database.h"
#include "core/store/photo.h"
#include "core/store/photo_folders.h"

namespace semblance {

/// A look at the folders of a library of any format, which neither changes nor holds it. Its
/// members throw Error.
class LibraryOutline {
public:
    /// `file` is a catalogue, or a copy of one.
    explicit LibraryOutline(const std::filesystem::path& file);

    /// In the order that they were added.
    [[nodiscard]] std::vector<Folder> folders() const;
    /// Those in or below the sub-folder `place`.
    [[nodiscard]] std::int64_t photoCount(const Folder& folder,
                                          const std::string& place = {}) const;
    /// Checks all of it, which takes as long as loading it.
    void check() const;
    /// When it was last written, in milliseconds since 1970.
    [[nodiscard]] std::int64_t lastChange() const;
    /// Whether it began as a copy of `other`, which has not been changed since.
    [[nodiscard]] bool supersedes(const LibraryOutline& other) const;
    /// Whether `directory` is the very one that the last scan found as `folder`.
    [[nodiscard]] bool isSameDirectory(const Folder& folder,
                                       const std::filesystem::path& directory) const;
    /// A fair few, with their paths in the folder, sizes and hashes.
    [[nodiscard]] std::vector<Photo> sampleOf(const Folder& folder) const;

private:
    [[nodiscard]] bool isSingleFile() const { return file_.format() < firstSplitFormat; }
    [[nodiscard]] bool isSealed() const { return file_.format() >= firstSealedFormat; }

    std::filesystem::path path_;
    Database file_;
};

/// For the copy of a catalogue: notes which state of the original it supersedes.
void noteOriginOf(Database& copy);

} // namespace semblance
