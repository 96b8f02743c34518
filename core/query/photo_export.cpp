#include "core/query/photo_export.h"

#include "core/base/translate.h"
#include "core/collection/topic_names.h"
#include "core/collection/topic_photos.h"
#include "core/media/decoder_requests.h"
#include "core/media/jpeg_copy.h"
#include "core/media/takeout.h"
#include "core/query/duplicates/originals.h"
#include "core/query/export_folder.h"

#include <fmt/format.h>

namespace semblance {
namespace {

namespace fs = std::filesystem;

/// NAME.xmp, which Lightroom reads, and only for RAW files.
fs::path shortSidecarOf(fs::path file) {
    return file.replace_extension(".xmp");
}

/// For each of the photos, all of its sidecar but what its file says.
std::map<PhotoId, SidecarContent> picksOf(std::span<const PhotoId> photos, const std::string& album,
                                          const CollectionState& collection, const Job& job) {
    std::map<PhotoId, SidecarContent> contents;
    for (const PhotoId photo : photos) {
        contents[photo].corrections = collection.picks->marksOf(photo).corrections;
        contents[photo].corrections.faces.clear(); // The metadata has what has come of them.
        if (!album.empty()) {
            contents[photo].albums = {album};
        }
    }
    if (const auto& snapshot = collection.snapshot) {
        forEachName(
            TopicNames::load(*collection.library, *snapshot), *snapshot, job,
            [](const std::string&) { return true; },
            [&](const std::string& name, std::span<const Match> matches) {
                for (const Match& match : matches) {
                    if (const auto content = contents.find(match.photo);
                        content != contents.end()) {
                        content->second.topics.push_back(name);
                    }
                }
            });
    }
    return contents;
}

/// `sidecar` comes before the originals, since it may have been edited since an earlier export.
void writeSidecar(SidecarContent content, const fs::path& sidecar,
                  std::initializer_list<fs::path> originals) {
    if (exists(sidecar)) {
        content.bases.push_back(sidecar);
    }
    for (fs::path original : originals) {
        std::error_code absent;
        if (exists(original, absent) || exists(original.replace_extension(".XMP"), absent)) {
            content.bases.push_back(original);
        }
    }
    if (!content.bases.empty() || content.rating || content.favourite || !content.albums.empty() ||
        !content.topics.empty() || !content.corrections.empty() || !content.people.empty() ||
        content.faces) {
        writeFile(sidecar, asBytes(sidecarTextApart(content)));
    }
}

/// Few programs read Google Takeout's JSON, so what it says goes into the XMP.
void addTakeoutRecord(const Photo& photo, const fs::path& file, SidecarContent& content) {
    const auto isBeside = [&](const std::string& name) {
        std::error_code absent;
        return exists(file.parent_path() / name, absent);
    };
    if (takeoutNamesFor(file.filename(), isBeside).empty()) {
        return;
    }
    const Metadata& known = photo.fileMetadata();
    Corrections& written = content.corrections;
    if (!written.caption && !known.caption.empty()) {
        written.caption = known.caption;
    }
    written.taken = written.taken ? written.taken : known.taken;
    written.position = written.place ? written.position : known.position;
    content.people = content.faces ? content.people : known.people;
}

void addPeople(const Photo& photo, SidecarContent& content) {
    const Metadata& now = photo.metadata();
    const Metadata& file = photo.fileMetadata();
    if (now.faces == file.faces && now.people == file.people) {
        return;
    }
    content.people = now.people;
    content.faces = now.faces;
    // digiKam has a keyword for each face, which goes with a name that was wrong.
    for (const std::string& keyword : file.keywords) {
        if (std::ranges::count(now.keywords, keyword) == 0) {
            content.corrections.removeKeyword(keyword);
        }
    }
}

void writeSidecars(SidecarContent content, const ItemFile& file, const fs::path& copy) {
    const fs::path& source = file.source;
    content.photo = source;
    content.size = file.photo->facts.size;
    addTakeoutRecord(*file.photo, source, content);
    writeSidecar(content, longSidecarOf(copy), {longSidecarOf(source), shortSidecarOf(source)});
    if (isRawFile(*file.photo)) {
        writeSidecar(content, shortSidecarOf(copy),
                     {shortSidecarOf(source), longSidecarOf(source)});
    }
}

/// Without `content` it writes no sidecars.
void exportOriginal(std::vector<ItemFile> files, const std::string& number,
                    const SidecarContent* content, ExportFolder& folder, PhotoExport& report) {
    if (content == nullptr) {
        std::erase_if(files, [](const ItemFile& file) { return isSidecarName(file.ending); });
    }
    for (ItemFile& file : files) {
        file.stem = number.empty() ? file.stem : shortenedStem(number + file.stem);
    }
    std::vector<fs::path> places;
    for (std::size_t i = 0; i < files.size(); ++i) {
        const ItemFile& file = files[i];
        const std::string path =
            file.photo != nullptr ? file.photo->file.path : file.source.native();
        try {
            places = places.empty() ? folder.placesFor(files, number) : places;
            if (folder.add(file.source, places[i])) {
                report.copies.push_back(places[i]);
            } else {
                ++report.alreadyThere;
            }
            if (file.photo != nullptr && content != nullptr) {
                writeSidecars(*content, file, places[i]);
            }
        } catch (const fs::filesystem_error& failure) {
            report.failed.push_back({path, failure.code().message()});
        } catch (const Error& failure) {
            report.failed.push_back(
                {path, translate("its sidecar was not written ({})", failure.what())});
        }
    }
}

/// A JPEG tells only what is named here, so no tag that Semblance does not know can give a place
/// away.
Metadata detailsOfJpeg(const Photo& photo, bool withPosition) {
    const Metadata& known = photo.metadata();
    Metadata details{.taken = photo.taken(), .caption = known.caption};
    if (withPosition) {
        details.place = known.place;
        details.position = known.position;
    }
    return details;
}

struct MadeJpeg {
    Bytes bytes;
    bool isFromOriginal = false;
};

/// An original gives only its pixels, so the JPEG tells no more than `photo` would.
MadeJpeg makeJpeg(const Photo& photo, const CollectionState& collection,
                  const ExportOptions& options, Job& job) {
    const int side = options.longestSide.value_or(longestJpegSide);
    const auto madeFrom = [&](const Photo& source) {
        return jpegCopyApart(collection.catalogue->fileOf(source), side, photo.quarterTurns,
                             detailsOfJpeg(photo, options.withPosition), job);
    };
    const bool couldGain = options.prefersOriginals && side > photo.facts.size.longestSide();
    const Photo* original = couldGain ? findOriginal(photo, collection, job) : nullptr;
    if (original == nullptr) {
        return {madeFrom(photo)};
    }
    try {
        return {madeFrom(*original), true};
    } catch (const Error&) {
        return {madeFrom(photo)};
    }
}

void exportJpeg(const Photo& photo, const CollectionState& collection, const std::string& number,
                const ExportOptions& options, ExportFolder& folder, PhotoExport& report, Job& job) {
    try {
        const fs::path source = collection.catalogue->fileOf(photo);
        const auto [jpeg, isFromOriginal] = makeJpeg(photo, collection, options, job);
        const fs::path place =
            folder.placeFor(jpeg, shortenedStem(number + source.stem().native()), ".jpg", number);
        if (folder.add(jpeg, fs::last_write_time(source), place)) {
            report.copies.push_back(place);
            report.fromOriginals += isFromOriginal ? 1 : 0;
        } else {
            ++report.alreadyThere;
        }
    } catch (const fs::filesystem_error& failure) {
        report.failed.push_back({photo.file.path, failure.code().message()});
    } catch (const Error& failure) {
        report.failed.push_back({photo.file.path, failure.what()});
    }
}

/// The others are counted in `report`.
std::vector<const Photo*> exportableAmong(std::span<const PhotoId> ids,
                                          const CollectionState& collection,
                                          const ExportOptions& options, PhotoExport& report) {
    std::vector<const Photo*> photos;
    for (const PhotoId id : ids) {
        const Photo* photo = collection.catalogue->find(id);
        if (photo == nullptr) {
            report.missing += collection.picks->findMissing(id) != nullptr ? 1 : 0;
        } else if (options.jpegs && photo->isVideo()) {
            ++report.videosLeftOut;
        } else {
            photos.push_back(photo);
        }
    }
    return photos;
}

} // namespace

PhotoExport exportPhotos(std::span<const PhotoId> photos, const std::string& album,
                         const CollectionState& collection, const fs::path& target, Job& job,
                         const ExportOptions& options) {
    const Catalogue& catalogue = *collection.catalogue;
    ExportFolder folder(makeExportFolder(target, catalogue));
    PhotoExport report;
    const std::vector<const Photo*> present = exportableAmong(photos, collection, options, report);
    job.begin(translate("Exporting photos"), std::ssize(present), Progress::Unit::Photos);
    std::map<PhotoId, SidecarContent> contents;
    if (options.sidecars && !options.jpegs) {
        contents = picksOf(photos, album, collection, job);
    }
    const std::size_t digits = std::max<std::size_t>(2, std::to_string(present.size()).size());
    FilesBeside beside;
    for (std::size_t rank = 1; const Photo* photo : present) {
        const std::string number = options.numbered ? fmt::format("{:0{}} ", rank++, digits) : "";
        if (options.jpegs) {
            exportJpeg(*photo, collection, number, options, folder, report, job);
        } else {
            SidecarContent* content = options.sidecars ? &contents[photo->key.id] : nullptr;
            if (content != nullptr) {
                content->rating = collection.picks->ratingOf(*photo);
                content->favourite = collection.picks->isFavourite(*photo);
                content->keywords = photo->metadata().keywords;
                addPeople(*photo, *content);
            }
            exportOriginal(filesOfItem(*photo, catalogue, beside), number, content, folder, report);
        }
        job.advance();
    }
    report.others = folder.others();
    return report;
}

fs::path exportList(std::span<const Match> matches, const Catalogue& catalogue,
                    const fs::path& target, const std::string& stem, ListFormat format) {
    const fs::path made = makeExportFolder(target, catalogue);
    const bool json = format == ListFormat::Json;
    const std::string text =
        json ? resultsAsJson(matches, catalogue) : resultsAsCsv(matches, catalogue);
    try {
        ExportFolder folder(made);
        fs::path place =
            folder.placeFor(asBytes(text), shortenedStem(stem), json ? ".json" : ".csv", "");
        folder.add(asBytes(text), fs::file_time_type::clock::now(), place);
        return place;
    } catch (const fs::filesystem_error& failure) {
        throw Error(translate("The list could not be written in {}: {}", target.string(),
                              failure.code().message()));
    }
}

} // namespace semblance
