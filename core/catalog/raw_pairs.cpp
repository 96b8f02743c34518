#include "core/catalog/raw_pairs.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <unordered_set>

namespace semblance {
namespace {

constexpr auto rawExtensions = std::to_array<std::string_view>(
    {".dng", ".cr2", ".cr3", ".crw", ".nef", ".nrw", ".arw", ".srf", ".sr2", ".raf", ".orf",
     ".rw2", ".rwl", ".pef", ".srw", ".3fr", ".iiq", ".mrw", ".erf", ".kdc", ".dcr"});
constexpr auto developedExtensions =
    std::to_array<std::string_view>({".jpg", ".jpeg", ".heic", ".heif", ".hif"});

bool hasExtensionAmong(const Photo& photo, std::span<const std::string_view> extensions) {
    return std::ranges::any_of(extensions, [&path = photo.file.path](std::string_view extension) {
        return path.size() > extension.size() &&
               std::equal(extension.rbegin(), extension.rend(), path.rbegin(),
                          [](char wanted, unsigned char letter) {
                              return wanted == std::tolower(letter);
                          });
    });
}

std::string_view pathWithoutExtension(const Photo& photo) {
    return std::string_view(photo.file.path).substr(0, photo.file.path.rfind('.'));
}

/// Cameras use a name again once their counter wraps. Whole quarters of an hour are let through,
/// since some RAW formats keep their time in another zone than the JPEG's.
bool clocksAgree(const PhotoFacts& a, const PhotoFacts& b) {
    constexpr std::int64_t slack = 2;
    constexpr std::int64_t zoneStep = 15L * 60;
    constexpr std::int64_t farthestZone = 14L * 60 * 60;
    if (!a.taken || !b.taken) {
        return true;
    }
    const std::int64_t gap = std::abs(*a.taken - *b.taken);
    return gap <= farthestZone + slack && (gap + slack) % zoneStep <= 2 * slack;
}

} // namespace

RawPairs::RawPairs(std::span<const Photo> photos) {
    std::unordered_multimap<std::string_view, const Photo*> raws;
    for (const Photo& photo : photos) {
        // Most photos are JPEGs, which the first comparison settles.
        if (!hasExtensionAmong(photo, developedExtensions) &&
            hasExtensionAmong(photo, rawExtensions)) {
            raws.emplace(pathWithoutExtension(photo), &photo);
        }
    }
    if (raws.empty()) {
        return;
    }
    for (const Photo& photo : photos) {
        for (auto [entry, end] = raws.equal_range(pathWithoutExtension(photo)); entry != end;
             ++entry) {
            const Photo& raw = *entry->second;
            if (hasExtensionAmong(photo, developedExtensions) &&
                clocksAgree(photo.facts, raw.facts) &&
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
