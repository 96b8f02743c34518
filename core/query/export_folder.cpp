#include "core/query/export_folder.h"

#include "core/base/letter_case.h"

#include <fmt/format.h>

#include <climits>

namespace semblance {
namespace {

namespace fs = std::filesystem;

bool isTaken(const fs::path& path) {
    return fs::exists(fs::symlink_status(path));
}

std::string stemAtAttempt(const std::string& stem, int attempt) {
    return attempt > 1 ? fmt::format("{} ({})", stem, attempt) : stem;
}

/// What follows the number of a name such as "01 a.jpg". It is empty if there is no such number.
std::string_view afterNumber(std::string_view name) {
    const std::size_t end = name.find_first_not_of("0123456789");
    return end >= 2 && end < name.size() && name[end] == ' ' ? name.substr(end + 1) : "";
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

std::string shortenedStem(std::string stem) {
    constexpr std::size_t roomForEndings = 48;
    std::size_t kept = std::min(stem.size(), NAME_MAX - roomForEndings);
    while (kept > 0 && (static_cast<unsigned char>(stem[kept]) & 0xc0U) == 0x80U) {
        --kept;
    }
    stem.resize(kept);
    return stem;
}

ExportFolder::ExportFolder(const fs::path& folder) : folder_(folder) {
    std::ranges::for_each(fs::directory_iterator(folder),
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

void ExportFolder::forget(const fs::path& file) {
    std::error_code unknown;
    const auto eraseFrom = [](auto& map, const auto& key, const auto& value) {
        const auto [first, end] = map.equal_range(key);
        const auto entry =
            std::find_if(first, end, [&](const auto& other) { return other.second == value; });
        if (entry != end) {
            map.erase(entry);
        }
    };
    eraseFrom(bySize_, file_size(file, unknown), file);
    eraseFrom(byStem_, lowerCased(file.stem().native()), extensionOf(file.native()));
    names_.erase(file.filename());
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

void ExportFolder::renumber(std::uintmax_t bytes, std::uint64_t hash, const std::string& stem,
                            const std::string& number) {
    if (number.empty() || !copiesOf(bytes, hash, number).empty()) {
        return;
    }
    for (const fs::path& copy : copiesOf(bytes, hash, "")) {
        const std::string name = copy.filename();
        if (!claimed_.contains(name) && !afterNumber(name).empty() &&
            afterNumber(name).starts_with(afterNumber(stem))) {
            renameAll(copy, stem);
            ++renumbered_;
            return;
        }
    }
}

void ExportFolder::renameAll(const fs::path& file, const std::string& stem) {
    const std::string before = file.stem();
    std::vector<std::string> endings;
    for (auto name = names_.lower_bound(before + '.');
         name != names_.end() && name->starts_with(before + '.'); ++name) {
        if (!claimed_.contains(*name)) {
            endings.push_back(name->substr(before.size()));
        }
    }
    int attempt = 1;
    while (!std::ranges::all_of(endings, [&](const std::string& ending) {
        return isFree(stemAtAttempt(stem, attempt), ending, false);
    })) {
        ++attempt;
    }
    for (const std::string& ending : endings) {
        const fs::path from = folder_ / (before + ending);
        const fs::path to = folder_ / (stemAtAttempt(stem, attempt) + ending);
        forget(from);
        fs::rename(from, to);
        note(to);
    }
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
    renumber(photo.file.bytes, photo.fileHash, files.front().stem, number);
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
    renumber(content.size(), hash, stem, number);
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
