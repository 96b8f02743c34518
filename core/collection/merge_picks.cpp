#include "core/collection/merge_picks.h"

#include "core/base/json.h"
#include "core/collection/collection.h"
#include "core/store/library.h"

#include <fmt/format.h>

namespace semblance {
namespace {

/// Gives another library's photos their ids in this one, as they are asked for.
class IdTranslation {
public:
    IdTranslation(const ForeignPicks& theirs, std::filesystem::path within,
                  const CollectionState& ours)
        : theirs_(&theirs), within_(std::move(within)), ours_(&ours), finder_(*ours.catalogue) {}

    /// Zero for a photo that is left out.
    PhotoId operator()(PhotoId theirId) {
        const auto [known, isNew] = ids_.try_emplace(theirId);
        if (const auto trace = theirs_->photos.find(theirId);
            isNew && trace != theirs_->photos.end()) {
            known->second = idOf(trace->second);
        }
        return known->second;
    }

private:
    PhotoId idOf(PhotoTrace trace) {
        if (const Photo* photo = finder_.find(trace)) {
            return photo->key.id;
        }
        if (!liesIn(trace.file, within_)) {
            return 0;
        }
        if (trace.fileHash == 0) {
            // No file will have it, but a second import has the same.
            trace.fileHash = trace.key.picture = hashOf(asBytes(trace.file.native())) + trace.bytes;
        }
        return ours_->picks->heirOf(ours_->library->missing().add(trace, theirs_->imageOf(trace)));
    }

    const ForeignPicks* theirs_;
    std::filesystem::path within_;
    const CollectionState* ours_;
    PhotoFinder finder_;
    std::map<PhotoId, PhotoId> ids_;
};

/// Without its model, whose number means nothing in another library.
Json searchIn(const std::string& text) {
    Json query = Json::parse(text, nullptr, false);
    if (query.is_object()) {
        query.erase("model");
    }
    return query;
}

Json translatedSearch(const std::string& text, const Picks& theirs, IdTranslation& translate) {
    Json query = searchIn(text);
    for (const char* side : {"like", "unlike"}) {
        if (!query.contains(side)) {
            continue;
        }
        for (Json& example : query[side]) {
            if (example.contains("picture") && example["picture"].is_number_integer()) {
                example["picture"] = translate(theirs.heirOf(example["picture"]));
            }
        }
    }
    return query;
}

/// A different search of the same name is kept beside it.
void addSearch(Picks& picks, const std::string& name, const Json& query) {
    std::string free = name;
    for (int number = 2; picks.searches.contains(free); ++number) {
        if (searchIn(picks.searches[free]) == query) {
            return;
        }
        free = fmt::format("{} ({})", name, number);
    }
    picks.searches[free] = jsonText(query);
}

/// Their marks and albums under our ids. A photo with an heir is left to that.
Picks translatedPicks(const ForeignPicks& theirs, const Catalogue& catalogue,
                      IdTranslation& translate) {
    const auto ourIdOf = [&](PhotoId photo) {
        return theirs.picks.heirs.contains(photo) ? 0 : translate(photo);
    };
    Picks picks;
    for (auto [photo, marks] : theirs.picks.marks) {
        const PhotoId id = ourIdOf(photo);
        if (const Photo* own = catalogue.find(id);
            own != nullptr && theirs.starsMayBeFiles && marks.stars == own->metadata().rating) {
            marks.stars.reset();
        }
        if (id != 0) {
            picks.addMarks(id, marks);
        }
    }
    for (const auto& [name, members] : theirs.picks.albums) {
        std::vector<PhotoId> ours(members.size());
        std::ranges::transform(members, ours.begin(), ourIdOf);
        std::erase(ours, 0);
        if (!ours.empty() || members.empty()) {
            picks.albums[name] = std::move(ours);
        }
    }
    return picks;
}

MergeReport reportOn(const Picks& picks, const Catalogue& catalogue) {
    std::set<PhotoId> photos;
    for (const auto& [photo, marks] : picks.marks) {
        photos.insert(photo);
    }
    for (const auto& [name, members] : picks.albums) {
        photos.insert(members.begin(), members.end());
    }
    const std::int64_t found =
        std::ranges::count_if(photos, [&](PhotoId id) { return catalogue.find(id) != nullptr; });
    return {found, std::ssize(photos) - found};
}

} // namespace

PhotoFinder::PhotoFinder(const Catalogue& catalogue) : catalogue_(&catalogue) {
    for (const Photo& photo : catalogue.photos) {
        byHash_.emplace(photo.fileHash, &photo);
        byHash_.emplace(photo.key.picture, &photo);
        byName_.emplace(lastPartOf(photo.file.path), &photo);
    }
}

const Photo* PhotoFinder::find(const PhotoTrace& trace) const {
    const std::string_view path = trace.file.native();
    const Photo* best = nullptr;
    std::tuple<bool, std::size_t, bool> bestClaim;
    const auto consider = [&](const Photo* photo, bool byContent) {
        const std::string own = catalogue_->fileOf(*photo);
        // The folders may be elsewhere now, so it is the ends of the paths that count.
        const std::size_t sharedEnd =
            std::ranges::mismatch(own.rbegin(), own.rend(), path.rbegin(), path.rend()).in1 -
            own.rbegin();
        const std::tuple claim(byContent, sharedEnd, photo->fileHash == trace.fileHash);
        if (best == nullptr || claim > bestClaim) {
            best = photo;
            bestClaim = claim;
        }
    };
    for (const std::uint64_t hash : {trace.fileHash, trace.key.picture}) {
        for (auto [entry, end] = byHash_.equal_range(hash); entry != end; ++entry) {
            consider(entry->second, true);
        }
    }
    // A name alone proves nothing, but it does with the moment of the shot or the file's size.
    for (auto [entry, end] = byName_.equal_range(lastPartOf(path)); entry != end; ++entry) {
        const Photo& photo = *entry->second;
        const std::optional<std::int64_t> taken = photo.cameraMilliseconds();
        if ((taken && trace.taken && isSameMoment(*taken, *trace.taken) &&
             catalogue_->fileOf(photo) == trace.file) ||
            (trace.fileHash == 0 && photo.facts.size == trace.size &&
             photo.file.bytes == trace.bytes)) {
            consider(&photo, false);
        }
    }
    return best;
}

MergeReport mergePicks(const ForeignPicks& theirs, const std::filesystem::path& within,
                       Collection& collection) {
    const CollectionState ours = collection.state();
    IdTranslation translate(theirs, within, ours);
    const Picks added = translatedPicks(theirs, *ours.catalogue, translate);
    std::map<std::string, Json> searches;
    for (const auto& [name, text] : theirs.picks.searches) {
        searches[name] = translatedSearch(text, theirs.picks, translate);
    }
    PhotoPairs apart;
    for (const auto& [photo, other] : theirs.notDuplicates) {
        const PhotoId first = translate(photo);
        const PhotoId second = translate(other);
        if (first != 0 && second != 0 && first != second) {
            apart.insert(std::minmax(first, second));
        }
    }

    DecisionStore(ours.library->catalogue()).setNotDuplicates(apart, true);
    collection.editPicks([&](Picks& picks) {
        for (const auto& [photo, marks] : added.marks) {
            picks.addMarks(photo, marks);
        }
        for (const auto& [name, members] : added.albums) {
            picks.addToAlbum(name, members);
        }
        for (const auto& [name, query] : searches) {
            addSearch(picks, name, query);
        }
    });
    return reportOn(added, *ours.catalogue);
}

} // namespace semblance
