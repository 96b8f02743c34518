#include "core/query/browse.h"

#include <cstring>

namespace semblance {
namespace {

/// A photo with what it is sorted by, before its path.
struct Sortable {
    std::pair<std::int64_t, std::int64_t> key;
    const Photo* photo = nullptr;

    friend bool operator<(const Sortable& a, const Sortable& b) {
        return a.key != b.key
                   ? a.key < b.key
                   : strverscmp(a.photo->file.path.c_str(), b.photo->file.path.c_str()) < 0;
    }
};

Sortable sortable(const Photo& photo, const Listing& listing) {
    switch (listing.order) {
    case PhotoOrder::OldestFirst:
        return {{listing.zones.momentOf(photo), 0}, &photo};
    case PhotoOrder::ByName:
        return {{}, &photo};
    case PhotoOrder::BestRated:
        return {{-listing.picks->ratingOf(photo).value_or(0), -listing.zones.momentOf(photo)},
                &photo};
    case PhotoOrder::LastAdded:
        return {{-photo.key.id, 0}, &photo};
    case PhotoOrder::Largest:
        return {{-photo.file.bytes, 0}, &photo};
    default:
        return {{-listing.zones.momentOf(photo), 0}, &photo};
    }
}

/// Fills in the photos of `now`.
void sortAgain(Listing& now, const Listing& earlier) {
    const Catalogue& catalogue = *now.catalogue;
    const auto keepsPlace = [&](const Photo& photo, const Photo* was) {
        return was != nullptr && was->file.path == photo.file.path &&
               sortable(*was, earlier).key == sortable(photo, now).key &&
               earlier.catalogue->pairs.isShown(was->key.id) ==
                   catalogue.pairs.isShown(photo.key.id);
    };
    std::vector<bool> stays(catalogue.photos.size());
    std::vector<Sortable> fresh;
    for (std::size_t i = 0; const Photo& photo : catalogue.photos) {
        stays[i] = keepsPlace(photo, earlier.catalogue->find(photo.key.id));
        if (!stays[i++] && catalogue.pairs.isShown(photo.key.id)) {
            fresh.push_back(sortable(photo, now));
        }
    }
    std::vector<PhotoId> kept;
    std::ranges::copy_if(earlier.photos, std::back_inserter(kept), [&](PhotoId id) {
        const Photo* photo = catalogue.find(id);
        return photo != nullptr && stays[photo - catalogue.photos.data()];
    });
    std::ranges::sort(fresh, std::less());

    now.photos.reserve(kept.size() + fresh.size());
    auto next = kept.begin();
    for (const Sortable& entry : fresh) {
        const auto place = std::partition_point(next, kept.end(), [&](PhotoId id) {
            return sortable(*catalogue.find(id), now) < entry;
        });
        now.photos.insert(now.photos.end(), std::exchange(next, place), place);
        now.photos.push_back(entry.photo->key.id);
    }
    now.photos.insert(now.photos.end(), next, kept.end());
}

} // namespace

std::shared_ptr<const Listing> Listing::of(PhotoOrder order,
                                           std::shared_ptr<const Catalogue> catalogue,
                                           std::shared_ptr<const Picks> picks,
                                           const std::shared_ptr<const Listing>& earlier) {
    const bool related =
        earlier && earlier->order == order && earlier->catalogue->folders == catalogue->folders;
    if (related && earlier->catalogue == catalogue &&
        (earlier->picks == picks || order != PhotoOrder::BestRated)) {
        return earlier;
    }
    const auto listing =
        std::make_shared<Listing>(Listing{order, std::move(catalogue), std::move(picks)});
    listing->zones = TimeZones(listing->catalogue->photos);
    if (related) {
        sortAgain(*listing, *earlier);
    } else {
        sortAgain(*listing, {.catalogue = std::make_shared<Catalogue>()});
    }
    return listing;
}

std::vector<Match> passing(std::span<const PhotoId> photos, const PhotoTest& test,
                           const Catalogue& catalogue) {
    // In the catalogue's own order, memory is read from one end to the other.
    std::vector<bool> passes(catalogue.photos.size(), true);
    if (!test.passesAll()) {
        for (std::size_t i = 0; i < passes.size(); ++i) {
            passes[i] = test.passes(catalogue.photos[i]);
        }
    }
    std::vector<Match> matches;
    for (const PhotoId id : photos) {
        if (const Photo* photo = catalogue.find(id);
            photo != nullptr && passes[photo - catalogue.photos.data()]) {
            matches.push_back({id});
        }
    }
    return matches;
}

} // namespace semblance
