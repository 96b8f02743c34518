#include "core/indexing/offline.h"

#include "core/base/translate.h"

#include <fmt/format.h>

namespace semblance {

std::vector<std::string> offlinePlaces(const FolderListing& listing, const Catalogue& catalogue,
                                       PhotoStore store) {
    const auto heldPhotos = [&](const std::string& place) {
        return std::ranges::any_of(catalogue.photos, [&](const Photo& photo) {
            return placeHolds(place, photo.file.path);
        });
    };
    const auto holdsFiles = [&](const std::string& place) {
        return std::ranges::any_of(
            listing.files, [&](const FileStamp& file) { return placeHolds(place, file.path); });
    };

    std::vector<std::string> places;
    std::ranges::copy_if(listing.brokenLinks, std::back_inserter(places), heldPhotos);

    const Directories before = store.drives();
    Directories drives = listing.drives;
    for (const auto& [place, identity] : before) {
        const auto now = listing.directories.find(place);
        if (!listing.covers(place)) {
            drives[place] = identity;
        } else if (now != listing.directories.end() && now->second != identity &&
                   !holdsFiles(place) && heldPhotos(place)) {
            places.push_back(place);
            drives[place] = identity;
        }
    }
    if (drives != before) {
        store.setDrives(drives);
    }
    return places;
}

std::optional<std::string> whereItWent(const Folder& absent, const FolderListing& listing,
                                       const Catalogue& catalogue, const PhotoStore& store) {
    const std::string top = catalogue.folders.topOf(absent);
    const DirectoryIdentity identity = store.drives()[top];
    const auto found =
        std::ranges::find(listing.directories, identity, &Directories::value_type::second);
    if (found == listing.directories.end() || found->first == top) {
        return std::nullopt;
    }
    const std::filesystem::path there = catalogue.folders.home() / found->first;
    if (store.isNewerThanDrives(there)) {
        return std::nullopt;
    }
    const auto isThere = [&](const Photo& photo) {
        std::error_code unknown;
        return placeHolds(top, photo.file.path) &&
               exists(there / catalogue.folders.locate(photo.file.path).inside, unknown);
    };
    return std::ranges::any_of(catalogue.photos, isThere) ? std::optional(found->first)
                                                          : std::nullopt;
}

std::set<FolderId> absentFolders(const Catalogue& catalogue) {
    std::set<FolderId> absent;
    for (const Folder& folder : catalogue.folders.all()) {
        if (std::error_code error; !is_directory(folder.path, error)) {
            if (catalogue.photos.empty() && catalogue.folders.all().size() == 1) {
                throw Error(fmt::format("{}: {}", folder.path.string(),
                                        error ? error.message() : translate("not a folder")));
            }
            absent.insert(folder.id);
        }
    }
    return absent;
}

} // namespace semblance
