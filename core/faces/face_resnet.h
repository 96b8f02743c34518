#pragma once

#include "core/faces/byte_convolution.h"

namespace semblance {

/// Davis King's network for telling faces apart: He and others' ResNet-34 (2016), cut down to 29
/// convolutions of half the width. Faces of one person mostly lie within 0.6 of each other.
class FaceResnet {
public:
    /// Of the square that it looks at, in pixels.
    static constexpr int side = 150;

    /// From the content of dlib_face_recognition_resnet_model_v1.dat.
    explicit FaceResnet(ByteView published);

    /// The 128 numbers of a face that is cut out as face_alignment.h does it.
    [[nodiscard]] Vector operator()(const Image& chip) const;

private:
    /// The stem, and then two for each block.
    std::vector<ByteConvolution> layers_;
    Matrix projection_;
};

} // namespace semblance
