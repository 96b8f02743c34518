#include "core/base/random.h"
#include "core/indexing/plan.h"
#include "core/settings/presets.h"
#include "tests/support/photos.h"
#include "tests/support/test.h"

#include <fmt/ranges.h>

namespace semblance::test {

class PlanTest : public QObject {
    Q_OBJECT

    const Settings both_ = withRecognition({}, Recognition::ObjectsAndText);
    const Settings objects_ = withRecognition({}, Recognition::Objects);

    /// Such as "analyse siglip 1000, train, adopt".
    static QString planFor(const LibraryState& library, const Goal& goal) {
        constexpr std::array verbs{"download",         "analyse", "encode",       "train",
                                   "change embedding", "adopt",   "keep settings"};
        std::vector<std::string> words;
        for (const Step& step : plan(library, goal)) {
            std::string& text = words.emplace_back(verbs.at(static_cast<std::size_t>(step.kind)));
            for (const Analyser* analyser : step.analysers) {
                text += fmt::format(" {}", analyser->kind.id);
            }
            text += step.most ? fmt::format(" {}", step.most.value_or(0)) : "";
        }
        return QString::fromStdString(fmt::format("{}", fmt::join(words, ", ")));
    }

    static LibraryState unanalysed(std::int64_t photos) {
        LibraryState library{photos};
        for (const Analyser* analyser : allAnalysers()) {
            library.lacking[analyser] = photos;
        }
        return library;
    }

private Q_SLOTS:
    void textComesFirstAndOneModelIsTrained() {
        LibraryState library = unanalysed(5000);
        library.withoutWeights = {&siglipAnalyser, &dinov2Analyser};
        QCOMPARE(planFor(library, {.settings = both_, .mayDownload = true, .isWatched = true}),
                 "analyse colour_layout, download siglip, analyse siglip, download dinov2, "
                 "analyse dinov2, train, adopt");
        QVERIFY(!planFor(library, {.settings = both_}).contains("download"));
    }

    void facesComeLastAndOnlyWhenTurnedOn() {
        LibraryState library = unanalysed(5000);
        Goal goal{.settings = objects_, .mayDownload = true};
        QVERIFY(!planFor(library, goal).contains("faces"));
        goal.switchedOn = {&faceAnalyser};
        QVERIFY(planFor(library, goal).endsWith("train, adopt, analyse faces"));
        goal.need = Need::Switched;
        QCOMPARE(planFor(library, goal), "analyse faces");

        // A search waits for a few photos' faces, and recognition never downloads their weights.
        goal.need = Need::Search;
        QVERIFY(!planFor(library, goal).contains("faces"));
        library.lacking[&faceAnalyser] = 3;
        QVERIFY(planFor(library, goal).endsWith("analyse faces"));
        library.withoutWeights = {&faceAnalyser};
        goal.need = Need::Snapshot;
        QVERIFY(!planFor(library, goal).contains("faces"));
    }

