#include "core/query/browse.h"

#include <cstring>

namespace semblance {
namespace {

struct ComesBefore {
    PhotoOrder order;

    bool operator()(const Photo* a, const Photo* b) const {
        if (order != PhotoOrder::ByName && a->date() != b->date()) {
            return (a->date() < b->date()) == (order == PhotoOrder::OldestFirst);
        }
        return strverscmp(a->file.path.c_str(), b->file.path.c_str()) < 0;
    }
};

bool isShown(const Photo& photo, const Catalog& catalog) {
    return catalog.pairs.shownFor(photo.key.id) == photo.key.id;
}

} // namespace

std::vector<Match> browse(const Query& query, const Catalog& catalog) {
    return browseAgain(query, catalog, {}, {});
}

std::vector<Match> browseAgain(const Query& query, const Catalog& catalog, const Catalog& earlier,
                               std::span<const Match> listed) {
    const auto keepsPlace = [&](const Photo& photo, const Photo* was) {
        return was != nullptr && was->file.path == photo.file.path && was->date() == photo.date() &&
               isShown(*was, earlier) == isShown(photo, catalog);
    };
    std::vector<PhotoId> stale;
    for (const Photo& was : earlier.photos) {
        if (const Photo* photo = catalog.find(was.key.id);
            photo == nullptr || !keepsPlace(*photo, &was)) {
            stale.push_back(was.key.id);
        }
    }
    std::vector<Match> kept;
    std::ranges::copy_if(listed, std::back_inserter(kept), [&](const Match& match) {
        return !std::ranges::binary_search(stale, match.photo);
    });

    const PhotoTest test(query.filter, catalog);
    std::vector<const Photo*> fresh;
    for (const Photo& photo : catalog.photos) {
        if (!keepsPlace(photo, earlier.find(photo.key.id)) && isShown(photo, catalog) &&
            test.passes(photo)) {
            fresh.push_back(&photo);
        }
    }
    const ComesBefore before{query.order};
    std::ranges::sort(fresh, before);

    std::vector<Match> merged;
    merged.reserve(kept.size() + fresh.size());
    auto next = kept.begin();
    for (const Photo* photo : fresh) {
        const auto place =
            std::ranges::lower_bound(next, kept.end(), photo, before,
                                     [&](const Match& match) { return catalog.find(match.photo); });
        merged.insert(merged.end(), std::exchange(next, place), place);
        merged.push_back({photo->key.id});
    }
    merged.insert(merged.end(), next, kept.end());
    return merged;
}

} // namespace semblance
