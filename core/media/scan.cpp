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

FolderIdentity identityOf(const struct stat& status) {
    return {static_cast<std::int64_t>(status.st_dev), static_cast<std::int64_t>(status.st_ino)};
}

/// Unsigned, so that a date past the year 2262 wraps round instead of overflowing.
std::int64_t modifiedAt(const struct stat& status) {
    const auto seconds = static_cast<std::uint64_t>(status.st_mtim.tv_sec);
    return static_cast<std::int64_t>(seconds * 1'000'000'000 + status.st_mtim.tv_nsec);
}

class Scanner {
public:
    Scanner(std::filesystem::path root, const IgnoreList& ignored, Job& job)
        : root_(std::move(root)), ignored_(&ignored), job_(&job) {}

    FolderListing run() {
        // A link to a folder above would bring in everything beside this one.
        struct stat status{};
        std::filesystem::path above = root_;
        while (stat((above /= "..").c_str(), &status) == 0 &&
               above_.insert(identityOf(status)).second) {
        }
        while (!pending_.empty()) {
            list(pending_.extract(pending_.begin()).value().second);
        }
        std::ranges::sort(listing_.files, {}, &FileStamp::path);
        return std::move(listing_);
    }

private:
    void list(const std::string& folder) {
        job_->checkpoint();
        const std::unique_ptr<DIR, int (*)(DIR*)> entries(opendir((root_ / folder).c_str()),
                                                          closedir);
        struct stat status{};
        if (!entries || fstat(dirfd(entries.get()), &status) != 0) {
            noteFailure(folder);
            return;
        }
        const FolderIdentity identity = identityOf(status);
        if ((!folder.empty() && above_.contains(identity)) || !visited_.insert(identity).second) {
            return;
        }
        listing_.folders.emplace(folder, identity);
        const std::string prefix = folder.empty() ? "" : folder + '/';
        errno = 0;
        while (const dirent* entry = readdir(entries.get())) {
            visit(dirfd(entries.get()), prefix, *entry);
            errno = 0;
        }
        if (errno != 0) {
            noteFailure(folder);
        }
    }

    void visit(int descriptor, const std::string& prefix, const dirent& entry) {
        const std::string_view name = entry.d_name;
        const bool photo = hasPhotoExtension(name);
        const bool bare = name.find('.') == std::string_view::npos;
        if (name == "." || name == ".." || (entry.d_type == DT_REG && !photo && !bare)) {
            return;
        }
        std::string path = prefix + entry.d_name;
        if (ignored_->matches(path)) {
            return;
        }
        struct stat status{};
        if (fstatat(descriptor, entry.d_name, &status, 0) != 0) {
            if (photo || entry.d_type == DT_DIR) {
                noteFailure(path);
            } else {
                listing_.brokenLinks.push_back(std::move(path));
            }
        } else if (S_ISDIR(status.st_mode)) {
            pending_.emplace(entry.d_type == DT_LNK, std::move(path));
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
    Job* job_;
    /// (reached by a link, path): links come last, so that a folder is listed under its own name.
    std::set<std::pair<bool, std::string>> pending_{{false, ""}};
    std::set<FolderIdentity> above_;
    std::set<FolderIdentity> visited_;
    FolderListing listing_;
};

} // namespace

const std::vector<std::string>& photoExtensions() {
    static const std::vector<std::string> extensions{
        "jpg", "jpeg", "jpe", "jfif", "png", "tif", "tiff", "webp", "gif", "bmp", "heic", "heif",
        "hif", "avif", "jxl", "dng",  "cr2", "cr3", "crw",  "nef",  "nrw", "arw", "srf",  "sr2",
        "raf", "orf",  "rw2", "rwl",  "pef", "srw", "3fr",  "iiq",  "mrw", "erf", "kdc",  "dcr"};
    return extensions;
}

FolderListing scanFolder(const std::filesystem::path& folder, Job& job, const IgnoreList& ignored) {
    job.begin("Looking for photos");
    return Scanner(folder, ignored, job).run();
}

} // namespace semblance
