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
