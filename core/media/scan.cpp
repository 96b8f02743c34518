#include "core/media/scan.h"

#include "core/base/error.h"
#include "core/base/translate.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace semblance {
namespace {

class Scanner {
public:
    Scanner(std::filesystem::path root, const IgnoreList& ignored, const ScanScope& scope, Job& job)
        : root_(std::move(root)), ignored_(&ignored), scope_(&scope), job_(&job) {}

    FolderListing run() {
        // A link to a folder above would bring in everything beside this one.
        for (std::filesystem::path path = root_ / scope_->top / "..";
             const auto identity = identityOfDirectory(path); path /= "..") {
            if (!outside_.insert(path, *identity)) {
                break;
            }
        }
        for (const std::filesystem::path& other : scope_->elsewhere) {
            outside_.insert(other, identityOfDirectory(other).value_or(DirectoryIdentity()));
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
        if (scope_->places.empty() || isKnown(path, identity)) {
            return false;
        }
        DirectorySet alike;
        for (const auto& [other, known] : *scope_->known) {
            if (known == identity && identityOfDirectory(root_ / other) == identity) {
                alike.insert(root_ / other, identity);
            }
        }
        return alike.contains(root_ / path, identity);
    }

    [[nodiscard]] bool leadsElsewhere(const std::string& link) const {
        return std::ranges::any_of(scope_->elsewhere, [&](const std::filesystem::path& other) {
            std::error_code unknown;
            return placeHolds(other.native(), canonical(root_ / link, unknown).native());
        });
    }

    void visitPlace(const std::string& place) {
        if (place == scope_->top) {
            pending_.emplace(false, place);
            return;
        }
        const std::filesystem::path path = root_ / place;
        std::error_code error;
        const std::filesystem::file_type type = symlink_status(path, error).type();
        if (type == std::filesystem::file_type::not_found) {
            return;
        }
        if (const Directory parent(path.parent_path(), error); error) {
            noteFailure(place, error);
        } else {
            visit(parent, {path.filename().c_str(), type}, place);
        }
    }

    void list(const std::string& folder) {
        job_->checkpoint();
        const std::filesystem::path path = root_ / folder;
        std::error_code error;
        Directory directory(path, error);
        const DirectoryIdentity identity =
            error ? DirectoryIdentity() : directory.statusOf(".", error).identity;
        if (error) {
            noteFailure(folder, error);
            return;
        }
        const bool isTop = folder == scope_->top;
        if ((!isTop &&
             (outside_.contains(path, identity) || isKnownByAnotherPath(folder, identity))) ||
            !visited_.insert(path, identity)) {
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
        while (const std::optional<Directory::Entry> entry = directory.next(error)) {
            visit(directory, *entry, prefix + entry->name);
        }
        if (error) {
            noteFailure(folder, error);
        }
    }

    void visit(const Directory& parent, Directory::Entry entry, std::string path) {
        using enum std::filesystem::file_type;
        if (const std::string& top = scope_->top;
            ignored_->matches(top.empty() ? path : path.substr(top.size() + 1))) {
            return;
        }
        const std::string extension = extensionOf(path);
        const bool photo =
            std::ranges::count(photoExtensions(), extension) > 0 || readsAsVideo(path);
        const bool sidecar = extension == "xmp" || extension == "json";
        std::error_code error;
        const FileStatus status = entry.type == regular && !photo && !sidecar && !extension.empty()
                                      ? FileStatus{regular}
                                      : parent.statusOf(entry.name, error);
        if (error && (photo || entry.type == directory)) {
            noteFailure(path, error);
        } else if (error) {
            listing_.brokenLinks.push_back(std::move(path));
        } else if (status.type == directory) {
            if (isKnown(path, status.identity) && !listing_.places.contains(path)) {
                listing_.unentered.insert(std::move(path));
            } else if (entry.type != symlink || !leadsElsewhere(path)) {
                pending_.emplace(entry.type == symlink, std::move(path));
            }
        } else if (status.type != regular) {
            return;
        } else if (sidecar) {
            listing_.sidecars.push_back({std::move(path), status.bytes, status.modified});
        } else if (photo || (extension.empty() && startsLikeAPicture(root_ / path))) {
            listing_.files.push_back({std::move(path), status.bytes, status.modified});
            job_->advance();
        } else {
            listing_.others.push_back(std::move(path));
        }
    }

    void noteFailure(const std::string& path, std::error_code error) {
        const std::string cause = error.message();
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
    DirectorySet outside_;
    DirectorySet visited_;
    FolderListing listing_;
};

} // namespace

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
        if (unentered.contains(place)) {
            return false;
        }
    }
    return placeHolds("", path) && places.contains("");
}

void FolderListing::merge(FolderListing other) {
    const auto middle = files.insert(files.end(), std::move_iterator(other.files.begin()),
                                     std::move_iterator(other.files.end()));
    std::ranges::inplace_merge(files, middle, {}, &FileStamp::path);
    std::ranges::move(other.sidecars, std::back_inserter(sidecars));
    std::ranges::move(other.others, std::back_inserter(others));
    std::ranges::move(other.unreadable, std::back_inserter(unreadable));
    std::ranges::move(other.brokenLinks, std::back_inserter(brokenLinks));
    directories.merge(other.directories);
    drives.merge(other.drives);
    places.merge(other.places);
    unentered.merge(other.unentered);
}

FolderListing scanFolder(const std::filesystem::path& folder, Job& job, const IgnoreList& ignored,
                         const ScanScope& scope) {
    job.begin(translate("Looking for photos"));
    return Scanner(folder, ignored, scope, job).run();
}

} // namespace semblance
