#include "core/faces/face.h"

#include "core/base/blob.h"

namespace semblance {
namespace {

constexpr std::int32_t faceBlobVersion = 1;

float fractionFrom(BlobReader& in) {
    const auto value = in.number<float>();
    BlobReader::require(value >= 0 && value <= 1);
    return value;
}

Face faceFrom(BlobReader& in) {
    constexpr float rounding = 1e-4F;
    Face face;
    face.box = {fractionFrom(in), fractionFrom(in), fractionFrom(in), fractionFrom(in)};
    BlobReader::require(face.box.x + face.box.width <= 1 + rounding &&
                        face.box.y + face.box.height <= 1 + rounding);
    face.quarterTurns = in.integer(0, 3);
    face.confidence = fractionFrom(in);
    face.pixels = in.number<float>();
    face.sharpness = in.number<float>();
    BlobReader::require(std::isfinite(face.pixels + face.sharpness) && face.pixels >= 0 &&
                        face.sharpness >= 0);
    face.sideways = fractionFrom(in);
    for (std::int8_t& value : face.vector) {
        value = in.number<std::int8_t>();
    }
    return face;
}

} // namespace

float distanceBetween(const FaceVector& a, const FaceVector& b) {
    int squares = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        const auto step = static_cast<std::int16_t>(a[i] - b[i]);
        squares += step * step;
    }
    return faceVectorStep * std::sqrt(static_cast<float>(squares));
}

bool Face::isClear() const {
    // Each lies about where the faces of different people begin to be taken for one twice as often
    // as sharp ones are: in press photos that were shrunk or blurred, and among their bystanders.
    constexpr float fewestPixels = 36;
    constexpr float leastSharpness = 0.3F;
    constexpr float mostSideways = 0.65F;
    // The detector doubts a face that is partly hidden.
    constexpr float leastConfidence = 0.895F;
    return pixels >= fewestPixels && sharpness >= leastSharpness && sideways <= mostSideways &&
           confidence >= leastConfidence;
}

Bytes blobOfFaces(std::span<const Face> faces) {
    BlobWriter out;
    out.number(faceBlobVersion);
    out.number(static_cast<std::int32_t>(faces.size()));
    for (const Face& face : faces) {
        for (const float value : {face.box.x, face.box.y, face.box.width, face.box.height}) {
            out.number(value);
        }
        out.number<std::int32_t>(face.quarterTurns);
        for (const float value : {face.confidence, face.pixels, face.sharpness, face.sideways}) {
            out.number(value);
        }
        for (const std::int8_t value : face.vector) {
            out.number(value);
        }
    }
    return out.take();
}

std::vector<Face> facesInBlob(ByteView blob) {
    BlobReader in(blob);
    in.requireVersion(faceBlobVersion);
    std::vector<Face> faces(
        in.integer(0, static_cast<std::int32_t>(blob.size() / sizeof(FaceVector))));
    for (Face& face : faces) {
        face = faceFrom(in);
    }
    BlobReader::require(in.atEnd());
    return faces;
}

} // namespace semblance
