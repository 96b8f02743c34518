#include "core/features/scene_words.h"

#include "core/base/elementwise.h"
#include "core/base/order.h"
#include "core/base/parallel.h"
#include "core/base/principal_axes.h"
#include "core/base/products.h"
#include "core/base/rows.h"
#include "core/base/spherical_kmeans.h"

namespace semblance {
namespace {

// The constants were chosen on Caltech, Holidays and Corel-5K together.
constexpr Index sceneAxes = 128;
constexpr Index sceneNeighbours = 4;
constexpr float sceneSharpness = 12;
/// A landmark that is this near is the picture itself.
constexpr float ownLandmarkCosine = 0.995F;
constexpr std::size_t colourPart = 2;

/// Colour ties together the photos of one place or day, and splits those of one subject. So it
/// counts as far as it agrees with the networks: by its mean cosine between their nearest photos.
float colourShareFor(const Matrix& byNetworks, const Matrix& colours) {
    constexpr Index asked = 512;
    constexpr float chanceAgreement = 0.1F;
    constexpr float leastShare = 0.03F;
    constexpr float mostShare = 0.25F;
    Matrix cosines = rowProducts(byNetworks.topRows(std::min(asked, colours.rows())), byNetworks);
    cosines.diagonal().fill(-1);
    float sum = 0;
    for (Index photo = 0; photo < cosines.rows(); ++photo) {
        for (const Index other : largestFirst(rowElements(cosines, photo), sceneNeighbours)) {
            sum += colours.row(photo).dot(colours.row(other));
        }
    }
    const float agreement = sum / static_cast<float>(cosines.rows() * sceneNeighbours);
    return std::clamp(2 * (agreement - chanceAgreement), leastShare, mostShare);
}

} // namespace

Matrix SceneWords::joined(const SceneParts& pictures) const {
    Matrix rows =
        Matrix::Zero(pictures[0].rows(), means_[0].size() + means_[1].size() + means_[2].size());
    Index first = 0;
    for (std::size_t part = 0; part < means_.size(); ++part) {
        const Vector& mean = means_.at(part);
        if (const Matrix& values = pictures.at(part); values.cols() > 0) {
            BlobReader::require(values.cols() == mean.size());
            rows.middleCols(first, mean.size()) = std::sqrt(shares_[static_cast<Index>(part)]) *
                                                  withUnitRows(centredOn(values, mean));
        }
        first += mean.size();
    }
    return withUnitRows(std::move(rows));
}

SceneWords SceneWords::fit(const SceneParts& photos, Index count, Random& random, Job& job) {
    constexpr float embeddingShare = 0.65F;
    constexpr int rounds = 8;
    SceneWords words;
    std::ranges::transform(photos, words.means_.begin(),
                           [](const Matrix& part) { return meanRow(part); });
    words.shares_ = Vector{{embeddingShare, 1 - embeddingShare, 0}};
    if (const Matrix& colours = photos[colourPart]; colours.cols() > 0) {
        const float share = colourShareFor(
            words.joined(photos), withUnitRows(centredOn(colours, words.means_[colourPart])));
        words.shares_ *= 1 - share;
        words.shares_[colourPart] = share;
    }
    const Matrix all = words.joined(photos);
    words.axes_ = principalAxes(all, sceneAxes, random, job).axes;
    Matrix places = withUnitRows(rowProducts(all, words.axes_));
    words.setLandmarks((127 * places.array()).round().cast<std::int8_t>());
    parallelPieces(places.rows(), 128, [&](Index first, Index size) {
        job.checkpoint();
        const Matrix cosines = rowProducts(places.middleRows(first, size), words.landmarks_);
        for (Index i = 0; i < size; ++i) {
            places.row(first + i) = words.amongNeighbours(places.row(first + i), cosines.row(i));
        }
    });
    words.centres_ = sphericalKMeans(places, std::min(count, places.rows() / 2), rounds, random,
                                     [&] { job.checkpoint(); });
    return words;
}

void SceneWords::setLandmarks(MatrixOf<std::int8_t> landmarks) {
    storedLandmarks_ = std::move(landmarks);
    landmarks_ = withUnitRows(storedLandmarks_.cast<float>());
}

Vector SceneWords::amongNeighbours(const Vector& place, const Vector& cosines) const {
    std::vector<Index> nearest = largestFirst(elements(cosines), sceneNeighbours + 1);
    nearest.erase(cosines[nearest.front()] >= ownLandmarkCosine ? nearest.begin()
                                                                : nearest.end() - 1);
    Vector sum = place;
    for (const Index other : nearest) {
        const float cosine = std::max(cosines[other], 0.0F);
        sum += cosine * cosine * landmarks_.row(other);
    }
    return sum.normalized();
}

Vector SceneWords::sharesIn(const SceneParts& picture) const {
    const Vector place = (Vector(joined(picture)) * axes_.transpose()).normalized();
    Vector shares = sceneSharpness * amongNeighbours(place, place * landmarks_.transpose()) *
                    centres_.transpose();
    applySoftmax(elements(shares), 1);
    return shares;
}

Index SceneWords::countUnfamiliar(const SceneParts& pictures) const {
    constexpr Index fellows = 4;
    // Photos that were held out at random stay under 0.03, and most of Caltech's classes exceed it.
    constexpr float clearLead = 0.05F;
    // The frames of a burst are near to each other without being a subject.
    constexpr float burstCosine = 0.95F;
    const Matrix rows = joined(pictures);
    const Matrix toLandmarks = rowProducts(rowProducts(rows, axes_), landmarks_);
    const Matrix toOthers = rowProducts(rows, rows).unaryExpr([](float cosine) {
        return cosine < burstCosine ? cosine : -1;
    });
    const auto nthLargest = [](std::span<const float> values, Index n) {
        return values[largestFirst(values, n).back()];
    };
    Index count = 0;
    for (Index row = 0; row < rows.rows(); ++row) {
        // One like photo among the landmarks was too few for a topic.
        const float known = nthLargest(rowElements(toLandmarks, row), 2);
        count += nthLargest(rowElements(toOthers, row), fellows) > known + clearLead ? 1 : 0;
    }
    return count;
}

void SceneWords::write(BlobWriter& out) const {
    for (const Vector& mean : means_) {
        out.matrix(mean);
    }
    out.matrix(shares_);
    out.matrix(axes_);
    out.matrix(storedLandmarks_);
    out.matrix(centres_);
}

SceneWords SceneWords::read(BlobReader& in) {
    SceneWords words;
    Index columns = 0;
    for (Vector& mean : words.means_) {
        mean = in.matrix<Vector>();
        columns += mean.size();
    }
    words.shares_ = in.matrix<Vector>();
    words.axes_ = in.matrix<Matrix>();
    auto landmarks = in.matrix<MatrixOf<std::int8_t>>();
    words.centres_ = in.matrix<Matrix>();
    BlobReader::require(words.shares_.size() == std::ssize(words.means_) &&
                        words.shares_.minCoeff() >= 0 && words.axes_.cols() == columns &&
                        landmarks.size() > 0 && landmarks.cols() == words.axes_.rows() &&
                        words.centres_.size() > 0 && words.centres_.cols() == words.axes_.rows());
    words.setLandmarks(std::move(landmarks));
    return words;
}

} // namespace semblance
