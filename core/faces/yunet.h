#pragma once

#include "core/faces/face_frame.h"
#include "core/faces/yunet_network.h"

namespace semblance {

/// What the detector takes for a face, in the pixels of the picture that it was given.
struct Detection {
    FacePoint middle;
    float width = 0;
    float height = 0;
    /// The eye on the left, the other, the tip of the nose, and the left and right of the mouth.
    FivePoints points;
    float confidence = 0;

    /// Whether the two are too close to be different faces.
    [[nodiscard]] bool coincidesWith(const Detection& other) const;
};

/// Finds upright faces of about 10 to 300 pixels.
class Yunet {
public:
    /// From the content of face_detection_yunet_2023mar.onnx.
    explicit Yunet(ByteView published) : network_(published) {}

    /// The most confident first, and no two that coincide.
    [[nodiscard]] std::vector<Detection> detect(const Image& picture, float leastConfidence) const;

private:
    YunetNetwork network_;
};

} // namespace semblance
