#include "core/query/duplicates/copy_context.h"

#include "core/platform/files.h"
namespace semblance {
namespace {

namespace fs = std::filesystem;

/// These folders are single documents to the programs that made them, which break if a file goes.
bool liesInManagedLibrary(const fs::path& file) {
    constexpr auto extensions = std::to_array<std::string_view>(
        {"photoslibrary", "photolibrary", "migratedphotolibrary", "aplibrary", "migratedaplibrary",
         "lrlibrary", "lrdata", "cocatalog", "imovielibrary", "fcpbundle"});
    return std::ranges::any_of(file.parent_path(), [&](const fs::path& folder) {
        return std::ranges::count(extensions, extensionOf(folder.native())) > 0 ||
               folder == "iPhoto Library";
    });
}

Extra kindOfFileBeside(const fs::path& file) {
    if (isVideoName(file.native())) {
        return Extra::Video;
    }
    if (std::ranges::count(photoExtensions(), extensionOf(file.native())) > 0) {
        return Extra::RawFile;
    }
    return isSidecarName(file.native()) ? Extra::Sidecar : Extra::OtherFile;
}

/// Messengers strip all tags, so a name may be the only record of a date.
bool isDatedOnlyByItsName(const Photo& own, const Photo& other) {
    const std::optional<CaptureTime> date = own.takenByFile();
    const std::optional<CaptureTime> otherDate = other.takenByFile();
    return date && date->fromName &&
           (!otherDate || (otherDate->fromName && dayOf(otherDate->clock) != dayOf(date->clock)));
}

} // namespace

CopyContext::CopyContext(const CollectionState& collection, std::string preferred)
    : catalogue_(collection.catalogue), picks_(collection.picks), preferred_(std::move(preferred)) {
    for (const auto& [name, members] : picks_->albums) {
        for (const PhotoId photo : members) {
            albumsOf_[photo].insert(name);
        }
    }
}

CopyFile CopyContext::describe(const Photo& photo) const {
    const fs::path file = catalogue_->fileOf(photo);
    std::error_code gone;
    const fs::path real = canonical(file, gone);
    return {
        .photo = &photo,
        .file = file,
        .links = FileLinks::of(file),
        .inside = std::ranges::any_of(catalogue_->folders.all(),
                                      [&](const Folder& own) { return liesIn(real, own.path); }),
        .managed = liesInManagedLibrary(file) || liesInManagedLibrary(real),
        .paired = catalogue_->pairs.rawOf(photo.key.id) || !catalogue_->pairs.isShown(photo.key.id),
        .preferred = !preferred_.empty() && placeHolds(preferred_, file.native())};
}

std::vector<fs::path> CopyContext::filesWith(const CopyFile& one) {
    std::vector<fs::path> files = beside_.of(one.file);
    std::erase_if(files,
                  [&](const fs::path& file) { return catalogue_->isOtherVideo(file, *one.photo); });
    if (const fs::path video = catalogue_->motionOf(*one.photo).value_or(one.file);
        video != one.file) {
        files.push_back(video);
    }
    if (const Photo* raw =
            catalogue_->find(catalogue_->pairs.rawOf(one.photo->key.id).value_or(0))) {
        const fs::path file = catalogue_->fileOf(*raw);
        std::ranges::copy(beside_.of(file), std::back_inserter(files));
        files.push_back(file);
    }
    return files;
}

bool CopyContext::haveSameBytes(const fs::path& a, const fs::path& b) {
    const auto hash = [this](const fs::path& file) {
        const auto [entry, isNew] = hashes_.try_emplace(file);
        if (isNew) {
            entry->second = hashOfFile(file);
        }
        return entry->second;
    };
    std::error_code unknown;
    return a == b ||
           (file_size(a, unknown) == file_size(b, unknown) && hash(a) && hash(a) == hash(b));
}

bool CopyContext::hasFurtherPicks(const Photo& own, const Photo& other) const {
    const Marks& marks = picks_->marksOf(own.key.id);
    const auto albums = albumsOf_.find(own.key.id);
    const auto otherAlbums = albumsOf_.find(other.key.id);
    const bool hasFurtherDetails =
        !marks.corrections.empty() &&
        (marks.corrections.appliedTo(other.metadata()) != other.metadata() ||
         (own.quarterTurns != 0 && own.quarterTurns != other.quarterTurns));
    return (marks.favourite && !picks_->isFavourite(other)) || hasFurtherDetails ||
           marks.stars.value_or(0) > std::max(0, picks_->ratingOf(other).value_or(0)) ||
           (albums != albumsOf_.end() &&
            (otherAlbums == albumsOf_.end() ||
             !std::ranges::includes(otherAlbums->second, albums->second)));
}

Extras CopyContext::onlyAround(const CopyFile& own, const CopyFile& other) {
    Extras extras;
    std::vector<fs::path> others = filesWith(other);
    others.push_back(other.file);
    for (const fs::path& file : filesWith(own)) {
        if (std::ranges::none_of(others,
                                 std::bind_front(&CopyContext::haveSameBytes, this, file))) {
            extras.set(kindOfFileBeside(file));
        }
    }
    extras.set(Extra::OtherTags,
               !std::ranges::includes(desktopNotesOn(other.file), desktopNotesOn(own.file)));
    extras.set(Extra::Date, isDatedOnlyByItsName(*own.photo, *other.photo));
    extras.set(Extra::Picks, hasFurtherPicks(*own.photo, *other.photo));
    return extras;
}

} // namespace semblance
