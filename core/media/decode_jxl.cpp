#include "core/base/causes.h"
#include "core/base/error.h"
#include "core/media/decoders.h"

#include <jxl/decode_cxx.h>

namespace semblance {
namespace {

/// Asks about the colours of the pixels that will come. Before 0.9, libjxl took an unused format
/// too.
template <typename Function, typename... Answer>
bool askJxlColour(Function function, const JxlDecoder* decoder, Answer... answer) {
    if constexpr (std::is_invocable_v<Function, const JxlDecoder*, JxlColorProfileTarget,
                                      Answer...>) {
        return function(decoder, JXL_COLOR_PROFILE_TARGET_DATA, answer...) == JXL_DEC_SUCCESS;
    } else {
        return function(decoder, nullptr, JXL_COLOR_PROFILE_TARGET_DATA, answer...) ==
               JXL_DEC_SUCCESS;
    }
}

/// Absent if only a profile can say it. JPEG XL numbers these as H.273 does.
std::optional<CodedColour> codedColourOf(const JxlDecoder* decoder) {
    JxlColorEncoding encoding;
    if (!askJxlColour(JxlDecoderGetColorAsEncodedProfile, decoder, &encoding)) {
        return std::nullopt;
    }
    const JxlTransferFunction transfer = encoding.transfer_function;
    const bool isHdr =
        transfer == JXL_TRANSFER_FUNCTION_PQ || transfer == JXL_TRANSFER_FUNCTION_HLG;
    const bool isGrey = encoding.color_space == JXL_COLOR_SPACE_GRAY;
    const bool isUsual =
        (transfer == JXL_TRANSFER_FUNCTION_SRGB || transfer == JXL_TRANSFER_FUNCTION_LINEAR) &&
        (isGrey || encoding.primaries != JXL_PRIMARIES_CUSTOM);
    return isHdr || isUsual ? std::optional(CodedColour{
                                  isGrey ? JXL_PRIMARIES_SRGB : encoding.primaries, transfer})
                            : std::nullopt;
}

} // namespace

vips::VImage readJpegXl(ByteView file) {
    const JxlDecoderPtr owner = JxlDecoderMake(nullptr);
    JxlDecoder* decoder = owner.get();
    const auto await = [&](JxlDecoderStatus event) {
        if (JxlDecoderProcessInput(decoder) != event) {
            throw Error(translate(causes::undecodablePicture,
                                  translate("its JPEG XL data is damaged or ends early")));
        }
    };
    JxlDecoderSubscribeEvents(decoder, JXL_DEC_COLOR_ENCODING | JXL_DEC_FULL_IMAGE);
    JxlDecoderSetUnpremultiplyAlpha(decoder, JXL_TRUE);
    JxlDecoderSetInput(decoder, file.data(), file.size());
    JxlDecoderCloseInput(decoder);
    await(JXL_DEC_COLOR_ENCODING);
    JxlBasicInfo info;
    JxlDecoderGetBasicInfo(decoder, &info);
    const Size size{static_cast<int>(info.xsize), static_cast<int>(info.ysize)};
    checkPixelLimit(size);

    const std::optional<CodedColour> coded = codedColourOf(decoder);
    const int colours = coded ? 3 : static_cast<int>(info.num_color_channels);
    const int bands = colours + (coded || info.alpha_bits > 0 ? 1 : 0);
    vips::VImage deep = blankPicture(
        size, bands, colours == 1 ? VIPS_INTERPRETATION_GREY16 : VIPS_INTERPRETATION_RGB16,
        VIPS_FORMAT_USHORT);
    std::uint8_t* rows = VIPS_IMAGE_ADDR(deep.get_image(), 0, 0);
    const JxlPixelFormat format{static_cast<std::uint32_t>(bands), JXL_TYPE_UINT16,
                                JXL_LITTLE_ENDIAN};
    await(JXL_DEC_NEED_IMAGE_OUT_BUFFER);
    JxlDecoderSetImageOutBuffer(decoder, &format, rows, VIPS_IMAGE_SIZEOF_IMAGE(deep.get_image()));
    await(JXL_DEC_FULL_IMAGE);
    if (coded) {
        return inSrgb(
            {size, rows, VIPS_IMAGE_SIZEOF_LINE(deep.get_image()), 16, info.alpha_bits > 0},
            *coded);
    }
    if (std::size_t length = 0; askJxlColour(JxlDecoderGetICCProfileSize, decoder, &length)) {
        Bytes profile(length);
        askJxlColour(JxlDecoderGetColorAsICCProfile, decoder, profile.data(), length);
        vips_image_set_blob_copy(deep.get_image(), VIPS_META_ICC_NAME, profile.data(), length);
    }
    return deep;
}

} // namespace semblance
