#include "core/media/read_metadata.h"

#include "core/base/error.h"
#include "core/base/letter_case.h"
#include "core/base/translate.h"
#include "core/media/apple_note.h"
#include "core/media/date_evidence.h"
#include "core/media/face_regions.h"
#include "core/media/file_kinds.h"
#include "core/media/tag_reader.h"
#include "core/media/tagged_words.h"
#include "core/media/takeout.h"
#include "core/media/video/embedded_video.h"
#include "core/media/video/video_tags.h"
#include "core/media/written_dates.h"
#include "core/places/gazetteer.h"
#include "core/platform/mapped_file.h"

#include <exiv2/exiv2.hpp>
#include <fmt/format.h>

namespace semblance {
namespace {

/// Leaves a field as it is if the value is unknown.
template <typename Value>
void takeKnown(Value& field, Value value) {
    if (value != Value()) {
        field = std::move(value);
    }
}

std::string lensIn(const TagReader& in) {
    const Exiv2::ExifData& exif = in.tags().exif;
    std::string name = in.text(
        {"Exif.Photo.LensModel", "Xmp.exifEX.LensModel", "Xmp.aux.Lens", "Exif.Canon.LensModel"});
    if (const auto tag = name.empty() ? Exiv2::lensName(exif) : exif.end(); tag != exif.end()) {
        name = tidied(tag->print(&exif), longestTagText);
    }
    // Makers have many ways of saying that they do not know, and none has a focal length.
    const bool named = name.find_first_not_of("-0.() mf/") != std::string::npos &&
                       !name.starts_with('(') && name != "n/a" &&
                       !lowerCased(name).starts_with("unknown");
    return named ? name : "";
}

void takeInExposure(Exposure& exposure, const TagReader& in) {
    const auto amount = [&](TagReader::Keys keys) {
        return static_cast<float>(std::max(0.0, in.number(keys).value_or(0)));
    };
    takeKnown(exposure.seconds, amount({"Exif.Photo.ExposureTime", "Exif.Image.ExposureTime",
                                        "Xmp.exif.ExposureTime"}));
    takeKnown(exposure.aperture,
              amount({"Exif.Photo.FNumber", "Exif.Image.FNumber", "Xmp.exif.FNumber"}));
    takeKnown(exposure.focalMillimetres,
              amount({"Exif.Photo.FocalLength", "Exif.Image.FocalLength", "Xmp.exif.FocalLength"}));
    takeKnown(exposure.iso,
              amount({"Exif.Photo.ISOSpeedRatings", "Exif.Image.ISOSpeedRatings",
                      "Xmp.exif.ISOSpeedRatings", "Xmp.exifEX.PhotographicSensitivity"}));
}

/// Not a number if it is not known. `before` is what an earlier source gave.
double degreesIn(const TagReader& in, const std::string& tag, double before) {
    std::vector<double> parts = in.fractions("Exif.GPSInfo." + tag);
    std::string side = in.text({"Exif.GPSInfo." + tag + "Ref"});
    if (parts.empty()) {
        const std::string written = in.text({"Xmp.exif." + tag});
        std::string_view rest = written;
        rest.remove_prefix(rest.starts_with('-') || rest.starts_with('+') ? 1 : 0);
        parts = takeNumbers(rest, 3);
        // XMP has the side after the number, but Apple's Photos has it in a field of its own.
        side = written.substr(0, written.starts_with('-') ? 1 : 0) +
               std::string(rest.substr(std::min(rest.find_first_of("NSEWnsew"), rest.size()))) +
               in.text({"Xmp.exif." + tag + "Ref"});
    }
    parts.resize(3, parts.empty() ? NAN : 0);
    const double degrees = parts[0] + parts[1] / 60 + parts[2] / 3600;
    if (side.empty()) {
        return std::abs(degrees + before) < 1e-3 ? -degrees : degrees;
    }
    return side.find_first_of("SWsw-") == 0 ? -degrees : degrees;
}

Place writtenPlaceIn(const TagReader& in) {
    const auto part = [&](TagReader::Keys keys, const std::string& field) {
        std::string text = in.text(keys);
        // IPTC's extension has the same parts in structures, for where it was made and what it
        // shows.
        for (const std::string& key :
             text.empty() ? in.keysEndingIn(field) : std::vector<std::string>()) {
            if (key.find(".LocationCreated") != std::string::npos ||
                (text.empty() && key.find(".LocationShown") != std::string::npos)) {
                text = in.text({key});
            }
        }
        return text;
    };
    Place place{
        part({"Xmp.iptc.Location", "Xmp.Iptc4xmpCore.Location", "Iptc.Application2.SubLocation"},
             ":Sublocation"),
        part({"Xmp.photoshop.City", "Iptc.Application2.City"}, ":City"),
        part({"Xmp.photoshop.State", "Iptc.Application2.ProvinceState"}, ":ProvinceState"),
        part({"Xmp.photoshop.Country", "Iptc.Application2.CountryName"}, ":CountryName")};
    if (place.country.empty()) {
        place.country = part({"Xmp.iptc.CountryCode", "Xmp.Iptc4xmpCore.CountryCode",
                              "Iptc.Application2.CountryCode"},
                             ":CountryCode");
    }
    return place;
}

std::string labelIn(const TagReader& in) {
    const auto named = [&](const char* key, std::initializer_list<const char*> names) {
        const double number = in.number({key}).value_or(-1);
        return number >= 0 && number < static_cast<double>(names.size())
                   ? names.begin()[static_cast<int>(number)]
                   : "";
    };
    std::string label = named("Xmp.darktable.colorlabels",
                              {translatable("Red"), translatable("Yellow"), translatable("Green"),
                               translatable("Blue"), translatable("Purple")});
    takeKnown<std::string>(
        label, named("Xmp.digiKam.ColorLabel",
                     {"", translatable("Red"), translatable("Orange"), translatable("Yellow"),
                      translatable("Green"), translatable("Blue"), translatable("Purple"),
                      translatable("Grey"), translatable("Black"), translatable("White")}));
    takeKnown(label, in.text({"Xmp.xmp.Label"}));
    return label == "None" ? "" : label;
}

void takeInPicks(Metadata& metadata, const TagReader& in) {
    if (const std::optional<double> stars = in.number({"Xmp.xmp.Rating", "Exif.Image.Rating"});
        stars && *stars >= -1 && *stars <= 5) {
        metadata.rating = std::lround(*stars);
    }
    const std::optional<double> digiKam = in.number({"Xmp.digiKam.PickLabel"});
    const std::optional<double> lightroom = in.number({"Xmp.xmpDM.pick"});
    if (digiKam || lightroom) {
        metadata.favourite = digiKam == 3 || lightroom == 1;
    }
    if (digiKam == 1 || lightroom == -1) {
        metadata.rating = -1;
    }
    if (in.has("Xmp.xmp.Label") || in.has("Xmp.digiKam.ColorLabel") ||
        in.has("Xmp.darktable.colorlabels")) {
        metadata.label = labelIn(in);
    }
}

/// A place that was written for the old position is wrong for one far from that.
void moveTo(Position position, Metadata& metadata) {
    constexpr double samePlaceKilometres = 50;
    if (metadata.position &&
        kilometresBetween(*metadata.position, position) > samePlaceKilometres) {
        metadata.place = {};
    }
    metadata.position = position;
}

/// Replaces what the tags say something of, but for the date. `file` are those of the photo itself.
void takeIn(Metadata& metadata, const TagReader& in, const Tags& file) {
    takeKnown(metadata.camera, cameraName(in.text({"Exif.Image.Make", "Xmp.tiff.Make"}),
                                          in.text({"Exif.Image.Model", "Xmp.tiff.Model"})));
    takeKnown(metadata.lens, lensIn(in));
    takeInExposure(metadata.exposure, in);
    const Position before = metadata.position.value_or(Position());
    if (const Position at{degreesIn(in, "GPSLatitude", before.latitude),
                          degreesIn(in, "GPSLongitude", before.longitude)};
        isKnown(at)) {
        moveTo(at, metadata);
    }
    takeKnown(metadata.place, writtenPlaceIn(in));
    takeInPicks(metadata, in);
    takeInWords(metadata, in);
    takeKnown(metadata.faces, namedFacesIn(in, file));
    // A sidecar may have taken a person away.
    std::erase_if(metadata.faces, [&](const NamedFace& face) {
        return std::ranges::count(metadata.people, folded(face.name), folded) == 0;
    });
}

void takeIn(Metadata& metadata, DateEvidence& dates, const TakeoutRecord& record) {
    dates.google = record.taken;
    dates.isGoogleGuessing = record.taken == record.uploaded;
    if (record.position) {
        moveTo(*record.position, metadata);
    }
    metadata.people.insert(metadata.people.end(), record.people.begin(), record.people.end());
    metadata.people = distinctNames(metadata.people);
    takeKnown(metadata.favourite, record.favourite);
    if (!isSlogan(record.caption, metadata.camera)) {
        takeKnown(metadata.caption, record.caption);
    }
}

std::optional<CaptureTime> shotTimeOf(const std::filesystem::path& file) {
    std::error_code absent;
    return is_regular_file(file, absent) && !readsAsVideo(file.native())
               ? DateEvidence::of(TagReader(tagsIn(MappedFile(file).bytes()))).original
               : std::nullopt;
}

/// What a photo's file says that no sidecar can.
void takeInPhotoFile(Metadata& metadata, ByteView file, const TagReader& own) {
    metadata.adobeRgb = asText(file).starts_with("\xFF\xD8") &&
                        (own.text({"Exif.Iop.InteroperabilityIndex"}) == "R03" ||
                         own.number({"Exif.Photo.ColorSpace"}) == 2);
    metadata.hasMotion = !embeddedVideoIn(file).empty();
    metadata.livePhotoId = livePhotoIdIn(own.tags());
}

} // namespace

bool isSidecarOf(const std::filesystem::path& photo, const std::filesystem::path& sidecar,
                 const Tags& content) {
    const auto usualForm = [](const std::string& name) {
        const std::string extension = extensionOf(name);
        return extension == "jpeg" || extension == "tiff"
                   ? extension.substr(0, 2) + extension.back()
                   : extension;
    };
    const TagReader in(content);
    const std::string owner = in.text({"Xmp.photoshop.SidecarForExtension"});
    if (owner.empty() || owner.find('/') != std::string::npos || sidecar.stem() != photo.stem() ||
        usualForm('.' + owner) == usualForm(photo)) {
        return true;
    }
    // A RAW's sidecar serves the JPEG of the same shot too.
    const std::optional<CaptureTime> own = shotTimeOf(photo);
    return own &&
           std::ranges::any_of(std::array{owner, lowerCased(owner)}, [&](const auto& extension) {
               const auto other =
                   shotTimeOf(std::filesystem::path(photo).replace_extension(extension));
               return other && std::abs(other->clock - own->clock) <= 1;
           });
}

MetadataReading readMetadata(const std::filesystem::path& file,
                             std::span<const std::filesystem::path> sidecars) {
    const MappedFile mapped(file);
    const bool isVideo = readsAsVideo(file.native());
    const VideoTags video = isVideo ? videoTagsOf(file) : VideoTags();
    const auto exiv2 = takeExiv2();
    MetadataReading reading{video.metadata};
    Metadata& metadata = reading.metadata;
    const Tags tags = isVideo ? tagsInXmp(video.xmp) : tagsIn(mapped.bytes());
    const TagReader own(tags);
    takeIn(metadata, own, tags);
    if (!isVideo) {
        takeInPhotoFile(metadata, mapped.bytes(), own);
    }
    DateEvidence dates = DateEvidence::of(own);
    dates.original = dates.original ? dates.original : video.metadata.taken;
    bool isFromTakeout = false;
    const auto takeInSidecar = [&](const std::filesystem::path& sidecar) {
        if (extensionOf(sidecar.native()) != "json") {
            if (const Tags content{.xmp = readSidecar(sidecar)};
                isSidecarOf(file, sidecar, content)) {
                const TagReader in(content);
                takeIn(metadata, in, tags);
                dates.addSidecar(in);
            }
        } else if (isTakeoutAlbumName(sidecar.filename().native())) {
            metadata.album = readTakeoutAlbum(sidecar, isFromTakeout);
        } else if (const auto record =
                       isFromTakeout ? std::nullopt : readTakeoutRecord(sidecar, file.filename())) {
            isFromTakeout = true;
            takeIn(metadata, dates, *record);
        }
    };
    for (const std::filesystem::path& sidecar : sidecars) {
        try {
            takeInSidecar(sidecar);
        } catch (const std::exception& error) {
            reading.problems.push_back(fmt::format("{}: {}", sidecar.string(), error.what()));
        }
    }
    if (video.created) {
        // Only now is the position known, which gives the zone.
        dates.digitised = CaptureTime::at(*video.created, metadata.position);
    }
    metadata.taken = dates.verdict(file.filename().native(), metadata.position);
    if (!metadata.place.empty()) {
        metadata.place = completedPlace(metadata.place, metadata.position);
    } else if (metadata.position) {
        metadata.place = placeAt(*metadata.position);
    }
    return reading;
}

} // namespace semblance
