#include "core/image/scan.h"

#include "core/base/error.h"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <memory>
#include <set>

namespace semblance {
namespace {

bool isIgnored(std::string_view name) {
    return name.starts_with('.') || name == "@eaDir" || name == "#recycle" ||
           name == "$RECYCLE.BIN" || name == "lost+found";
}

bool hasPhotoExtension(std::string_view name) {
    const std::size_t dot = name.rfind('.');
    std::string extension(dot == std::string_view::npos ? "" : name.substr(dot + 1));
    for (char& letter : extension) {
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    return std::ranges::find(photoExtensions(), extension) != photoExtensions().end();
}

class Scanner {
public:
    Scanner(std::filesystem::path root, Job& job) : root_(std::move(root)), job_(&job) {}

    FolderListing run() {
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
        if (!visited_.emplace(status.st_dev, status.st_ino).second) {
            return;
        }
        while (const dirent* entry = readdir(entries.get())) {
            visit(dirfd(entries.get()), folder, *entry);
        }
    }

    void visit(int descriptor, const std::string& folder, const dirent& entry) {
        const std::string_view name = entry.d_name;
        const bool photo = hasPhotoExtension(name);
        if (isIgnored(name) || (entry.d_type == DT_REG && !photo)) {
            return;
        }
        std::string path = folder.empty() ? std::string(name) : fmt::format("{}/{}", folder, name);
        struct stat status{};
        if (fstatat(descriptor, entry.d_name, &status, 0) != 0) {
            if (photo || entry.d_type == DT_DIR) {
                noteFailure(path);
            }
        } else if (S_ISDIR(status.st_mode)) {
            pending_.emplace(entry.d_type == DT_LNK, std::move(path));
        } else if (S_ISREG(status.st_mode) && photo) {
            listing_.files.push_back(
                {.path = std::move(path),
                 .bytes = status.st_size,
                 .modified = status.st_mtim.tv_sec * 1'000'000'000 + status.st_mtim.tv_nsec});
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
    Job* job_;
    /// (reached by a link, path): links come last, so that a folder is listed under its own name.
    std::set<std::pair<bool, std::string>> pending_{{false, ""}};
    std::set<std::pair<dev_t, ino_t>> visited_;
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

FolderListing scanFolder(const std::filesystem::path& folder, Job& job) {
    job.begin("Looking for photos");
    return Scanner(folder, job).run();
}

} // namespace semblance
