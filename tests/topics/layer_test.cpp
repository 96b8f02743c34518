#include "core/topics/contrastive_divergence.h"
#include "core/topics/layer_ascent.h"
#include "tests/support/matrices.h"
#include "tests/support/test.h"
#include "tests/topics/enumerated_model.h"

namespace semblance::test {
namespace {

constexpr int documentLength = 3;

/// The kind of layer that the current row of addTinyLayers() asks for.
BoltzmannLayer tinyLayer() {
    QFETCH(const bool, softmax);
    QFETCH(const bool, biasPerWord);
    QFETCH(const int, seed);
    Random random(seed);
    return {.units = softmax ? VisibleUnits::Softmax : VisibleUnits::Bernoulli,
            .biasPerWord = biasPerWord,
            .weights = 0.7F * randomMatrix(4, 3, random),
            .hiddenBias = 0.4F * randomMatrix(1, 3, random),
            .visibleBias = 0.5F * randomMatrix(1, 4, random),
            .visibleCentre = 0.4F * randomMatrix(1, 4, random).cwiseAbs(),
            .hiddenCentre = 0.3F * randomMatrix(1, 3, random).cwiseAbs()};
}

void addTinyLayers() {
    QTest::addColumn<bool>("softmax");
    QTest::addColumn<bool>("biasPerWord");
    QTest::addColumn<int>("seed");
    for (const int seed : {1, 2}) {
        QTest::addRow("RBM %d", seed) << false << false << seed;
        QTest::addRow("RSM %d", seed) << true << true << seed;
        QTest::addRow("RSM of one length %d", seed) << true << false << seed;
    }
}

Phase phaseOf(const BoltzmannLayer& layer, const Matrix& visible) {
    return {visible, layer.hiddenGiven(visible)};
}

/// The weights', then the hidden and the visible biases', in one row.
Matrix flattenedGradient(const BoltzmannLayer& layer, const Phase& data, const Phase& model,
                         Constraints constraints) {
    const BatchGradient gradient(layer, data, model, constraints);
    const Index units = layer.weights.rows();
    std::vector<float> all;
    for (const Matrix& part : std::initializer_list<Matrix>{
             gradient.weights(0, units), gradient.hiddenBias(), gradient.visibleBias(0, units)}) {
        all.insert(all.end(), elements(part).begin(), elements(part).end());
    }
    return Vector::Map(all.data(), std::ssize(all));
}

/// Central differences, in the order of flattenedGradient().
Matrix numericGradient(BoltzmannLayer layer,
                       const std::function<double(const BoltzmannLayer&)>& objective) {
    constexpr float step = 1.0F / 512;
    std::vector<float> slopes;
    for (const std::span<float> parameters :
         {elements(layer.weights), elements(layer.hiddenBias), elements(layer.visibleBias)}) {
        for (float& parameter : parameters) {
            const float own = parameter;
            parameter = own + step;
            const double above = objective(layer);
            parameter = own - step;
            slopes.push_back(static_cast<float>((above - objective(layer)) / (2 * step)));
            parameter = own;
        }
    }
    return Vector::Map(slopes.data(), std::ssize(slopes));
}

} // namespace

class LayerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void conditionalsMatchEnumeration_data() { addTinyLayers(); }
    void conditionalsMatchEnumeration() {
        const BoltzmannLayer layer = tinyLayer();
        const EnumeratedModel exact(layer, documentLength);
        for (const Matrix& v : exact.visibleStates()) {
            VERIFY_THAT(largestGap(layer.hiddenGiven(v), exact.expectedHidden(v)), <, 1e-5);
        }
        const Column length = Column::Constant(1, documentLength);
        for (const Matrix& h : exact.hiddenStates()) {
            VERIFY_THAT(largestGap(layer.visibleGiven(h, length), exact.expectedVisible(h)), <,
                        1e-5);
        }
    }

    void gradientIsThatOfTheLikelihood_data() { addTinyLayers(); }
    void gradientIsThatOfTheLikelihood() {
        const BoltzmannLayer layer = tinyLayer();
        const EnumeratedModel exact(layer, documentLength);
        const Matrix& first = exact.visibleStates()[5];
        const Matrix& second = exact.visibleStates()[14];
        Matrix batch(2, first.cols());
        batch << first, second;
        const Matrix expected = numericGradient(layer, [&](const BoltzmannLayer& moved) {
            const EnumeratedModel model(moved, documentLength);
            return std::log(model.probability(first) * model.probability(second)) / 2;
        });
        Matrix mean = Matrix::Zero(1, expected.cols());
        for (const Matrix& dreamt : exact.visibleStates()) {
            mean += static_cast<float>(exact.probability(dreamt)) *
                    flattenedGradient(layer, phaseOf(layer, batch),
                                      phaseOf(layer, dreamt.replicate(2, 1)), {});
        }
        VERIFY_THAT(expected.norm(), >, 0.1);
        VERIFY_THAT(largestGap(mean, expected), <, 1e-3);
    }

    void aLongChainReachesTheModelsDistribution_data() { addTinyLayers(); }
    void aLongChainReachesTheModelsDistribution() {
        constexpr Index chains = 5000;
        const BoltzmannLayer layer = tinyLayer();
        const EnumeratedModel exact(layer, documentLength);
        Matrix expected = Matrix::Zero(1, layer.weights.rows());
        for (const Matrix& v : exact.visibleStates()) {
            expected += static_cast<float>(exact.probability(v)) * v;
        }
        Random random(7);
        const Phase start = phaseOf(layer, exact.visibleStates().front().replicate(chains, 1));
        const Phase end = runGibbsChain(layer, start, 25, VisibleStep::Sampled, random);
        VERIFY_THAT(largestGap(end.visible.colwise().mean(), expected), <, 0.05);
    }

