#include "core/query/duplicates.h"

namespace semblance {

std::vector<PhotoGroup> findDuplicates(const Snapshot& snapshot, const Catalog& catalog, Job& job) {
    const RawPairs& pairs = catalog.pairs;
    const auto isShown = [&](PhotoId id) {
        return catalog.find(id) != nullptr && pairs.shownFor(id) == id;
    };
    std::vector<PhotoGroup> groups;
    if (snapshot.codes) {
        const std::optional<CodeIndex> shown =
            snapshot.codes->keepingOnly([&](PhotoKey key) { return isShown(key.id); });
        const CodeIndex& index = shown ? *shown : *snapshot.codes;
        groups = groupCopiesByCode(index.keys, index.codes, *snapshot.photos, job);
    } else {
        std::vector<PhotoKey> photos = catalog.keys();
        std::erase_if(photos, [&](PhotoKey key) { return !isShown(key.id); });
        groups = groupCopies(photos, *snapshot.photos, job);
    }
    for (PhotoGroup& group : groups) {
        std::ranges::sort(group, {}, [&](PhotoId id) {
            const Photo& photo = *catalog.find(id);
            return std::tuple(-std::int64_t{photo.facts.size.width} * photo.facts.size.height,
                              -photo.file.bytes, std::string_view(photo.file.path));
        });
    }
    std::ranges::sort(groups, {}, [&](const PhotoGroup& group) {
        return std::string_view(catalog.find(group.front())->file.path);
    });
    return groups;
}

} // namespace semblance
