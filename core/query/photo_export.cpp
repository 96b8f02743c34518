#include "core/query/photo_export.h"

#include "core/collection/topic_names.h"
#include "core/collection/topic_photos.h"
#include "core/media/decoder_requests.h"
#include "core/media/takeout.h"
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
        if (exists(original) || exists(original.replace_extension(".XMP"))) {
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

void exportItem(std::span<const ItemFile> files, const SidecarContent& content,
                ExportFolder& folder, PhotoExport& report) {
    std::vector<fs::path> places;
    for (std::size_t i = 0; i < files.size(); ++i) {
        const ItemFile& file = files[i];
        const std::string path =
            file.photo != nullptr ? file.photo->file.path : file.source.native();
        try {
            places = places.empty() ? folder.placesFor(files) : places;
            if (folder.add(file.source, places[i])) {
                report.copies.push_back(places[i]);
            } else {
                ++report.alreadyThere;
            }
            if (file.photo != nullptr) {
                writeSidecars(content, file, places[i]);
            }
        } catch (const fs::filesystem_error& failure) {
            report.failed.push_back({path, failure.code().message()});
        } catch (const Error& failure) {
            report.failed.push_back(
                {path, fmt::format("its sidecar was not written ({})", failure.what())});
        }
    }
}

} // namespace

PhotoExport exportPhotos(std::span<const PhotoId> photos, const std::string& album,
                         const CollectionState& collection, const fs::path& target, Job& job) {
    const Catalogue& catalogue = *collection.catalogue;
    makeExportFolder(target, catalogue);
    job.begin("Exporting photos", std::ssize(photos));
    std::map<PhotoId, SidecarContent> contents = picksOf(photos, album, collection, job);
    ExportFolder folder(target);
    FilesBeside beside;
    PhotoExport report;
    for (const PhotoId id : photos) {
        if (const Photo* photo = catalogue.find(id)) {
            contents[id].rating = collection.picks->ratingOf(*photo);
            contents[id].favourite = collection.picks->isFavourite(*photo);
            contents[id].keywords = photo->metadata().keywords;
            addPeople(*photo, contents[id]);
            exportItem(filesOfItem(*photo, catalogue, beside), contents[id], folder, report);
        } else if (collection.picks->findMissing(id) != nullptr) {
            ++report.missing;
        }
        job.advance();
    }
    return report;
}

} // namespace semblance
