#include "core/collection/people/face_index.h"

#include "core/analysers/table.h"
#include "core/base/blob.h"
#include "core/collection/cache_stamps.h"

#include <unordered_set>

namespace semblance {
namespace {

constexpr auto groupsStampKey = "face groups";
constexpr ResultKind faceGroupsKind{"face_groups", 1};

/// Groups hold only in the library that made them, and under its network. Others may be copied in
/// with their pictures.
std::uint64_t originOfGroups(const Library& library) {
    return hashOf(asBytes(std::filesystem::weakly_canonical(library.folder()).native())) +
           faceAnalyser.kind.version;
}

void readFaces(Library& library, std::vector<PhotoKey> photos, FaceIndex& index) {
    std::ranges::sort(photos);
    const ResultStore results = library.results();
    const auto read = index.pictures.empty() ? &ResultStore::scan : &ResultStore::forEach;
    std::vector<PhotoKey> withFaces;
    (results.*read)(faceAnalyser.kind, photos, [&](PhotoKey photo, ByteView blob) {
        std::vector<GroupedFace>& faces = index.pictures[photo.picture];
        for (const Face& face : facesInBlob(blob)) {
            faces.push_back({face, photo.picture});
        }
        if (!faces.empty()) {
            withFaces.push_back(photo);
        }
    });
    std::ranges::sort(withFaces);
    const std::uint64_t origin = originOfGroups(library);
    (results.*read)(faceGroupsKind, withFaces, [&](PhotoKey photo, ByteView blob) {
        std::vector<GroupedFace>& faces = index.pictures[photo.picture];
        if (BlobReader in(blob);
            in.number<std::uint64_t>() == origin && in.number<std::uint32_t>() == faces.size()) {
            for (GroupedFace& face : faces) {
                face.group = in.number<FaceGroupId>();
            }
        }
    });
}

Bytes blobOfGroups(std::span<const GroupedFace> faces, std::uint64_t origin) {
    BlobWriter out;
    out.number(origin);
    out.number(static_cast<std::uint32_t>(faces.size()));
    for (const GroupedFace& face : faces) {
        out.number(face.group);
    }
    return out.take();
}

void renewGroupsStamp(Library& library) {
    library.cache().run("INSERT OR REPLACE INTO meta VALUES (?, randomblob(8))",
                        {std::string(groupsStampKey)});
}

} // namespace

std::string faceGroupsStamp(Library& library) {
    return library.cache().meta(groupsStampKey).value_or("");
}

std::shared_ptr<const FaceIndex> storedFaces(Library& library, const Catalogue& catalogue,
                                             std::shared_ptr<const FaceIndex> known) {
    // The stamp goes first, so that groups which are stored meanwhile are read again.
    FaceIndex index{.stamp = faceGroupsStamp(library)};
    if (known && known->stamp != index.stamp) {
        known = nullptr;
    }
    std::unordered_set<PictureHash> shown;
    std::vector<PhotoKey> unread;
    for (const Photo& photo : catalogue.photos) {
        if (shown.insert(photo.key.picture).second &&
            (!known || known->find(photo.key.picture) == nullptr)) {
            unread.push_back(photo.key);
        }
    }
    if (known) {
        const bool hasLostNone = known->pictures.size() + unread.size() == shown.size();
        if (hasLostNone &&
            library.results().lacking(faceAnalyser.kind, unread).size() == unread.size()) {
            return known;
        }
        index.pictures = known->pictures;
        std::erase_if(index.pictures,
                      [&](const auto& entry) { return !shown.contains(entry.first); });
    }
    readFaces(library, std::move(unread), index);
    return std::make_shared<FaceIndex>(std::move(index));
}

std::shared_ptr<const FaceIndex>
withAllGrouped(Library& library, std::shared_ptr<const FaceIndex> faces, const Job& job) {
    if (std::ranges::none_of(faces->pictures, [](const auto& entry) {
            return std::ranges::count(entry.second, 0, &GroupedFace::group) > 0;
        })) {
        return faces;
    }
    std::vector<GroupedFace> all;
    for (const auto& [picture, own] : faces->pictures) {
        all.insert(all.end(), own.begin(), own.end());
    }
    std::ranges::stable_sort(all, {}, &GroupedFace::picture);
    groupFaces(all, job);

    auto index = std::make_shared<FaceIndex>(*faces);
    const std::uint64_t origin = originOfGroups(library);
    std::vector<ResultStore::Result> changes;
    for (std::span<const GroupedFace> rest = all; !rest.empty();) {
        std::vector<GroupedFace>& own = index->pictures.at(rest.front().picture);
        if (const auto grouped = rest.first(own.size()); !std::ranges::equal(own, grouped)) {
            std::ranges::copy(grouped, own.begin());
            changes.push_back({faceGroupsKind, own.front().picture, blobOfGroups(own, origin)});
        }
        rest = rest.subspan(own.size());
    }
    library.results().add(changes);
    renewGroupsStamp(library);
    index->stamp = faceGroupsStamp(library);
    return index;
}

void deleteStoredFaces(Library& library) {
    forgetResultsStamp(library, faceAnalyser.kind);
    bool hadAny = false;
    for (const ResultKind kind : {faceAnalyser.kind, faceGroupsKind, facePortraitsKind}) {
        hadAny = library.results().removeAll(kind) || hadAny;
    }
    if (hadAny) {
        renewGroupsStamp(library);
        library.cache().wipeLog();
    }
}

} // namespace semblance
