#pragma once

#include "core/base/matrix.h"
#include "core/hashing/hamming_kernel.h"

#include <functional>
#include <vector>

namespace semblance {

/// Words × photos, so that one vector register holds the same 64 bits of several photos.
using Codes = MatrixOf<std::uint64_t>;
using Code = Eigen::VectorX<std::uint64_t>;

/// From photos × dimensions to photos × bits, where a positive value is a set bit.
using Hasher = std::function<Matrix(const MatrixView&)>;

/// `bits` is what a Hasher gives.
[[nodiscard]] Codes codesOf(const Matrix& bits);

/// The `count` columns nearest to `code` by Hamming distance, and any that tie with the last, in
/// order of distance and then of column.
[[nodiscard]] std::vector<NearCode> nearestCodes(const Codes& codes, const Code& code, Index count);

/// How far bits are from the two constraints of Weiss et al. Both are 0 at best and 1 at worst.
struct BitQuality {
    /// The mean of |mean bit|, for bits of ±1.
    double imbalance = 0;
    /// The mean of |correlation| over the pairs of bits.
    double correlation = 0;
};

[[nodiscard]] BitQuality qualityOf(const Matrix& bits);

/// +1 for what is positive, and −1 for the rest.
[[nodiscard]] Matrix signsOf(const Matrix& values);

} // namespace semblance
