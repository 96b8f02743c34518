#pragma once

#include "core/base/bytes.h"
#include "core/base/matrix.h"

namespace semblance {

struct OnnxConvolution {
    /// Outputs × (inputs × taps)
    Matrix weights;
    Vector bias;
};

/// The convolutions of an ONNX model, in the order in which it runs them. It is only for a file
/// whose checksum is known to be right.
[[nodiscard]] std::vector<OnnxConvolution> convolutionsInOnnx(ByteView file);

} // namespace semblance
