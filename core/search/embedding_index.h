#pragma once

#include "core/analysers/embedding_space.h"
#include "core/base/photo_id.h"
#include "core/features/embedding.h"

#include <functional>
#include <memory>

namespace semblance {

/// The embeddings of a collection's photos, a row for each. Rows sit in immutable segments that
/// copies share, so a copy with a few photos more or fewer costs little.
class EmbeddingIndex {
public:
    static constexpr Index segmentRows = 1024;

    explicit EmbeddingIndex(const EmbeddingSpace& space) : space_(&space) {}

    [[nodiscard]] const EmbeddingSpace& space() const { return *space_; }

    /// The two spans run in parallel.
    void append(std::span<const PhotoKey> keys, std::span<const Embedding> embeddings);
    void keepOnly(const std::function<bool(PhotoKey)>& keep);

    /// These rows, and then the other's.
    [[nodiscard]] EmbeddingIndex followedBy(const EmbeddingIndex& other) const;

    [[nodiscard]] Index size() const { return std::ssize(keys_); }
    /// By row.
    [[nodiscard]] const std::vector<PhotoKey>& keys() const { return keys_; }

    /// For every photo, the dot product of its embedding with `query`.
    [[nodiscard]] Column products(const Vector& query) const;

    /// There must be a row.
    [[nodiscard]] Vector mean() const;

    /// Absent if it lacks the photo.
    [[nodiscard]] std::optional<Vector> vectorOf(PhotoId photo) const;

private:
    struct Segment {
        MatrixOf<std::int8_t> values;
        Column steps;
        Vector sum;
    };

    void addSegment(MatrixOf<std::int8_t> values, Column steps);

    const EmbeddingSpace* space_;
    std::vector<PhotoKey> keys_;
    std::vector<std::shared_ptr<const Segment>> segments_;
    /// The first row of each segment, and then size().
    std::vector<Index> segmentStarts_{0};
};

} // namespace semblance
