#pragma once

#include "core/base/job.h"
#include "core/features/photo_source.h"

namespace semblance {

/// Finds a clear example of each visual word in some photos: a block whose neighbours have the word
/// too.
class PatchFinder {
public:
    explicit PatchFinder(Index wordCount) : sites_(wordCount) {}

    /// Blocks count by their `weights`, in the shape of the grid.
    void look(PhotoId photo, const WordMap& map, const Matrix& weights);

    /// For each word, three blocks by three with the word in the middle, each `cell` pixels wide.
    /// Empty for a word that was not seen.
    [[nodiscard]] std::vector<Image> cut(const PhotoSource& photos, int cell, const Job& job) const;

private:
    struct Site {
        PhotoId photo = 0;
        Size grid;
        int x = 0;
        int y = 0;
        float clarity = 0;
    };

    std::vector<Site> sites_;
};

} // namespace semblance
