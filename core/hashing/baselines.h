#pragma once

#include "core/hashing/codes.h"
#include "core/hashing/projection.h"

namespace semblance {

// The four methods that the HetDH paper compares itself with. Each learns from the rows of `data`.

/// Gong and Lazebnik, "Iterative Quantization". Past the data's dimensions, further bits come from
/// further rotations, each from another start.
[[nodiscard]] Projection fitItq(const Matrix& data, Index bits, Random& random, Job& job);

/// Kulis and Grauman, "Kernelized Locality-Sensitive Hashing", with a Gaussian kernel.
[[nodiscard]] Hasher fitKlsh(const Matrix& data, Index bits, Random& random, Job& job);

/// Weiss, Torralba and Fergus, "Spectral Hashing".
[[nodiscard]] Hasher fitSpectralHashing(const Matrix& data, Index bits, Random& random, Job& job);

/// He, Wen and Sun, "K-means Hashing". `bits` is a multiple of 4.
[[nodiscard]] Hasher fitKMeansHashing(const Matrix& data, Index bits, Random& random, Job& job);

} // namespace semblance
