#include "core/base/error.h"
#include "core/base/products.h"
#include "core/topics/baselines/allocation.h"
#include "core/topics/baselines/orsm.h"
#include "core/topics/baselines/rap.h"
#include "core/topics/diagnostics.h"
#include "core/topics/sampling.h"
#include "tests/study/planted.h"
#include "tests/support/matrices.h"
#include "tests/support/test.h"

namespace semblance::test {
namespace {

/// R²: the share of the variance of `target` that a linear mixture of the columns accounts for.
float explainedShare(const Matrix& columns, const Column& target) {
    const Matrix x = columns.rowwise() - columns.colwise().mean();
    Column rest = (target.array() - target.mean()).matrix().normalized();
    std::vector<Column> basis;
    for (Column axis : x.colwise()) {
        for (const Column& earlier : basis) {
            axis -= earlier.dot(axis) * earlier;
        }
        if (axis.norm() > 1e-3F) {
            basis.emplace_back(axis.normalized());
            rest -= basis.back().dot(rest) * basis.back();
        }
    }
    return 1 - rest.squaredNorm();
}

void addEachModel() {
    QTest::addColumn<int>("kind");
    QTest::addColumn<bool>("raw");
    for (int kind = 0; const std::string_view name : modelNames) {
        QTest::addRow("%s", std::string(name).c_str()) << kind << false;
        QTest::addRow("%s, raw", std::string(name).c_str()) << kind++ << true;
    }
}

ModelOptions fetchedModel() {
    QFETCH(const int, kind);
    return {.kind = static_cast<ModelKind>(kind), .allocation = {.superTopics = 4}};
}

HdlaOptions fetchedOptions(int steps) {
    QFETCH(const bool, raw);
    return {.layers = {16, 12},
            .input = raw ? InputForm::Raw : InputForm::Roots,
            .learning = {.rate = raw ? 0.003F : 0.01F, .steps = steps}};
}

BoltzmannLayer randomSoftmaxLayer(Index words, Index topics, float scale, Random& random) {
    return {.units = VisibleUnits::Softmax,
            .weights = scale * randomMatrix(words, topics, random),
            .hiddenBias = randomMatrix(1, topics, random),
            .visibleBias = randomMatrix(1, words, random),
            .visibleCentre = Vector::Zero(words),
            .hiddenCentre = Vector::Zero(topics)};
}

} // namespace

class RivalsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void recoversPlantedTopics_data() { addEachModel(); }
    void recoversPlantedTopics() {
        const auto model = Planted(400, 1).learn(fetchedModel(), fetchedOptions(3000));
        const Planted unseen(200, 2);
        const std::vector<Matrix> layers = model->encode(unseen.counts);
        for (Index planted = 0; planted < Planted::topics; ++planted) {
            Column ownWords = Column::Zero(unseen.counts.cols());
            ownWords.segment(planted * Planted::wordsPerTopic, Planted::wordsPerTopic).setOnes();
            // An undirected model spreads a topic over several units. By chance alone, this many
            // would account for a quarter of its words and a tenth of its documents.
            VERIFY_THAT(explainedShare(model->weights(0), ownWords), >, 0.9);
            VERIFY_THAT(explainedShare(layers[0], unseen.shares.col(planted)), >, 0.8);
        }
        // A document has 20 of the 60 words.
        const int top = static_cast<int>(layers.size()) - 1;
        VERIFY_THAT(perplexity(unseen.counts, model->reconstruct(top, layers.back())), <, 28);
    }

    void keepsTheContractOfATopicModel_data() { addEachModel(); }
    void keepsTheContractOfATopicModel() {
        Planted planted(70, 3);
        planted.words.groups = {{0, 40, 1}, {40, 20, 0.6F}};
        planted.counts.row(5).setZero();
        ModelOptions kind = fetchedModel();
        kind.allocation.steps = 20;
        kind.trials = 3;
        HdlaOptions options = fetchedOptions(20);
        options.learning.visibleStep = VisibleStep::Sampled;
        const auto model = planted.learn(kind, options);
        const Bytes blob = model->toBlob();
        QVERIFY(planted.learn(kind, options)->toBlob() == blob);
        QVERIFY(planted.learn(kind, options, 1)->toBlob() != blob);

        const Matrix top = model->encode(planted.counts).back();
        QCOMPARE(top.cols(), 12);
        QVERIFY((top.array() >= 0 && top.array() <= 1).all());
        VERIFY_THAT(largestGap(model->encode(planted.counts.row(66)).back(), top.row(66)), <, 1e-4);
        const int layer = static_cast<int>(model->layerSizes().size()) - 1;
        Random random(0);
        for (const Matrix& state : {top, model->drawTop(top, random), Matrix(0 * top)}) {
            const Matrix sums = model->reconstruct(layer, state).rowwise().sum();
            VERIFY_THAT(largestGap(sums, Matrix::Ones(top.rows(), 1)), <, 1e-4);
        }
        QCOMPARE(largestGap(topicModelFromBlob(blob)->encode(planted.counts).back(), top), 0.0F);
        for (std::size_t size = 0; size < blob.size(); size += 1 + size / 3) {
            QVERIFY_THROWS_EXCEPTION(Error,
                                     std::ignore = topicModelFromBlob(std::span(blob).first(size)));
        }
    }

    void learnsFromASinglePhoto_data() { addEachModel(); }
    void learnsFromASinglePhoto() {
        const Planted one(1, 4);
        const auto model = one.learn(fetchedModel(), fetchedOptions(50));
        QVERIFY(!hasDiverged(*model));
        QVERIFY(model->encode(one.counts).back().allFinite());
    }

