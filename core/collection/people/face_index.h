#pragma once

#include "core/base/result_kind.h"
#include "core/faces/grouping.h"

#include <memory>
#include <unordered_map>

namespace semblance {

struct Catalogue;
class Library;

/// The faces of a library's pictures, with their groups. It knows no names.
struct FaceIndex {
    /// It has each picture that has been looked at, also those without a face.
    std::unordered_map<PictureHash, std::vector<GroupedFace>> pictures;
    /// The state of the stored groups that it has.
    std::string stamp;

    /// Null if the picture has not been looked at.
    [[nodiscard]] const std::vector<GroupedFace>* find(PictureHash picture) const {
        const auto found = pictures.find(picture);
        return found != pictures.end() ? &found->second : nullptr;
    }
};

/// Differs whenever any program has stored or deleted groups.
[[nodiscard]] std::string faceGroupsStamp(Library& library);

/// What the cache has for the catalogue's pictures. It reads only what `known` lacks, which may be
/// null, and returns that itself if nothing has changed.
[[nodiscard]] std::shared_ptr<const FaceIndex>
storedFaces(Library& library, const Catalogue& catalogue, std::shared_ptr<const FaceIndex> known);

/// The same index with a group for every face. It stores the groups that have changed, so the
/// caller has to hold the UpdateLock.
[[nodiscard]] std::shared_ptr<const FaceIndex>
withAllGrouped(Library& library, std::shared_ptr<const FaceIndex> faces, const Job& job);

/// The cache's results that hold the portraits of a picture's faces.
inline constexpr ResultKind facePortraitsKind{"face_portraits", 1};

/// Deletes any faces, groups and portraits from the cache.
void deleteStoredFaces(Library& library);

} // namespace semblance
