#include "core/base/causes.h"
#include "core/base/error.h"
#include "core/media/colour_profile.h"
#include "core/media/decoders.h"
#include "core/media/heif_file.h"
#include "core/media/written_dates.h"

#include <vips/vips8>

#include <algorithm>
#include <array>
#include <jxl/decode.h>
#include <mutex>
#include <shared_mutex>
#include <string>

namespace semblance {
namespace {

using vips::VImage;
using vips::VSource;

constexpr std::array allowedLoaders{
    "VipsForeignLoadJpeg", "VipsForeignLoadPng",   "VipsForeignLoadSpng", "VipsForeignLoadTiff",
    "VipsForeignLoadWebp", "VipsForeignLoadNsgif", "VipsForeignLoadHeif", "VipsForeignLoadJxl"};

void configureVips() {
    if (vips_init("semblance") != 0) {
        throw std::runtime_error("libvips did not start");
    }
    vips_cache_set_max(0);   // Every picture is read once.
    vips_concurrency_set(1); // Photos are already decoded side by side.
    vips_operation_block_set("VipsForeignLoad", TRUE);
    for (const char* loader : allowedLoaders) {
        vips_operation_block_set(loader, FALSE);
    }
    // Its warnings name no file. Failures reach the caller as errors.
    g_log_set_handler(
        "VIPS", G_LOG_LEVEL_WARNING, [](const gchar*, GLogLevelFlags, const gchar*, gpointer) {},
        nullptr);
}

VSource sourceOf(ByteView file) {
    return VSource::new_from_memory(file.data(), file.size());
}

bool hasAllowedLoader(ByteView file) {
    const char* found = vips_foreign_find_load_source(sourceOf(file).get_source());
    return found != nullptr && std::ranges::any_of(allowedLoaders, [&](const char* loader) {
               return std::string_view(found).starts_with(loader);
           });
}

std::optional<std::int64_t> dateTaken(const VImage& header) {
    constexpr const char* field = "exif-ifd2-DateTimeOriginal";
    const std::optional<CaptureTime> time =
        header.get_typeof(field) != 0 ? dateInTag(header.get_string(field)) : std::nullopt;
    return time && time->precision <= Precision::Day ? std::optional(time->clock) : std::nullopt;
}

/// The cameras' standard, DCF, has R03 for it. Some write a colour space of 2.
bool isAdobeRgbByExif(const VImage& header) {
    const auto says = [&](const char* field, std::string_view value) {
        return header.get_typeof(field) != 0 &&
               std::string_view(header.get_string(field)).starts_with(value);
    };
    return header.get_typeof(VIPS_META_ICC_NAME) == 0 && !says("exif-ifd2-ColorSpace", "1 ") &&
           (says("exif-ifd4-InteroperabilityIndex", "R03") || says("exif-ifd2-ColorSpace", "2 "));
}

VImage viewOf(Image& image) {
    return VImage::new_from_memory(image.pixels.data(), image.pixels.size(), image.size.width,
                                   image.size.height, Image::channels, VIPS_FORMAT_UCHAR);
}

Image pixelsOf(const VImage& picture) {
    Image image({picture.width(), picture.height()});
    picture.write(viewOf(image));
    return image;
}

/// The usual camera file, at a third less work than libvips' thumbnails take. Absent for any other.
std::optional<Image> renderLargeJpeg(ByteView file, const VImage& header, Size size,
                                     Orientation orientation) {
    if (!std::string_view(header.get_string(VIPS_META_LOADER)).starts_with("jpeg") ||
        header.bands() != Image::channels) {
        return std::nullopt;
    }
    const bool upright =
        orientation == Orientation::AsStored || vips_image_get_orientation(header.get_image()) == 1;
    const bool turned = !upright && vips_image_get_orientation_swap(header.get_image()) != FALSE;
    std::optional<Image> shrunk = decodeShrunkJpeg(file, {header.width(), header.height()},
                                                   turned ? Size{size.height, size.width} : size);
    if (shrunk && header.get_typeof(VIPS_META_ICC_NAME) != 0) {
        std::size_t length = 0;
        const void* profile = header.get_blob(VIPS_META_ICC_NAME, &length);
        if (!convertToSrgb(*shrunk, {static_cast<const std::uint8_t*>(profile), length})) {
            return std::nullopt;
        }
    }
    if (!shrunk || upright) {
        return shrunk;
    }
    VImage picture = viewOf(*shrunk).copy();
    picture.set(VIPS_META_ORIENTATION, vips_image_get_orientation(header.get_image()));
    return pixelsOf(picture.autorot());
}

vips::VOption* thumbnailOptions(const VImage& header, Size size, Orientation orientation) {
    auto* options = VImage::option()
                        ->set("height", size.height)
                        ->set("size", VIPS_SIZE_FORCE)
                        ->set("no_rotate", orientation == Orientation::AsStored);
    // Asking for sRGB from a picture without a profile would shift its colours.
    return header.get_typeof(VIPS_META_ICC_NAME) != 0 ? options->set("export_profile", "srgb")
                                                      : options;
}

VImage flattened(VImage picture, Backdrop backdrop) {
    // In levels of 255. A drawing that is lighter all over could not be seen on white.
    constexpr double faintest = 235;
    const auto on = [&](double level) {
        return picture.flatten(VImage::option()->set("background", level));
    };
    picture = picture.copy_memory();
    return on(backdrop == Backdrop::Black ||
                      (on(255).min() > faintest && picture[picture.bands() - 1].max() > 0)
                  ? 0
                  : 255);
}

Image finished(VImage picture, Size size, Backdrop backdrop) {
    if (picture.interpretation() != VIPS_INTERPRETATION_sRGB) {
        picture = picture.colourspace(VIPS_INTERPRETATION_sRGB);
    }
    if (picture.has_alpha()) {
        picture = flattened(picture, backdrop);
    }
    if (picture.bands() < Image::channels) {
        throw Error(translate("the picture's colour channels are not supported"));
    }
    if (picture.bands() > Image::channels || picture.format() != VIPS_FORMAT_UCHAR) {
        picture = picture.extract_band(0, VImage::option()->set("n", 3)).cast(VIPS_FORMAT_UCHAR);
    }
    const Image image = pixelsOf(picture);
    return image.size == size ? image : resized(image, size);
}

Image render(ByteView file, const VImage& header, Size size, Rendering rendering,
             const char* loaderOptions) {
    return finished(VImage::thumbnail_source(sourceOf(file), size.width,
                                             thumbnailOptions(header, size, rendering.orientation)
                                                 ->set("option_string", loaderOptions)),
                    size, rendering.backdrop);
}

PhotoFacts factsOf(const VImage& header, Orientation orientation) {
    const bool turned = orientation == Orientation::FromFile &&
                        vips_image_get_orientation_swap(header.get_image()) != FALSE;
    const Size size =
        turned ? Size{header.height(), header.width()} : Size{header.width(), header.height()};
    checkPixelLimit(size);
    return {.size = size, .taken = dateTaken(header)};
}

DecodedPhoto renderWhole(const VImage& picture, const SizeChoice& chooseSize, Rendering rendering) {
    const PhotoFacts facts = factsOf(picture, rendering.orientation);
    const Size size = chooseSize(facts.size);
    return {finished(picture.thumbnail_image(
                         size.width, thumbnailOptions(picture, size, rendering.orientation)),
                     size, rendering.backdrop),
            facts};
}

/// Absent for a file that libvips reads rightly by itself.
std::optional<VImage> readSpecially(ByteView file) {
    if (asText(file).starts_with("BM")) {
        return readBmp(file);
    }
    if (asText(file).starts_with("8BPS")) {
        return readPsd(file);
    }
    if (const JxlSignature signature = JxlSignatureCheck(file.data(), file.size());
        signature == JXL_SIG_CODESTREAM || signature == JXL_SIG_CONTAINER) {
        return readJpegXl(file);
    }
    if (HeifFile::isAvifSequence(file)) {
        return readAvifSequence(file);
    }
    if (HeifFile::mayBe(file) && hasCodedColour(file)) {
        return readHeif(file);
    }
    const std::optional<TiffPicture> tiff = pictureOfTiff(file);
    return tiff && tiff->isUnusual() ? std::optional(readUnusualTiff(file, *tiff)) : std::nullopt;
}

DecodedPhoto decodeKnownFormat(ByteView file, const SizeChoice& chooseSize, Rendering rendering) {
    if (const std::optional<VImage> picture = readSpecially(file)) {
        return renderWhole(*picture, chooseSize, rendering);
    }
    const VImage header = VImage::new_from_source(sourceOf(file), "");
    PhotoFacts facts = factsOf(header, rendering.orientation);
    const Size size = chooseSize(facts.size);
    const auto inSrgb = [&](Image image) {
        if (isAdobeRgbByExif(header)) {
            convertFromAdobeRgb(image);
        }
        return DecodedPhoto{std::move(image), facts};
    };
    if (std::optional<Image> direct = renderLargeJpeg(file, header, size, rendering.orientation)) {
        return inSrgb(std::move(*direct));
    }
    try {
        return inSrgb(render(file, header, size, rendering, "fail_on=truncated"));
    } catch (const vips::VError&) {
        if (!std::string_view(header.get_string(VIPS_META_LOADER)).starts_with("jpeg")) {
            throw;
        }
    }
    facts.truncated = true;
    vips_error_clear();
    return inSrgb(render(file, header, size, rendering, ""));
}

/// The first line of libvips' error log, without the name of the function that wrote it.
std::string causeOf(const vips::VError& error) {
    std::string_view log = error.what();
    log = log.substr(0, log.find('\n'));
    const std::size_t colon = log.find(": ");
    return std::string(colon == std::string_view::npos ? log : log.substr(colon + 2));
}

} // namespace

void startVips() {
    static std::once_flag started;
    std::call_once(started, configureVips);
}

vips::VImage blankPicture(Size size, int bands, VipsInterpretation interpretation,
                          VipsBandFormat format) {
    VImage picture(vips_image_new_memory());
    vips_image_init_fields(picture.get_image(), size.width, size.height, bands, format,
                           VIPS_CODING_NONE, interpretation, 1, 1);
    if (vips_image_write_prepare(picture.get_image()) != 0) {
        throw std::bad_alloc();
    }
    return picture;
}

bool decodesInStrips(ByteView file) {
    startVips();
    try {
        return VImage::jpegload_source(sourceOf(file)).get_int("jpeg-multiscan") == 0;
    } catch (const vips::VError&) {
        return false;
    }
}

bool isReadByVips(ByteView file) {
    startVips();
    return hasAllowedLoader(file);
}

DecodedPhoto decodeWithVips(ByteView file, const SizeChoice& chooseSize, Rendering rendering) {
    startVips();

    // libvips keeps one error log for all threads, so a failure is repeated alone to learn its
    // cause.
    static std::shared_mutex errorLog;
    try {
        const std::shared_lock alongside(errorLog);
        return decodeKnownFormat(file, chooseSize, rendering);
    } catch (const vips::VError&) {
        const std::unique_lock alone(errorLog);
        const bool isHeif = HeifFile::mayBe(file);
        if (!isHeif && !hasAllowedLoader(file)) {
            throw Error(translate("not a picture in a supported format"));
        }
        vips_error_clear();
        try {
            return isHeif ? renderWhole(readHeif(file), chooseSize, rendering)
                          : decodeKnownFormat(file, chooseSize, rendering);
        } catch (const vips::VError& error) {
            throw Error(translate(causes::undecodablePicture, causeOf(error)));
        }
    }
}

} // namespace semblance
