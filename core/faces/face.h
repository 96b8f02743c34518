#pragma once

#include "core/base/bytes.h"
#include "core/media/image.h"

#include <array>

namespace semblance {

/// Where the network puts a face, in steps of faceVectorStep. Faces of one person lie close.
using FaceVector = std::array<std::int8_t, 128>;
inline constexpr float faceVectorStep = 1.0F / 200;

/// Euclidean, in the network's own units.
[[nodiscard]] float distanceBetween(const FaceVector& a, const FaceVector& b);

/// A face that was found in a picture.
struct Face {
    /// In fractions of the upright picture, and inside it.
    Region box;
    /// Clockwise, from 0 to 3: how the picture has to be turned for the face to stand upright.
    int quarterTurns = 0;
    /// The detector's, from 0 to 1.
    float confidence = 1;
    /// Its width in the pixels that its vector was made from.
    float pixels = 0;
    /// From 0 for a blur to about 1 for fine detail.
    float sharpness = 1;
    /// From 0 for a face that looks at the camera to 1 for a profile.
    float sideways = 0;
    FaceVector vector{};

    /// Whether it is large and sharp enough for its vector to be trusted.
    [[nodiscard]] bool isClear() const;

    friend bool operator==(const Face&, const Face&) = default;
};

/// The result of the analyser of faces. Reading throws DamagedLibrary.
[[nodiscard]] Bytes blobOfFaces(std::span<const Face> faces);
[[nodiscard]] std::vector<Face> facesInBlob(ByteView blob);

} // namespace semblance
