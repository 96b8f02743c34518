#include "core/indexing/sample_library.h"

#include "core/base/error.h"
#include "core/collection/collection.h"
#include "core/collection/locations.h"
#include "core/indexing/sample_results.h"
#include "core/media/file_kinds.h"
#include "core/settings/presets.h"
#include "core/store/library.h"

#include <map>

namespace semblance {
namespace {

constexpr auto sampleKey = "sample";

bool isSampleFolder(const std::filesystem::path& folder) try {
    std::error_code absent;
    return equivalent(folder, samplePhotoFolder(), absent);
} catch (const Error&) {
    return false; // A user without a home folder has no sample.
}

bool needsNetworks(const std::filesystem::path& file) {
    if (std::ranges::count(photoExtensions(), extensionOf(file.native())) == 0) {
        return isVideoName(file.native());
    }
    const std::optional<std::uint64_t> hash = hashOfFile(file);
    return !hash || std::ranges::count(sampleResults(), *hash, &SampleResult::fileHash) == 0;
}

bool holdsOnlySamplePhotos(const Collection& collection) {
    std::error_code unreadable;
    for (std::filesystem::recursive_directory_iterator entry(collection.folder(), unreadable), end;
         !unreadable && entry != end; entry.increment(unreadable)) {
        if (needsNetworks(entry->path())) {
            return false;
        }
    }
    return !unreadable && collection.storedFolders().all().size() == 1;
}

bool hasChosenSettings(const Collection& collection) {
    const Settings settings = collection.settings();
    if (collection.goal() || !isUntuned(settings) || recognitionOf(settings) != Recognition::None) {
        return true;
    }
    // Whoever has turned recognition off has left a model with it for Undo.
    return collection.previousRecognition().value_or(Recognition::None) != Recognition::None;
}

} // namespace

void setUpIfSample(Collection& collection) try {
    Database& catalogue = collection.library()->catalogue();
    if (!isSampleFolder(collection.folder()) || catalogue.meta(sampleKey)) {
        return;
    }
    if (!hasChosenSettings(collection) && holdsOnlySamplePhotos(collection)) {
        collection.setSettings(withRecognition(collection.settings(), Recognition::ObjectsAndText));
    }
    catalogue.setMeta(sampleKey, "on");
} catch (const UnwritableLibrary&) { // NOLINT(bugprone-empty-catch): the update says so
}

void supplySampleResults(const Collection& collection) {
    Library& library = *collection.library();
    if (!library.catalogue().meta(sampleKey)) {
        return;
    }
    std::map<std::uint64_t, PhotoKey> photosByFile;
    for (const auto catalogue = collection.catalogue(); const Photo& photo : catalogue->photos) {
        if (catalogue->isAnalysed(photo)) {
            photosByFile.emplace(photo.fileHash, photo.key);
        }
    }
    std::vector<ResultStore::Result> lacking;
    for (const auto& [kind, fileHash, blob] : sampleResults()) {
        if (const auto photo = photosByFile.find(fileHash);
            photo != photosByFile.end() &&
            !library.results().lacking(kind, {&photo->second, 1}).empty()) {
            lacking.push_back({kind, photo->second.picture, {blob.begin(), blob.end()}});
        }
    }
    if (!lacking.empty()) {
        library.results().add(lacking);
    }
}

} // namespace semblance
