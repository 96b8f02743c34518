#pragma once

#include "core/base/matrix.h"

namespace semblance {

/// What a convolutional network has between two layers.
struct FeatureMaps {
    Index width = 0;
    Index height = 0;
    /// One row for each cell, in reading order, and one column for each channel.
    Matrix cells;

    /// Its values are not set.
    FeatureMaps(Index width, Index height, Index channels)
        : width(width), height(height), cells(width * height, channels) {}

    [[nodiscard]] Index channels() const { return cells.cols(); }
    [[nodiscard]] auto at(Index x, Index y) { return cells.row(y * width + x); }
    [[nodiscard]] auto at(Index x, Index y) const { return cells.row(y * width + x); }
};

/// Adds to each cell the one above it in maps of half the width and height.
inline void addCoarser(FeatureMaps& fine, const FeatureMaps& coarse) {
    for (Index y = 0; y < fine.height; ++y) {
        for (Index x = 0; x < fine.width; ++x) {
            fine.at(x, y) += coarse.at(x / 2, y / 2);
        }
    }
}

} // namespace semblance
