#include "core/collection/cache_stamps.h"

#include <fmt/format.h>

namespace semblance {
namespace {

/// A folder's photos leave the catalogue before the revision changes.
std::string stateOf(const Catalogue& catalogue) {
    return fmt::format("{} {}", catalogue.revision, catalogue.photos.size());
}

std::string stateOf(const Catalogue& catalogue, const StoredModel& model, Index mostResident) {
    return fmt::format("{} {} {}", stateOf(catalogue), model.hash,
                       std::ssize(catalogue.photos) > mostResident);
}

std::string stateOf(const Catalogue& catalogue, ResultKind kind) {
    return fmt::format("{} {}", stateOf(catalogue), kind.version);
}

std::string keyOf(ResultKind kind) {
    return fmt::format("results of {}", kind.id);
}

void stamp(Library& library, const Catalogue& catalogue, const std::string& key,
           const std::string& state) {
    if (library.cache().isWritable()) {
        library.stampCache(key, catalogue.uncached.empty() ? state : "incomplete");
    }
}

/// In rising order.
std::vector<PictureHash> picturesOf(const Catalogue& catalogue) {
    std::vector<PictureHash> shown;
    shown.reserve(catalogue.photos.size());
    for (const Photo& photo : catalogue.photos) {
        photo.forEachPicture([&](PictureHash picture) { shown.push_back(picture); });
    }
    std::ranges::sort(shown);
    shown.erase(std::ranges::unique(shown).begin(), shown.end());
    return shown;
}

} // namespace

bool picturesAreStamped(Library& library, const Catalogue& catalogue) {
    return library.cache().meta("pictures") == stateOf(catalogue);
}

void stampPictures(Library& library, const Catalogue& catalogue) {
    stamp(library, catalogue, "pictures", stateOf(catalogue));
}

bool isStampedAsCached(Library& library, PictureHash picture) {
    bool isCached = false;
    library.catalogue().forEach(
        "SELECT value FROM meta WHERE key = 'revision' AND EXISTS (SELECT 1 FROM photos JOIN "
        "folders ON folders.id = folder WHERE picture = ? AND NOT removed)",
        {picture}, [&](const Row& row) {
            isCached = library.cache()
                           .meta("pictures")
                           .value_or("")
                           .starts_with(fmt::format("{} ", row.integer(0)));
        });
    return isCached;
}

std::vector<PictureHash> picturesLacking(Library& library, const Catalogue& catalogue) {
    std::vector<PictureHash> lacking;
    std::ranges::set_difference(picturesOf(catalogue), library.pictures().all(),
                                std::back_inserter(lacking));
    return lacking;
}

std::vector<PictureHash> picturesUnused(Library& library, const Catalogue& catalogue) {
    std::vector<PictureHash> unused;
    std::ranges::set_difference(library.pictures().allMentioned(), picturesOf(catalogue),
                                std::back_inserter(unused));
    return unused;
}

bool resultsAreStamped(Library& library, const Catalogue& catalogue, ResultKind kind) {
    return library.cache().meta(keyOf(kind)) == stateOf(catalogue, kind);
}

void stampResults(Library& library, const Catalogue& catalogue, ResultKind kind) {
    stamp(library, catalogue, keyOf(kind), stateOf(catalogue, kind));
}

void forgetResultsStamp(Library& library, ResultKind kind) {
    if (library.cache().meta(keyOf(kind))) {
        library.cache().run("DELETE FROM meta WHERE key = ?", {keyOf(kind)});
    }
}

bool keyframesAreStamped(Library& library, const Catalogue& catalogue, std::uint64_t modelHash) {
    return library.cache().meta("keyframes") == fmt::format("{} {}", stateOf(catalogue), modelHash);
}

void stampKeyframes(Library& library, const Catalogue& catalogue, std::uint64_t modelHash) {
    stamp(library, catalogue, "keyframes", fmt::format("{} {}", stateOf(catalogue), modelHash));
}

bool mayHaveLostEncodings(Library& library) {
    return !library.cache().meta("encodings");
}

bool encodingsAreStamped(Library& library, const Catalogue& catalogue, const StoredModel& model,
                         Index mostResident) {
    return library.cache().meta("encodings") == stateOf(catalogue, model, mostResident);
}

void stampEncodings(Library& library, const Catalogue& catalogue, const StoredModel& model,
                    Index mostResident) {
    stamp(library, catalogue, "encodings", stateOf(catalogue, model, mostResident));
}

} // namespace semblance
