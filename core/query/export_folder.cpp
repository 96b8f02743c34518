#include "core/query/export_folder.h"

#include "core/base/letter_case.h"

#include <fmt/format.h>

#include <climits>

namespace semblance {
namespace {

namespace fs = std::filesystem;

bool isTaken(const fs::path& path) {
    // No file has a name that is too long.
    std::error_code unknown;
    return fs::exists(fs::symlink_status(path, unknown));
}

std::string stemAtAttempt(const std::string& stem, int attempt) {
    return attempt > 1 ? fmt::format("{} ({})", stem, attempt) : stem;
}

} // namespace

std::vector<ItemFile> filesOfItem(const Photo& photo, const Catalogue& catalogue,
                                  FilesBeside& beside) {
    std::vector<ItemFile> files;
    const std::optional<PhotoId> raw = catalogue.pairs.rawOf(photo.key.id);
    for (const Photo* one : {&photo, raw ? catalogue.find(*raw) : nullptr}) {
        if (one == nullptr) {
            continue;
        }
        const fs::path own = catalogue.fileOf(*one);
        const std::string stem = own.stem();
        files.push_back({own, stem, own.extension(), one});
        // It takes the photo's name, so that the two stay a pair in any program.
        if (const fs::path video = catalogue.motionOf(*one).value_or(own); video != own) {
            files.push_back({video, stem, video.extension()});
        }
        for (const fs::path& file : beside.of(own)) {
            const std::string name = file.filename();
            if ((isVideoName(name) || (isSidecarName(name) && extensionOf(name) != "xmp")) &&
                std::ranges::count(files, file, &ItemFile::source) == 0 &&
                !catalogue.isOtherVideo(file, photo)) {
                const bool hasItsStem = sameButForAsciiCase(name.substr(0, stem.size()), stem);
                const std::string start = hasItsStem ? stem : file.stem().string();
                files.push_back({file, start, name.substr(start.size())});
            }
        }
    }
    return files;
}

fs::path longSidecarOf(const fs::path& file) {
    return file.native() + ".xmp";
}

std::string shortenedStem(std::string stem, std::size_t roomForEndings) {
    std::size_t kept = std::min(stem.size(), NAME_MAX - roomForEndings);
    while (kept > 0 && (static_cast<unsigned char>(stem[kept]) & 0xc0U) == 0x80U) {
        --kept;
    }
    stem.resize(kept);
    return stem;
}

fs::path unusedFolderLike(const fs::path& folder) {
    for (int attempt = 1;; ++attempt) {
        fs::path candidate = stemAtAttempt(folder, attempt);
        std::error_code unreadable;
        if (!isTaken(candidate) || fs::is_empty(candidate, unreadable)) {
            return candidate;
        }
    }
}

ExportFolder::ExportFolder(const fs::path& folder) : folder_(folder) {
    // A drop folder takes files without showing them, and add() replaces none there either.
    std::ranges::for_each(
        fs::directory_iterator(folder, fs::directory_options::skip_permission_denied),
        std::bind_front(&ExportFolder::note, this));
}

void ExportFolder::note(const fs::path& file) {
    // A link may lead into a photo folder, beside whose files nothing is written.
    if (is_regular_file(symlink_status(file))) {
        bySize_.emplace(file_size(file), file);
    }
    byStem_.emplace(lowerCased(file.stem().native()), extensionOf(file.native()));
    names_.insert(file.filename());
}

Index ExportFolder::others() const {
    return std::ranges::count_if(names_, [this](const std::string& name) {
        return !claimed_.contains(name) &&
               (isVideoName(name) || std::ranges::count(photoExtensions(), extensionOf(name)) > 0);
    });
}

std::vector<fs::path> ExportFolder::copiesOf(std::uintmax_t bytes, std::uint64_t hash,
                                             const std::string& number) const {
    std::vector<fs::path> copies;
    for (auto [file, end] = bySize_.equal_range(bytes); file != end; ++file) {
        if (file->second.filename().native().starts_with(number) &&
            hashOfFile(file->second) == hash) {
            copies.push_back(file->second);
        }
    }
    return copies;
}

std::vector<fs::path> ExportFolder::placesBeside(const fs::path& copy,
                                                 std::span<const ItemFile> files,
                                                 const std::string& number) const {
    std::vector<fs::path> places{copy};
    for (const ItemFile& file : files.subspan(1)) {
        const std::vector<fs::path> copies =
            file.photo != nullptr ? copiesOf(file.photo->file.bytes, file.photo->fileHash, number)
                                  : std::vector<fs::path>();
        const std::string stem = file.stem == files.front().stem ? copy.stem().string() : file.stem;
        const fs::path place = copies.empty() ? folder_ / (stem + file.ending) : copies.front();
        // A record of edits may have been added to since.
        if (copies.empty() && isTaken(place) && !isSidecarName(place.native()) &&
            hashOfFile(place) != hashOfFile(file.source)) {
            return {};
        }
        places.push_back(place);
    }
    return places;
}

// Another's video or sidecar would be taken for the photo's own, and the reverse.
bool ExportFolder::isFree(const std::string& stem, const std::string& ending, bool alone) const {
    const auto [first, end] = byStem_.equal_range(lowerCased(stem));
    const fs::path place = folder_ / (stem + ending);
    return !isTaken(place) && !isTaken(longSidecarOf(place)) &&
           std::all_of(first, end, [=](const auto& other) {
               return alone && std::ranges::count(photoExtensions(), other.second) > 0;
           });
}

std::vector<fs::path> ExportFolder::placesFor(std::span<const ItemFile> files,
                                              const std::string& number) {
    const Photo& photo = *files.front().photo;
    for (const fs::path& copy : copiesOf(photo.file.bytes, photo.fileHash, number)) {
        if (std::vector<fs::path> places = placesBeside(copy, files, number); !places.empty()) {
            return places;
        }
    }
    const bool alone = files.size() == 1 && !isRawFile(photo) && !photo.isVideo();
    for (int attempt = 1;; ++attempt) {
        std::vector<fs::path> places;
        for (const ItemFile& file : files) {
            const std::string stem = stemAtAttempt(file.stem, attempt);
            if (isFree(stem, file.ending, alone)) {
                places.push_back(folder_ / (stem + file.ending));
            }
        }
        if (places.size() == files.size()) {
            return places;
        }
    }
}

fs::path ExportFolder::placeFor(ByteView content, const std::string& stem,
                                const std::string& ending, const std::string& number) {
    const std::uint64_t hash = hashOf(content);
    if (const std::vector<fs::path> copies = copiesOf(content.size(), hash, number);
        !copies.empty()) {
        return copies.front();
    }
    const bool isPhotoEnding = std::ranges::count(photoExtensions(), ending.substr(1)) > 0;
    int attempt = 1;
    const auto isOpen = [&](const std::string& name) {
        return isPhotoEnding ? isFree(name, ending, true) : !isTaken(folder_ / (name + ending));
    };
    while (!isOpen(stemAtAttempt(stem, attempt))) {
        ++attempt;
    }
    return folder_ / (stemAtAttempt(stem, attempt) + ending);
}

bool ExportFolder::add(const fs::path& source, const fs::path& place) {
    return addBy(
        [&](const fs::path& partial) {
            fs::copy_file(source, partial);
            fs::last_write_time(partial, fs::last_write_time(source));
        },
        place);
}

bool ExportFolder::add(ByteView content, fs::file_time_type modified, const fs::path& place) {
    return addBy(
        [&](const fs::path& partial) {
            writeFile(partial, content);
            fs::last_write_time(partial, modified);
        },
        place);
}

bool ExportFolder::addBy(const std::function<void(const fs::path&)>& write, const fs::path& place) {
    claimed_.insert(place.filename());
    if (isTaken(place)) {
        return false;
    }
    const fs::path partial = folder_ / ".semblance-export";
    fs::remove(partial);
    try {
        write(partial);
        fs::rename(partial, place);
    } catch (const fs::filesystem_error&) {
        fs::remove(partial);
        throw;
    }
    note(place);
    return true;
}

} // namespace semblance
