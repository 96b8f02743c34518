#include "core/media/tags.h"

#include "core/base/causes.h"
#include "core/base/error.h"
#include "core/base/text_decoding.h"
#include "core/media/heif_file.h"

#include <exiv2/exiv2.hpp>
#include <jxl/decode_cxx.h>

#include <unordered_set>

namespace semblance {
namespace {

constexpr std::size_t mostTagBytes = 16'000'000;

/// In HEIF and JPEG XL it begins with the offset of its TIFF header, in four bytes.
void readExifBox(ByteView box, Tags& tags) {
    if (box.size() > 4 && box.size() > 4U + box[3]) {
        Exiv2::ExifParser::decode(tags.exif, &box[4 + box[3]], box.size() - 4 - box[3]);
    }
}

/// Exiv2 before 0.28 misses the tags of many of these. Returns whether libheif opens the file.
bool readHeifItems(ByteView file, Tags& tags) {
    const HeifFile heif(file);
    const heif_image_handle* primary = heif.primary();
    if (primary == nullptr) {
        return false;
    }
    tags.size = {heif_image_handle_get_ispe_width(primary),
                 heif_image_handle_get_ispe_height(primary)};
    std::array<heif_item_id, 16> items{};
    for (const heif_item_id item :
         std::span(items).first(heif_image_handle_get_list_of_metadata_block_IDs(
             primary, nullptr, items.data(), items.size()))) {
        const std::size_t size = heif_image_handle_get_metadata_size(primary, item);
        Bytes content(size < mostTagBytes ? size : 0);
        if (content.empty() ||
            heif_image_handle_get_metadata(primary, item, content.data()).code != heif_error_Ok) {
            continue;
        }
        if (std::string_view(heif_image_handle_get_metadata_type(primary, item)) == "Exif") {
            readExifBox(content, tags);
        } else if (std::string_view(heif_image_handle_get_metadata_content_type(primary, item)) ==
                   "application/rdf+xml") {
            Exiv2::XmpParser::decode(tags.xmp, std::string(asText(content)));
        }
    }
    return true;
}

/// Nor does it know a PNG's eXIf chunk, which is what phones and ExifTool write.
void readPngExif(ByteView file, Tags& tags) {
    // A chunk is its length, its type, its data and a checksum.
    constexpr std::size_t frame = 12;
    for (ByteView rest = file.subspan(8); rest.size() >= frame;) {
        const std::size_t length = std::min<std::size_t>(
            Exiv2::getULong(rest.data(), Exiv2::bigEndian), rest.size() - frame);
        if (asText(rest.subspan(4, 4)) == "eXIf") {
            const std::size_t start = length > 6 && asText(rest.subspan(8, 4)) == "Exif" ? 6 : 0;
            Exiv2::ExifParser::decode(tags.exif, &rest[8 + start], length - start);
        }
        rest = rest.subspan(length + frame);
    }
}

/// Exiv2 before 0.28 cannot unpack the compressed boxes that cjxl writes by default.
void readJpegXlBoxes(ByteView file, Tags& tags) {
    const JxlDecoderPtr decoder = JxlDecoderMake(nullptr);
    JxlDecoderSubscribeEvents(decoder.get(), JXL_DEC_BOX);
    JxlDecoderSetDecompressBoxes(decoder.get(), JXL_TRUE);
    JxlDecoderSetInput(decoder.get(), file.data(), file.size());
    JxlDecoderCloseInput(decoder.get());
    std::string type(4, ' ');
    Bytes box;
    for (bool more = true; more;) {
        more = JxlDecoderProcessInput(decoder.get()) == JXL_DEC_BOX;
        box.resize(box.empty() ? 0 : box.size() - JxlDecoderReleaseBoxBuffer(decoder.get()));
        if (type == "Exif") {
            readExifBox(box, tags);
        } else if (type == "xml ") {
            Exiv2::XmpParser::decode(tags.xmp, std::string(asText(box)));
        }
        box.clear();
        if (more && JxlDecoderGetBoxType(decoder.get(), type.data(), JXL_TRUE) == JXL_DEC_SUCCESS &&
            (type == "Exif" || type == "xml ")) {
            box.resize(mostTagBytes / 16);
            JxlDecoderSetBoxBuffer(decoder.get(), box.data(), box.size());
        }
    }
}

/// Exiv2 does not look for it in a GIF, which holds it as plain text.
void readXmpPacket(std::string_view file, Tags& tags) {
    constexpr std::string_view end = "</x:xmpmeta>";
    if (const std::size_t first = file.find("<x:xmpmeta"), last = file.find(end, first);
        last != std::string_view::npos && last - first < mostTagBytes) {
        Exiv2::XmpParser::decode(tags.xmp,
                                 std::string(file.substr(first, last + end.size() - first)));
    }
}

/// The XMP toolkit's time grows with the square of their number. A real sidecar has some hundreds.
void checkFieldNames(std::string_view xmp) {
    constexpr std::size_t mostNames = 5000;
    constexpr std::size_t longestName = 100;
    std::unordered_set<std::string_view> names;
    for (std::size_t colon = xmp.find(':'); colon != std::string_view::npos;
         colon = xmp.find(':', colon + 1)) {
        const std::string_view rest = xmp.substr(colon + 1, longestName);
        if (!rest.empty() && std::isalpha(static_cast<unsigned char>(rest.front())) != 0) {
            names.insert(rest.substr(0, rest.find_first_of(" \t\r\n=<>/\"")));
        }
        if (names.size() > mostNames) {
            throw Error(translate(causes::tooManyFields, mostNames));
        }
    }
}

} // namespace

std::unique_lock<std::mutex> takeExiv2() {
    static std::mutex mutex;
    std::unique_lock lock(mutex);
    // Its warnings name no file.
    Exiv2::LogMsg::setLevel(Exiv2::LogMsg::mute);
#if !EXIV2_TEST_VERSION(0, 28, 0)
    Exiv2::enableBMFF();
#endif
    return lock;
}

Tags tagsIn(ByteView file) {
    Tags tags;
    try {
        if (JxlSignatureCheck(file.data(), file.size()) == JXL_SIG_CONTAINER) {
            readJpegXlBoxes(file, tags);
        } else if (asText(file).starts_with("GIF8")) {
            readXmpPacket(asText(file), tags);
        } else if (!HeifFile::mayBe(file) || !readHeifItems(file, tags)) {
            const auto image = Exiv2::ImageFactory::open(file.data(), std::ssize(file));
            image->readMetadata();
            tags = {std::move(image->exifData()), std::move(image->iptcData()),
                    std::move(image->xmpData())};
            tags.size.width = image->pixelWidth();
            tags.size.height = image->pixelHeight();
            if (image->mimeType() == "image/png") {
                readPngExif(file, tags);
            }
        }
    } catch (const std::exception&) {
        return tags; // A photo does without what cannot be read of it.
    }
    return tags;
}

Tags tagsInXmp(const std::string& packet) {
    Tags tags;
    try {
        if (!packet.empty() && packet.size() < mostTagBytes) {
            checkFieldNames(packet);
            Exiv2::XmpParser::decode(tags.xmp, packet);
        }
    } catch (const std::exception&) {
        return {};
    }
    return tags;
}

Exiv2::XmpData readSidecar(const std::filesystem::path& sidecar) {
    Exiv2::XmpData xmp;
    const std::string text = decodedText(readFile(sidecar, mostTagBytes));
    checkFieldNames(text);
    if (Exiv2::XmpParser::decode(xmp, text) != 0) {
        throw Error(translate("it is not XMP"));
    }
    return xmp;
}

} // namespace semblance
