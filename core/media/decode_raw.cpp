#include "core/base/causes.h"
#include "core/base/error.h"
#include "core/media/decoders.h"
#include "core/media/opencv_view.h"
#include "core/platform/local_clock.h"

#include <libraw/libraw.h>
#include <opencv2/core.hpp>

#include <ctime>
#include <memory>

namespace semblance {
namespace {

// The bits of LibRaw's `flip`.
constexpr int flipColumns = 1;
constexpr int flipRows = 2;
constexpr int flipTranspose = 4;

Size turnedBy(int flip, Size size) {
    return (flip & flipTranspose) != 0 ? Size{size.height, size.width} : size;
}

Image upright(const Image& stored, int flip) {
    cv::Mat pixels = asMat(stored).clone();
    if ((flip & flipColumns) != 0) {
        cv::flip(pixels, pixels, 1);
    }
    if ((flip & flipRows) != 0) {
        cv::flip(pixels, pixels, 0);
    }
    if ((flip & flipTranspose) != 0) {
        pixels = pixels.t();
    }
    Image result(turnedBy(flip, stored.size));
    pixels.copyTo(asMat(result));
    return result;
}

void checkRaw(int status) {
    if (status != LIBRAW_SUCCESS) {
        throw Error(translate(causes::unreadableRaw, libraw_strerror(status)));
    }
}

/// LibRaw takes any TIFF that names a maker, as a scanner's does, for a sensor's data.
bool opensAsRaw(LibRaw& raw, ByteView file) {
    if (asText(file).starts_with("\xFF\xD8") || asText(file).starts_with("\x89PNG") ||
        raw.open_buffer(const_cast<std::uint8_t*>(file.data()), file.size()) != LIBRAW_SUCCESS) {
        return false;
    }
    startVips(); // Which takes libtiff's warnings.
    const std::optional<TiffPicture> tiff = pictureOfTiff(file);
    return raw.imgdata.idata.dng_version != 0 || !tiff || !tiff->developed ||
           tiff->size != Size{raw.imgdata.sizes.raw_width, raw.imgdata.sizes.raw_height};
}

/// The largest part of the sensor that has the preview's shape, which is the one that the person
/// chose.
Size inShapeOf(Size preview, Size sensor) {
    constexpr double tolerance = 0.02;
    const double stretch = 1.0 * preview.width / preview.height * sensor.height / sensor.width;
    if (std::abs(stretch - 1) < tolerance) {
        return sensor;
    }
    return {std::max(1, cvRound(sensor.width * std::min(stretch, 1.0))),
            std::max(1, cvRound(sensor.height / std::max(stretch, 1.0)))};
}

/// The camera's own JPEG, which is many times quicker than developing the sensor's data.
std::optional<DecodedPhoto> embeddedPreview(LibRaw& raw, PhotoFacts facts,
                                            const SizeChoice& chooseSize) {
    constexpr int largeEnough = 1000;
    const auto& preview = raw.imgdata.thumbnail;
    if (raw.unpack_thumb() != LIBRAW_SUCCESS || preview.tformat != LIBRAW_THUMBNAIL_JPEG) {
        return std::nullopt;
    }
    const int flip = raw.imgdata.sizes.flip;
    const auto storedSize = [&](Size own) {
        facts.size = inShapeOf(turnedBy(flip, own), facts.size);
        return turnedBy(flip, chooseSize(facts.size));
    };
    try {
        const DecodedPhoto decoded = decodeWithVips(asBytes({preview.thumb, preview.tlength}),
                                                    storedSize, {Orientation::AsStored});
        if (decoded.facts.size.width >= std::min(decoded.image.size.width, largeEnough)) {
            return DecodedPhoto{upright(decoded.image, flip), facts};
        }
        return std::nullopt;
    } catch (const Error&) {
        return std::nullopt; // The sensor's data may still be sound.
    }
}

/// The same at no more than its own size. It is empty if there is none that can be read.
Image previewWithin(LibRaw& raw, Size bounds) {
    const auto& preview = raw.imgdata.thumbnail;
    if (raw.unpack_thumb() != LIBRAW_SUCCESS || preview.tformat != LIBRAW_THUMBNAIL_JPEG) {
        return {};
    }
    const int flip = raw.imgdata.sizes.flip;
    const auto storedSize = [&](Size own) { return shrunkToFit(own, turnedBy(flip, bounds)); };
    try {
        return upright(decodeWithVips(asBytes({preview.thumb, preview.tlength}), storedSize,
                                      {Orientation::AsStored})
                           .image,
                       flip);
    } catch (const Error&) {
        return {}; // The sensor's data may still be sound.
    }
}

Image developed(LibRaw& raw, bool atHalfSize) {
    raw.imgdata.params.half_size = atHalfSize ? 1 : 0;
    raw.imgdata.params.use_camera_wb = 1;
    checkRaw(raw.unpack());
    checkRaw(raw.dcraw_process());
    int status = LIBRAW_SUCCESS;
    const std::unique_ptr<libraw_processed_image_t, void (*)(libraw_processed_image_t*)> bitmap(
        raw.dcraw_make_mem_image(&status), LibRaw::dcraw_clear_mem);
    checkRaw(bitmap ? LIBRAW_SUCCESS : status);
    Image image({bitmap->width, bitmap->height});
    const unsigned char* samples = bitmap->data;
    const std::size_t repeats = bitmap->colors == 1 ? Image::channels : 1;
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
        image.pixels[i] = samples[i / repeats];
    }
    return image;
}

std::optional<std::int64_t> cameraClock(std::time_t timestamp) {
    // LibRaw has read the camera's clock as local time.
    return timestamp > 0 ? std::optional(onLocalClock(timestamp)) : std::nullopt;
}

} // namespace

