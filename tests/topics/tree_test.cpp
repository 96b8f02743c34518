#include "core/search/photo_vectors.h"
#include "core/settings/presets.h"
#include "core/topics/diagnostics.h"
#include "core/topics/hdla_trainer.h"
#include "core/topics/trainers.h"
#include "tests/support/photos.h"
#include "tests/support/test.h"

namespace semblance::test {
namespace {

constexpr Index subjects = 12;
constexpr Index subjectsInTheme = 4;

WordLayout threeKinds() {
    return {.groups = {{0, 48}}, .pictureGroups = {{48, 12, 0.25F}, {60, 12, 0.5F}}};
}

/// Photo i is of subject i % subjects, and has a little of another subject of the same theme.
Counts themedCounts(Index photos, Random& random) {
    Counts counts = Counts::Zero(photos, threeKinds().wordCount());
    for (Index photo = 0; photo < photos; ++photo) {
        const Index own = photo % subjects;
        const Index other = own - own % subjectsInTheme + random.below(subjectsInTheme);
        for (const auto& [subject, amount] : {std::pair(own, 12.0F), {other, 4.0F}}) {
            counts(photo, 4 * subject + random.below(4)) += amount;
            counts(photo, 48 + subject) += amount;
            counts(photo, 60 + subject) += amount;
        }
    }
    return counts;
}

std::shared_ptr<const TopicModel> trainedTree(const Counts& counts,
                                              std::initializer_list<const char*> changes) {
    Settings settings = loadPreset("recognise");
    for (const char* change : {"layers=24,6", "growth=0", "steps=300", "topics_per_photo=3",
                               "upper_topics_per_photo=1.3", "repeats=each"}) {
        applyAssignment(settings, change);
    }
    for (const char* change : changes) {
        applyAssignment(settings, change);
    }
    const auto trainer = makeTrainer(CountStream::over(counts), threeKinds(), settings.model,
                                     settings.topics, testSeed());
    while (!trainer->finished()) {
        trainer->step();
    }
    return trainer->model();
}

/// 1 − JS / ln 2, term by term and in double precision.
double similarityByDefinition(const Vector& one, const Vector& other) {
    const Eigen::ArrayXd p = one.transpose().cast<double>().array() / one.sum() + 1e-30;
    const Eigen::ArrayXd q = other.transpose().cast<double>().array() / other.sum() + 1e-30;
    return 1 - (p * (2 * p / (p + q)).log() + q * (2 * q / (p + q)).log()).sum() / 2 / std::log(2);
}

} // namespace

class TreeTest : public QObject {
    Q_OBJECT

    Random random_{static_cast<std::uint64_t>(testSeed())};
    Counts counts_ = themedCounts(240, random_);

private Q_SLOTS:
    void eachKindOfWordHasItsShareOfADocument() {
        const Matrix documents =
            DocumentForm::fit(counts_, threeKinds(), InputForm::Roots, 5).documents(counts_);
        for (const auto row : documents.rowwise()) {
            VERIFY_NEAR(row.head(48).sum(), 1.25, 1e-4);
            VERIFY_NEAR(row.segment(48, 12).sum(), 1.25, 1e-4);
            VERIFY_NEAR(row.tail(12).sum(), 2.5, 1e-4);
        }
    }

    void theLayersNarrowAndTheTopStaysSmall() {
        const HdlaOptions options = loadPreset("recognise").topics;
        QCOMPARE(fittedLayers(1024, options), std::vector({320, 64, 16}));
        QCOMPARE(fittedLayers(1'000'000, options), std::vector({1024, 140, 24}));
        for (int round = 0; round < 200; ++round) {
            const Index photos = 20 + random_.below(Index{1} << (1 + random_.below(20)));
            const std::vector<int> layers = fittedLayers(photos, options);
            QVERIFY(Index{2} * layers[0] <= photos + 1 && layers[0] > layers[1] &&
                    layers[1] > layers[2]);
            QVERIFY(layers[2] >= 2 && layers[2] <= 24);
        }
    }

