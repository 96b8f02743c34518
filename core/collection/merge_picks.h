#pragma once

#include "core/collection/collection_state.h"
#include "core/store/decision_store.h"

namespace semblance {

/// What a person has made in another library, under that library's ids.
struct ForeignPicks {
    Picks picks;
    PhotoPairs notDuplicates;
    /// Each with its file where it would be in this library. Its hashes are zero if they are not
    /// known.
    std::map<PhotoId, PhotoTrace> photos;
    /// A photo's working image, or nothing.
    std::function<Bytes(const PhotoTrace&)> imageOf = [](const PhotoTrace&) { return Bytes(); };
    /// Its stars were not told from those that the files have.
    bool starsMayBeFiles = false;
};

/// Finds a catalogue's photo by the trace that another library has of it.
class PhotoFinder {
public:
    /// The catalogue must outlive it.
    explicit PhotoFinder(const Catalogue& catalogue);

    /// Null if there is none. Of several with its bytes or its picture, it is the one with its path
    /// or else its name.
    [[nodiscard]] const Photo* find(const PhotoTrace& trace) const;

private:
    const Catalogue* catalogue_;
    std::unordered_multimap<std::uint64_t, const Photo*> byHash_;
    std::unordered_multimap<std::string_view, const Photo*> byName_;
};

struct MergeReport {
    /// The photos with picks that this library has a file of, and those that it has none of.
    std::int64_t found = 0;
    std::int64_t missing = 0;
};

/// Adds them to the collection's own, and takes nothing away: albums of one name become one, and a
/// photo gets the more stars. A photo that is not found is missing if its file would lie in
/// `within`, and is else left out. Doing it twice adds nothing more.
MergeReport mergePicks(const ForeignPicks& theirs, const std::filesystem::path& within,
                       Collection& collection);

} // namespace semblance