    void penaltiesMatchFiniteDifferences_data() { addTinyLayers(); }
    void penaltiesMatchFiniteDifferences() {
        const BoltzmannLayer layer = tinyLayer();
        const Matrix visible = EnumeratedModel(layer, documentLength).visibleStates()[6];
        // With the same phase on both sides, only the penalties remain.
        const Phase phase = phaseOf(layer, visible);
        const auto gradient = [&](Constraints constraints) {
            return flattenedGradient(layer, phase, phase, constraints);
        };
        const Matrix barrier = numericGradient(layer, [](const BoltzmannLayer& moved) {
            return -0.5 * 1.5 * moved.weights.cwiseMin(0).squaredNorm();
        });
        VERIFY_THAT(barrier.norm(), >, 0.1);
        VERIFY_THAT(largestGap(gradient({.nonnegativity = 1.5F}), barrier), <, 2e-3);
        const Matrix sparsity = numericGradient(layer, [&](const BoltzmannLayer& moved) {
            return -0.8 * EnumeratedModel(moved, documentLength).expectedHidden(visible).sum();
        });
        VERIFY_THAT(sparsity.norm(), >, 0.1);
        VERIFY_THAT(largestGap(gradient({.sparsity = 0.8F}), sparsity), <, 1e-3);
    }

    void doubledWeightsActAsWeightsTwiceAsLarge_data() { addTinyLayers(); }
    void doubledWeightsActAsWeightsTwiceAsLarge() {
        BoltzmannLayer doubled = tinyLayer();
        BoltzmannLayer large = doubled;
        doubled.up = doubled.down = 2;
        large.weights *= 2;
        const EnumeratedModel exact(large, documentLength);
        const Matrix& v = exact.visibleStates()[9];
        const Matrix& h = exact.hiddenStates()[5];
        VERIFY_THAT(largestGap(doubled.hiddenGiven(v), exact.expectedHidden(v)), <, 1e-5);
        VERIFY_THAT(largestGap(doubled.visibleGiven(h, Column::Constant(1, documentLength)),
                               exact.expectedVisible(h)),
                    <, 1e-5);
    }

    void aStepInPiecesIsTheWholeStep_data() { addTinyLayers(); }
    void aStepInPiecesIsTheWholeStep() {
        const BoltzmannLayer before = tinyLayer();
        const std::vector<Matrix> states = EnumeratedModel(before, documentLength).visibleStates();
        const Constraints constraints{.nonnegativity = 1.5F, .sparsity = 0.8F};
        Matrix data(3, before.weights.rows());
        Matrix model = data;
        data << states[5], states[14], states[9];
        model << states[2], states[6], states[11];
        const BatchGradient whole(before, phaseOf(before, data), phaseOf(before, model),
                                  constraints);

        BoltzmannLayer layer = before;
        BatchGradient pieces(layer, 3, constraints);
        pieces.add(1, phaseOf(layer, data.bottomRows(2)), phaseOf(layer, model.bottomRows(2)));
        pieces.add(0, phaseOf(layer, data.topRows(1)), phaseOf(layer, model.topRows(1)));
        LayerAscent ascend(OptimiserKind::Sgd);
        ascend(layer, pieces, {.rate = 0.5F, .hiddenBiasDamping = 2});
        const Index units = before.weights.rows();
        VERIFY_THAT(largestGap(layer.weights, before.weights + whole.weights(0, units) / 2), <,
                    1e-5);
        VERIFY_THAT(
            largestGap(layer.visibleBias, before.visibleBias + whole.visibleBias(0, units) / 2), <,
            1e-5);
        VERIFY_THAT(largestGap(layer.hiddenBias, before.hiddenBias + whole.hiddenBias() / 4), <,
                    1e-5);
    }

    void recentringLeavesTheDistributionAsItWas_data() { addTinyLayers(); }
    void recentringLeavesTheDistributionAsItWas() {
        const BoltzmannLayer before = tinyLayer();
        const EnumeratedModel exact(before, documentLength);
        const Phase phase = phaseOf(before, exact.visibleStates()[6]);
        BoltzmannLayer layer = before;
        Random random(5);
        LayerAscent ascend(OptimiserKind::Sgd);
        ascend(layer, {layer, phase, phase, {}},
               {.centreShift = randomMatrix(1, layer.weights.cols(), random)});
        VERIFY_THAT(largestGap(layer.hiddenCentre, before.hiddenCentre), >, 0.1);
        const EnumeratedModel shifted(layer, documentLength);
        for (const Matrix& v : exact.visibleStates()) {
            VERIFY_THAT(std::abs(shifted.probability(v) - exact.probability(v)), <, 1e-5);
        }
    }

    void adamFollowsItsPublishedRule() {
        Random random(4);
        Optimiser adam(OptimiserKind::Adam);
        Matrix actual = randomMatrix(1, 37, random);
        Matrix expected = actual;
        Matrix m = Matrix::Zero(1, 37);
        Matrix v = m;
        for (int t = 1; t <= 20; ++t) {
            const Matrix g = randomMatrix(1, 37, random);
            adam.ascend(elements(actual), elements(g), 0.01F);
            m = 0.9F * m + 0.1F * g;
            v = 0.999F * v + 0.001F * g.cwiseAbs2();
            expected.array() += 0.01F * m.array() / (1 - std::pow(0.9, t)) /
                                (v.array() / (1 - std::pow(0.999, t))).sqrt();
        }
        VERIFY_THAT(largestGap(actual, expected), <, 1e-5);
    }
};

SEMBLANCE_TEST(LayerTest)

} // namespace semblance::test

#include "layer_test.moc"
