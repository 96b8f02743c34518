#include "core/collection/photo_json.h"

#include <fmt/format.h>

namespace semblance {

Json photoAsJson(const Photo& photo, const Picks& picks) {
    Json entry{{"id", photo.key.id}};
    setPath(entry, "path", photo.file.path);
    entry["width"] = photo.facts.size.width;
    entry["height"] = photo.facts.size.height;
    entry["bytes"] = photo.file.bytes;
    const auto put = [&]<typename Value>(const char* field, const Value& value) {
        if (value != Value()) {
            entry[field] = value;
        }
    };
    if (const std::optional<CaptureTime> taken = photo.taken()) {
        entry["taken"] = isoText(taken->clock);
        put("taken_milliseconds", taken->milliseconds);
        if (const std::optional<int> offset = taken->offsetMinutes) {
            entry["taken_offset"] = fmt::format("{}{:02}:{:02}", *offset < 0 ? '-' : '+',
                                                std::abs(*offset) / 60, std::abs(*offset) % 60);
        }
        entry["taken_from"] = taken->fromName ? "name" : "metadata";
    }
    const Metadata& metadata = photo.metadata();
    put("camera", metadata.camera);
    put("lens", metadata.lens);
    put("exposure_seconds", std::round(1e7 * metadata.exposure.seconds) / 1e7);
    put("aperture", rounded(metadata.exposure.aperture));
    put("focal_length", rounded(metadata.exposure.focalMillimetres));
    put("iso", std::lround(metadata.exposure.iso));
    if (const std::optional<int> rating = picks.ratingOf(photo)) {
        entry["rating"] = *rating;
    }
    put("favourite", picks.marksOf(photo.key.id).favourite);
    put("keywords", metadata.keywords);
    put("caption", metadata.caption);
    if (metadata.position) {
        entry["latitude"] = metadata.position->latitude;
        entry["longitude"] = metadata.position->longitude;
    }
    put("place", metadata.place);
    return entry;
}

std::string lastPathOf(const MissingPhoto& photo, const Catalogue& catalogue) {
    const std::filesystem::path& home = catalogue.folders.home();
    return liesIn(photo.file, home) ? photo.file.lexically_relative(home) : photo.file;
}

Json missingAsJson(const MissingPhoto& photo, const Catalogue& catalogue, const Picks& picks) {
    Photo stood{.key = photo.key,
                .file = {lastPathOf(photo, catalogue), photo.bytes},
                .facts = {.size = photo.size}};
    if (photo.taken) {
        const auto seconds =
            std::chrono::floor<std::chrono::seconds>(std::chrono::milliseconds(*photo.taken));
        stood.setMetadata(
            {.taken = CaptureTime{seconds.count(),
                                  static_cast<int>(*photo.taken - 1000 * seconds.count())}},
            0);
    }
    Json entry = photoAsJson(stood, picks);
    Json& albums = entry["albums"] = Json::array();
    for (const auto& [name, members] : picks.albums) {
        if (std::ranges::find(members, photo.key.id) != members.end()) {
            albums.push_back(name);
        }
    }
    return entry;
}

Json foldersAsJson(const Catalogue& catalogue) {
    Json folders = Json::array();
    for (const Folder& folder : catalogue.folders.all()) {
        Json& entry = folders.emplace_back();
        setPath(entry, "folder", folder.path);
        entry["photos"] = catalogue.photosIn(folder);
        entry["offline"] = catalogue.offline.contains(folder.id);
    }
    return folders;
}

} // namespace semblance
