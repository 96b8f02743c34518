#include "core/query/results.h"

#include "core/base/error.h"
#include "core/catalog/raw_pairs.h"

#include <fmt/core.h>

namespace semblance {
namespace {

std::vector<Match> foldedRanking(const Snapshot& snapshot, const RawPairs& pairs,
                                 const Query& query, Checks checks, Job& job) {
    const Index all = snapshot.size();
    return pairs.folded(checks == Checks::Geometry ? checkedSearch(snapshot, query, all, job)
                                                   : search(snapshot, query, all));
}

std::uint64_t hashOfQueryFile(const std::filesystem::path& file) {
    try {
        return hashOf(readFile(file, maxPhotoBytes));
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", file.string(), error.what()));
    }
}

} // namespace

std::optional<PhotoId> photoIn(const std::filesystem::path& file, const Catalog& catalog,
                               const std::filesystem::path& photoFolder) {
    const std::uint64_t hash = hashOfQueryFile(file);
    std::optional<PhotoId> found;
    for (const Photo& photo : catalog.photos) {
        std::error_code unknown;
        if (photo.key.contentHash == hash &&
            (!found || std::filesystem::equivalent(file, photoFolder / photo.file.path, unknown))) {
            found = photo.key.id;
        }
    }
    return found;
}

std::vector<Match> resultsOf(const Snapshot& snapshot, const Catalog& catalog, const Query& query,
                             Checks checks, Job& job) {
    return foldedRanking(snapshot, RawPairs(catalog), query, checks, job);
}

} // namespace semblance
