#pragma once

#include "core/collection/collection_state.h"
#include "core/media/extras.h"
#include "core/media/files_beside.h"
#include "core/platform/file_links.h"

namespace semblance {

/// One of the files that have a photograph.
struct CopyFile {
    const Photo* photo = nullptr;
    std::filesystem::path file;
    FileLinks links;
    /// The file itself lies in a photo folder, and not only a link that leads to it.
    bool inside = true;
    /// It lies in the library of another program, such as Apple's Photos.
    bool managed = false;
    /// It is the RAW or the JPEG of a pair.
    bool paired = false;
    bool preferred = false;
};

/// What depends on a file without being in it: its place, the files beside it, and the picks. None
/// of it is stored, since it changes while the file does not.
class CopyContext {
public:
    /// `preferred` is an absolute folder, or empty.
    CopyContext(const CollectionState& collection, std::string preferred);

    [[nodiscard]] CopyFile describe(const Photo& photo) const;
    /// Those of the things around `own` that `other` has no equal of.
    [[nodiscard]] Extras onlyAround(const CopyFile& own, const CopyFile& other);

private:
    /// With its RAW, and those beside that.
    [[nodiscard]] std::vector<std::filesystem::path> filesWith(const CopyFile& one);
    [[nodiscard]] bool haveSameBytes(const std::filesystem::path& a,
                                     const std::filesystem::path& b);
    [[nodiscard]] bool hasFurtherPicks(const Photo& own, const Photo& other) const;

    std::shared_ptr<const Catalogue> catalogue_;
    std::shared_ptr<const Picks> picks_;
    std::string preferred_;
    std::unordered_map<PhotoId, std::set<std::string_view>> albumsOf_;
    FilesBeside beside_;
    std::map<std::filesystem::path, std::optional<std::uint64_t>> hashes_;
};

} // namespace semblance
