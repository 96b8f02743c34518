#include "ui/models/photo_list.h"

namespace semblance::ui {

std::shared_ptr<PhotoList> PhotoList::of(std::shared_ptr<const Catalog> catalog,
                                         std::span<const Match> matches, Captions captions) {
    auto list = std::make_shared<PhotoList>(std::move(catalog), captions);
    list->tiles.reserve(matches.size());
    for (const Match& match : matches) {
        if (const Photo* photo = list->catalog->find(match.photo)) {
            list->add(*photo, match);
        }
    }
    return list;
}

std::shared_ptr<PhotoList> PhotoList::of(std::shared_ptr<const Catalog> catalog,
                                         std::span<const PhotoId> photos) {
    std::vector<Match> matches(photos.size());
    std::ranges::transform(photos, matches.begin(), [](PhotoId photo) { return Match{photo}; });
    return of(std::move(catalog), matches, Captions::None);
}

std::shared_ptr<PhotoList> PhotoList::of(const Results& results, const std::set<PhotoId>& spread) {
    auto list = std::make_shared<PhotoList>(
        results.catalog, results.query.browses() ? Captions::None : Captions::RankAndScore);
    list->tiles.reserve(results.matches.size());
    const auto add = [&](const Match& match) -> Tile& {
        return list->add(*results.catalog->find(match.photo), match);
    };
    for (const Match& match : results.matches) {
        Tile& top = add(match);
        const auto stack = results.stacked.find(match.photo);
        if (stack == results.stacked.end()) {
            continue;
        }
        if (spread.contains(match.photo)) {
            std::ranges::for_each(stack->second, add);
        } else {
            top.stacked = static_cast<int>(stack->second.size());
        }
    }
    return list;
}

PhotoList::Tile& PhotoList::add(const Photo& photo, const Match& match) {
    const auto [width, height] = photo.facts.size;
    return tiles.emplace_back(
        Tile{.photo = &photo,
             .match = match,
             .rank = size() + 1,
             .aspect = static_cast<float>(width) / static_cast<float>(height)});
}

std::vector<Match> PhotoList::matches() const {
    std::vector<Match> result(tiles.size());
    std::ranges::transform(tiles, result.begin(), &Tile::match);
    return result;
}

} // namespace semblance::ui
