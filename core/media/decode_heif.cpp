#include "core/base/causes.h"
#include "core/base/error.h"
#include "core/media/coded_colour.h"
#include "core/media/decoders.h"
#include "core/media/heif_file.h"

namespace semblance {

namespace {

/// A profile goes before the nclx box.
CodedColour codedColourOf(const heif_image_handle* handle) {
    heif_color_profile_nclx* box = nullptr;
    if (heif_image_handle_get_raw_color_profile_size(handle) > 0 ||
        heif_image_handle_get_nclx_color_profile(handle, &box).code != heif_error_Ok) {
        return {};
    }
    const CodedColour colour{box->color_primaries, box->transfer_characteristics};
    heif_nclx_color_profile_free(box);
    return colour;
}

RgbaRows rowsOf(const heif_image& decoded, bool usesAlpha) {
    constexpr heif_channel all = heif_channel_interleaved;
    int stride = 0;
    const std::uint8_t* first = heif_image_get_plane_readonly(&decoded, all, &stride);
    return {{heif_image_get_width(&decoded, all), heif_image_get_height(&decoded, all)},
            first,
            static_cast<std::size_t>(stride),
            heif_image_get_bits_per_pixel_range(&decoded, all),
            usesAlpha};
}

} // namespace

bool hasCodedColour(ByteView file) {
    const HeifFile heif(file);
    return heif.primary() != nullptr && codedColourOf(heif.primary()).differsFromSrgb();
}

vips::VImage readHeif(ByteView file) {
    const HeifFile heif(file);
    const heif_image_handle* primary = heif.primary();
    heif_error error = heif.error();
    heif_image* pixels = nullptr;
    if (primary != nullptr) {
        checkPixelLimit(
            {heif_image_handle_get_width(primary), heif_image_handle_get_height(primary)});
        error = heif_decode_image(primary, &pixels, heif_colorspace_RGB,
                                  heif_image_handle_get_luma_bits_per_pixel(primary) > 8
                                      ? heif_chroma_interleaved_RRGGBBAA_LE
                                      : heif_chroma_interleaved_RGBA,
                                  nullptr);
    }
    const std::unique_ptr<heif_image, decltype(&heif_image_release)> decoded(pixels,
                                                                             heif_image_release);
    if (error.code != heif_error_Ok) {
        constexpr std::size_t headerRoom = 16'384;
        if (heif_get_version_number() < 0x01120000 &&
            asText(file).substr(0, headerRoom).find("tmap") != std::string_view::npos) {
            throw Error(translate(causes::oldLibheif, heif_get_version()));
        }
        throw Error(translate(causes::undecodablePicture, error.message));
    }
    const vips::VImage picture =
        inSrgb(rowsOf(*decoded, heif_image_handle_has_alpha_channel(primary) != 0),
               codedColourOf(primary));
    if (Bytes profile(heif_image_handle_get_raw_color_profile_size(primary));
        !profile.empty() &&
        heif_image_handle_get_raw_color_profile(primary, profile.data()).code == heif_error_Ok) {
        vips_image_set_blob_copy(picture.get_image(), VIPS_META_ICC_NAME, profile.data(),
                                 profile.size());
    }
    return picture;
}

} // namespace semblance
