#include "core/base/error.h"
#include "core/media/colour_profile.h"
#include "core/media/decoders.h"

#include <libheif/heif.h>
#include <memory>

namespace semblance {
namespace {

void requireDecoded(const heif_error& error) {
    if (error.code != heif_error_Ok) {
        throw Error(std::string("the picture cannot be decoded (") + error.message + ")");
    }
}

Image overWhite(const heif_image& decoded) {
    constexpr int opaque = 255;
    Image image({heif_image_get_width(&decoded, heif_channel_interleaved),
                 heif_image_get_height(&decoded, heif_channel_interleaved)});
    int stride = 0;
    const std::uint8_t* rows =
        heif_image_get_plane_readonly(&decoded, heif_channel_interleaved, &stride);
    for (int y = 0; y < image.size.height; ++y) {
        const std::uint8_t* pixel = rows + std::ptrdiff_t{y} * stride;
        for (int x = 0; x < image.size.width; ++x, pixel += 4) {
            for (int channel = 0; channel < Image::channels; ++channel) {
                image.at(x, y)[channel] = opaque - (opaque - pixel[channel]) * pixel[3] / opaque;
            }
        }
    }
    return image;
}

} // namespace

DecodedPhoto decodeWithLibheif(ByteView file, const SizeChoice& chooseSize) {
    const std::unique_ptr<heif_context, decltype(&heif_context_free)> context(heif_context_alloc(),
                                                                              heif_context_free);
    requireDecoded(heif_context_read_from_memory_without_copy(context.get(), file.data(),
                                                              file.size(), nullptr));
    heif_image_handle* primary = nullptr;
    requireDecoded(heif_context_get_primary_image_handle(context.get(), &primary));
    const std::unique_ptr<heif_image_handle, decltype(&heif_image_handle_release)> handle(
        primary, heif_image_handle_release);

    const std::unique_ptr<heif_decoding_options, decltype(&heif_decoding_options_free)> options(
        heif_decoding_options_alloc(), heif_decoding_options_free);
    options->convert_hdr_to_8bit = 1;
    heif_image* pixels = nullptr;
    requireDecoded(heif_decode_image(primary, &pixels, heif_colorspace_RGB,
                                     heif_chroma_interleaved_RGBA, options.get()));
    const std::unique_ptr<heif_image, decltype(&heif_image_release)> decoded(pixels,
                                                                             heif_image_release);

    const Image whole = overWhite(*decoded);
    DecodedPhoto photo{resized(whole, chooseSize(whole.size)), {.size = whole.size}};
    if (Bytes profile(heif_image_handle_get_raw_color_profile_size(primary)); !profile.empty()) {
        requireDecoded(heif_image_handle_get_raw_color_profile(primary, profile.data()));
        std::ignore = convertToSrgb(photo.image, profile);
    }
    return photo;
}

} // namespace semblance