    void hoursOfRecognitionAreWorthAModelMeanwhile() {
        LibraryState library = unanalysed(50'000);
        library.lacking[&siglipAnalyser] -= 300;
        const Goal goal{.settings = both_, .isWatched = true};
        QCOMPARE(planFor(library, goal), "analyse colour_layout, analyse siglip 700, train, adopt, "
                                         "analyse siglip, analyse dinov2, train, adopt");
        QVERIFY(recognitionOf(plan(library, goal).at(2).settings) == Recognition::None);
        QCOMPARE(planFor(library, {.settings = both_}).count("train"), 1);
    }

    void newPhotosGoIntoTheModelInHandFirst() {
        LibraryState library = unanalysed(100);
        library.current = {objects_};
        QCOMPARE(planFor(library, {.settings = both_}),
                 "analyse colour_layout, analyse dinov2, encode, analyse siglip, train, adopt");
    }

    void anEmbeddingLeavesAModelWithoutPictureWordsAsItIs() {
        LibraryState library = unanalysed(100);
        library.current = {Settings()};
        Settings withText;
        withText.descriptor.embedding = EmbeddingKind::Siglip;
        QCOMPARE(planFor(library, {.settings = withText}),
                 "analyse colour_layout, encode, analyse siglip, change embedding, adopt");
    }

    void aSearchNeverRetrains() {
        LibraryState library = unanalysed(100);
        const Goal search{.need = Need::Search};
        QCOMPARE(planFor(library, search), "train, adopt");
        library.current = {.settings = objects_, .isOutgrown = true};
        QCOMPARE(planFor(library, search), "analyse dinov2, encode");
    }

    void theStoredModelAnswersWithoutItsWeights() {
        const LibraryState library{.photos = 9,
                                   .current = ModelState{objects_},
                                   .lacking = {{&dinov2Analyser, 1}},
                                   .withoutWeights = {&dinov2Analyser}};
        QCOMPARE(planFor(library, {.settings = objects_}), "encode, keep settings");
        QVERIFY(planFor(library, {.need = Need::Library, .settings = objects_})
                    .contains("analyse dinov2"));
    }

    void weightsThatAreAskedForComeBeforeTheNewPhotosThatNeedThem() {
        const LibraryState library{.photos = 9,
                                   .current = ModelState{objects_},
                                   .lacking = {{&dinov2Analyser, 1}},
                                   .withoutWeights = {&dinov2Analyser}};
        QCOMPARE(planFor(library, {.settings = objects_, .mayDownload = true}),
                 "download dinov2, analyse dinov2, encode, keep settings");
    }

    void aLibraryThatIsUpToDateNeedsNoModelLoaded() {
        const LibraryState library{.photos = 9, .current = ModelState{.isEncoded = true}};
        QCOMPARE(planFor(library, {.need = Need::Library}), "keep settings");
        QCOMPARE(planFor(unanalysed(9), {.need = Need::Files}), "");
    }

    void aModelThatWasTrainedIsNotTrainedAgain() {
        QCOMPARE(planFor({.photos = 9, .next = ModelState{objects_}}, {.settings = objects_}),
                 "adopt");
        QCOMPARE(planFor({.photos = 9, .next = ModelState{objects_}}, {}), "train, adopt");
    }

    void theResultsOfANewVersionNeverMeetTheOldModel() {
        LibraryState library = unanalysed(100);
        library.current = {.settings = objects_, .hasOutdatedInputs = true};
        QCOMPARE(planFor(library, {.settings = objects_}),
                 "analyse colour_layout, analyse dinov2, train, adopt");
        QCOMPARE(planFor(library, {.need = Need::Search, .settings = objects_}), "");
    }

    void anyPlanHasItsInputsBeforeItsModelAndItsWeightsBeforeThose() {
        Random random(testSeed());
        const std::array choices{Settings(), objects_, both_};
        const auto chance = [&] { return random.below(2) == 1; };
        for (int trial = 0; trial < 500; ++trial) {
            LibraryState library{.photos = chance() ? 20'000 : 50};
            if (chance()) {
                library.current = {choices.at(random.below(3)), chance(), chance(), chance()};
            }
            for (const Analyser* analyser : {&siglipAnalyser, &dinov2Analyser}) {
                library.lacking[analyser] = chance() ? library.photos : 0;
                if (chance()) {
                    library.withoutWeights.insert(analyser);
                }
            }
            const Goal goal{Need::Snapshot, choices.at(random.below(3)), true, chance()};
            LibraryState now = library;
            for (const Step& step : plan(library, goal)) {
                const Analyser* own = step.analysers.empty() ? nullptr : step.analysers.front();
                if (step.kind == Step::Kind::Download) {
                    QCOMPARE(now.withoutWeights.erase(own), 1U);
                } else if (step.kind == Step::Kind::Analyse) {
                    QVERIFY(!now.withoutWeights.contains(own) && now.lacking[own] > 0);
                    now.lacking[own] -= step.most.value_or(now.lacking[own]);
                }
                QVERIFY(std::ranges::all_of(inputsOf(step.settings.descriptor),
                                            [&](auto* input) { return now.lacking[input] == 0; }));
            }
        }
    }
};

SEMBLANCE_TEST(PlanTest)

} // namespace semblance::test

#include "plan_test.moc"
