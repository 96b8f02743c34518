#include "core/media/apple_note.h"

#include "core/base/letter_case.h"
#include "core/media/byte_cursor.h"
#include "core/media/metadata.h"
#include "core/media/tags.h"

namespace semblance {
namespace {

/// The note is a header and a big-endian TIFF directory, whose offsets count from the header.
std::string_view contentIdentifierIn(std::string_view note) {
    constexpr std::uint64_t contentIdentifier = 0x11;
    constexpr std::uint64_t asciiType = 2;
    ByteCursor in(note);
    if (const std::string_view header = in.take(14);
        !header.starts_with("Apple iOS") || !header.ends_with("MM")) {
        return {};
    }
    for (std::uint64_t entries = in.bigEndian(2); entries > 0; --entries) {
        const std::uint64_t tag = in.bigEndian(2);
        const std::uint64_t type = in.bigEndian(2);
        const std::uint64_t length = in.bigEndian(4);
        const std::uint64_t offset = in.bigEndian(4);
        if (tag == contentIdentifier && type == asciiType && length > 4) {
            ByteCursor value(note);
            value.take(offset);
            const std::string_view text = value.take(length);
            return text.substr(0, text.find('\0'));
        }
    }
    return {};
}

} // namespace

std::string livePhotoIdIn(const Tags& tags) {
    const auto tag = tags.exif.findKey(Exiv2::ExifKey("Exif.Photo.MakerNote"));
    if (tag == tags.exif.end() || tag->size() == 0) {
        return {};
    }
    Bytes note(tag->size());
    tag->copy(note.data(), Exiv2::bigEndian);
    try {
        return tidied(contentIdentifierIn(asText(note)), longestTagText);
    } catch (const Error&) {
        return {};
    }
}

} // namespace semblance
