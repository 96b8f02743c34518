#pragma once

#include "core/media/image.h"

#include <exiv2/exif.hpp>
#include <exiv2/iptc.hpp>
#include <exiv2/xmp_exiv2.hpp>

#include <mutex>

// Getting at a file's tags with Exiv2, whose XMP toolkit serves one thread at a time.
namespace semblance {

struct Tags {
    Exiv2::ExifData exif;
    Exiv2::IptcData iptc;
    Exiv2::XmpData xmp;
    /// Of the pixels as they are stored; zero if it is not known.
    Size size;
};

/// To be held while Exiv2 is used.
[[nodiscard]] std::unique_lock<std::mutex> takeExiv2();

/// As many as can be read; none of a file that Exiv2 does not know.
[[nodiscard]] Tags tagsIn(ByteView file);
/// Those of a packet of XMP, as a video may hold one; none if it cannot be read.
[[nodiscard]] Tags tagsInXmp(const std::string& packet);
/// Throws Error with the cause alone.
[[nodiscard]] Exiv2::XmpData readSidecar(const std::filesystem::path& sidecar);

} // namespace semblance
