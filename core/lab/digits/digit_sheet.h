#pragma once

#include "core/lab/digits/digit_study.h"

namespace semblance {

/// A PNG of held-out digits, their reconstructions, and the parts that the first layer learned,
/// each with the constraints and without.
[[nodiscard]] Bytes digitSheet(const DigitStudy& study, Size digitSize);

} // namespace semblance
