#pragma once

#include "core/writing/text_box.h"
#include "core/writing/text_detector.h"

namespace semblance {

struct FoundBox {
    /// It lies along its longer side, but which way up it is read is not known yet.
    TextBox box;
    /// The mean probability in its core.
    float score = 0;
};

/// The lines whose cores a TextDetector's answer shows, with the longest first.
[[nodiscard]] std::vector<FoundBox> boxesAroundCores(const Matrix& probabilities);

/// Looks at `picture` as if it had about that `size`, in tiles that bound the memory. The boxes are
/// in the picture's own pixels.
[[nodiscard]] std::vector<FoundBox> findTextBoxes(const TextDetector& detector,
                                                  const Image& picture, Size size, const Job& job);

} // namespace semblance
