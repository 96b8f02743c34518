#include "core/base/causes.h"
#include "core/base/error.h"
#include "core/media/decoders.h"

#include <avif/avif.h>
#include <memory>

namespace semblance {

vips::VImage readAvifSequence(ByteView file) {
    const auto require = [](avifResult result) {
        if (result != AVIF_RESULT_OK) {
            throw Error(translate(causes::undecodablePicture, avifResultToString(result)));
        }
    };
    const std::unique_ptr<avifDecoder, decltype(&avifDecoderDestroy)> decoder(avifDecoderCreate(),
                                                                              avifDecoderDestroy);
    decoder->strictFlags = AVIF_STRICT_DISABLED;
    require(avifDecoderSetIOMemory(decoder.get(), file.data(), file.size()));
    require(avifDecoderParse(decoder.get()));
    require(avifDecoderNextImage(decoder.get()));
    const avifImage& frame = *decoder->image;
    const vips::VImage picture =
        blankPicture({static_cast<int>(frame.width), static_cast<int>(frame.height)}, 4,
                     VIPS_INTERPRETATION_sRGB);
    avifRGBImage rgba;
    avifRGBImageSetDefaults(&rgba, &frame);
    rgba.depth = 8;
    rgba.pixels = VIPS_IMAGE_ADDR(picture.get_image(), 0, 0);
    rgba.rowBytes = 4 * frame.width;
    require(avifImageYUVToRGB(&frame, &rgba));
    if (frame.icc.size > 0) {
        vips_image_set_blob_copy(picture.get_image(), VIPS_META_ICC_NAME, frame.icc.data,
                                 frame.icc.size);
    }
    return picture;
}

} // namespace semblance
