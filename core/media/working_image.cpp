#include "core/media/working_image.h"

#include "core/base/error.h"
#include "core/media/jpeg.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace semblance {
namespace {

constexpr int workingQuality = 90;

template <typename Decode>
auto decodeNamed(const std::filesystem::path& file, const Decode& decode) {
    try {
        return decode(readFile(file, maxPhotoBytes));
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", file.string(), error.what()));
    }
}

} // namespace

Size workingSize(Size photo) {
    const double scale = std::sqrt(workingArea / (static_cast<double>(photo.width) * photo.height));
    const auto scaled = [scale](int side) {
        const double units = std::clamp(std::round(side * scale / workingSideUnit), 2.0, 64.0);
        return static_cast<int>(units) * workingSideUnit;
    };
    return {scaled(photo.width), scaled(photo.height)};
}

WorkingImage makeWorkingImage(ByteView file) {
    return makeWorkingImage(decodePhoto(file, workingSize));
}

WorkingImage makeWorkingImage(const DecodedPhoto& photo) {
    return {encodeJpeg(photo.image, workingQuality), photo.facts};
}

WorkingImage makeWorkingImage(const Image& image) {
    return {encodeJpeg(resized(image, workingSize(image.size)), workingQuality),
            {.size = image.size}};
}

WorkingImage loadWorkingImage(const std::filesystem::path& file) {
    return decodeNamed(file, [](ByteView bytes) { return makeWorkingImage(bytes); });
}

} // namespace semblance
