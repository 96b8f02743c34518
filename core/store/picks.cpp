#include "core/store/picks.h"

#include "core/base/error.h"
#include "core/base/letter_case.h"
#include "core/base/plain_words.h"
#include "core/base/translate.h"

#include <unordered_set>

namespace semblance {
namespace {

template <typename Named, typename Change>
void noteDifferences(const Named& from, const Named& to, Change& change) {
    for (const auto& [name, value] : from) {
        if (!to.contains(name)) {
            change[name] = {};
        }
    }
    for (const auto& [name, value] : to) {
        if (const auto before = from.find(name); before == from.end() || before->second != value) {
            change[name] = value;
        }
    }
}

template <typename Named, typename Change>
void applyNamed(Named& named, const Change& change) {
    for (const auto& [name, value] : change) {
        if (value) {
            named[name] = *value;
        } else {
            named.erase(name);
        }
    }
}

} // namespace

std::string checkedPickName(std::string_view name) {
    constexpr int longest = 120;
    std::string tidy = tidied(name, longest);
    if (tidy.empty() || tidy != tidied(name, 2 * longest)) {
        throw UsageError(translate("a name has from 1 to {} characters", longest));
    }
    return tidy;
}

const Marks& Picks::marksOf(PhotoId photo) const {
    static const Marks none;
    const auto found = marks.find(photo);
    return found != marks.end() ? found->second : none;
}

bool Picks::isFavourite(const Photo& photo) const {
    const Marks& own = marksOf(photo.key.id);
    return own.favourite || (photo.fileMetadata().favourite && !own.corrections.notFavourite);
}

void Picks::setFavourite(const Photo& photo, bool favourite) {
    Marks& own = marks[photo.key.id];
    own.favourite = favourite;
    own.corrections.notFavourite = !favourite && photo.fileMetadata().favourite;
}

std::optional<int> Picks::ratingOf(const Photo& photo) const {
    const std::optional<int> stars = marksOf(photo.key.id).stars;
    return stars ? stars : photo.metadata().rating;
}

bool Picks::hasPicks(PhotoId photo) const {
    const Marks& own = marksOf(photo);
    return own.favourite || own.stars > 0 || !own.corrections.empty() ||
           std::ranges::any_of(albums, [=](const auto& album) {
               return std::ranges::find(album.second, photo) != album.second.end();
           });
}

PhotoId Picks::heirOf(PhotoId photo) const {
    for (std::size_t step = 0; step < heirs.size() && heirs.contains(photo); ++step) {
        photo = heirs.at(photo).photo;
    }
    return photo;
}

const MissingPhoto* Picks::findMissing(PhotoId photo) const {
    const auto found = std::ranges::lower_bound(missing, photo, {},
                                                [](const MissingPhoto& one) { return one.key.id; });
    return found != missing.end() && found->key.id == photo ? &*found : nullptr;
}

std::vector<const MissingPhoto*> Picks::missingAmong(std::span<const PhotoId> photos) const {
    std::vector<const MissingPhoto*> found(missing.empty() ? 0 : photos.size());
    std::ranges::transform(photos.first(found.size()), found.begin(),
                           std::bind_front(&Picks::findMissing, this));
    std::erase(found, nullptr);
    return found;
}

void Picks::addMarks(PhotoId photo, const Marks& other) {
    Marks both = marksOf(photo);
    both.favourite = both.favourite || other.favourite;
    both.stars = std::max(both.stars, other.stars);
    both.corrections.add(other.corrections);
    if (both.corrections.quarterTurns == 0) {
        both.corrections.quarterTurns = other.corrections.quarterTurns;
    }
    if (both != marksOf(photo)) {
        marks[photo] = std::move(both);
    }
}

void Picks::passOn(PhotoId photo, PhotoId heir) {
    heirs[photo] = {heir, hasPicks(heir)};
    // The other file may have been saved upright.
    Marks passed = marksOf(photo);
    passed.corrections.quarterTurns = 0;
    addMarks(heir, passed);
    for (auto& [name, members] : albums) {
        if (const auto place = std::ranges::find(members, photo);
            place != members.end() && std::ranges::count(members, heir) == 0) {
            members.insert(place, heir);
        }
    }
}

void Picks::takeBack(PhotoId photo) {
    const auto entry = heirs.extract(photo);
    if (!entry) {
        return;
    }
    const PhotoId heir = entry.mapped().photo;
    if (entry.mapped().hadPicks || heirs.contains(heir) ||
        std::ranges::any_of(heirs, [=](const auto& other) { return other.second.photo == heir; })) {
        return;
    }
    const int quarterTurns = marksOf(photo).corrections.quarterTurns;
    marks[photo] = marksOf(heir);
    marks[photo].corrections.quarterTurns = quarterTurns;
    marks.erase(heir);
    for (auto& [name, members] : albums) {
        if (std::erase(members, photo) > 0) {
            std::ranges::replace(members, heir, photo);
        }
    }
}

void Picks::clear(PhotoId photo) {
    marks.erase(photo);
    for (auto& [name, members] : albums) {
        std::erase(members, photo);
    }
}

std::optional<std::string> Picks::albumCalled(std::string_view name) const {
    const std::string tidy = tidied(name, static_cast<int>(name.size()));
    // A library may have two that differ only in their accents.
    for (const auto plain : {folded, unaccented}) {
        const auto found = std::ranges::find(albums, plain(tidy),
                                             [=](const auto& entry) { return plain(entry.first); });
        if (found != albums.end()) {
            return found->first;
        }
    }
    return std::nullopt;
}

std::vector<PhotoId>& Picks::album(std::string_view name) {
    const std::optional<std::string> own = albumCalled(name);
    if (!own) {
        throw UsageError(translate("there is no album '{:.200}'", name));
    }
    return albums[*own];
}

void Picks::addToAlbum(std::string_view name, std::span<const PhotoId> photos) {
    std::vector<PhotoId>& members = albums[albumCalled(name).value_or(checkedPickName(name))];
    std::unordered_set<PhotoId> present(members.begin(), members.end());
    std::ranges::copy_if(photos, std::back_inserter(members),
                         [&](PhotoId photo) { return present.insert(photo).second; });
}

void Picks::removeFromAlbum(std::string_view name, std::span<const PhotoId> photos) {
    const std::unordered_set<PhotoId> leaving(photos.begin(), photos.end());
    std::erase_if(album(name), [&](PhotoId photo) { return leaving.contains(photo); });
}

void Picks::moveInAlbum(std::string_view name, std::span<const PhotoId> photos, PhotoId next) {
    std::vector<PhotoId>& members = album(name);
    const std::unordered_set<PhotoId> moving(photos.begin(), photos.end());
    const auto moves = [&](PhotoId photo) { return moving.contains(photo); };
    const auto place = std::ranges::find(members, next);
    std::stable_partition(members.begin(), place, std::not_fn(moves));
    std::stable_partition(place, members.end(), moves);
}

void Picks::renameAlbum(std::string_view name, std::string_view to) {
    if (const auto taken = albumCalled(to); taken && taken != albumCalled(name)) {
        throw UsageError(translate("there is an album '{}' already", *taken));
    }
    std::vector<PhotoId> members = album(name);
    const std::string checked = checkedPickName(to);
    removeAlbum(name);
    albums[checked] = std::move(members);
}

void Picks::removeAlbum(std::string_view name) {
    const std::vector<PhotoId>* members = &album(name);
    std::erase_if(albums, [=](const auto& entry) { return &entry.second == members; });
}

PicksChange Picks::changeTo(const Picks& other) const {
    PicksChange change;
    noteDifferences(marks, other.marks, change.marks);
    noteDifferences(albums, other.albums, change.albums);
    noteDifferences(searches, other.searches, change.searches);
    noteDifferences(heirs, other.heirs, change.heirs);
    return change;
}

void Picks::apply(const PicksChange& change) {
    for (const auto& [photo, own] : change.marks) {
        marks[photo] = own;
    }
    applyNamed(albums, change.albums);
    applyNamed(searches, change.searches);
    applyNamed(heirs, change.heirs);
}

void PicksChange::alsoUndo(PicksChange later) {
    marks.merge(later.marks);
    albums.merge(later.albums);
    searches.merge(later.searches);
    heirs.merge(later.heirs);
}

} // namespace semblance