bool isCameraRaw(ByteView file) {
    return opensAsRaw(*std::make_unique<LibRaw>(), file);
}

std::optional<DecodedPhoto> decodeRaw(ByteView file, const SizeChoice& chooseSize) {
    const auto raw = std::make_unique<LibRaw>();
    raw->set_dataerror_handler(nullptr, nullptr);
    if (!opensAsRaw(*raw, file)) {
        return std::nullopt;
    }
    const auto& sizes = raw->imgdata.sizes;
    const PhotoFacts facts{.size = turnedBy(sizes.flip, {sizes.width, sizes.height}),
                           .taken = cameraClock(raw->imgdata.other.timestamp)};
    checkPixelLimit(facts.size);
    std::optional<DecodedPhoto> preview = embeddedPreview(*raw, facts, chooseSize);
    return preview ? std::move(*preview)
                   : DecodedPhoto{resized(developed(*raw, true), chooseSize(facts.size)), facts};
}

std::optional<Image> decodeRawInDetail(ByteView file, Size bounds) {
    // A camera's full-size JPEG lacks a narrow rim of the sensor.
    constexpr double enough = 0.97;
    const auto raw = std::make_unique<LibRaw>();
    raw->set_dataerror_handler(nullptr, nullptr);
    if (!opensAsRaw(*raw, file)) {
        return std::nullopt;
    }
    const auto& sizes = raw->imgdata.sizes;
    const Size sensor = turnedBy(sizes.flip, {sizes.width, sizes.height});
    checkPixelLimit(sensor);
    Image preview = previewWithin(*raw, bounds);
    const auto framedAsShot = [&](Size size) {
        return preview.pixels.empty() ? size : inShapeOf(preview.size, size);
    };
    const Size whole = framedAsShot(sensor);
    const Size wanted = shrunkToFit(whole, bounds);
    if (preview.size.width >= enough * wanted.width) {
        return preview;
    }
    try {
        const Image image = developed(*raw, 2 * wanted.width < whole.width);
        const Size part = framedAsShot(image.size);
        return resized(
            cropped(image, {(image.size.width - part.width) / 2,
                            (image.size.height - part.height) / 2, part.width, part.height}),
            shrunkToFit(part, bounds));
    } catch (const Error&) {
        if (preview.pixels.empty()) {
            throw;
        }
        return preview;
    }
}

} // namespace semblance
