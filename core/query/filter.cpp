#include "core/query/filter.h"

#include "core/base/plain_words.h"
#include "core/platform/wildcards.h"
#include "core/query/company.h"

#include <cstring>
#include <set>

namespace semblance {

Shape shapeOf(Size size) {
    constexpr double leastPanorama = 2;
    constexpr double mostSquare = 1.05;
    const double aspect = static_cast<double>(size.width) / size.height;
    if (aspect > leastPanorama) {
        return Shape::Panorama;
    }
    if (aspect > mostSquare) {
        return Shape::Landscape;
    }
    return aspect * mostSquare < 1 ? Shape::Portrait : Shape::Square;
}

PhotoTest::PhotoTest(const Filter& filter, const Catalogue& catalogue, const Picks& picks,
                     std::optional<std::vector<PhotoId>> within)
    : catalogue_(&catalogue),
      picks_(&picks),
      within_(std::move(within)),
      filter_(filter),
      anywhere_(filter.subFolder.empty()) {
    for (std::string* text :
         {&filter_.name, &filter_.camera.text, &filter_.lens.text, &filter_.label}) {
        *text = unaccented(*text);
    }
    std::ranges::transform(filter.keywords, filter_.keywords.begin(), unaccented);
    if (!filter.album.empty()) {
        const std::optional<std::string> name = picks.albumCalled(filter.album);
        std::vector<PhotoId> members = name ? picks.albums.at(*name) : std::vector<PhotoId>();
        // A RAW may have got its JPEG since it was picked.
        for (PhotoId& photo : members) {
            photo = catalogue.pairs.shownFor(photo);
        }
        std::ranges::sort(members);
        narrowTo(std::move(members));
    }
    if (!filter.place.text.empty()) {
        narrowTo(catalogue.terms().photosAt(filter.place.text));
    }
    for (const std::string& person : filter.people) {
        narrowTo(catalogue.terms().photosWith(person));
    }
    if (within_ && filter.nobodyElse && !filter.people.empty()) {
        within_ = withNobodyBut(filter.people, std::move(*within_), catalogue);
    }

    const std::filesystem::path home = "/" / catalogue.folders.home();
    const std::filesystem::path wanted =
        (home / filter.subFolder / "").lexically_normal().parent_path();
    anywhere_ = anywhere_ || (wanted == "/" && home != "/");
    absolute_ = wanted;
    if (liesIn(home, wanted)) {
        relative_ = "";
    } else if (liesIn(wanted, home)) {
        relative_ = wanted.lexically_relative(home);
    }
}

void PhotoTest::narrowTo(PhotoIds photos) {
    within_ = within_ ? photosInBoth(*within_, photos) : std::move(photos);
}

bool PhotoTest::liesInFolder(const std::string& path) const {
    const auto liesBelow = [&](const std::string& place) {
        return placeHolds(place, path) && place != path;
    };
    return path.starts_with('/') ? liesBelow(absolute_) : relative_ && liesBelow(*relative_);
}

bool PhotoTest::hasName(const std::string& path) const {
    const std::string_view given = lastPartOf(path);
    const bool plain = std::ranges::all_of(given, [](unsigned char byte) { return byte < 0x80; });
    const std::string other = plain ? "" : unaccented(given);
    const char* name = plain ? &path[path.size() - given.size()] : other.c_str();
    if (filter_.name.find_first_of("*?") == std::string::npos) {
        return strcasestr(name, filter_.name.c_str()) != nullptr;
    }
    return nameMatches(filter_.name.c_str(), name);
}

const std::string& PhotoTest::unaccentedOnce(const std::string& text) const {
    const auto known = unaccented_.find(text);
    return (known != unaccented_.end() ? known : unaccented_.emplace(text, unaccented(text)).first)
        ->second;
}

bool PhotoTest::hasMetadata(const Metadata& metadata) const {
    const auto has = [this](const WantedText& wanted, const std::string& text) {
        return wanted.text.empty() ||
               (wanted.whole ? unaccentedOnce(text) == wanted.text
                             : unaccentedOnce(text).find(wanted.text) != std::string::npos);
    };
    const auto hasKeyword = [&](const std::string& wanted) {
        const auto isIt = [&](const std::string& own) { return unaccentedOnce(own) == wanted; };
        return std::ranges::any_of(metadata.keywords, isIt) ||
               std::ranges::any_of(metadata.keywordParents, isIt, &KeywordParent::parent);
    };
    const std::optional<Surroundings>& near = filter_.near;
    return has(filter_.camera, metadata.camera) && has(filter_.lens, metadata.lens) &&
           (filter_.label.empty() || unaccentedOnce(metadata.label) == filter_.label) &&
           (!filter_.area || (metadata.position && filter_.area->holds(*metadata.position))) &&
           std::ranges::all_of(filter_.keywords, hasKeyword) &&
           (!near || (metadata.position &&
                      kilometresBetween(*metadata.position, near->centre) <= near->kilometres));
}

bool PhotoTest::passes(const Photo& photo) const {
    const PhotoId id = catalogue_->pairs.shownFor(photo.key.id);
    const Photo& shown = id == photo.key.id ? photo : *catalogue_->find(id);
    return (!within_ || std::ranges::binary_search(*within_, id)) &&
           (!filter_.videos || shown.isVideo()) && (anywhere_ || liesInFolder(shown.file.path)) &&
           ((!filter_.taken && !filter_.days) ||
            When{filter_.taken, filter_.days}.holds(shown.time().span())) &&
           (!filter_.shape || shapeOf(shown.shownSize()) == filter_.shape) &&
           (filter_.rating == 0 || picks_->ratingOf(shown) >= filter_.rating) &&
           (!filter_.favourites || picks_->isFavourite(shown)) && hasMetadata(shown.metadata()) &&
           (filter_.name.empty() || hasName(shown.file.path));
}

std::vector<const MissingPhoto*> missingPhotosFor(const Filter& filter, const Picks& picks) {
    std::vector<const MissingPhoto*> photos;
    if (filter.passesAll() || filter != Filter{.rating = filter.rating,
                                               .favourites = filter.favourites,
                                               .album = filter.album}) {
        return photos;
    }
    if (filter.album.empty()) {
        std::ranges::transform(picks.missing, std::back_inserter(photos),
                               [](const MissingPhoto& photo) { return &photo; });
    } else if (const std::optional<std::string> album = picks.albumCalled(filter.album)) {
        photos = picks.missingAmong(picks.albums.at(*album));
    }
    std::erase_if(photos, [&](const MissingPhoto* photo) {
        const Marks& marks = picks.marksOf(photo->key.id);
        return (filter.favourites && !marks.favourite) || marks.stars.value_or(0) < filter.rating;
    });
    return photos;
}

std::vector<std::string> subFoldersOf(const Catalogue& catalogue) {
    std::set<std::string_view> folders;
    std::string_view last;
    for (const Photo& photo : catalogue.photos) {
        std::string_view folder = placeAbove(photo.file.path);
        if (std::exchange(last, folder) != folder) {
            while (!catalogue.folders.locate(folder).inside.empty() &&
                   folders.insert(folder).second) {
                folder = placeAbove(folder);
            }
        }
    }
    return {folders.begin(), folders.end()};
}

} // namespace semblance
