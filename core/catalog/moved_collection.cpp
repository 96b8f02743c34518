#include "core/catalog/moved_collection.h"

#include "core/base/error.h"
#include "core/catalog/libraries.h"

#include <fmt/core.h>

namespace semblance {
namespace {

std::vector<Photo> fairSample(std::vector<Photo> photos) {
    constexpr std::size_t sampleSize = 32;
    std::ranges::sort(photos, {}, &Photo::key);
    photos.resize(std::min(photos.size(), sampleSize));
    return photos;
}

/// Whether at least `wanted` of `photos` are among the listed files, under any name.
bool holdsAtLeast(std::size_t wanted, std::vector<Photo> photos, const FolderListing& listing,
                  const std::filesystem::path& folder, const Job& job) {
    std::size_t found = 0;
    for (auto file = listing.files.begin(); file != listing.files.end() && found < wanted; ++file) {
        job.checkpoint();
        if (std::ranges::any_of(
                photos, [&](const Photo& photo) { return photo.file.bytes == file->bytes; })) {
            found +=
                std::erase_if(photos, [hash = hashOfFile(folder / file->path)](const Photo& photo) {
                    return photo.key.contentHash == hash;
                });
        }
    }
    return found >= wanted;
}

/// Reads only the other library, so that an Error is that one's.
std::unique_ptr<Library> openIfMovedHere(const LibrarySummary& other, const Collection& collection,
                                         const FolderListing& listing, const Job& job) {
    try {
        auto library = std::make_unique<Library>(other.library, Access::ReadOnly);
        const std::vector<Photo> sample = fairSample(library->photos().all());
        const bool left = std::ranges::none_of(sample, [&](const Photo& photo) {
            std::error_code unknown;
            return exists(other.photoFolder / photo.file.path, unknown);
        });
        if (left &&
            holdsAtLeast((sample.size() + 1) / 2, sample, listing, collection.folder(), job)) {
            return library;
        }
        return nullptr;
    } catch (const Error&) {
        return nullptr;
    }
}

bool tryToForget(const std::filesystem::path& library) {
    try {
        forgetLibrary(library);
        return true;
    } catch (const Error&) {
        return false; // It stays listed as offline, for the person to forget.
    }
}

} // namespace

bool inheritLibrary(Collection& collection, const FolderListing& listing, Job& job) {
    Library& own = *collection.library();
    if (!collection.hasDefaultLibrary() || listing.files.empty() ||
        !collection.catalog()->photos.empty() || own.models().holderOf(Role::Current)) {
        return false;
    }
    for (const LibrarySummary& other : listLibraries()) {
        const auto library =
            other.photos > 0 ? openIfMovedHere(other, collection, listing, job) : nullptr;
        if (library) {
            job.begin("Taking over the library of the folder that moved here");
            own.copyFrom(*library, job);
            if (own.photos().drives()[""] == listing.folders.at("")) {
                tryToForget(other.library);
            }
            return true;
        }
    }
    return false;
}

void checkOwnLibrary(const Collection& collection, const FolderListing& listing, Job& job) {
    const std::optional<std::string> owner = collection.library()->meta("folder");
    const auto catalog = collection.catalog();
    if (owner && owner != collection.folder().native() && !catalog->photos.empty() &&
        !holdsAtLeast(1, fairSample(catalog->photos), listing, collection.folder(), job)) {
        throw Error(fmt::format("the library {} is that of {}, whose photos are not in {}",
                                collection.library()->folder().string(), *owner,
                                collection.folder().string()));
    }
}

} // namespace semblance
