#pragma once

#include "core/base/matrix.h"
#include "core/media/image.h"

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

    /// A square of cells: one row for each, in reading order, and one column for each channel.
    struct Maps {
        Index side = 0;
        Matrix cells;
    };

    /// With the batch normalisation that follows it taken in.
    struct Convolution {
        Index size = 0;
        Index stride = 0;
        Index padding = 0;
        /// (size × size × inputs) × outputs, in panels of 32 outputs each.
        std::vector<Matrix> panels;
        Vector bias;

        [[nodiscard]] Maps operator()(const Maps& in) const;
    };

private:
    Vector meanColour_;
    Convolution stem_;
    std::vector<std::pair<Convolution, Convolution>> blocks_;
    Matrix projection_;
};

} // namespace semblance
