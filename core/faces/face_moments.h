#pragma once

#include "core/faces/face.h"

#include <Eigen/Core>

namespace semblance {

/// All that average linkage has to know of a set of faces.
class FaceMoments {
public:
    using Point = Eigen::Matrix<float, std::tuple_size_v<FaceVector>, 1>;

    FaceMoments() = default;
    explicit FaceMoments(const FaceVector& face)
        : count_(1),
          mean_(
              Eigen::Map<const Eigen::Matrix<std::int8_t, Point::RowsAtCompileTime, 1>>(face.data())
                  .cast<float>() *
              faceVectorStep) {}

    [[nodiscard]] int count() const { return count_; }
    [[nodiscard]] const Point& mean() const { return mean_; }
    /// The mean squared distance of its faces from their mean.
    [[nodiscard]] float variance() const { return variance_; }

    void add(const FaceMoments& other) {
        count_ += other.count_;
        const float share =
            static_cast<float>(other.count_) / static_cast<float>(std::max(count_, 1));
        const Point step = other.mean_ - mean_;
        variance_ += share * (other.variance_ - variance_ + (1 - share) * step.squaredNorm());
        mean_ += share * step;
    }

    /// The root of the mean squared distance between a face of this and a face of `other`.
    [[nodiscard]] float linkageTo(const FaceMoments& other) const {
        return std::sqrt((mean_ - other.mean_).squaredNorm() + variance_ + other.variance_);
    }

private:
    int count_ = 0;
    float variance_ = 0;
    Point mean_ = Point::Zero();
};

} // namespace semblance
