#include "core/search/photo_vectors.h"

#include "core/base/order.h"
#include "core/base/parallel.h"
#include "core/search/divergence.h"
#include "core/search/neighbourhood.h"
#include "core/search/row_kernels.h"

#include <algorithm>
#include <mutex>
#include <numbers>
#include <utility>

namespace semblance {
namespace {

constexpr float fixedOne = 65535;

float activationOf(float storedRoot) {
    return storedRoot * storedRoot / (fixedOne * fixedOne);
}

} // namespace

PackedSignature packSignature(const Signature& signature) {
    PackedSignature packed;
    const auto add = [&packed](const Vector& values) {
        const Eigen::RowVectorX<std::uint16_t> fixed =
            (values.array() * fixedOne + 0.5F).min(fixedOne).cast<std::uint16_t>();
        packed.insert(packed.end(), fixed.begin(), fixed.end());
    };
    add(signature.allWords());
    for (const Vector& activations : signature.layers) {
        add(activations.cwiseSqrt());
    }
    add((signature.profile.array() + 1).max(0) / 2);
    return packed;
}

Vector unpackProfile(std::span<const std::uint16_t> packed) {
    return Eigen::RowVectorX<std::uint16_t>::Map(packed.data(), std::ssize(packed))
                   .cast<float>()
                   .array() *
               (2 / fixedOne) -
           1;
}

struct PhotoVectors::Segment {
    MatrixOf<std::uint16_t> values;
    /// Rows × compared layers: what makes the stored roots those of a distribution q, and Σ q ln q.
    Matrix scales;
    Matrix logSums;
    /// Rows × layers: the most active topic, or the first of several.
    MatrixOf<std::uint16_t> leaders;
};

struct PhotoVectors::KeptNeighbourhood {
    std::mutex mutex;
    std::shared_ptr<const Neighbourhood> value;
};

std::vector<PackedSignature> packedSignaturesOf(const Counts& counts, const TopicModel& model) {
    std::vector<PackedSignature> packed(counts.rows());
    std::ranges::transform(signaturesOf(counts, model), packed.begin(), packSignature);
    return packed;
}

PhotoVectors::PhotoVectors(const TopicModel& model, Index profileLength)
    : partStarts_{0, model.words().wordCount()},
      patchWords_(model.words().patchWordCount()),
      profileLength_(profileLength),
      topicShare_(model.ranking().topicShare),
      kept_(std::make_shared<KeptNeighbourhood>()) {
    for (const Index topics : model.layerSizes()) {
        partStarts_.push_back(partStarts_.back() + topics);
    }
    const ComparedLayers compared = model.ranking().layers;
    for (int layer = 0; layer < layerCount(); ++layer) {
        if (compared == ComparedLayers::All ||
            layer == (compared == ComparedLayers::First ? 0 : layerCount() - 1)) {
            comparedLayers_.push_back(layer);
        }
    }
}

void PhotoVectors::addSegment(MatrixOf<std::uint16_t> values) {
    const Index rows = values.rows();
    const Index compared = std::ssize(comparedLayers_);
    Segment segment{std::move(values), Matrix(rows, compared), Matrix(rows, compared),
                    MatrixOf<std::uint16_t>(rows, layerCount())};
    const auto rootsOf = [&](Index row, int layer) {
        return segment.values.row(row).segment(partStarts_[layer + 1], topicCount(layer));
    };
    for (Index i = 0; i < compared; ++i) {
        const Vector nothing = Vector::Zero(topicCount(comparedLayers_[i]));
        for (Index row = 0; row < rows; ++row) {
            const auto roots = rootsOf(row, comparedLayers_[i]);
            segment.scales(row, i) = 1 / std::max(roots.cast<float>().norm(), 1.0F);
            segment.logSums(row, i) =
                mixtureLogSum(elements(nothing), roots.data(), segment.scales(row, i));
        }
    }
    for (Index row = 0; row < rows; ++row) {
        for (int layer = 0; layer < layerCount(); ++layer) {
            const std::span roots(rootsOf(row, layer).data(), topicCount(layer));
            segment.leaders(row, layer) = static_cast<std::uint16_t>(
                std::ranges::find(roots, std::ranges::max(roots)) - roots.begin());
        }
    }
    segments_.push_back(std::make_shared<Segment>(std::move(segment)));
    segmentStarts_.push_back(segmentStarts_.back() + rows);
}

void PhotoVectors::append(std::span<const PhotoKey> keys,
                          std::span<const PackedSignature> signatures) {
    kept_ = std::make_shared<KeptNeighbourhood>();
    keys_.insert(keys_.end(), keys.begin(), keys.end());
    while (!signatures.empty()) {
        MatrixOf<std::uint16_t> values(0, packedLength());
        if (!segments_.empty() && segments_.back()->values.rows() < segmentRows) {
            values = segments_.back()->values;
            segments_.pop_back();
            segmentStarts_.pop_back();
        }
        const Index kept = values.rows();
        const Index added = std::min(std::ssize(signatures), segmentRows - kept);
        values.conservativeResize(kept + added, Eigen::NoChange);
        for (Index i = 0; i < added; ++i) {
            std::copy_n(signatures[i].begin(), packedLength(), values.row(kept + i).data());
        }
        addSegment(std::move(values));
        signatures = signatures.subspan(added);
    }
}

void PhotoVectors::keepOnly(const std::function<bool(PhotoKey)>& keep) {
    const std::vector<PhotoKey> keys = std::exchange(keys_, {});
    segmentStarts_ = {0};
    auto key = keys.begin();
    for (const auto& segment : std::exchange(segments_, {})) {
        std::vector<Index> kept;
        for (Index row = 0; row < segment->values.rows(); ++row, ++key) {
            if (keep(*key)) {
                kept.push_back(row);
                keys_.push_back(*key);
            }
        }
        if (std::ssize(kept) == segment->values.rows()) {
            segments_.push_back(segment);
            segmentStarts_.push_back(size());
        } else if (!kept.empty()) {
            addSegment(segment->values(kept, Eigen::indexing::all));
        }
    }
    if (keys_.size() != keys.size()) {
        kept_ = std::make_shared<KeptNeighbourhood>();
    }
}

std::shared_ptr<const Neighbourhood> PhotoVectors::neighbourhood() const {
    std::unique_lock lock(kept_->mutex);
    if (!kept_->value) {
        // A thread that waits in a parallel loop takes up other tasks, which may come here too.
        lock.unlock();
        auto made = std::make_shared<const Neighbourhood>(*this, sampleRows(size()));
        lock.lock();
        kept_->value = std::move(made);
    }
    return kept_->value;
}

std::optional<Index> PhotoVectors::rowOf(PhotoId photo) const {
    const auto found = std::ranges::find(keys_, photo, &PhotoKey::id);
    return found == keys_.end() ? std::nullopt : std::optional(found - keys_.begin());
}

std::vector<Index> PhotoVectors::sampleRows(Index count) const {
    return firstInOrder(size(), count, [this](Index a, Index b) { return keys_[a] < keys_[b]; });
}

Eigen::Map<const Eigen::RowVectorX<std::uint16_t>> PhotoVectors::stored(Index row) const {
    const Index segment =
        std::ranges::upper_bound(segmentStarts_, row) - segmentStarts_.begin() - 1;
    return {segments_[segment]->values.row(row - segmentStarts_[segment]).data(), packedLength()};
}

Vector PhotoVectors::unpack(Index row, int part) const {
    return stored(row).segment(partStarts_[part], partSize(part)).cast<float>() / fixedOne;
}

PackedSignature PhotoVectors::packed(Index row) const {
    const auto values = stored(row);
    return {values.data(), values.data() + values.size()};
}

Signature PhotoVectors::signature(Index row) const {
    Signature signature{.words = words(row),
                        .profile = profiles({&row, 1}),
                        .pictureWords = unpack(row, 0).tail(partSize(0) - patchWords_)};
    for (int layer = 0; layer < layerCount(); ++layer) {
        signature.layers.emplace_back(unpack(row, layer + 1).cwiseAbs2());
    }
    return signature;
}

Matrix PhotoVectors::activations(int layer, std::span<const Index> rows) const {
    Matrix result(std::ssize(rows), topicCount(layer));
    for (Index i = 0; i < result.rows(); ++i) {
        result.row(i) = unpack(rows[i], layer + 1).cwiseAbs2();
    }
    return result;
}

Matrix PhotoVectors::firstColumns(std::span<const Index> rows, Index count) const {
    Matrix result(std::ssize(rows), count);
    for (Index i = 0; i < result.rows(); ++i) {
        result.row(i) = stored(rows[i]).head(count).cast<float>() / fixedOne;
    }
    return result;
}

Matrix PhotoVectors::words(std::span<const Index> rows) const {
    return firstColumns(rows, patchWords_);
}

Matrix PhotoVectors::allWords(std::span<const Index> rows) const {
    return firstColumns(rows, partSize(0));
}

Matrix PhotoVectors::profiles(std::span<const Index> rows) const {
    Matrix result(std::ssize(rows), profileLength_);
    for (Index i = 0; i < result.rows(); ++i) {
        result.row(i) =
            unpackProfile(std::span(stored(rows[i]).data(), packedLength()).last(profileLength_));
    }
    return result;
}

template <typename Score>
Column PhotoVectors::scoreRows(const Score& score) const {
    Column scores(size());
    parallelFor(std::ssize(segments_), [&](Index i) {
        const Segment& segment = *segments_[i];
        for (Index row = 0; row < segment.values.rows(); ++row) {
            scores[segmentStarts_[i] + row] = score(segment, row);
        }
    });
    return scores;
}

Column PhotoVectors::topicActivation(int layer, Index topic) const {
    return scoreRows([&](const Segment& segment, Index row) {
        return activationOf(segment.values(row, partStarts_[layer + 1] + topic));
    });
}

Column PhotoVectors::leads(TopicId topic) const {
    return scoreRows([&](const Segment& segment, Index row) {
        return segment.leaders(row, topic.layer) == topic.index ? 1.0F : 0.0F;
    });
}

Column PhotoVectors::wordRoots(Index word) const {
    return scoreRows([&](const Segment& segment, Index row) {
        return static_cast<float>(segment.values(row, word)) / fixedOne;
    });
}

Column PhotoVectors::wordProducts(const Vector& query) const {
    return scoreRows([&](const Segment& segment, Index row) {
        return dotWithRow(elements(query), segment.values.row(row).data()) / fixedOne;
    });
}

Column PhotoVectors::profileProducts(const Vector& query) const {
    const float offset = query.sum();
    return scoreRows([&](const Segment& segment, Index row) {
        const std::uint16_t* profile = segment.values.row(row).data() + partStarts_.back();
        return dotWithRow(elements(query), profile) * (2 / fixedOne) - offset;
    });
}

// This is 1 − JS(p, q) / ln 2, for the Jensen-Shannon divergence of equation 47, with the terms
// that need only one of the two photos taken out.
Column PhotoVectors::topicSimilarities(const Signature& picture) const {
    Column sum = Column::Zero(size());
    for (Index i = 0; const int layer : comparedLayers_) {
        const Vector p = asDistribution(picture.layers[layer]);
        const float ownLogSum = timesLog(p).sum();
        sum += scoreRows([&](const Segment& segment, Index row) {
            const float mixed = mixtureLogSum(
                elements(p), &segment.values(row, partStarts_[layer + 1]), segment.scales(row, i));
            const float nats = (mixed - ownLogSum - segment.logSums(row, i)) / 2;
            return std::clamp(nats / std::numbers::ln2_v<float>, 0.0F, 1.0F);
        });
        ++i;
    }
    return sum / comparedLayers_.size();
}

} // namespace semblance
