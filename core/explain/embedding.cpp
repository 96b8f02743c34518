#include "core/explain/embedding.h"

#include "core/base/order.h"
#include "core/base/parallel.h"
#include "core/base/products.h"
#include "core/base/random.h"
#include "core/base/translate.h"
#include "core/features/whitening.h"

namespace semblance {
namespace {

using Point = Eigen::RowVector2f;

/// For each of `rows`, the `count` rows of `others` with the largest dot product, nearest first.
std::vector<std::vector<Index>> nearestRows(const Matrix& rows, const Matrix& others, Index count,
                                            const Job& job) {
    std::vector<std::vector<Index>> nearest(rows.rows());
    parallelPieces(rows.rows(), 128, [&](Index first, Index size) {
        job.checkpoint();
        const Matrix products = rowProducts(rows.middleRows(first, size), others);
        for (Index i = 0; i < size; ++i) {
            const std::vector<Index> best = largestFirst(rowElements(products, i), count);
            nearest[first + i].assign(best.begin(), best.end());
        }
    });
    return nearest;
}

/// Stochastic descent on the cross-entropy between the neighbour graph and the kernel 1 / (1 + d²).
void attractAndRepel(Points& points, const std::vector<std::vector<Index>>& neighbours, Job& job) {
    constexpr int epochs = 250;
    constexpr int strangers = 8;
    constexpr float longestStep = 4;
    Random random(0);
    job.begin(translate("Laying the photos out by similarity"), epochs);
    for (int epoch = 0; epoch < epochs; ++epoch) {
        const float rate = 1 - static_cast<float>(epoch) / epochs;
        for (Index i = 0; i < points.rows(); ++i) {
            for (float place = 0; const Index neighbour : neighbours[i]) {
                // Nearer neighbours pull more often.
                if (neighbour == i || random.uniform() * (3 + place++) > 3) {
                    continue;
                }
                const Point apart = points.row(i) - points.row(neighbour);
                const Point pull = rate * apart / (1 + apart.squaredNorm());
                points.row(i) -= pull;
                points.row(neighbour) += pull;
                for (int draw = 0; draw < strangers; ++draw) {
                    const Point away = points.row(i) - points.row(random.below(points.rows()));
                    const float square = away.squaredNorm();
                    const Point push = 2 * away / ((0.001F + square) * (1 + square));
                    points.row(i) += rate * push.cwiseMax(-longestStep).cwiseMin(longestStep);
                }
            }
        }
        job.advance();
    }
}

/// Where the points would lie if they filled the square evenly: halving them and their box in turn.
Points evenlySpread(const Points& points) {
    struct Box {
        std::span<Index> members;
        Point corner;
        Point size;
    };
    std::vector<Index> order(points.rows());
    std::iota(order.begin(), order.end(), 0);
    Points spread(points.rows(), 2);
    for (std::vector<Box> boxes{{order, {0, 0}, {1, 1}}}; !boxes.empty();) {
        const Box box = boxes.back();
        boxes.pop_back();
        if (box.members.size() == 1) {
            spread.row(box.members.front()) = box.corner + box.size / 2;
            continue;
        }
        const Index axis = box.size[0] >= box.size[1] ? 0 : 1;
        const std::size_t half = box.members.size() / 2;
        std::ranges::sort(box.members, {}, [&](Index i) { return std::pair(points(i, axis), i); });
        Box low{box.members.first(half), box.corner, box.size};
        Box high{box.members.subspan(half), box.corner, box.size};
        low.size[axis] *= static_cast<float>(half) / static_cast<float>(box.members.size());
        high.size[axis] -= low.size[axis];
        high.corner[axis] += low.size[axis];
        boxes.insert(boxes.end(), {low, high});
    }
    return spread;
}

Points inUnitSquare(Points points) {
    points.rowwise() -= Point(points.colwise().minCoeff());
    const Point extent = points.colwise().maxCoeff().cwiseMax(1e-6F);
    return points.array().rowwise() / extent.array();
}

} // namespace

Points embed(const Matrix& rows, Job& job) {
    constexpr Index neighbourCount = 16;
    // Thumbnails need room, which tight clusters with voids between them would waste.
    constexpr float evenShare = 0.72F;
    Points points = Points::Zero(rows.rows(), 2);
    if (rows.rows() > 2) {
        points = 10 * inUnitSquare(Whitening::fit(rows, 2, 0)(rows));
        attractAndRepel(points, nearestRows(rows, rows, neighbourCount, job), job);
    }
    return (1 - evenShare) * inUnitSquare(points) + evenShare * evenlySpread(points);
}

Points placeAmong(const Matrix& rows, const Matrix& landmarks, const Points& landmarkPoints) {
    const float spacing = 1 / std::sqrt(static_cast<float>(landmarks.rows()));
    Points points(rows.rows(), 2);
    for (Index i = 0; const std::vector<Index>& nearest : nearestRows(rows, landmarks, 5, Job())) {
        // A mean of landmarks from two clusters would lie in the void between them.
        const Point anchor = landmarkPoints.row(nearest.front());
        Point sum = Point::Zero();
        float total = 0;
        for (const Index landmark : nearest) {
            if ((landmarkPoints.row(landmark) - anchor).norm() < 4 * spacing) {
                const float weight = 1 / (1.001F - rows.row(i).dot(landmarks.row(landmark)));
                sum += weight * landmarkPoints.row(landmark);
                total += weight;
            }
        }
        Random random(std::bit_cast<std::uint32_t>(total), i);
        const Point jitter{random.normal(), random.normal()};
        points.row(i++) = (sum / total + 0.2F * spacing * jitter).cwiseMax(0).cwiseMin(1);
    }
    return points;
}

} // namespace semblance
