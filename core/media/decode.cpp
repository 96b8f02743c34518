#include "core/media/decode.h"

#include "core/base/causes.h"
#include "core/base/error.h"
#include "core/media/decoders.h"

#include <algorithm>

namespace semblance {
namespace {

bool startsWith(ByteView file, std::string_view magic) {
    return file.size() >= magic.size() &&
           std::ranges::equal(file.first(magic.size()), asBytes(magic));
}

} // namespace

void checkPixelLimit(Size size) {
    if (std::int64_t{size.width} * size.height > maxPhotoPixels) {
        throw Error(
            translate(causes::tooManyPixels, size.width, size.height, maxPhotoPixels / 1'000'000));
    }
}

DecodedPhoto decodePhoto(ByteView file, const SizeChoice& chooseSize, Backdrop backdrop) {
    if (file.empty()) {
        throw Error(translate("the file is empty"));
    }

    // LibRaw goes first, because libvips takes most RAW files for TIFFs.
    if (!startsWith(file, "\xFF\xD8") && !startsWith(file, "\x89PNG")) {
        if (auto raw = decodeRaw(file, chooseSize)) {
            return std::move(*raw);
        }
    }
    return decodeWithVips(file, chooseSize, {.backdrop = backdrop});
}

} // namespace semblance
