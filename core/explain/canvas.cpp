#include "core/explain/canvas.h"

#include "core/base/error.h"
#include "core/base/translate.h"
#include "core/media/own_drawings.h"

#include <vips/vips8>

#include <algorithm>
#include <memory>

namespace semblance {
namespace {

template <typename Value>
using FromGlib = std::unique_ptr<Value, decltype(&g_free)>;

} // namespace

namespace {

void startDrawing() {
    if (VIPS_INIT("semblance") != 0) {
        throw Error(translate("libvips does not start"));
    }
}

} // namespace

Canvas::Canvas(Size size, Colour background) : image_(size) {
    startDrawing();
    fill({0, 0, size.width, size.height}, background);
}

void Canvas::blend(int x, int y, const std::uint8_t* colour, int opacity) {
    if (x >= 0 && y >= 0 && x < image_.size.width && y < image_.size.height) {
        std::transform(colour, colour + Image::channels, image_.at(x, y), image_.at(x, y),
                       [=](int over, int under) { return under + (over - under) * opacity / 255; });
    }
}

void Canvas::fill(Rect area, Colour colour) {
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            blend(area.x + x, area.y + y, colour.data(), 255);
        }
    }
}

void Canvas::draw(Rect area, const Image& image) {
    const Image stretched = resized(image, {area.width, area.height});
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            blend(area.x + x, area.y + y, stretched.at(x, y), 255);
        }
    }
}

void Canvas::write(Rect area, const std::string& text, const char* font, Colour colour) {
    const FromGlib<char> valid(g_utf8_make_valid(text.c_str(), -1), g_free);
    const FromGlib<char> markup(g_markup_escape_text(valid.get(), -1), g_free);
    const vips::VImage mask =
        vips::VImage::text(markup.get(),
                           vips::VImage::option()->set("font", font)->set("width", area.width))
            .copy_memory();
    const auto* opacities = static_cast<const std::uint8_t*>(mask.data());
    // The mask is cut to the ink, and its offsets say where that begins.
    for (int y = 0; y < std::min(mask.height(), area.height - mask.yoffset()); ++y) {
        for (int x = 0; x < std::min(mask.width(), area.width); ++x) {
            blend(area.x + x, area.y + mask.yoffset() + y, colour.data(),
                  opacities[y * mask.width() + x]);
        }
    }
}

Bytes encodePng(const Image& image) {
    startDrawing();
    void* buffer = nullptr;
    std::size_t size = 0;
    vips::VImage::new_from_memory(const_cast<std::uint8_t*>(image.pixels.data()),
                                  image.pixels.size(), image.size.width, image.size.height,
                                  Image::channels, VIPS_FORMAT_UCHAR)
        .write_to_buffer(".png", &buffer, &size);
    const FromGlib<std::uint8_t> png(static_cast<std::uint8_t*>(buffer), g_free);
    return markedAsOwnDrawing({png.get(), size});
}

Bytes Canvas::toPng() const {
    return encodePng(image_);
}

} // namespace semblance
