#pragma once

#include "core/media/coded_colour.h"
#include "core/media/decode.h"

#include <vips/vips8>

// The readers behind decodePhoto(). Each throws Error for a file of its kind that it cannot read.
namespace semblance {

/// Absent unless the file is a camera RAW.
[[nodiscard]] std::optional<DecodedPhoto> decodeRaw(ByteView file, const SizeChoice& chooseSize);
/// The same for a picture that is to be kept. It is slower, and never enlarges a small preview.
[[nodiscard]] std::optional<Image> decodeRawInDetail(ByteView file, Size bounds);
// Each of these gives the whole picture, with any profile, for libvips to finish.
[[nodiscard]] vips::VImage readBmp(ByteView file);
[[nodiscard]] vips::VImage readPsd(ByteView file);
/// libvips 8.14 gives up on some, and maps no HDR.
[[nodiscard]] vips::VImage readJpegXl(ByteView file);
/// The first frame, of files in which libheif finds no picture.
[[nodiscard]] vips::VImage readAvifSequence(ByteView file);

/// In memory, for a reader to fill in.
[[nodiscard]] vips::VImage blankPicture(Size size, int bands, VipsInterpretation interpretation,
                                        VipsBandFormat format = VIPS_FORMAT_UCHAR);

/// Red, green, blue and alpha, each in two bytes with the low one first if it has over 8 bits.
struct RgbaRows {
    Size size;
    const std::uint8_t* first = nullptr;
    std::size_t stride = 0;
    int bits = 8;
    bool usesAlpha = false;
};

[[nodiscard]] vips::VImage inSrgb(const RgbaRows& rows, CodedColour colour);

/// The first page of a TIFF that is no thumbnail.
struct TiffPicture {
    int page = 0;
    Size size;
    /// It is in an ordinary colour space and compression, which a sensor's data is not.
    bool developed = false;
    bool floats = false;
    int bits = 0;
    /// How many of its last channels are neither colour nor alpha.
    int masks = 0;

    [[nodiscard]] bool isUnusual() const { return page > 0 || floats || bits > 16 || masks > 0; }
};

/// Absent if it is no TIFF.
[[nodiscard]] std::optional<TiffPicture> pictureOfTiff(ByteView file);
[[nodiscard]] vips::VImage readUnusualTiff(ByteView file, const TiffPicture& layout);

/// An RGB JPEG as it is stored, shrunk to `size` mostly by libjpeg-turbo's own scaling. Absent if
/// it is not several times larger than that, or if anything is amiss with it.
[[nodiscard]] std::optional<Image> decodeShrunkJpeg(ByteView file, Size stored, Size size);

/// Whether a HEIC or an AVIF has an nclx box that matters, which libvips does not heed.
[[nodiscard]] bool hasCodedColour(ByteView file);
/// For those, and for the files that libvips gives up on. It goes by the size in the header, which
/// libheif 1.15 gets wrong where a turn or a crop is listed before it.
[[nodiscard]] vips::VImage readHeif(ByteView file);

enum class Orientation : std::uint8_t { FromFile, AsStored };
struct Rendering {
    Orientation orientation = Orientation::FromFile;
    Backdrop backdrop = Backdrop::White;
};

[[nodiscard]] DecodedPhoto decodeWithVips(ByteView file, const SizeChoice& chooseSize,
                                          Rendering rendering);

/// With only the loaders that are safe for any file.
void startVips();

[[nodiscard]] bool isCameraRaw(ByteView file);
[[nodiscard]] bool isReadByVips(ByteView file);

/// Throws Error past maxPhotoPixels.
void checkPixelLimit(Size size);

} // namespace semblance
