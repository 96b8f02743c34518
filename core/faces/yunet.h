#pragma once

#include "core/faces/face_frame.h"

#include <memory>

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

/// Of those that coincide, keeps the most confident, and puts the most confident first.
[[nodiscard]] std::vector<Detection> distinctDetections(std::vector<Detection> detections);

/// Wu, Peng and Yu's detector (2023), run by OpenCV. It finds upright faces of about 10 to 300
/// pixels. It keeps its working memory for the next picture of that size, so each thread needs its
/// own.
class Yunet {
public:
    /// From the content of face_detection_yunet_2023mar.onnx.
    explicit Yunet(ByteView published);
    ~Yunet();
    Yunet(const Yunet&) = delete;
    Yunet& operator=(const Yunet&) = delete;

    /// As distinctDetections() gives them.
    [[nodiscard]] std::vector<Detection> detect(const Image& picture, float leastConfidence);

private:
    struct Graph;
    std::unique_ptr<Graph> graph_;
};

} // namespace semblance
