#pragma once

#include "core/media/decode.h"

// The readers behind decodePhoto(). Each throws Error for a file of its kind that it cannot read.
namespace semblance {

/// Absent unless the file is a camera RAW.
[[nodiscard]] std::optional<DecodedPhoto> decodeRaw(ByteView file, const SizeChoice& chooseSize);
[[nodiscard]] DecodedPhoto decodeBmp(ByteView file, const SizeChoice& chooseSize);

/// An RGB JPEG as it is stored, shrunk to `size` mostly by libjpeg-turbo's own scaling. Absent if
/// it is not several times larger than that, or if anything is amiss with it.
[[nodiscard]] std::optional<Image> decodeShrunkJpeg(ByteView file, Size stored, Size size);

/// For the HEIC and AVIF files that libvips gives up on. It goes by the size in the header, which
/// libheif 1.15 gets wrong where a turn or a crop is listed before it.
[[nodiscard]] DecodedPhoto decodeWithLibheif(ByteView file, const SizeChoice& chooseSize);

enum class Orientation : std::uint8_t { FromFile, AsStored };
[[nodiscard]] DecodedPhoto decodeWithVips(ByteView file, const SizeChoice& chooseSize,
                                          Orientation orientation = Orientation::FromFile);

/// Throws Error past maxPhotoPixels.
void checkPixelLimit(Size size);

} // namespace semblance
