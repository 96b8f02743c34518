#include "core/media/tag_inventory.h"

#include "core/media/tags.h"

#include <algorithm>

namespace semblance {
namespace {

/// Saving a picture again writes these anew. EXIF's have the same names in XMP.
constexpr std::string_view storageTags =
    " BitsPerSample ByteOrder CharacterSet ColorMode ColorSpace ComponentsConfiguration "
    "CompressedBitsPerPixel Compression CreatorTool DocumentID EnvelopeVersion ExifTag "
    "ExifVersion FlashpixVersion format GPSTag GPSVersionID ICCProfile ImageLength ImageWidth "
    "InstanceID InteroperabilityTag MetadataDate ModelVersion NativeDigest Offset Orientation "
    "Padding PhotometricInterpretation PixelXDimension PixelYDimension PlanarConfiguration "
    "ProcessingSoftware RecordVersion ResolutionUnit RowsPerStrip SampleFormat SamplesPerPixel "
    "StripByteCounts StripOffsets Software XResolution YCbCrPositioning YCbCrSubSampling "
    "YResolution ";

/// The first whose word is in a tag's key says what the tag is about.
constexpr auto subjectsOfTags =
    std::to_array<std::pair<std::string_view, Extra>>({{"GPS", Extra::Position},
                                                       {"Location", Extra::Position},
                                                       {"City", Extra::Position},
                                                       {"Country", Extra::Position},
                                                       {"Region", Extra::People},
                                                       {"Person", Extra::People},
                                                       {"Date", Extra::Date},
                                                       {"TimeCreated", Extra::Date},
                                                       {"OffsetTime", Extra::Date},
                                                       {"SubSecTime", Extra::Date},
                                                       {"dc.subject", Extra::Keywords},
                                                       {"Keywords", Extra::Keywords},
                                                       {"lr.hier", Extra::Keywords},
                                                       {"TagsList", Extra::Keywords},
                                                       {"escription", Extra::Caption},
                                                       {"Caption", Extra::Caption},
                                                       {"Comment", Extra::Caption},
                                                       {"dc.title", Extra::Caption},
                                                       {"ObjectName", Extra::Caption},
                                                       {"Headline", Extra::Caption},
                                                       {"Rating", Extra::Rating},
                                                       {"Label", Extra::Rating},
                                                       {"Image.Make", Extra::Camera},
                                                       {"Image.Model", Extra::Camera},
                                                       {"Exif.Image.", Extra::OtherTags},
                                                       {"Exif.", Extra::Camera}});

void addField(const std::string& key, std::string_view value, Inventory& inventory) {
    if (value.find_first_not_of(std::string_view(" \0", 2)) == std::string_view::npos ||
        key.starts_with("Exif.Thumbnail.") || key.starts_with("Exif.Iop.") ||
        storageTags.find(' ' + key.substr(key.rfind('.') + 1) + ' ') != std::string_view::npos) {
        return;
    }
    const auto* subject = std::ranges::find_if(subjectsOfTags, [&](const auto& entry) {
        return key.find(entry.first) != std::string::npos;
    });
    inventory.emplace(subject != subjectsOfTags.end() ? subject->second : Extra::OtherTags,
                      hashOf(asBytes(key + '=' + std::string(value))));
}

/// A text is taken with all its bytes, since some hide more after a first zero.
std::string wholeValueOf(const Exiv2::Exifdatum& tag) {
    if (tag.typeId() != Exiv2::asciiString && tag.typeId() != Exiv2::undefined) {
        return tag.toString();
    }
    Bytes bytes(tag.size());
    tag.copy(bytes.data(), Exiv2::littleEndian);
    return std::string(asText(bytes));
}

} // namespace

Inventory tagInventoryOf(ByteView file, const FileParts& parts) {
    const auto exiv2 = takeExiv2();
    const Tags tags = tagsIn(file);
    Inventory inventory;
    // The time of the last save stands in for a date only where there is no other.
    const bool isDated =
        tags.exif.findKey(Exiv2::ExifKey("Exif.Photo.DateTimeOriginal")) != tags.exif.end();
    for (const Exiv2::Exifdatum& tag : tags.exif) {
        if (!isDated || tag.key() != "Exif.Image.DateTime") {
            addField(tag.key(), wholeValueOf(tag), inventory);
        }
    }
    for (const Exiv2::Iptcdatum& tag : tags.iptc) {
        addField(tag.key(), tag.toString(), inventory);
    }
    for (const Exiv2::Xmpdatum& tag : tags.xmp) {
        if (tag.typeId() == Exiv2::xmpBag || tag.typeId() == Exiv2::xmpSeq) {
            for (int i = 0; std::cmp_less(i, tag.count()); ++i) {
                addField(tag.key(), tag.toString(i), inventory);
            }
        } else if (!isDated || tag.key() != "Xmp.xmp.ModifyDate") {
            addField(tag.key(), tag.toString(), inventory);
        }
    }

    // Only one block of each standard is read.
    const std::array isRead{!tags.exif.empty(), !tags.iptc.empty(), !tags.xmp.empty()};
    for (const auto& [standard, block] : parts.tagBlocks) {
        if (!isRead.at(static_cast<std::size_t>(standard)) || parts.tagBlocks.count(standard) > 1) {
            inventory.emplace(Extra::OtherTags, block);
        }
    }
    return inventory;
}

} // namespace semblance
