#include "core/base/text_decoding.h"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

namespace semblance {

std::string decodedText(ByteView bytes) {
    const auto* text = reinterpret_cast<const char*>(bytes.data());
    const auto length = static_cast<std::int32_t>(bytes.size());
    std::int32_t mark = 0;
    UErrorCode status = U_ZERO_ERROR;
    const char* encoding = ucnv_detectUnicodeSignature(text, length, &mark, &status);
    std::string decoded;
    icu::UnicodeString(text + mark, length - mark, encoding != nullptr ? encoding : "UTF-8")
        .toUTF8String(decoded);
    return decoded;
}

std::string fromWindows1252(std::string_view text) {
    std::string decoded;
    return icu::UnicodeString(text.data(), static_cast<std::int32_t>(text.size()), "windows-1252")
        .toUTF8String(decoded);
}

} // namespace semblance
