#pragma once

#include "core/collection/collection_state.h"
#include "core/writing/word_index.h"

#include <mutex>
#include <unordered_set>

namespace semblance {

/// The words that are written in a library's photos. It takes in the stored results when it is
/// asked, so it is for any thread but the window's.
class WritingIndex {
public:
    /// The photos in which all words of `text` are written, in rising order.
    [[nodiscard]] std::vector<PhotoId> photosSaying(std::string_view text,
                                                    const CollectionState& collection);
    /// How many have not been read yet.
    [[nodiscard]] std::ptrdiff_t photosToGo(const CollectionState& collection);

private:
    void takeInNewResults(const CollectionState& collection);

    std::mutex mutex_;
    WordIndex words_;
    std::unordered_set<PictureHash> known_;
    /// The catalogue's revision and the count of analyses, when results were last taken in.
    std::optional<std::pair<Revision, std::int64_t>> seen_;
};

/// Absent unless writing is turned on and the photo has been read. It reads the disk.
[[nodiscard]] std::optional<Writing> writingIn(const Photo& photo,
                                               const CollectionState& collection);

/// Whether updates of the library read the words in photos. Off keeps what has been read, for
/// another time. It downloads nothing: writingNetwork() has the weights. Other work may be under
/// way.
void turnWriting(Collection& collection, bool on);

} // namespace semblance
