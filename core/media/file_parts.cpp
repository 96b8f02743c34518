#include "core/media/file_parts.h"

#include "core/media/byte_cursor.h"
#include "core/media/heif_file.h"
#include "core/media/heif_parts.h"

#include <algorithm>
#include <cmath>

namespace semblance {
namespace {

using namespace std::string_view_literals;

constexpr int losslessQuality = 100;

bool mentions(std::string_view bytes, std::string_view word) {
    return bytes.find(word) != std::string_view::npos;
}

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, word) > 0;
}

/// The quality at which libjpeg would quantise as coarsely, from a segment that begins with the
/// table for lightness.
int qualityOf(std::string_view tables) {
    // Of the table in Annex K of the standard, which libjpeg scales.
    constexpr double standardSum = 3688;
    ByteCursor in(tables);
    const std::size_t width = in.bigEndian(1) < 16 ? 1 : 2;
    double sum = 0;
    for (int i = 0; i < 64; ++i) {
        sum += static_cast<double>(in.bigEndian(width));
    }
    const double percent = 100 * sum / standardSum;
    return static_cast<int>(
        std::clamp(std::round(percent > 100 ? 5000 / percent : 100 - percent / 2), 1.0, 100.0));
}

/// Photoshop's resources have the IPTC, and much else, such as clipping paths.
void addPhotoshopResources(std::string_view resources, FileParts& parts) {
    constexpr std::uint64_t iptc = 0x404;
    // The resolution, two kinds of thumbnail, and a digest of the IPTC.
    constexpr std::array derived{0x3ED, 0x409, 0x40C, 0x425};
    ByteCursor in(resources);
    while (in.rest().starts_with("8BIM")) {
        in.take(4);
        const std::uint64_t id = in.bigEndian(2);
        in.take(in.bigEndian(1) | 1U);
        const std::string_view content = in.take(in.bigEndian(4));
        in.take(std::min(content.size() % 2, in.rest().size()));
        if (id == iptc) {
            parts.addTags(TagStandard::Iptc, content);
        } else if (std::ranges::count(derived, id) == 0) {
            parts.add(Extra::OtherTags, content);
        }
    }
    parts.addForeign(in.rest());
}

/// The segments that are not needed to decode a JPEG. A profile may take several.
void addJpegNote(bool isComment, std::string_view note, std::string& profile, FileParts& parts) {
    const auto startsWithAny = [&](std::initializer_list<std::string_view> starts) {
        return std::ranges::any_of(starts, [&](auto start) { return note.starts_with(start); });
    };
    constexpr std::size_t headerSize = 14;
    if (isComment) {
        if (!startsWithAny(
                {"CREATOR: gd-jpeg", "Lavc", "Created with GIMP", "Optimized by JPEG"})) {
            parts.add(Extra::Caption, note);
        }
    } else if (note.starts_with("Exif\0"sv)) {
        parts.addTags(TagStandard::Exif, note);
    } else if (note.starts_with("http://ns.adobe.com/xap/1.0/\0"sv)) {
        parts.addTags(TagStandard::Xmp, note);
    } else if (note.starts_with("ICC_PROFILE\0"sv)) {
        profile += note.substr(std::min(headerSize, note.size()));
    } else if (note.starts_with("Photoshop 3.0\0"sv)) {
        addPhotoshopResources(note.substr(headerSize), parts);
    } else if (!startsWithAny({"JFIF\0"sv, "JFXX\0"sv, "Adobe\0"sv, "MPF\0"sv})) {
        // An MPF segment only points at the pictures that follow this one.
        parts.add(mentions(note, "GDepth:") ? Extra::DepthMap : Extra::Unexplained, note);
    }
}

/// Up to the next marker that is not one of the scan's own.
std::size_t lengthOfScan(std::string_view rest) {
    for (std::size_t at = rest.find('\xFF'); at < rest.size() - 1; at = rest.find('\xFF', at + 1)) {
        if (const auto next = static_cast<std::uint8_t>(rest[at + 1]);
            next != 0 && (next < 0xD0 || next > 0xD7)) {
            return at;
        }
    }
    return rest.size();
}

void addJpegParts(ByteCursor in, FileParts& parts) {
    constexpr std::uint64_t endOfImage = 0xD9;
    constexpr std::uint64_t startOfScan = 0xDA;
    constexpr std::uint64_t quantisation = 0xDB;
    constexpr std::uint64_t firstNote = 0xE0;
    constexpr std::uint64_t comment = 0xFE;
    std::string profile;
    in.take(2);
    while (in.rest().starts_with('\xFF')) {
        in.take(in.rest().find_first_not_of('\xFF'));
        const std::uint64_t marker = in.bigEndian(1);
        if (marker == endOfImage) {
            break;
        }
        const std::string_view segment = in.take(in.bigEndian(2) - 2);
        if (marker >= firstNote) {
            addJpegNote(marker == comment, segment, profile, parts);
            continue;
        }
        parts.addToPicture(segment);
        if (marker == quantisation && ByteCursor(segment).bigEndian(1) % 16 == 0) {
            parts.quality = qualityOf(segment);
        } else if (marker == startOfScan && !in.atEnd()) {
            parts.addToPicture(in.take(lengthOfScan(in.rest())));
        }
    }
    parts.addProfile(profile);
    parts.addForeign(in.rest());
}

