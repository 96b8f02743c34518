#include "ui/pages/photos/listing.h"

#include "core/catalog/raw_pairs.h"
#include "core/query/stacks.h"

namespace semblance::ui {

SharedPhotoList Listing::list() const {
    using enum PhotoList::Captions;
    const std::vector<Match> all =
        results ? results->matches
                : PhotoList::of(catalog, photosInOrder(*catalog, order))->matches();
    const std::vector<Match> matches = filtered(RawPairs(*catalog).folded(all), *catalog, filter);
    if (!results || !stacking) {
        return PhotoList::of(catalog, matches, results ? RankAndScore : None);
    }
    auto list = std::make_shared<PhotoList>(catalog, RankAndScore);
    const auto add = [&](const Match& match, std::size_t under) {
        list->add(*catalog->find(match.photo), match).stacked = static_cast<int>(under);
    };
    for (const auto& [top, others] : stacked(matches, *snapshot, *catalog)) {
        const bool spread = unstacked.contains(top.photo);
        add(top, spread ? 0 : others.size());
        for (const Match& other : std::span(others).first(spread ? others.size() : 0)) {
            add(other, 0);
        }
    }
    return list;
}

} // namespace semblance::ui
