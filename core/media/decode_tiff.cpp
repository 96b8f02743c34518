#include "core/base/causes.h"
#include "core/base/error.h"
#include "core/media/decoders.h"

#include <Eigen/Core>
#include <memory>
#include <tiffio.h>

namespace semblance {

namespace {

struct TiffMemory {
    ByteView bytes;
    std::uint64_t position = 0;
};

/// Null if it is no TIFF.
std::unique_ptr<TIFF, void (*)(TIFF*)> openTiff(TiffMemory& memory) {
    const auto read = [](thandle_t handle, void* to, tmsize_t wanted) -> tmsize_t {
        auto& [bytes, position] = *static_cast<TiffMemory*>(handle);
        const ByteView rest = bytes.subspan(std::min<std::uint64_t>(position, bytes.size()));
        const tmsize_t size = std::min(wanted, std::ssize(rest));
        std::copy_n(rest.begin(), size, static_cast<std::uint8_t*>(to));
        position += size;
        return size;
    };
    const auto seek = [](thandle_t handle, toff_t offset, int whence) -> toff_t {
        auto& [bytes, position] = *static_cast<TiffMemory*>(handle);
        return position = offset + (whence == SEEK_CUR ? position : 0) +
                          (whence == SEEK_END ? bytes.size() : 0);
    };
    const auto size = [](thandle_t handle) -> toff_t {
        return static_cast<TiffMemory*>(handle)->bytes.size();
    };
    const bool marked =
        asText(memory.bytes).starts_with("II") || asText(memory.bytes).starts_with("MM");
    return {marked ? TIFFClientOpen(
                         "photo", "rm", &memory, read, read, seek, [](thandle_t) { return 0; },
                         size, nullptr, nullptr)
                   : nullptr,
            TIFFClose};
}

template <typename Value>
Value tiffField(TIFF* tiff, ttag_t tag) {
    Value value{};
    TIFFGetFieldDefaulted(tiff, tag, &value);
    return value;
}

/// Where one strip or tile lies in the picture.
struct TiffBlock {
    Rect area;
    int firstBand = 0;
    int bands = 0;
};

void copyHalfFloats(std::span<const Eigen::half> samples, const TiffBlock& block, VipsImage* to) {
    const auto [left, top, width, height] = block.area;
    for (int y = 0; y < std::min(height, to->Ysize - top); ++y) {
        for (int x = 0; x < std::min(width, to->Xsize - left); ++x) {
            std::ranges::transform(
                samples.subspan((std::ptrdiff_t{y} * width + x) * block.bands, block.bands),
                reinterpret_cast<float*>(VIPS_IMAGE_ADDR(to, left + x, top + y)) + block.firstBand,
                [](Eigen::half sample) {
                    return Eigen::numext::isfinite(sample) ? static_cast<float>(sample) : 0;
                });
        }
    }
}

/// libvips before 8.16 refuses them.
vips::VImage readHalfFloats(ByteView file, const TiffPicture& layout) {
    constexpr int mostBands = 8;
    TiffMemory memory{file};
    const auto owner = openTiff(memory);
    TIFF* tiff = owner.get();
    TIFFSetDirectory(tiff, layout.page);
    const auto [width, height] = layout.size;
    const int bands = tiffField<std::uint16_t>(tiff, TIFFTAG_SAMPLESPERPIXEL);
    const bool tiled = TIFFIsTiled(tiff) != 0;
    const auto side = [&](ttag_t tag, int most) {
        return static_cast<int>(std::min<std::uint32_t>(tiffField<std::uint32_t>(tiff, tag), most));
    };
    const Size step =
        tiled ? Size{side(TIFFTAG_TILEWIDTH, INT32_MAX), side(TIFFTAG_TILELENGTH, INT32_MAX)}
              : Size{width, side(TIFFTAG_ROWSPERSTRIP, height)};
    checkPixelLimit(layout.size);
    checkPixelLimit(step);
    if (bands > mostBands || std::min({width, height, step.width, step.height}) < 1) {
        throw Error(translate("the TIFF's layout is not supported"));
    }
    const int together =
        tiffField<std::uint16_t>(tiff, TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE ? 1 : bands;

    vips::VImage picture =
        blankPicture(layout.size, bands, VIPS_INTERPRETATION_MULTIBAND, VIPS_FORMAT_FLOAT);
    std::vector<Eigen::half> samples(static_cast<std::size_t>(step.width) * step.height * together);
    const auto read = tiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
    for (int band = 0, number = 0; band < bands; band += together) {
        for (int top = 0; top < height; top += step.height) {
            for (int left = 0; left < width; left += step.width) {
                if (read(tiff, number++, samples.data(),
                         std::ssize(std::as_bytes(std::span(samples)))) < 0) {
                    throw Error(translate(causes::undecodablePicture,
                                          translate("a part of it is damaged or missing")));
                }
                copyHalfFloats(samples, {{left, top, step.width, step.height}, band, together},
                               picture.get_image());
            }
        }
    }
    picture.set(VIPS_META_ORIENTATION, int{tiffField<std::uint16_t>(tiff, TIFFTAG_ORIENTATION)});
    std::uint32_t length = 0;
    if (const void* profile = nullptr;
        TIFFGetField(tiff, TIFFTAG_ICCPROFILE, &length, &profile) != 0) {
        vips_image_set_blob_copy(picture.get_image(), VIPS_META_ICC_NAME, profile, length);
    }
    return picture;
}

} // namespace

std::optional<TiffPicture> pictureOfTiff(ByteView file) {
    constexpr int mostThumbnails = 8;
    TiffMemory memory{file};
    const auto tiff = openTiff(memory);
    if (!tiff) {
        return std::nullopt;
    }
    TiffPicture picture;
    while ((tiffField<std::uint32_t>(tiff.get(), TIFFTAG_SUBFILETYPE) & FILETYPE_REDUCEDIMAGE) !=
               0 &&
           picture.page < mostThumbnails && TIFFLastDirectory(tiff.get()) == 0 &&
           TIFFReadDirectory(tiff.get()) != 0) {
        ++picture.page;
    }
    picture.size = {static_cast<int>(tiffField<std::uint32_t>(tiff.get(), TIFFTAG_IMAGEWIDTH)),
                    static_cast<int>(tiffField<std::uint32_t>(tiff.get(), TIFFTAG_IMAGELENGTH))};
    picture.developed =
        tiffField<std::uint16_t>(tiff.get(), TIFFTAG_PHOTOMETRIC) <= PHOTOMETRIC_CIELAB &&
        TIFFIsCODECConfigured(tiffField<std::uint16_t>(tiff.get(), TIFFTAG_COMPRESSION)) != 0;
    picture.floats =
        tiffField<std::uint16_t>(tiff.get(), TIFFTAG_SAMPLEFORMAT) == SAMPLEFORMAT_IEEEFP;
    picture.bits = tiffField<std::uint16_t>(tiff.get(), TIFFTAG_BITSPERSAMPLE);
    std::uint16_t count = 0;
    const std::uint16_t* extras = nullptr;
    TIFFGetField(tiff.get(), TIFFTAG_EXTRASAMPLES, &count, &extras);
    picture.masks = count > 0 && extras[0] != EXTRASAMPLE_UNSPECIFIED ? count - 1 : count;
    return picture;
}

vips::VImage readUnusualTiff(ByteView file, const TiffPicture& layout) {
    using vips::VImage;
    VImage picture = layout.floats && layout.bits == 16
                         ? readHalfFloats(file, layout)
                         : VImage::new_from_buffer(file.data(), file.size(), "",
                                                   VImage::option()
                                                       ->set("page", layout.page)
                                                       ->set("access", VIPS_ACCESS_SEQUENTIAL)
                                                       ->set("fail_on", VIPS_FAIL_ON_TRUNCATED));
    picture = picture.extract_band(0, VImage::option()->set("n", picture.bands() - layout.masks));
    if (!layout.floats && layout.bits <= 16) {
        return picture;
    }

    // From here on, 1 is white.
    picture = layout.floats
                  ? picture
                  : picture / (picture.format() == VIPS_FORMAT_INT ? INT32_MAX : UINT32_MAX);
    // Floats are linear light, unless a profile says what they are.
    if (layout.floats && picture.get_typeof(VIPS_META_ICC_NAME) == 0) {
        const int colours = picture.bands() >= 3 ? 3 : 1;
        const VImage light = picture.extract_band(0, VImage::option()->set("n", colours));
        const VImage coded =
            (light > 0.0031308).ifthenelse(light.abs().pow(1 / 2.4) * 1.055 - 0.055, light * 12.92);
        picture = picture.bands() > colours ? coded.bandjoin(picture[colours]) : coded;
    }
    return (picture * UINT16_MAX)
        .cast(VIPS_FORMAT_USHORT)
        .copy(VImage::option()->set("interpretation", picture.bands() >= 3
                                                          ? VIPS_INTERPRETATION_RGB16
                                                          : VIPS_INTERPRETATION_GREY16));
}

} // namespace semblance
