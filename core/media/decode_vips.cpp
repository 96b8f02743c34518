#include "core/base/error.h"
#include "core/media/colour_profile.h"
#include "core/media/decoders.h"

#include <fmt/core.h>
#include <vips/vips8>

#include <algorithm>
#include <array>
#include <ctime>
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

void startVips() {
    static std::once_flag started;
    std::call_once(started, configureVips);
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
    std::tm clock{};
    if (header.get_typeof(field) == 0 ||
        strptime(header.get_string(field), "%Y:%m:%d %H:%M:%S", &clock) == nullptr) {
        return std::nullopt;
    }
    return timegm(&clock);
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

Image render(ByteView file, const VImage& header, Size size, Orientation orientation,
             const char* loaderOptions) {
    auto* options = VImage::option()
                        ->set("height", size.height)
                        ->set("size", VIPS_SIZE_FORCE)
                        ->set("no_rotate", orientation == Orientation::AsStored)
                        ->set("option_string", loaderOptions);
    // Asking for sRGB from a picture without a profile would shift its colours.
    if (header.get_typeof(VIPS_META_ICC_NAME) != 0) {
        options->set("export_profile", "srgb");
    }
    VImage picture = VImage::thumbnail_source(sourceOf(file), size.width, options);
    if (picture.interpretation() != VIPS_INTERPRETATION_sRGB) {
        picture = picture.colourspace(VIPS_INTERPRETATION_sRGB);
    }
    if (picture.has_alpha()) {
        picture = picture.flatten(VImage::option()->set("background", 255.0));
    }
    if (picture.bands() < Image::channels) {
        throw Error("the picture's colour channels are not supported");
    }
    if (picture.bands() > Image::channels || picture.format() != VIPS_FORMAT_UCHAR) {
        picture = picture.extract_band(0, VImage::option()->set("n", 3)).cast(VIPS_FORMAT_UCHAR);
    }
    const Image image = pixelsOf(picture);
    return image.size == size ? image : resized(image, size);
}

DecodedPhoto decodeKnownFormat(ByteView file, const SizeChoice& chooseSize,
                               Orientation orientation) {
    const VImage header = VImage::new_from_source(sourceOf(file), "");
    const bool turned = orientation == Orientation::FromFile &&
                        vips_image_get_orientation_swap(header.get_image()) != FALSE;
    PhotoFacts facts{.size = turned ? Size{header.height(), header.width()}
                                    : Size{header.width(), header.height()},
                     .taken = dateTaken(header)};
    checkPixelLimit(facts.size);
    const Size size = chooseSize(facts.size);
    if (std::optional<Image> direct = renderLargeJpeg(file, header, size, orientation)) {
        return {std::move(*direct), facts};
    }
    try {
        return {render(file, header, size, orientation, "fail_on=truncated"), facts};
    } catch (const vips::VError&) {
        const std::string_view loader = header.get_string(VIPS_META_LOADER);
        if (loader.starts_with("heif")) {
            DecodedPhoto photo = decodeWithLibheif(file, chooseSize);
            photo.facts.taken = facts.taken;
            return photo;
        }
        if (!loader.starts_with("jpeg")) {
            throw;
        }
    }
    facts.truncated = true;
    vips_error_clear();
    return {render(file, header, size, orientation, ""), facts};
}

/// The first line of libvips' error log, without the name of the function that wrote it.
std::string causeOf(const vips::VError& error) {
    std::string_view log = error.what();
    log = log.substr(0, log.find('\n'));
    const std::size_t colon = log.find(": ");
    return std::string(colon == std::string_view::npos ? log : log.substr(colon + 2));
}

} // namespace

bool decodesInStrips(ByteView file) {
    startVips();
    try {
        return VImage::jpegload_source(sourceOf(file)).get_int("jpeg-multiscan") == 0;
    } catch (const vips::VError&) {
        return false;
    }
}

DecodedPhoto decodeWithVips(ByteView file, const SizeChoice& chooseSize, Orientation orientation) {
    startVips();

    // libvips keeps one error log for all threads, so a failure is repeated alone to learn its
    // cause.
    static std::shared_mutex errorLog;
    try {
        const std::shared_lock alongside(errorLog);
        return decodeKnownFormat(file, chooseSize, orientation);
    } catch (const vips::VError&) {
        const std::unique_lock alone(errorLog);
        if (!hasAllowedLoader(file)) {
            throw Error("not a picture in a supported format");
        }
        vips_error_clear();
        try {
            return decodeKnownFormat(file, chooseSize, orientation);
        } catch (const vips::VError& error) {
            throw Error(fmt::format("the picture cannot be decoded ({})", causeOf(error)));
        }
    }
}

} // namespace semblance
