#include "core/indexing/offline.h"

#include <algorithm>

namespace semblance {
namespace {

/// The photo folder, and the sub-folders that are on another device than their parent.
Folders drivesIn(const Folders& folders) {
    Folders drives;
    for (const auto& [path, identity] : folders) {
        const std::string parent = std::filesystem::path(path).parent_path();
        if (path.empty() || folders.at(parent).device != identity.device) {
            drives.emplace(path, identity);
        }
    }
    return drives;
}

} // namespace

bool placeHolds(std::string_view place, std::string_view path) {
    return place.empty() ||
           (path.starts_with(place) && (path.size() == place.size() || path[place.size()] == '/'));
}

std::vector<std::string> offlinePlaces(const FolderListing& listing, std::span<const Photo> photos,
                                       PhotoStore store) {
    const auto heldPhotos = [&](const std::string& place) {
        return std::ranges::any_of(
            photos, [&](const Photo& photo) { return placeHolds(place, photo.file.path); });
    };
    const auto holdsFiles = [&](const std::string& place) {
        return std::ranges::any_of(
            listing.files, [&](const FileStamp& file) { return placeHolds(place, file.path); });
    };
    std::vector<std::string> places;
    std::ranges::copy_if(listing.brokenLinks, std::back_inserter(places), heldPhotos);
    const Folders before = store.drives();
    Folders drives = drivesIn(listing.folders);
    for (const auto& [place, identity] : before) {
        const auto now = listing.folders.find(place);
        if (now != listing.folders.end() && now->second != identity && !holdsFiles(place) &&
            heldPhotos(place)) {
            places.push_back(place);
            drives[place] = identity;
        }
    }
    if (drives != before) {
        store.setDrives(drives);
    }
    return places;
}

} // namespace semblance
