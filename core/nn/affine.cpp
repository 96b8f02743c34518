#include "core/nn/affine.h"

#include "core/base/error.h"
#include "core/base/translate.h"

namespace semblance {
namespace {

/// The products that share one sum of 16 bits: some of the inputs from `first` on, in pairs.
template <Index Size>
auto weightsOfSum(const Vector& row, Index first) {
    return Eigen::Map<const Eigen::Array<float, 2, Size / 2>, 0, Eigen::OuterStride<4>>(
        &row[first]);
}

/// Calls `visit` with the first input of each sum.
template <Index Size, typename Visit>
void forEachSum(Index depth, const Visit& visit) {
    for (Index run = 0; run < depth; run += 2 * Size) {
        visit(run);
        visit(run + 2);
    }
}

/// The largest total of the weights of one sign in any sum.
template <Index Size>
float largestSumOf(const Vector& row) {
    float largest = 1e-20F;
    forEachSum<Size>(row.size(), [&](Index first) {
        const auto weights = weightsOfSum<Size>(row, first);
        largest = std::max(largest, (weights.abs().sum() + std::abs(weights.sum())) / 2);
    });
    return largest;
}

/// The nearest whole numbers to `exact` that fit a byte, and of which no sum passes
/// largestWeightSum.
template <Index Size>
Vector roundedWithinSums(const Vector& exact) {
    Vector whole = exact.array().rint().min(127).max(-127);
    forEachSum<Size>(exact.size(), [&](Index first) {
        for (const float sign : {1.0F, -1.0F}) {
            const auto own = sign * weightsOfSum<Size>(whole, first);
            while (own.max(0).sum() > largestWeightSum) {
                Index inPair = 0;
                Index pair = 0;
                (own > 0)
                    .select(own - sign * weightsOfSum<Size>(exact, first), -1e9F)
                    .maxCoeff(&inPair, &pair);
                whole[first + 4 * pair + inPair] -= sign;
            }
        }
    });
    return whole;
}

/// Turns an output's weights into whole numbers, and returns what 1 stands for. A finer step than
/// the largest sum allows costs that sum something, and gains on all the others.
template <Index Size>
float quantiseWeights(Vector& row) {
    const Vector exact = row;
    const float coarsest = largestSumOf<Size>(exact) / largestWeightSum;
    float best = coarsest;
    float leastError = std::numeric_limits<float>::infinity();
    // A short sum gains nothing by it.
    const std::array steps{coarsest, 0.94F * coarsest, 0.88F * coarsest};
    for (const float step : std::span(steps).first(Size > 4 ? steps.size() : 1)) {
        const Vector whole = roundedWithinSums<Size>(exact / step);
        if (const float error = (step * whole - exact).squaredNorm(); error < leastError) {
            leastError = error;
            best = step;
            row = whole;
        }
    }
    return best;
}

void addTensors(TensorWriter& out, const std::string& name, const MatrixOf<std::int8_t>& strips,
                const Matrix& terms, SumRun run) {
    out.add(name + ".strips", strips);
    out.add(name + ".terms", terms);
    out.add(name + ".run",
            MatrixOf<std::int8_t>::Constant(1, 1, static_cast<std::int8_t>(run)).eval());
}

} // namespace

ByteWeights::ByteWeights(const Matrix& weights, const Vector& bias, SumRun run)
    : strips(bias.size() / stripWidth, weights.cols() * stripWidth),
      terms(3 * bias.size() / bytePanelWidth, bytePanelWidth) {
    const Index depth = weights.cols();
    for (Index output = 0; output < bias.size(); ++output) {
        Vector row = weights.row(output);
        const float step = run == SumRun::Long ? quantiseWeights<8>(row) : quantiseWeights<4>(row);
        Eigen::Map<MatrixOf<std::int8_t>>(strips.row(output / stripWidth).data(), depth / 4,
                                          4 * stripWidth)
            .middleCols<4>(4 * (output % stripWidth)) =
            Matrix::Map(row.data(), depth / 4, 4).cast<std::int8_t>();
        terms.block<3, 1>(output / bytePanelWidth * 3, output % bytePanelWidth) << step, row.sum(),
            bias[output];
    }
}

AffineLayer AffineLayer::of(const Tensors& tensors, const std::string& name) {
    Vector bias = tensors.vector(name + ".bias");
    return {.weights = tensors.matrix(name + ".weight", bias.size()), .bias = std::move(bias)};
}

// Inputs and weights each take the root of the norm's scale, as in Xiao et al.'s SmoothQuant. Given
// whole to either, it leaves that side outliers which cost DINOv2's tokens half again the error.
AffineLayer AffineLayer::afterNorm(const Tensors& tensors, const std::string& norm) && {
    constexpr float faintestScale = 1e-3F;
    const Vector scale = tensors.vector(norm + ".weight");
    gain = scale.cwiseAbs().cwiseMax(faintestScale).cwiseSqrt();
    bias += tensors.vector(norm + ".bias").lazyProduct(weights.transpose());
    const Vector rest = scale.cwiseQuotient(gain);
    for (auto row : weights.rowwise()) {
        row.array() *= rest.array();
    }
    return std::move(*this);
}

AffineLayer AffineLayer::scaledBy(const Vector& scale) && {
    weights.array().colwise() *= scale.transpose().array();
    bias.array() *= scale.array();
    return std::move(*this);
}

AffineLayer AffineLayer::beside(const AffineLayer& other) const {
    const Index outputs = bias.size() + other.bias.size();
    return {(Matrix(outputs, weights.cols()) << weights, other.weights).finished(),
            (Vector(outputs) << bias, other.bias).finished(), gain};
}

void AffineLayer::writeTo(TensorWriter& out, const std::string& name, SumRun run) const {
    if (bias.size() % bytePanelWidth != 0) {
        throw Error(translate("the outputs of {} are no multiple of {}", name, bytePanelWidth));
    }
    const Index depth = (weights.cols() + rotationBlock - 1) / rotationBlock * rotationBlock;
    Matrix rotated(bias.size(), depth);
    Vector row(depth);
    for (Index output = 0; output < bias.size(); ++output) {
        row.setZero().head(weights.cols()) = weights.row(output) / rotationSize;
        rotateRow(elements(row));
        for (Index block = 0; block < depth; block += 4 * quadStride) {
            Matrix::Map(&rotated(output, block), quadStride, 4) =
                Matrix::Map(&row[block], 4, quadStride).transpose();
        }
    }
    const ByteWeights bytes(rotated, bias, run);
    addTensors(out, name, bytes.strips, bytes.terms, run);
    if (gain.size() > 0) {
        out.add(name + ".gain", gain);
    }
}

void AffineLayer::writeBlank(TensorWriter& out, const std::string& name, Index inputs,
                             Index outputs) {
    addTensors(out, name, MatrixOf<std::int8_t>::Zero(outputs, inputs), Matrix::Zero(3, outputs),
               SumRun::Long);
}

} // namespace semblance
