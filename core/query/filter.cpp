#include "core/query/filter.h"

#include "core/base/letter_case.h"
#include "core/platform/wildcards.h"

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
         {&filter_.name, &filter_.camera.text, &filter_.lens.text, &filter_.place.text}) {
        *text = folded(*text);
    }
    std::ranges::transform(filter.keywords, filter_.keywords.begin(), folded);
    if (!filter.album.empty()) {
        const std::optional<std::string> name = picks.albumCalled(filter.album);
        std::vector<PhotoId> members = name ? picks.albums.at(*name) : std::vector<PhotoId>();
        // A RAW may have got its JPEG since it was picked.
        for (PhotoId& photo : members) {
            photo = catalogue.pairs.shownFor(photo);
        }
        std::erase_if(members, [this](PhotoId photo) {
            return within_ && !std::ranges::binary_search(*within_, photo);
        });
        std::ranges::sort(members);
        within_ = std::move(members);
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

bool PhotoTest::liesInFolder(const std::string& path) const {
    const auto liesBelow = [&](const std::string& place) {
        return placeHolds(place, path) && place != path;
    };
    return path.starts_with('/') ? liesBelow(absolute_) : relative_ && liesBelow(*relative_);
}

bool PhotoTest::hasName(const std::string& path) const {
    const std::string_view given = lastPartOf(path);
    const bool plain = std::ranges::all_of(given, [](unsigned char byte) { return byte < 0x80; });
    const std::string other = plain ? "" : folded(given);
    const char* name = plain ? &path[path.size() - given.size()] : other.c_str();
    if (filter_.name.find_first_of("*?") == std::string::npos) {
        return strcasestr(name, filter_.name.c_str()) != nullptr;
    }
    return nameMatches(filter_.name.c_str(), name);
}

const std::string& PhotoTest::foldedOnce(const std::string& text) const {
    const auto known = folded_.find(text);
    return (known != folded_.end() ? known : folded_.emplace(text, folded(text)).first)->second;
}

bool PhotoTest::hasMetadata(const Metadata& metadata) const {
    const auto has = [this](const WantedText& wanted, const std::string& text) {
        return wanted.text.empty() ||
               (wanted.whole ? foldedOnce(text) == wanted.text
                             : foldedOnce(text).find(wanted.text) != std::string::npos);
    };
    const auto hasKeyword = [&](const std::string& wanted) {
        return std::ranges::any_of(
            metadata.keywords, [&](const std::string& own) { return foldedOnce(own) == wanted; });
    };
    const std::optional<Surroundings>& near = filter_.near;
    return has(filter_.camera, metadata.camera) && has(filter_.lens, metadata.lens) &&
           has(filter_.place, metadata.place) &&
           std::ranges::all_of(filter_.keywords, hasKeyword) &&
           (!near || (metadata.position &&
                      kilometresBetween(*metadata.position, near->centre) <= near->kilometres));
}

bool PhotoTest::passes(const Photo& photo) const {
    const PhotoId id = catalogue_->pairs.shownFor(photo.key.id);
    const Photo& shown = id == photo.key.id ? photo : *catalogue_->find(id);
    return (!within_ || std::ranges::binary_search(*within_, id)) &&
           (anywhere_ || liesInFolder(shown.file.path)) &&
           (!filter_.taken || filter_.taken->holds(shown.date())) &&
           (!filter_.shape || shapeOf(shown.facts.size) == filter_.shape) &&
           (filter_.rating == 0 || picks_->ratingOf(shown) >= filter_.rating) &&
           (!filter_.favourites || picks_->marksOf(id).favourite) &&
           hasMetadata(shown.metadata()) && (filter_.name.empty() || hasName(shown.file.path));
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
        const Marks marks = picks.marksOf(photo->key.id);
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