    void anUpperTopicGathersOneThemeWithPositiveWeights() {
        const auto model = trainedTree(counts_, {});
        VERIFY_THAT(negativeShare(model->weights(1)), <, 0.02);
        const Matrix top = model->encode(counts_).back();
        Matrix byTheme = Matrix::Zero(top.cols(), subjects / subjectsInTheme);
        for (Index photo = 0; photo < top.rows(); ++photo) {
            Index topic = 0;
            top.row(photo).maxCoeff(&topic);
            ++byTheme(topic, photo % subjects / subjectsInTheme);
        }
        VERIFY_THAT(byTheme.rowwise().maxCoeff().sum() / byTheme.sum(), >, 0.85);
    }

    void aSignatureGivesTheInputThatTheCountsDo() {
        const auto model = trainedTree(counts_, {"steps=10"});
        const Signature photo = signaturesOf(counts_.topRows(1), *model).front();
        for (int topic = 0; topic < 24; ++topic) {
            const float input =
                model->inputOf({0, topic}, photo.allWords()).value_or(Column::Zero(1))[0];
            VERIFY_NEAR(1 / (1 + std::exp(-input)), photo.layers[0][topic], 1e-4);
        }
    }

    void topicsComparesTheLayersThatAreSet() {
        for (const auto& [setting, firstShare] :
             {std::pair("compare=first", 1.0), {"compare=top", 0.0}, {"compare=all", 0.5}}) {
            const auto model =
                topicModelFromBlob(trainedTree(counts_, {"steps=10", setting})->toBlob());
            const std::vector<Signature> photos = signaturesOf(counts_.topRows(6), *model);
            PhotoVectors vectors(*model);
            vectors.append(std::vector<PhotoKey>(6),
                           packedSignaturesOf(counts_.topRows(6), *model));
            const Column similarities = vectors.topicSimilarities(photos[0]);
            for (Index row = 0; const Signature& other : photos) {
                VERIFY_NEAR(similarities[row++],
                            std::lerp(similarityByDefinition(photos[0].layers[1], other.layers[1]),
                                      similarityByDefinition(photos[0].layers[0], other.layers[0]),
                                      firstShare),
                            2e-3);
            }
        }
    }

    void everyRivalTakesThreeKindsOfWordAndTheComparedLayersSize() {
        for (const char* rival :
             {"model=orsm", "model=rsm", "model=rap", "model=pam", "model=lda"}) {
            const auto model = topicModelFromBlob(
                trainedTree(counts_, {rival, "steps=10", "lda_steps=10"})->toBlob());
            QCOMPARE(model->layerSizes(), std::vector<Index>{24});
            const Matrix words = model->reconstruct(0, model->encode(counts_).front());
            VERIFY_NEAR(words.row(0).tail(12).sum(), 1.0 / 3, 1e-4);
        }
    }

    void aPresetForSizeKeepsRecognitionAndAnOlderLibraryGetsTheTree() {
        const Settings recognising = loadPreset("recognise");
        const Settings quick = loadPreset("quick", recognising);
        QVERIFY(quick.descriptor == recognising.descriptor && !lacksTree(quick));
        VERIFY_THAT(quick.topics.learning.steps, <, recognising.topics.learning.steps);
        QCOMPARE(recognitionOf(loadPreset("quick")), Recognition::None);

        const Settings stored =
            fromPreset(R"({"descriptor": "dinov2", "embedding": "siglip", "salience": 8,
            "upper_sparsity": [0], "upper_nonnegativity": [0], "growth": 0.5, "seed": 3})");
        QVERIFY(lacksTree(stored));
        QCOMPARE(describeChanges(recognising, withRecognition(stored, Recognition::ObjectsAndText)),
                 "seed=3");
    }
};

SEMBLANCE_TEST(TreeTest)

} // namespace semblance::test

#include "tree_test.moc"
