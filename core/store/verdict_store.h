#pragma once

#include "core/base/photo_id.h"
#include "core/base/result_kind.h"
#include "core/store/database.h"

namespace semblance {

/// The hashes of two pictures or of two files.
using HashPair = std::pair<std::uint64_t, std::uint64_t>;

/// What each rule has said of pairs. It sees only verdicts of the version that is asked for.
class VerdictStore {
public:
    struct Verdict {
        /// That of either of the two. The verdict leaves the cache with it.
        PictureHash picture = 0;
        HashPair pair;
        Bytes blob;
    };

    explicit VerdictStore(Database& cache) : cache_(&cache) {}

    [[nodiscard]] std::optional<Bytes> find(ResultKind rule, PictureHash picture,
                                            HashPair pair) const;
    /// Each takes the place of any other version's.
    void add(ResultKind rule, std::span<const Verdict> verdicts);

private:
    Database* cache_;
};

} // namespace semblance
