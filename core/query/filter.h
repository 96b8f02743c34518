#pragma once

#include "core/catalog/catalog.h"
#include "core/search/match.h"

namespace semblance {

/// Narrows a finished ranking by path. An empty field lets everything through.
struct ResultFilter {
    /// Relative to the photo folder. The folders below it pass too.
    std::string subFolder;
    /// Part of the file's name, or a pattern for all of it if it holds `*` or `?`. The case of
    /// ASCII letters does not matter.
    std::string name;

    [[nodiscard]] bool accepts(const std::string& path) const;

    friend bool operator==(const ResultFilter&, const ResultFilter&) = default;
};

/// The matches that pass, in their order. Those that the catalog lacks are dropped.
[[nodiscard]] std::vector<Match> filtered(std::span<const Match> matches, const Catalog& catalog,
                                          const ResultFilter& filter);

/// Every folder with a photo in or below it, in order of path.
[[nodiscard]] std::vector<std::string> subFoldersOf(const Catalog& catalog);

} // namespace semblance