void addPngText(std::string_view text, FileParts& parts) {
    const std::string_view keyword = text.substr(0, text.find('\0'));
    if (isOneOf(keyword, {"XML:com.adobe.xmp", "Raw profile type xmp"})) {
        parts.addTags(TagStandard::Xmp, text);
    } else if (isOneOf(keyword, {"Raw profile type exif", "Raw profile type APP1"})) {
        parts.addTags(TagStandard::Exif, text);
    } else if (!isOneOf(keyword, {"Software", "date:create", "date:modify", "date:timestamp"})) {
        parts.add(isOneOf(keyword, {"Title", "Description", "Comment"}) ? Extra::Caption
                                                                        : Extra::OtherTags,
                  text);
    }
}

void addPngParts(ByteCursor in, FileParts& parts) {
    parts.quality = losslessQuality;
    in.take(8);
    for (std::string_view type; type != "IEND";) {
        const std::uint64_t length = in.bigEndian(4);
        type = in.take(4);
        const std::string_view chunk = in.take(length);
        in.take(4);
        if (isOneOf(type, {"IHDR", "PLTE", "tRNS", "IDAT"})) {
            parts.addToPicture(chunk);
        } else if (isOneOf(type, {"tEXt", "zTXt", "iTXt"})) {
            addPngText(chunk, parts);
        } else if (type == "eXIf") {
            parts.addTags(TagStandard::Exif, chunk);
        } else if (isOneOf(type, {"iCCP", "cICP"})) {
            parts.addProfile(chunk);
        } else if (isOneOf(type, {"acTL", "fcTL", "fdAT"})) {
            parts.add(Extra::Pictures, chunk);
        } else if (!isOneOf(type,
                            {"IEND", "gAMA", "cHRM", "sRGB", "sBIT", "bKGD", "pHYs", "tIME"})) {
            parts.add(Extra::Unexplained, chunk);
        }
    }
    parts.addForeign(in.rest());
}

void addWebpParts(ByteCursor file, FileParts& parts) {
    file.take(4);
    ByteCursor in(file.take(file.littleEndian(4)));
    in.take(4);
    while (!in.atEnd()) {
        const std::string_view type = in.take(4);
        const std::string_view chunk = in.take(in.littleEndian(4));
        in.take(chunk.size() % 2);
        if (isOneOf(type, {"VP8 ", "VP8L", "ALPH"})) {
            parts.addToPicture(chunk);
            parts.quality = type == "VP8L" ? losslessQuality : parts.quality;
        } else if (isOneOf(type, {"EXIF", "XMP "})) {
            parts.addTags(type == "EXIF" ? TagStandard::Exif : TagStandard::Xmp, chunk);
        } else if (type == "ICCP") {
            parts.addProfile(chunk);
        } else if (type != "VP8X") {
            parts.add(type.starts_with("AN") ? Extra::Pictures : Extra::Unexplained, chunk);
        }
    }
    parts.addForeign(file.rest());
}

void addBmpParts(std::string_view file, FileParts& parts) {
    parts.quality = losslessQuality;
    ByteCursor in(file);
    parts.addToPicture(in.take(ByteCursor(file.substr(2)).littleEndian(4)));
    parts.addForeign(in.rest());
}

bool hasPhotoshopLayers(ByteCursor in) {
    in.take(4);
    const std::size_t lengthSize = in.bigEndian(2) == 1 ? 4 : 8;
    in.take(20);
    // The colour mode's data and the resources come first.
    in.take(in.bigEndian(4));
    in.take(in.bigEndian(4));
    return in.bigEndian(lengthSize) > 0 && in.bigEndian(lengthSize) > 0;
}

} // namespace

void FileParts::addProfile(std::string_view profile) {
    // A profile's name is in ASCII or in UTF-16.
    if (!profile.empty() && !mentions(profile, "sRGB") && !mentions(profile, "s\0R\0G\0B"sv)) {
        add(Extra::Profile, profile);
    }
}

void FileParts::addForeign(std::string_view bytes) {
    // A video comes after any further pictures, and its first box has four bytes before its type.
    if (const std::size_t type = bytes.find("ftyp", 4);
        type != std::string_view::npos && mentions(bytes.substr(type), "moov")) {
        add(Extra::Video, bytes.substr(type - 4));
        bytes = bytes.substr(0, type - 4);
    }
    if (mentions(bytes, "hdrgm") || mentions(bytes, "hdrgainmap") || mentions(bytes, "ts:21496")) {
        add(Extra::GainMap, bytes);
    } else if (mentions(bytes, "DepthMap") || mentions(bytes, "depthData")) {
        add(Extra::DepthMap, bytes);
    } else if (!bytes.empty()) {
        add(mentions(bytes.substr(0, 4096), "\xFF\xD8\xFF") ? Extra::Pictures : Extra::Unexplained,
            bytes);
    }
}

FileParts partsOf(ByteView file) {
    const std::string_view bytes = asText(file);
    FileParts parts;
    try {
        if (bytes.starts_with("\xFF\xD8")) {
            addJpegParts(ByteCursor(bytes), parts);
        } else if (bytes.starts_with("\x89PNG")) {
            addPngParts(ByteCursor(bytes), parts);
        } else if (bytes.starts_with("RIFF")) {
            addWebpParts(ByteCursor(bytes), parts);
        } else if (HeifFile::mayBe(file)) {
            addHeifParts(bytes, parts);
        } else if (bytes.starts_with("BM")) {
            addBmpParts(bytes, parts);
        } else {
            const bool layered = bytes.starts_with("8BPS") && hasPhotoshopLayers(ByteCursor(bytes));
            parts.add(layered ? Extra::Layers : Extra::Unlisted, bytes);
        }
    } catch (const Error&) {
        parts.add(Extra::Unlisted, bytes);
    }
    return parts;
}

} // namespace semblance
