#include "core/collection/photo_json.h"

#include <fmt/format.h>

namespace semblance {

Json photoAsJson(const Photo& photo, const Picks& picks) {
    Json entry{{"id", photo.key.id}};
    setPath(entry, "path", photo.file.path);
    entry["width"] = photo.shownSize().width;
    entry["height"] = photo.shownSize().height;
    entry["bytes"] = photo.file.bytes;
    if (photo.isVideo()) {
        entry["duration"] = std::round(1000.0 * photo.facts.video->duration) / 1000;
    }
    const auto put = [&]<typename Value>(const char* field, const Value& value) {
        if (value != Value()) {
            entry[field] = value;
        }
    };
    if (const std::optional<CaptureTime> taken = photo.taken()) {
        entry["taken"] = taken->isoText();
        put("taken_milliseconds", taken->milliseconds);
        put("taken_offset", taken->offsetText());
        entry["taken_from"] = taken->fromName ? "name" : "metadata";
        if (photo.hasCorrectedDate()) {
            entry["taken_from"] = "correction";
        }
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
    put("favourite", picks.isFavourite(photo));
    put("keywords", metadata.keywords);
    put("caption", metadata.caption);
    put("title", metadata.title);
    put("people", metadata.people);
    put("label", metadata.label);
    put("turn", 90 * photo.quarterTurns);
    if (metadata.position) {
        entry["latitude"] = metadata.position->latitude;
        entry["longitude"] = metadata.position->longitude;
    }
    put("place", metadata.place.text());
    put("district", metadata.place.district);
    put("town", metadata.place.town);
    put("region", metadata.place.region);
    put("country", metadata.place.country);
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
