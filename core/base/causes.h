#pragma once

#include "core/base/translate.h"

// Why a file could not be read, or a model not be trained. A cause is English where a library
// stores it, and where it comes from a decoder's process, which has no translator.
namespace semblance {

/// Translates such a cause, which may follow a file's absolute path and a colon. Any other text is
/// returned as it is.
[[nodiscard]] std::string translatedCause(std::string_view english);

/// The causes that have something filled in. translatedCause() has to know each of them to take it
/// apart again, so a new one also goes into the list in causes.cpp.
namespace causes {

inline constexpr auto tooManyMegabytes = translatable("the file is larger than the limit of {} MB");
inline constexpr auto tooManyGigabytes = translatable("the file is larger than the limit of {} GB");
inline constexpr auto tooManyPixels =
    translatable("{} × {} pixels is past the limit of {} megapixels");
inline constexpr auto tooManyVideoPixels =
    translatable("{} × {} pixels is past the limit of {} megapixels for a video");
inline constexpr auto tooManyFrames =
    translatable("it has more than the limit of {} million frames");
inline constexpr auto tooManyFields = translatable("it has more than {} kinds of field");
inline constexpr auto undecodablePicture = translatable("the picture cannot be decoded ({})");
inline constexpr auto undecodableFrame = translatable("its frame at {} cannot be decoded");
inline constexpr auto unreadableBmp = translatable("the BMP cannot be read ({})");
inline constexpr auto unreadableRaw = translatable("the RAW file cannot be read ({})");
inline constexpr auto oldLibheif =
    translatable("its gain map, as from iOS 18 on, needs libheif 1.18, and this is {}; install a "
                 "later one, on Debian 12 from bookworm-backports, and retry");
inline constexpr auto unknownCoding = translatable("FFmpeg has no decoder for its coding ({})");
inline constexpr auto damagedStream = translatable("its {} stream is damaged");
inline constexpr auto slowDecoder = translatable("decoding it takes longer than the limit of {} s");
inline constexpr auto crashedDecoder = translatable("it crashes the decoder ({})");
inline constexpr auto stoppedDecoder = translatable("its decoder was stopped from outside ({})");
inline constexpr auto exitCode = translatable("exit code {}");
inline constexpr auto triedAgain = translatable("{}; it will be tried again");
inline constexpr auto collapsedTraining =
    translatable("Training collapsed: only {} of the top layer's {} topics tell photos apart. "
                 "Lower the sparsity or the learning rate.");

} // namespace causes
} // namespace semblance
