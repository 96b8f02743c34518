#include "core/media/scan.h"

#include "core/base/error.h"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cerrno>
#include <fstream>
#include <memory>
#include <set>

namespace semblance {
namespace {

bool hasPhotoExtension(std::string_view name) {
    const std::size_t dot = name.rfind('.');
    std::string extension(dot == std::string_view::npos ? "" : name.substr(dot + 1));
    for (char& letter : extension) {
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    return std::ranges::find(photoExtensions(), extension) != photoExtensions().end();
}

bool startsLikeAPicture(const std::filesystem::path& file) {
    using namespace std::string_view_literals;
    constexpr std::array<std::pair<std::size_t, std::string_view>, 10> marks{{{0, "\xFF\xD8\xFF"},
                                                                              {0, "\x89PNG"},
                                                                              {0, "GIF8"},
                                                                              {0, "II*\0"sv},
                                                                              {0, "MM\0*"sv},
                                                                              {0, "\xFF\x0A"},
                                                                              {4, "JXL "},
                                                                              {4, "ftyphei"},
                                                                              {4, "ftypavif"},
                                                                              {8, "WEBP"}}};
    std::string start(12, ' ');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    return std::ranges::any_of(marks, [&](const auto& mark) {
        return std::string_view(start).substr(mark.first).starts_with(mark.second);
    });
}

DirectoryIdentity identityOf(const struct stat& status) {
    return {static_cast<std::int64_t>(status.st_dev), static_cast<std::int64_t>(status.st_ino)};
}

/// Unsigned, so that a date past the year 2262 wraps round instead of overflowing.
std::int64_t modifiedAt(const struct stat& status) {
    const auto seconds = static_cast<std::uint64_t>(status.st_mtim.tv_sec);
    return static_cast<std::int64_t>(seconds * 1'000'000'000 + status.st_mtim.tv_nsec);
}

class Scanner {
public:
    Scanner(std::filesystem::path root, const IgnoreList& ignored, const ScanScope& scope, Job& job)
        : root_(std::move(root)), ignored_(&ignored), scope_(&scope), job_(&job) {}

    FolderListing run() {
        // A link to a folder above would bring in everything beside this one.
        std::set<DirectoryIdentity> above;
        for (std::filesystem::path path = root_ / scope_->top / "..";
             const auto identity = identityOfDirectory(path); path /= "..") {
            if (!above.insert(*identity).second) {
                break;
            }
        }
        outside_ = std::move(above);
        for (const std::filesystem::path& other : scope_->elsewhere) {
            outside_.insert(identityOfDirectory(other).value_or(DirectoryIdentity()));
        }

        for (const std::string& place :
             scope_->places.empty() ? Places{scope_->top} : scope_->places) {
            listing_.places.insert(widened(place));
        }
        for (const std::string& place : listing_.places) {
            visitPlace(place);
        }
        while (!pending_.empty()) {
            list(pending_.extract(pending_.begin()).value().second);
        }
        std::ranges::sort(listing_.files, {}, &FileStamp::path);
        // A place may lie in another.
        listing_.files.erase(std::ranges::unique(listing_.files, {}, &FileStamp::path).begin(),
                             listing_.files.end());
        return std::move(listing_);
    }

private:
    [[nodiscard]] bool isKnown(const std::string& path,
                               std::optional<DirectoryIdentity> identity) const {
        if (scope_->places.empty()) {
            return false;
        }
        const auto known = scope_->known->find(path);
        return known != scope_->known->end() && known->second == identity;
    }

    /// The place, or else the highest directory above it that is not the one it was. What is
    /// missing from a bare mount point is not gone.
    [[nodiscard]] std::string widened(const std::string& place) const {
        std::string widest = place;
        for (std::string above = place; above != scope_->top;) {
            above = std::string(placeAbove(above));
            if (!isKnown(above, identityOfDirectory(root_ / above))) {
                widest = above;
            }
        }
        return widest;
    }

    [[nodiscard]] bool isKnownByAnotherPath(const std::string& path,
                                            DirectoryIdentity identity) const {
        return !scope_->places.empty() && !isKnown(path, identity) &&
               std::ranges::any_of(*scope_->known, [&](const auto& known) {
                   return known.second == identity &&
                          identityOfDirectory(root_ / known.first) == identity;
               });
    }

    [[nodiscard]] bool leadsElsewhere(const std::string& link) const {
        return std::ranges::any_of(scope_->elsewhere, [&](const std::filesystem::path& other) {
            std::error_code unknown;
            return placeHolds(other.native(), canonical(root_ / link, unknown).native());
        });
    }

    void visitPlace(const std::string& place) {
        const std::filesystem::path path = root_ / place;
        struct stat status{};
        if (place == scope_->top) {
            pending_.emplace(false, place);
        } else if (lstat(path.c_str(), &status) == 0) {
            visit(AT_FDCWD, path.c_str(), IFTODT(status.st_mode), place);
        } else if (errno != ENOENT && errno != ENOTDIR) {
            noteFailure(place);
        }
    }

    void list(const std::string& folder) {
        job_->checkpoint();
        const std::unique_ptr<DIR, int (*)(DIR*)> entries(opendir((root_ / folder).c_str()),
                                                          closedir);
        struct stat status{};
        if (!entries || fstat(dirfd(entries.get()), &status) != 0) {
            noteFailure(folder);
            return;
        }
        const DirectoryIdentity identity = identityOf(status);
        const bool isTop = folder == scope_->top;
        if ((!isTop && (outside_.contains(identity) || isKnownByAnotherPath(folder, identity))) ||
            !visited_.insert(identity).second) {
            return;
        }
        listing_.directories.emplace(folder, identity);
        if (isTop || identityOfDirectory(root_ / placeAbove(folder)).value_or(identity).device !=
                         identity.device) {
            listing_.drives.emplace(folder, identity);
        }
        if (scope_->beforeReading) {
            scope_->beforeReading(folder);
        }

        const std::string prefix = folder.empty() ? "" : folder + '/';
        errno = 0;
        while (const dirent* entry = readdir(entries.get())) {
            if (const std::string_view name = entry->d_name; name != "." && name != "..") {
                visit(dirfd(entries.get()), entry->d_name, entry->d_type, prefix + entry->d_name);
            }
            errno = 0;
        }
        if (errno != 0) {
            noteFailure(folder);
        }
    }

    /// `entry` is what the system finds it by, from the directory `descriptor`.
    void visit(int descriptor, const char* entry, int type, std::string path) {
        const std::string_view name = std::string_view(path).substr(path.rfind('/') + 1);
        const bool photo = hasPhotoExtension(name);
        const bool bare = name.find('.') == std::string_view::npos;
        const std::string& top = scope_->top;
        if ((type == DT_REG && !photo && !bare) ||
            ignored_->matches(top.empty() ? path : path.substr(top.size() + 1))) {
            return;
        }
        struct stat status{};
        if (fstatat(descriptor, entry, &status, 0) != 0) {
            if (photo || type == DT_DIR) {
                noteFailure(path);
            } else {
                listing_.brokenLinks.push_back(std::move(path));
            }
        } else if (S_ISDIR(status.st_mode)) {
            if (isKnown(path, identityOf(status)) && !listing_.places.contains(path)) {
                listing_.passedOver.insert(std::move(path));
            } else if (type != DT_LNK || !leadsElsewhere(path)) {
                pending_.emplace(type == DT_LNK, std::move(path));
            }
        } else if (S_ISREG(status.st_mode) &&
                   (photo || (bare && startsLikeAPicture(root_ / path)))) {
            listing_.files.push_back(
                {.path = std::move(path), .bytes = status.st_size, .modified = modifiedAt(status)});
            job_->advance();
        }
    }

    void noteFailure(const std::string& path) {
        const std::string cause = std::generic_category().message(errno);
        if (path.empty()) {
            throw Error(fmt::format("{}: {}", root_.string(), cause));
        }
        listing_.unreadable.push_back({path, cause});
    }

    std::filesystem::path root_;
    const IgnoreList* ignored_;
    const ScanScope* scope_;
    Job* job_;
    /// (reached by a link, path): links come last, so that a folder is listed under its own name.
    std::set<std::pair<bool, std::string>> pending_;
    std::set<DirectoryIdentity> outside_;
    std::set<DirectoryIdentity> visited_;
    FolderListing listing_;
};

} // namespace

std::optional<DirectoryIdentity> identityOfDirectory(const std::filesystem::path& path) {
    struct stat status{};
    return stat(path.c_str(), &status) == 0 && S_ISDIR(status.st_mode)
               ? std::optional(identityOf(status))
               : std::nullopt;
}

bool placeHolds(std::string_view place, std::string_view path) {
    if (place.empty()) {
        return !path.starts_with('/');
    }
    return path.starts_with(place) && (path.size() == place.size() || path[place.size()] == '/');
}

std::string_view placeAbove(std::string_view path) {
    const std::size_t slash = path.rfind('/');
    return path.substr(0, slash == std::string_view::npos ? 0 : slash);
}

bool FolderListing::covers(std::string_view path) const {
    for (std::string_view place = path; !place.empty(); place = placeAbove(place)) {
        if (places.contains(place)) {
            return true;
        }
        if (passedOver.contains(place)) {
            return false;
        }
    }
    return placeHolds("", path) && places.contains("");
}

void FolderListing::merge(FolderListing other) {
    const auto middle = files.insert(files.end(), std::move_iterator(other.files.begin()),
                                     std::move_iterator(other.files.end()));
    std::ranges::inplace_merge(files, middle, {}, &FileStamp::path);
    std::ranges::move(other.unreadable, std::back_inserter(unreadable));
    std::ranges::move(other.brokenLinks, std::back_inserter(brokenLinks));
    directories.merge(other.directories);
    drives.merge(other.drives);
    places.merge(other.places);
    passedOver.merge(other.passedOver);
}

const std::vector<std::string>& photoExtensions() {
    static const std::vector<std::string> extensions{
        "jpg", "jpeg", "jpe", "jfif", "png", "tif", "tiff", "webp", "gif", "bmp", "heic", "heif",
        "hif", "avif", "jxl", "dng",  "cr2", "cr3", "crw",  "nef",  "nrw", "arw", "srf",  "sr2",
        "raf", "orf",  "rw2", "rwl",  "pef", "srw", "3fr",  "iiq",  "mrw", "erf", "kdc",  "dcr"};
    return extensions;
}

FolderListing scanFolder(const std::filesystem::path& folder, Job& job, const IgnoreList& ignored,
                         const ScanScope& scope) {
    job.begin("Looking for photos");
    return Scanner(folder, ignored, scope, job).run();
}

} // namespace semblance
