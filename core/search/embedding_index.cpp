#include "core/search/embedding_index.h"

#include "core/base/parallel.h"
#include "core/search/row_kernels.h"

namespace semblance {

void EmbeddingIndex::addSegment(MatrixOf<std::int8_t> values, Column steps) {
    Vector sum = Vector::Zero(values.cols());
    for (Index row = 0; row < values.rows(); ++row) {
        sum += steps[row] * values.row(row).cast<float>();
    }
    segmentStarts_.push_back(segmentStarts_.back() + values.rows());
    segments_.push_back(
        std::make_shared<Segment>(Segment{std::move(values), std::move(steps), std::move(sum)}));
}

void EmbeddingIndex::append(std::span<const PhotoKey> keys, std::span<const Embedding> embeddings) {
    keys_.insert(keys_.end(), keys.begin(), keys.end());
    while (!embeddings.empty()) {
        Segment segment;
        if (!segments_.empty() && segments_.back()->values.rows() < segmentRows) {
            segment = *segments_.back();
            segments_.pop_back();
            segmentStarts_.pop_back();
        }
        const Index kept = segment.values.rows();
        const Index added = std::min(std::ssize(embeddings), segmentRows - kept);
        segment.values.conservativeResize(kept + added, embeddings.front().values.size());
        segment.steps.conservativeResize(kept + added);
        for (Index i = 0; i < added; ++i) {
            segment.values.row(kept + i) = embeddings[i].values;
            segment.steps[kept + i] = embeddings[i].step;
        }
        addSegment(std::move(segment.values), std::move(segment.steps));
        embeddings = embeddings.subspan(added);
    }
}

void EmbeddingIndex::keepOnly(const std::function<bool(PhotoKey)>& keep) {
    const EmbeddingIndex before = std::exchange(*this, EmbeddingIndex(*space_));
    for (std::size_t i = 0; i < before.segments_.size(); ++i) {
        const Segment& segment = *before.segments_[i];
        std::vector<Index> kept;
        for (Index row = 0; row < segment.values.rows(); ++row) {
            if (const PhotoKey key = before.keys_[before.segmentStarts_[i] + row]; keep(key)) {
                kept.push_back(row);
                keys_.push_back(key);
            }
        }
        if (std::ssize(kept) == segment.values.rows()) {
            segments_.push_back(before.segments_[i]);
            segmentStarts_.push_back(size());
        } else if (!kept.empty()) {
            addSegment(segment.values(kept, Eigen::indexing::all), segment.steps(kept));
        }
    }
}

EmbeddingIndex EmbeddingIndex::followedBy(const EmbeddingIndex& other) const {
    EmbeddingIndex both = *this;
    both.keys_.insert(both.keys_.end(), other.keys_.begin(), other.keys_.end());
    for (const auto& segment : other.segments_) {
        both.segments_.push_back(segment);
        both.segmentStarts_.push_back(both.segmentStarts_.back() + segment->values.rows());
    }
    return both;
}

Column EmbeddingIndex::products(const Vector& query) const {
    Column products(size());
    parallelFor(std::ssize(segments_), [&](Index i) {
        const Segment& segment = *segments_[i];
        for (Index row = 0; row < segment.values.rows(); ++row) {
            products[segmentStarts_[i] + row] =
                segment.steps[row] * dotWithRow(elements(query), segment.values.row(row).data());
        }
    });
    return products;
}

Vector EmbeddingIndex::mean() const {
    Vector sum = Vector::Zero(segments_.front()->sum.size());
    for (const auto& segment : segments_) {
        sum += segment->sum;
    }
    return sum / size();
}

std::optional<Vector> EmbeddingIndex::vectorOf(PhotoId photo) const {
    const Index row = std::ranges::find(keys_, photo, &PhotoKey::id) - keys_.begin();
    if (row == size()) {
        return std::nullopt;
    }
    const Index i = std::ranges::upper_bound(segmentStarts_, row) - segmentStarts_.begin() - 1;
    return segments_[i]->steps[row - segmentStarts_[i]] *
           segments_[i]->values.row(row - segmentStarts_[i]).cast<float>();
}

} // namespace semblance
