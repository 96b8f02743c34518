#include "core/hashing/methods.h"
#include "tests/support/matrices.h"
#include "tests/support/test.h"

namespace semblance::test {
namespace {

using Exact = MatrixOf<double>;
constexpr BitPenalties testedPenalties{.balance = 0.7F, .decorrelation = 0.3F};
constexpr Index clusters = 10;

struct ExactLayer {
    Exact weights;
    Exact hiddenBias;
    Exact visibleBias;

    [[nodiscard]] Exact up(const Matrix& visible) const {
        return visible.cast<double>().lazyProduct(weights).rowwise() + hiddenBias.row(0);
    }
};

HashLayer randomHashLayer(Random& random) {
    return {randomMatrix(5, 4, random) / 2, randomMatrix(1, 4, random) / 2,
            randomMatrix(1, 5, random) / 2};
}

double penaltyOf(const Exact& h) {
    return testedPenalties.balance * h.colwise().mean().squaredNorm() +
           testedPenalties.decorrelation *
               (h.transpose().lazyProduct(h) / h.rows() - Exact::Identity(h.cols(), h.cols()))
                   .squaredNorm();
}

/// The mean of −ln Σₕ exp(−E(v, h)), by enumerating the hidden states.
double freeEnergy(const ExactLayer& layer, const Matrix& visible) {
    const Exact input = layer.up(visible);
    double sum = 0;
    for (Index row = 0; row < input.rows(); ++row) {
        double weight = 0;
        for (int state = 0; state < 1 << input.cols(); ++state) {
            double lowering = visible.row(row).cast<double>().dot(layer.visibleBias.row(0));
            for (Index unit = 0; unit < input.cols(); ++unit) {
                lowering += (state >> unit) % 2 == 1 ? input(row, unit) : -input(row, unit);
            }
            weight += std::exp(lowering);
        }
        sum -= std::log(weight);
    }
    return sum / static_cast<double>(input.rows());
}

double gapToFiniteDifferences(const HashLayer& layer, const HashLayer& gradient,
                              const std::function<double(const ExactLayer&)>& objective) {
    constexpr double step = 1e-5;
    ExactLayer exact{layer.weights.cast<double>(), layer.hiddenBias.cast<double>(),
                     layer.visibleBias.cast<double>()};
    double gap = 0;
    const auto check = [&](Exact& parameters, const Matrix& claimed) {
        for (Index i = 0; i < parameters.size(); ++i) {
            parameters(i) += step;
            const double above = objective(exact);
            parameters(i) -= 2 * step;
            gap = std::max(gap, std::abs((above - objective(exact)) / (2 * step) - claimed(i)));
            parameters(i) += step;
        }
    };
    check(exact.weights, gradient.weights);
    check(exact.hiddenBias, gradient.hiddenBias);
    check(exact.visibleBias, gradient.visibleBias);
    return gap;
}

/// Row i is of cluster i % clusters.
Matrix clusteredPoints(Random& random) {
    return randomMatrix(clusters, 48, random).replicate(60, 1) +
           randomMatrix(60 * clusters, 48, random) / 3;
}

} // namespace

class MethodsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theAutoencodersGradientMatchesFiniteDifferences() {
        Random random(1);
        const HashLayer layer = randomHashLayer(random);
        const Matrix clean = randomMatrix(7, 5, random) / 2;
        const Matrix noisy = clean + randomMatrix(7, 5, random) / 4;
        const auto objective = [&](const ExactLayer& l) {
            const Exact h = l.up(noisy).array().tanh();
            const Exact rebuilt =
                (h.lazyProduct(l.weights.transpose()).rowwise() + l.visibleBias.row(0))
                    .array()
                    .tanh();
            return (rebuilt - clean.cast<double>()).squaredNorm() / 2 / 7 + penaltyOf(h);
        };
        VERIFY_THAT(
            gapToFiniteDifferences(layer, autoencoderGradient(layer, clean, noisy, testedPenalties),
                                   objective),
            <, 1e-4);
    }

    void theRbmsGradientMatchesFiniteDifferences() {
        constexpr float beta = 2;
        Random random(2);
        const HashLayer layer = randomHashLayer(random);
        const Matrix data = signsOf(randomMatrix(7, 5, random));
        const Matrix dreamed = signsOf(randomMatrix(7, 5, random));
        const auto objective = [&](const ExactLayer& l) {
            return freeEnergy(l, data) - freeEnergy(l, dreamed) +
                   penaltyOf((beta * l.up(data)).array().tanh());
        };
        VERIFY_THAT(gapToFiniteDifferences(
                        layer, rbmGradient(layer, data, dreamed, testedPenalties, beta), objective),
                    <, 1e-4);
    }

    void everyMethodKeepsPlantedClustersTogether() {
        Random random(3);
        const Matrix points = clusteredPoints(random);
        Job job;
        for (const auto& [name, fit] : hashingMethods) {
            const Hasher hash = fit(points.topRows(400), 32, random, job);
            const Codes learned = codesOf(hash(points.topRows(400)));
            const Codes fresh = codesOf(hash(points.bottomRows(200)));
            int right = 0;
            for (Index i = 0; i < fresh.cols(); ++i) {
                right +=
                    nearestCodes(learned, fresh.col(i), 1).front().column % clusters == i % clusters
                        ? 1
                        : 0;
            }
            QVERIFY2(right >= 190, name.data());
        }
    }

    void theConstraintsBalanceAndDecorrelateTheBits() {
        Random random(4);
        const Matrix points = randomMatrix(1000, 24, random).array().exp();
        const HetdhOptions options{.autoencoders = {64, 64, 64}, .steps = 400};
        Job job;
        const BitQuality with = qualityOf(fitHetdh(points, 16, options, random, job)(points));
        const BitQuality without =
            qualityOf(fitHetdh(points, 16, options.withoutConstraints(), random, job)(points));
        VERIFY_THAT(with.imbalance, <, without.imbalance);
        VERIFY_THAT(with.correlation, <, without.correlation);
    }

    void itqIsARotationThatFindsAPlantedCube() {
        Random random(5);
        const Matrix corners = signsOf(randomMatrix(500, 2, random));
        const Matrix turn{{0.6F, 0.8F, 0}, {0, 0, 1}};
        const Matrix points = corners.lazyProduct(turn) + randomMatrix(500, 3, random) / 20;
        Job job;
        const Projection hash = fitItq(points, 2, random, job);
        VERIFY_THAT(
            largestGap(hash.axes.lazyProduct(hash.axes.transpose()), Matrix::Identity(2, 2)), <,
            1e-3);
        VERIFY_THAT((hash(points).cwiseAbs().array() - 1).abs().mean(), <, 0.1);
    }
};

SEMBLANCE_TEST(MethodsTest)

} // namespace semblance::test

#include "methods_test.moc"
