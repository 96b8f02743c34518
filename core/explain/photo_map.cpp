#include "core/explain/photo_map.h"

#include "core/base/blob.h"
#include "core/base/translate.h"

#include <unordered_map>

namespace semblance {
namespace {

constexpr Index mostLandmarks = 6000;

/// The sizes that a thumbnail may have.
constexpr int levels = 40;

float sideAt(int level) {
    return 0.5F * std::pow(0.8F, static_cast<float>(level));
}

Matrix mapRows(const PhotoVectors& vectors, std::span<const Index> rows) {
    Matrix roots = vectors.activations(vectors.comparedLayer(), rows).cwiseSqrt();
    for (auto row : roots.rowwise()) {
        row /= std::max(row.norm(), 1e-6F);
    }
    return roots;
}

std::vector<Index> picked(const std::vector<Index>& values, std::span<const Index> positions) {
    std::vector<Index> result(positions.size());
    std::ranges::transform(positions, result.begin(), [&](Index i) { return values[i]; });
    return result;
}

/// Points that are at least `side` apart, across or down.
class SpacedPoints {
public:
    explicit SpacedPoints(float side) : side_(side) {}

    [[nodiscard]] bool hasRoomFor(const Eigen::RowVector2f& point) const {
        for (const float dy : {0.0F, -side_, side_}) {
            for (const float dx : {0.0F, -side_, side_}) {
                const auto other = cells_.find(cellOf(point[0] + dx, point[1] + dy));
                if (other != cells_.end() &&
                    (other->second - point).cwiseAbs().maxCoeff() < side_) {
                    return false;
                }
            }
        }
        return true;
    }

    void add(const Eigen::RowVector2f& point) { cells_.emplace(cellOf(point[0], point[1]), point); }

private:
    [[nodiscard]] std::int64_t cellOf(float x, float y) const {
        return static_cast<std::int64_t>(y / side_ + 2) * 1'000'003 +
               static_cast<std::int64_t>(x / side_ + 2);
    }

    float side_;
    std::unordered_map<std::int64_t, Eigen::RowVector2f> cells_;
};

} // namespace

PhotoMap PhotoMap::of(const PhotoVectors& vectors, const PhotoMap& earlier, Job& job) {
    constexpr Index placedAtOnce = 4096;
    std::unordered_map<PhotoId, Index> earlierPlace;
    for (const PhotoId photo : earlier.photos) {
        earlierPlace.emplace(photo, std::ssize(earlierPlace));
    }
    const std::vector<Index> rows = vectors.sampleRows(vectors.size());
    PhotoMap map{.points = Points::Zero(vectors.size(), 2)};
    std::vector<Index> placed;
    std::vector<Index> unplaced;
    for (const Index row : rows) {
        const auto [picture, photo] = vectors.keys()[row];
        const auto found = earlierPlace.find(photo);
        const bool stays = found != earlierPlace.end() &&
                           (earlier.pictures[found->second] == picture ||
                            earlier.pictures[found->second] == PhotoMap::unknownPicture);
        if (stays) {
            map.points.row(std::ssize(map.photos)) = earlier.points.row(found->second);
        }
        (stays ? placed : unplaced).push_back(std::ssize(map.photos));
        map.photos.push_back(photo);
        map.pictures.push_back(picture);
    }
    if (unplaced.empty()) {
        return map;
    }
    if (unplaced.size() > placed.size() / 2) {
        placed.resize(std::min(vectors.size(), mostLandmarks));
        unplaced.resize(rows.size() - placed.size());
        std::iota(placed.begin(), placed.end(), 0);
        std::iota(unplaced.begin(), unplaced.end(), std::ssize(placed));
        map.points.topRows(std::ssize(placed)) = embed(mapRows(vectors, picked(rows, placed)), job);
    }
    placed.resize(std::min(std::ssize(placed), mostLandmarks));
    const Matrix landmarks = mapRows(vectors, picked(rows, placed));
    const Points landmarkPoints = map.points(placed, Eigen::indexing::all);
    job.begin(translate("Placing the photos"), std::ssize(unplaced));
    for (std::span rest(unplaced); !rest.empty();) {
        const auto batch = rest.first(std::min(std::ssize(rest), placedAtOnce));
        rest = rest.subspan(batch.size());
        map.points(batch, Eigen::indexing::all) =
            placeAmong(mapRows(vectors, picked(rows, batch)), landmarks, landmarkPoints);
        job.advance(std::ssize(batch));
    }
    return map;
}

constexpr std::int32_t photoMapVersion = 2;

Bytes PhotoMap::toBlob() const {
    BlobWriter out;
    out.number(photoMapVersion);
    out.matrix(points);
    for (const PhotoId photo : photos) {
        out.number(photo);
    }
    for (const PictureHash picture : pictures) {
        out.number(picture);
    }
    return out.take();
}

PhotoMap PhotoMap::fromBlob(ByteView blob) {
    BlobReader in(blob);
    in.requireVersion(photoMapVersion);
    const auto points = in.matrix<Matrix>();
    BlobReader::require(points.cols() == 2 && (points.array() >= 0 && points.array() <= 1).all());
    PhotoMap map{std::vector<PhotoId>(points.rows()), points};
    std::ranges::generate(map.photos, [&] { return in.number<PhotoId>(); });
    map.pictures.resize(map.photos.size());
    std::ranges::generate(map.pictures, [&] { return in.number<PictureHash>(); });
    return map;
}

std::pair<Index, float> roomAmong(const Points& others, const Eigen::RowVector2f& point) {
    Index nearest = 0;
    const float gap = (others.rowwise() - point).cwiseAbs().rowwise().maxCoeff().minCoeff(&nearest);
    return {nearest, std::max(gap, sideAt(levels - 1))};
}

std::vector<float> roomOf(const Points& points, const Job& job) {
    std::vector<float> room(points.rows());
    std::vector<Index> shown;
    for (int level = 0; level < levels && shown.size() < room.size(); ++level) {
        job.checkpoint();
        const float side = sideAt(level);
        SpacedPoints spaced(side);
        for (const Index i : shown) {
            spaced.add(points.row(i));
        }
        for (Index i = 0; i < points.rows(); ++i) {
            // At the last level, those that lie on another are shown all the same.
            if (room[i] == 0 && (level + 1 == levels || spaced.hasRoomFor(points.row(i)))) {
                spaced.add(points.row(i));
                shown.push_back(i);
                room[i] = side;
            }
        }
    }
    return room;
}

} // namespace semblance
