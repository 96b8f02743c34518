#pragma once

#include "core/collection/catalogue.h"
#include "core/search/match.h"

// Ways to take results out of Semblance. A match's rank is its place in `matches`, from 1.
// Matches that the catalogue lacks are passed over.
namespace semblance {

/// RFC 4180, with the columns rank, score, mark and path. No cell can be taken for a formula.
[[nodiscard]] std::string resultsAsCsv(std::span<const Match> matches, const Catalogue& catalogue);

/// `{"folder", "results": [{"rank", "path", "score", "mark"}]}`
[[nodiscard]] std::string resultsAsJson(std::span<const Match> matches, const Catalogue& catalogue);

/// Writes JSON if `file` ends in .json, and else CSV. Throws Error, also for a file in the photo
/// folder.
void exportResults(std::span<const Match> matches, const Catalogue& catalogue,
                   const std::filesystem::path& file);

struct CopyReport {
    std::vector<std::filesystem::path> copies;
    std::vector<SkippedFile> failed;
};

/// Throws Error if it cannot be made, or is in a photo folder.
/// Returns a path by which it can be reached.
std::filesystem::path makeExportFolder(const std::filesystem::path& target,
                                       const Catalogue& catalogue);

/// Copies the files, with any RAW or Live Photo's video, to `target` as "01 name.jpg" and so on, so
/// that they sort by rank. A name that is taken gets " (2)". Throws Error if `target` cannot be
/// made or is in the photo folder.
CopyReport copyResults(std::span<const Match> matches, const Catalogue& catalogue,
                       const std::filesystem::path& target, Job& job);

} // namespace semblance
