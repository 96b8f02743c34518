#include "core/query/stacks.h"

#include <deque>
#include <map>

namespace semblance {
namespace {

/// What makes results one stack outright.
enum class Bond : std::uint8_t { Picture, RawPair, CopyOfQuery, VideoFile };

/// A result that is in a stack.
struct Stacked {
    PhotoId photo = 0;
    std::size_t stack = 0;
    Vector words;
};

/// Finds the stack for each result in turn, in a time that does not grow with the list.
class Stacker {
public:
    Stacker(const PhotoVectors& vectors, const PhotoSource& photos, const Catalogue& catalogue)
        : vectors_(&vectors), photos_(&photos), pairs_(&catalogue.pairs) {
        for (Index row = 0; const PhotoKey& key : vectors_->keys()) {
            rowOf_[key.id] = row++;
        }
    }

    /// An earlier stack, or else `fresh`.
    std::size_t place(const Photo& photo, const Match& match, std::size_t fresh) {
        // One frame says too little of a video, so only the very same file goes with it.
        if (photo.isVideo()) {
            return tied_.try_emplace({Bond::VideoFile, photo.fileHash}, fresh).first->second;
        }
        const std::vector<Tie> ties = tiesOf(photo, match);
        const Index row = rowOf_.at(photo.key.id);
        Vector words = vectors_->words(row);
        std::size_t stack = std::min(fresh, burstOf(photo, words).value_or(fresh));
        for (const Tie& tie : ties) {
            if (const auto found = tied_.find(tie); found != tied_.end()) {
                stack = std::min(stack, found->second);
            }
        }
        for (const Stacked& earlier : latest_) {
            if (earlier.words.dot(words) >= resavedCosine && earlier.stack < stack &&
                sameWordsInSamePlaces(earlier.photo, photo.key.id)) {
                stack = std::min(stack, earlier.stack);
            }
        }
        for (const Tie& tie : ties) {
            tied_.emplace(tie, stack);
        }
        if (photo.facts.taken) {
            byTime_.try_emplace(*photo.facts.taken, stack, row);
        }
        latest_.push_front({photo.key.id, stack, std::move(words)});
        latest_.resize(std::min(latest_.size(), lookBack));
        return stack;
    }

    [[nodiscard]] bool knows(PhotoId photo) const { return rowOf_.contains(photo); }

private:
    using Tie = std::pair<Bond, std::uint64_t>;

    /// Copies score alike, so they lie close together in a ranking.
    static constexpr std::size_t lookBack = 24;
    static constexpr float resavedCosine = 0.93F;
    static constexpr float burstCosine = 0.65F;
    static constexpr std::int64_t burstSeconds = 2;

    [[nodiscard]] std::vector<Tie> tiesOf(const Photo& photo, const Match& match) const {
        const PhotoId shown = pairs_->shownFor(photo.key.id);
        std::vector<Tie> ties{{Bond::Picture, photo.key.picture}, {Bond::RawPair, shown}};

        // Only the query's own photo scores 1.
        if (match.mark == Mark::Copy || match.score == 1) {
            ties.emplace_back(Bond::CopyOfQuery, 0);
        }
        return ties;
    }

    /// Under a small vocabulary, mere look-alikes have the same counts too.
    [[nodiscard]] bool sameWordsInSamePlaces(PhotoId first, PhotoId second) const {
        const WordMap a = photos_->wordMap(first);
        const WordMap b = photos_->wordMap(second);
        return a.grid == b.grid && 4 * a.words.cwiseEqual(b.words).count() >= 3 * a.words.size();
    }

    /// The stack of a like photo that was taken moments before or after.
    [[nodiscard]] std::optional<std::size_t> burstOf(const Photo& photo,
                                                     const Vector& words) const {
        if (const std::optional<std::int64_t> taken = photo.facts.taken) {
            for (auto other = byTime_.lower_bound(*taken - burstSeconds);
                 other != byTime_.end() && other->first <= *taken + burstSeconds; ++other) {
                if (vectors_->words(other->second.second).dot(words) >= burstCosine) {
                    return other->second.first;
                }
            }
        }
        return std::nullopt;
    }

    const PhotoVectors* vectors_;
    const PhotoSource* photos_;
    const FilePairs* pairs_;

    std::unordered_map<PhotoId, Index> rowOf_;
    std::map<Tie, std::size_t> tied_;
    /// The stack and row of the first result of each second.
    std::map<std::int64_t, std::pair<std::size_t, Index>> byTime_;
    std::deque<Stacked> latest_;
};

PhotoVectors stackable(std::span<const Match> matches, const Snapshot& snapshot) {
    if (!snapshot.codes) {
        return snapshot.vectors;
    }
    std::vector<PhotoId> first(std::min(std::ssize(matches), mostStacked(snapshot)));
    std::ranges::transform(matches.first(first.size()), first.begin(), &Match::photo);
    return snapshot.codes->vectorsOf(first);
}

} // namespace

Index mostStacked(const Snapshot& snapshot) {
    constexpr Index mostRead = 2000;
    return snapshot.codes ? mostRead : snapshot.size();
}

std::vector<Stack> stacked(std::span<const Match> matches, const Snapshot& snapshot,
                           const Catalogue& catalogue) {
    const PhotoVectors vectors = stackable(matches, snapshot);
    Stacker stacker(vectors, *snapshot.photos, catalogue);
    std::vector<Stack> stacks;
    for (const Match& match : matches) {
        const Photo* photo = catalogue.find(match.photo);
        const std::size_t stack = photo != nullptr && stacker.knows(match.photo)
                                      ? stacker.place(*photo, match, stacks.size())
                                      : stacks.size();
        if (stack == stacks.size()) {
            stacks.push_back({.top = match});
        } else {
            stacks[stack].others.push_back(match);
        }
    }
    return stacks;
}

} // namespace semblance
