#include "core/collection/raw_pairs.h"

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
/// since some RAW formats keep their time in another zone than the JPEG's.
bool clocksAgree(ClockTime a, ClockTime b) {
    constexpr std::int64_t slack = 2;
    constexpr std::int64_t zoneStep = 15L * 60;
    constexpr std::int64_t farthestZone = 14L * 60 * 60;

    const std::int64_t gap = std::abs(a - b);
    return gap <= farthestZone + slack && (gap + slack) % zoneStep <= 2 * slack;
}

} // namespace

bool isRawFile(const Photo& photo) {
    return hasExtensionAmong(photo, rawExtensions);
}

RawPairs::RawPairs(std::span<const Photo> photos, const ShapeTest& haveSameShapes) {
    const auto areOneShot = [&](const Photo& a, const Photo& b) {
        const std::optional<CaptureTime> first = a.takenByFile();
        const std::optional<CaptureTime> second = b.takenByFile();
        if (first && second && !first->fromName && !second->fromName) {
            return clocksAgree(first->clock, second->clock);
        }
        const std::optional<bool> verdict = haveSameShapes(a, b);
        if (!verdict) {
            unjudged_.emplace_back(a.key.picture, b.key.picture);
        }
        return verdict.value_or(false);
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

PhotoId RawPairs::shownFor(PhotoId photo) const {
    const auto found = developedOf_.find(photo);
    return found == developedOf_.end() ? photo : found->second;
}

std::optional<PhotoId> RawPairs::rawOf(PhotoId developed) const {
    const auto found = rawOf_.find(developed);
    return found == rawOf_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<Match> RawPairs::folded(std::vector<Match> matches) const {
    if (rawOf_.empty()) {
        return matches;
    }
    std::unordered_set<PhotoId> listed;
    std::vector<Match> result;
    for (Match match : matches) {
        match.photo = shownFor(match.photo);
        if (!rawOf_.contains(match.photo) || listed.insert(match.photo).second) {
            result.push_back(match);
        }
    }
    return result;
}

} // namespace semblance
