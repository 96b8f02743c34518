#include "core/collection/file_pairs.h"

#include "core/base/letter_case.h"

#include <algorithm>
#include <array>
#include <unordered_set>

namespace semblance {
namespace {

constexpr auto rawExtensions = std::to_array<std::string_view>(
    {".dng", ".cr2", ".cr3", ".crw", ".nef", ".nrw", ".arw", ".srf", ".sr2",
     ".raf", ".orf", ".rw2", ".rwl", ".pef", ".srw", ".3fr", ".iiq", ".mrw",
     ".erf", ".kdc", ".dcr", ".raw", ".mef", ".mos", ".fff"});
constexpr auto developedExtensions =
    std::to_array<std::string_view>({".jpg", ".jpeg", ".heic", ".heif", ".hif"});

bool hasExtensionAmong(const Photo& photo, std::span<const std::string_view> extensions) {
    const std::string_view path = photo.file.path;
    return std::ranges::any_of(extensions, [path](std::string_view extension) {
        return path.size() > extension.size() &&
               sameButForAsciiCase(path.substr(path.size() - extension.size()), extension);
    });
}

/// What both files of one shot are called. A Pixel's are PXL_1.RAW-01.COVER.jpg and
/// PXL_1.RAW-02.ORIGINAL.dng.
std::string shotNameOf(const Photo& photo) {
    const std::string_view path = photo.file.path;
    const std::string_view name = lastPartOf(path);
    std::string_view folder = placeAbove(path);
    if (const std::string_view last = lastPartOf(folder);
        std::ranges::any_of(std::array{"raw", "jpg", "jpeg"}, [last](std::string_view sorted) {
            return sameButForAsciiCase(last, sorted);
        })) {
        folder = placeAbove(folder);
    }
    return std::string(folder).append("/").append(
        name.substr(0, std::min(name.rfind('.'), name.find(".RAW-0"))));
}

/// Cameras use a name again once their counter wraps. Whole quarters of an hour are let through,
/// since videos and some RAW formats keep their time in another zone than the JPEG's.
bool isWithinZones(std::int64_t gap, std::int64_t slack) {
    constexpr std::int64_t zoneStep = 15L * 60;
    constexpr std::int64_t farthestZone = 14L * 60 * 60;

    return gap <= farthestZone + slack && (gap + slack) % zoneStep <= 2 * slack;
}

/// Absent unless both files have a date in their metadata.
std::optional<std::int64_t> secondsBetween(const Photo& a, const Photo& b) {
    const std::optional<CaptureTime> first = a.takenByFile();
    const std::optional<CaptureTime> second = b.takenByFile();
    if (!first || !second || first->fromName || second->fromName) {
        return std::nullopt;
    }
    return std::abs(first->clock - second->clock);
}

/// For two files of one name. Apple's identifier decides, unless an export has dropped it. Absent
/// if only their pictures can tell.
std::optional<bool> isLiveVideoOf(const Photo& video, const Photo& photo) {
    // A Live Photo lasts about three seconds, around the moment of its still.
    constexpr int longestSeconds = 5;
    const std::string& own = video.fileMetadata().livePhotoId;
    const std::string& other = photo.fileMetadata().livePhotoId;
    if (!own.empty() && !other.empty()) {
        return own == other;
    }
    const std::optional<std::int64_t> gap = secondsBetween(video, photo);
    if (video.facts.video->duration > longestSeconds ||
        (gap && !isWithinZones(*gap, longestSeconds))) {
        return false;
    }
    // An iPhone numbers its photos and videos with one counter, and writes QuickTime.
    if ((gap && *gap <= longestSeconds) || lastPartOf(video.file.path).starts_with("IMG_") ||
        extensionOf(video.file.path) == "mov") {
        return true;
    }
    return std::nullopt;
}

/// The same for the two files of a Live Photo in one folder, whatever they are called.
std::string liveNameOf(const Photo& photo) {
    const std::string& id = photo.fileMetadata().livePhotoId;
    return id.empty() ? "" : std::string(placeAbove(photo.file.path)).append("/").append(id);
}

} // namespace

bool isRawFile(const Photo& photo) {
    return hasExtensionAmong(photo, rawExtensions);
}

FilePairs::FilePairs(std::span<const Photo> photos, const ShapeTest& haveSameShapes) {
    pairRaws(photos, haveSameShapes);
    pairLiveVideos(photos, haveSameShapes);
}

bool FilePairs::lookAlike(const Photo& developed, const Photo& other,
                          const ShapeTest& haveSameShapes) {
    const std::optional<bool> verdict = haveSameShapes(developed, other);
    if (!verdict) {
        unjudged_.emplace_back(developed.key.picture, other.key.picture);
    }
    return verdict.value_or(false);
}

void FilePairs::pairRaws(std::span<const Photo> photos, const ShapeTest& haveSameShapes) {
    const auto areOneShot = [&](const Photo& developed, const Photo& raw) {
        constexpr std::int64_t slackSeconds = 2;
        const std::optional<std::int64_t> gap = secondsBetween(developed, raw);
        return gap ? isWithinZones(*gap, slackSeconds) : lookAlike(developed, raw, haveSameShapes);
    };
    std::unordered_multimap<std::string, const Photo*> raws;
    for (const Photo& photo : photos) {
        // Most photos are JPEGs, which the first comparison settles.
        if (!hasExtensionAmong(photo, developedExtensions) &&
            hasExtensionAmong(photo, rawExtensions)) {
            raws.emplace(shotNameOf(photo), &photo);
        }
    }
    if (raws.empty()) {
        return;
    }
    for (const Photo& photo : photos) {
        for (auto [entry, end] = raws.equal_range(shotNameOf(photo)); entry != end; ++entry) {
            const Photo& raw = *entry->second;
            if (hasExtensionAmong(photo, developedExtensions) && areOneShot(photo, raw) &&
                developedOf_.emplace(raw.key.id, photo.key.id).second) {
                rawOf_.emplace(photo.key.id, raw.key.id);
            }
        }
    }
}

void FilePairs::pairLiveVideos(std::span<const Photo> photos, const ShapeTest& haveSameShapes) {
    const auto areOneShot = [&](const Photo& developed, const Photo& video) {
        const std::optional<bool> verdict = isLiveVideoOf(video, developed);
        return verdict ? *verdict : lookAlike(developed, video, haveSameShapes);
    };
    // Names go first, since an edited Live Photo has the identifier of its original.
    for (const auto nameOf : {shotNameOf, liveNameOf}) {
        std::unordered_multimap<std::string, const Photo*> videos;
        for (const Photo& photo : photos) {
            if (photo.isVideo() && isShown(photo.key.id)) {
                videos.emplace(nameOf(photo), &photo);
            }
        }
        videos.erase("");
        for (const Photo& photo : photos.first(videos.empty() ? 0 : photos.size())) {
            for (auto [entry, end] = videos.equal_range(nameOf(photo)); entry != end; ++entry) {
                const Photo& video = *entry->second;
                if (hasExtensionAmong(photo, developedExtensions) &&
                    !liveVideoOf_.contains(photo.key.id) && areOneShot(photo, video) &&
                    developedOf_.emplace(video.key.id, photo.key.id).second) {
                    liveVideoOf_.emplace(photo.key.id, video.key.id);
                }
            }
        }
    }
}

PhotoId FilePairs::shownFor(PhotoId photo) const {
    const auto found = developedOf_.find(photo);
    return found == developedOf_.end() ? photo : found->second;
}

std::optional<PhotoId> FilePairs::rawOf(PhotoId developed) const {
    const auto found = rawOf_.find(developed);
    return found == rawOf_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<PhotoId> FilePairs::liveVideoOf(PhotoId developed) const {
    const auto found = liveVideoOf_.find(developed);
    return found == liveVideoOf_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<Match> FilePairs::folded(std::vector<Match> matches) const {
    if (developedOf_.empty()) {
        return matches;
    }
    std::unordered_set<PhotoId> listed;
    std::vector<Match> result;
    for (Match match : matches) {
        match.photo = shownFor(match.photo);
        if ((!rawOf_.contains(match.photo) && !liveVideoOf_.contains(match.photo)) ||
            listed.insert(match.photo).second) {
            result.push_back(match);
        }
    }
    return result;
}

} // namespace semblance
