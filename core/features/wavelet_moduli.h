#pragma once

#include "core/features/fixed_plane.h"
#include "core/features/morlet_bank.h"

namespace semblance {

/// |plane ∗ ψ| for each angle of the bank, with every `rowsPerMean` rows averaged into one. That is
/// a power of two. `plane` has the bank's step and at least its radius.
///
/// This works in space, not through Fourier transforms: the wavelets are short, and each coarser
/// scale reuses them on a halved plane.
[[nodiscard]] std::vector<Plane> waveletModuli(const FixedPlane& plane, const MorletBank& bank,
                                               int rowsPerMean);

} // namespace semblance
