#include "core/base/blob.h"
#include "core/base/causes.h"
#include "core/media/decoders.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <memory>

// libvips reads BMP only through ImageMagick, which is kept away from untrusted files.

namespace semblance {

namespace {

Error unreadableBmp(std::string_view cause) {
    return Error{translate(causes::unreadableBmp, cause)};
}

/// The loader would make up the missing pixels, however many the header claims.
void checkBmpHeader(ByteView file) {
    constexpr std::size_t shortestFile = 34;
    constexpr std::uint32_t os2HeaderSize = 12;
    if (file.size() < shortestFile) {
        throw unreadableBmp(translate("it ends early"));
    }
    BlobReader in(file.subspan(14));
    const bool os2 = in.number<std::uint32_t>() == os2HeaderSize;
    const auto side = [&] {
        return os2 ? in.number<std::uint16_t>()
                   : std::abs(std::max(-INT32_MAX, in.number<std::int32_t>()));
    };
    const Size size{side(), side()};
    checkPixelLimit(size);
    const std::uint32_t bits = in.number<std::uint32_t>() >> 16U;
    const std::uint32_t compression = os2 ? 0 : in.number<std::uint32_t>();
    const bool runLengths = compression == 1 || compression == 2;
    if (!runLengths && std::int64_t{size.width} * size.height * bits / 8 > std::ssize(file)) {
        throw unreadableBmp(translate("it ends early"));
    }
}

} // namespace

vips::VImage readBmp(ByteView file) {
    checkBmpHeader(file);
#ifdef PIXBUF_LOADERS
    [[maybe_unused]] static const gboolean listed =
        gdk_pixbuf_init_modules(PIXBUF_LOADERS, nullptr);
#endif
    GError* error = nullptr;
    const std::unique_ptr<GdkPixbufLoader, void (*)(gpointer)> loader(
        gdk_pixbuf_loader_new_with_type("bmp", &error), g_object_unref);
    if (!loader ||
        gdk_pixbuf_loader_write(loader.get(), file.data(), file.size(), &error) == FALSE ||
        gdk_pixbuf_loader_close(loader.get(), &error) == FALSE) {
        const std::unique_ptr<GError, void (*)(GError*)> owned(error, g_error_free);
        throw unreadableBmp(owned ? owned->message : translate("it is damaged"));
    }
    const GdkPixbuf* pixels = gdk_pixbuf_loader_get_pixbuf(loader.get());
    if (pixels == nullptr) {
        throw unreadableBmp(translate("it has no pixels"));
    }
    const int channels = gdk_pixbuf_get_n_channels(pixels);
    const vips::VImage picture =
        blankPicture({gdk_pixbuf_get_width(pixels), gdk_pixbuf_get_height(pixels)}, channels,
                     VIPS_INTERPRETATION_sRGB);
    for (int y = 0; y < picture.height(); ++y) {
        std::copy_n(gdk_pixbuf_read_pixels(pixels) +
                        std::ptrdiff_t{y} * gdk_pixbuf_get_rowstride(pixels),
                    picture.width() * channels, VIPS_IMAGE_ADDR(picture.get_image(), 0, y));
    }
    return picture;
}

} // namespace semblance