    void ldaIsExactWhereTopicsShareNoWords() {
        const AllocationParameters model{Matrix{{0.5F, 0.5F, 0, 0}, {0, 0, 0.2F, 0.8F}},
                                         Matrix{{0.5F, 0.5F}}, 1, 5};
        const Allocated found = allocate(model, Matrix{{3, 4, 1, 1}});
        VERIFY_THAT(largestGap(found.proportions, Matrix{{7.5F / 10, 2.5F / 10}}), <, 1e-6);
    }

    void pachinkoReachesTheFixedPointOfTheUpdateForEachWord() {
        Random random(5);
        const AllocationParameters model{drawDirichlet(Matrix::Ones(4, 9), random),
                                         Matrix{{2, 1, 0.5F, 0.2F}, {0.3F, 0.4F, 1, 3}}, 0.7F,
                                         3000};
        const Matrix document{{3, 0, 1, 6, 2, 0, 0, 4, 1}};
        const Matrix n = allocate(model, document).pathCounts;
        Matrix next = Matrix::Zero(2, 4);
        for (Index word = 0; word < document.cols(); ++word) {
            Matrix path(2, 4);
            for (Index s = 0; s < 2; ++s) {
                for (Index k = 0; k < 4; ++k) {
                    path(s, k) = (n.row(s).sum() + model.rootPrior) *
                                 (n(s, k) + model.topicPriors(s, k)) /
                                 (n.row(s).sum() + model.topicPriors.row(s).sum()) *
                                 model.topicWords(k, word);
                }
            }
            next += document(word) * path / path.sum();
        }
        VERIFY_THAT(largestGap(next, n), <, 1e-3);
    }

    void pachinkoRecoversPlantedSuperTopics() {
        // About one start in four ends in a local optimum.
        int recovered = 0;
        for (int seed = 0; seed < 8; ++seed) {
            const auto model =
                Planted(400, 6, true)
                    .learn({.kind = ModelKind::Pam, .allocation = {.superTopics = 2}},
                           {.layers = {12}}, seed);
            const auto& found = dynamic_cast<const Allocation&>(*model).parameters();
            const Matrix words = found.topicPriors * found.topicWords;
            const Column inFirstGroup = words.leftCols(words.cols() / 2)
                                            .rowwise()
                                            .sum()
                                            .cwiseQuotient(words.rowwise().sum());
            recovered += inFirstGroup.maxCoeff() > 0.9 && inFirstGroup.minCoeff() < 0.1 ? 1 : 0;
        }
        VERIFY_THAT(recovered, >=, 4);
    }

    void orsmMeanFieldIsNearTheExactPosterior() {
        Random random(7);
        const BoltzmannLayer layer = randomSoftmaxLayer(5, 4, 0.2F, random);
        const Matrix document{{3, 0, 0, 1, 0}};
        constexpr float hiddenWords = 6;
        // Summing the hidden words out leaves the softmax's normaliser to their number.
        Matrix exact = Matrix::Zero(1, 4);
        float total = 0;
        for (int state = 0; state < 16; ++state) {
            const Matrix h = Matrix::NullaryExpr(1, 4, [state](Index, Index unit) {
                return static_cast<float>((state >> unit) % 2);
            });
            const Matrix input = rowProducts(h, layer.weights);
            const float weight =
                std::exp(rowProducts(document, input)(0) + rowProducts(h, layer.hiddenBias)(0)) *
                std::pow((input + layer.visibleBias).array().exp().sum(), hiddenWords);
            for (Index unit = 0; unit < exact.size(); ++unit) {
                exact(unit) += weight * h(unit);
            }
            total += weight;
        }
        exact /= total;
        VERIFY_THAT(largestGap(orsmPosterior(layer, document, hiddenWords / 4).hidden, exact), <,
                    0.02);
        VERIFY_THAT(largestGap(layer.hiddenGiven(document), exact), >, 0.05);
    }

    void eachSuccessfulTrialMultipliesARateByItsWeight() {
        Random random(8);
        const BoltzmannLayer layer = randomSoftmaxLayer(4, 2, 1, random);
        const Matrix rates = poissonRates(layer, Matrix{{0, 0}, {0.5F, 0}}, 4);
        VERIFY_THAT(largestGap(rates.row(0).array().log(), layer.visibleBias), <, 1e-5);
        VERIFY_THAT(largestGap((rates.row(1).array() / rates.row(0).array()).log(),
                               2 * layer.weights.col(0).transpose()),
                    <, 1e-5);
    }

    void drawsHaveTheirDistributionsMoments() {
        constexpr Index draws = 20'000;
        Random random(9);
        const auto verifyMoments = [](const Column& values, double mean, double variance) {
            const Eigen::ArrayXd all = values.cast<double>();
            VERIFY_NEAR(all.mean(), mean, 4 * std::sqrt(variance / draws));
            VERIFY_NEAR((all - mean).square().mean() / variance, 1, 0.1);
        };
        for (const float rate : {0.2F, 7.0F, 1200.0F}) {
            verifyMoments(drawPoisson(Matrix::Constant(draws, 1, rate), random), rate, rate);
        }
        verifyMoments(drawBinomial(Matrix::Constant(draws, 1, 0.3F), 5, random), 0.3, 0.21 / 5);
        const Matrix shares = drawDirichlet(Matrix{{0.3F, 1.7F, 3}}.replicate(draws, 1), random);
        verifyMoments(shares.col(0), 0.06, 0.06 * 0.94 / 6);
        verifyMoments(shares.col(2), 0.6, 0.6 * 0.4 / 6);
    }
};

SEMBLANCE_TEST(RivalsTest)

} // namespace semblance::test

#include "rivals_test.moc"
