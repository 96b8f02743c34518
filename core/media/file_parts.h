#pragma once

#include "core/base/bytes.h"
#include "core/media/extras.h"

#include <map>

namespace semblance {

/// The standards that a block of tags may follow.
enum class TagStandard : std::uint8_t { Exif, Iptc, Xmp };

/// A file taken apart, so that each of its bytes is accounted for. Whatever is not known to be the
/// picture, tags, or a note on how the picture is stored is among the extras.
struct FileParts {
    Inventory extras;
    /// A hash of each block of tags.
    std::multimap<TagStandard, std::uint64_t> tagBlocks;
    /// A hash of the picture as it is coded.
    std::uint64_t picture = 0;
    /// How well the coding keeps a picture, on libjpeg's scale. Other lossy formats do not say, and
    /// by default they are about as good as this.
    int quality = 65;

    void add(Extra kind, std::string_view content) {
        extras.emplace(kind, hashOf(asBytes(content)));
    }
    void addTags(TagStandard standard, std::string_view block) {
        tagBlocks.emplace(standard, hashOf(asBytes(block)));
    }
    void addToPicture(std::string_view coded) { picture = 31 * picture + hashOf(asBytes(coded)); }
    /// Unless it is sRGB, which a file without a profile has too.
    void addProfile(std::string_view profile);
    /// For bytes that the format does not explain, such as those after its end.
    void addForeign(std::string_view bytes);
};

/// It knows JPEG, PNG, WebP, HEIF, AVIF and BMP. Any other file has an Unlisted extra of its own.
[[nodiscard]] FileParts partsOf(ByteView file);

} // namespace semblance
