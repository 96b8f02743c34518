#pragma once

#include "core/base/photo_id.h"
#include "core/base/result_kind.h"
#include "core/store/database.h"

namespace semblance {

/// What the analysers have made of each picture. It sees only results of the version that is asked
/// for.
class ResultStore {
public:
    struct Result {
        ResultKind kind;
        PictureHash picture = 0;
        Bytes blob;
    };
    /// The blob lasts as long as the call.
    using Visitor = std::function<void(PhotoKey, ByteView)>;

    explicit ResultStore(Database& cache) : cache_(&cache) {}

    [[nodiscard]] std::optional<Bytes> find(ResultKind kind, PictureHash picture) const;
    /// Those of `photos` whose pictures have no result, in the given order.
    [[nodiscard]] std::vector<PhotoKey> lacking(ResultKind kind,
                                                std::span<const PhotoKey> photos) const;

    /// Visits each of a few photos that has a result, in the given order.
    void forEach(ResultKind kind, std::span<const PhotoKey> photos, const Visitor& visit) const;
    /// The same in the order of the disk, for all or most of the photos. They must be in order of
    /// key.
    void scan(ResultKind kind, std::span<const PhotoKey> photos, const Visitor& visit) const;

    /// Each takes the place of any other version's. One whose picture has left is dropped.
    void add(std::span<const Result> results);
    /// In every version.
    void remove(ResultKind kind, std::span<const PhotoKey> photos);
    /// The same for all pictures. Returns whether there were any.
    bool removeAll(ResultKind kind);

private:
    Database* cache_;
};

} // namespace semblance
