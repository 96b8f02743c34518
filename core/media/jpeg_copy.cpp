#include "core/media/jpeg_copy.h"

#include "core/base/error.h"
#include "core/base/translate.h"
#include "core/media/decoders.h"
#include "core/media/jpeg.h"
#include "core/media/opencv_view.h"
#include "core/media/sidecar.h"
#include "core/media/tags.h"

#include <fmt/format.h>
#include <opencv2/core.hpp>

namespace semblance {
namespace {

Image pixelsToKeep(ByteView file, Size bounds) {
    std::optional<Image> raw = decodeRawInDetail(file, bounds);
    return raw ? std::move(*raw)
               : decodePhoto(file, [=](Size size) { return shrunkToFit(size, bounds); }).image;
}

Image turnedClockwise(Image image, int quarterTurns) {
    if (quarterTurns == 0) {
        return image;
    }
    constexpr std::array ways{cv::ROTATE_90_CLOCKWISE, cv::ROTATE_180,
                              cv::ROTATE_90_COUNTERCLOCKWISE};
    Image result(quarterTurns == 2 ? image.size : Size{image.size.height, image.size.width});
    cv::rotate(asMat(image), asMat(result), ways.at(quarterTurns - 1));
    return result;
}

/// EXIF's form: degrees, minutes and seconds, each as a fraction.
std::string exifAngle(double degrees) {
    const std::int64_t thousandths = std::llround(std::abs(degrees) * 3'600'000);
    return fmt::format("{}/1 {}/1 {}/1000", thousandths / 3'600'000, thousandths / 60'000 % 60,
                       thousandths % 60'000);
}

void addExifDate(const CaptureTime& taken, Exiv2::ExifData& exif) {
    std::string text = taken.isoText();
    std::ranges::replace(text, '-', ':');
    std::ranges::replace(text, 'T', ' ');
    exif["Exif.Photo.DateTimeOriginal"] = text;
    if (taken.milliseconds > 0) {
        exif["Exif.Photo.SubSecTimeOriginal"] = fmt::format("{:03}", taken.milliseconds);
    }
    if (taken.offsetMinutes) {
        exif["Exif.Photo.OffsetTimeOriginal"] = taken.offsetText();
    }
}

std::string exifOfCopy(const Metadata& details, Size size) {
    constexpr std::uint16_t srgb = 1;
    const auto exiv2 = takeExiv2();
    Exiv2::ExifData exif;
    // The standard demands these of every JPEG.
    exif["Exif.Image.XResolution"] = "72/1";
    exif["Exif.Image.YResolution"] = "72/1";
    exif["Exif.Image.ResolutionUnit"] = "2";
    exif["Exif.Image.YCbCrPositioning"] = "1";
    exif["Exif.Photo.ExifVersion"] = "48 50 51 50";
    exif["Exif.Photo.FlashpixVersion"] = "48 49 48 48";
    exif["Exif.Photo.ComponentsConfiguration"] = "1 2 3 0";
    exif["Exif.Photo.PixelXDimension"] = static_cast<std::uint32_t>(size.width);
    exif["Exif.Photo.PixelYDimension"] = static_cast<std::uint32_t>(size.height);
    exif["Exif.Photo.ColorSpace"] = srgb;
    // EXIF cannot say that only the month or the year is known. The XMP does.
    if (details.taken && details.taken->precision <= Precision::Day) {
        addExifDate(*details.taken, exif);
    }
    if (!details.caption.empty()) {
        exif["Exif.Image.ImageDescription"] = details.caption;
    }
    if (const std::optional<Position>& at = details.position) {
        exif["Exif.GPSInfo.GPSVersionID"] = "2 3 0 0";
        exif["Exif.GPSInfo.GPSLatitudeRef"] = at->latitude < 0 ? "S" : "N";
        exif["Exif.GPSInfo.GPSLatitude"] = exifAngle(at->latitude);
        exif["Exif.GPSInfo.GPSLongitudeRef"] = at->longitude < 0 ? "W" : "E";
        exif["Exif.GPSInfo.GPSLongitude"] = exifAngle(at->longitude);
    }
    Exiv2::Blob block;
    Exiv2::ExifParser::encode(block, Exiv2::littleEndian, exif);
    return std::string("Exif\0\0", 6).append(asText(block));
}

/// It is empty if there is nothing to tell.
std::string xmpOfCopy(const Metadata& details) {
    Corrections fields{
        .taken = details.taken, .place = details.place, .position = details.position};
    if (!details.caption.empty()) {
        fields.caption = details.caption;
    }
    const std::string xmp = sidecarText({.corrections = std::move(fields)});
    if (xmp.empty()) {
        return {};
    }
    return fmt::format("http://ns.adobe.com/xap/1.0/{}<?xpacket begin=\"\xEF\xBB\xBF\" "
                       "id=\"W5M0MpCehiHzreSzNTczkc9d\"?>\n{}<?xpacket end=\"w\"?>",
                       '\0', xmp);
}

std::string app1Segment(const std::string& content) {
    if (content.empty()) {
        return {};
    }
    const std::size_t length = content.size() + 2;
    if (length > 0xFFFF) {
        throw Error(translate("its details are too long for a JPEG"));
    }
    return std::string{'\xFF', '\xE1', static_cast<char>(length >> 8U), static_cast<char>(length)} +
           content;
}

} // namespace

Bytes jpegCopyOf(ByteView file, int longestSide, int quarterTurns, const Metadata& details) {
    // It is about what cameras use for their finest JPEGs.
    constexpr int quality = 92;
    // The start marker and the JFIF segment, which have to stay in front.
    constexpr std::ptrdiff_t opening = 20;
    const Image image =
        turnedClockwise(pixelsToKeep(file, {longestSide, longestSide}), quarterTurns);
    Bytes jpeg = encodeJpeg(image, quality);
    const std::string segments =
        app1Segment(exifOfCopy(details, image.size)) + app1Segment(xmpOfCopy(details));
    jpeg.insert(jpeg.begin() + opening, segments.begin(), segments.end());
    return jpeg;
}

} // namespace semblance
