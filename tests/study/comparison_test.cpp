#include "core/base/error.h"
#include "core/explain/heat.h"
#include "core/lab/evaluate/score_search.h"
#include "core/lab/study/report.h"
#include "core/lab/study/text.h"
#include "core/lab/tuning/workbench.h"
#include "core/settings/presets.h"
#include "tests/support/indexed_folder.h"
#include "tests/support/test.h"

#include <nlohmann/json.hpp>

namespace semblance::test {
namespace {

Settings smallRival(ModelKind kind) {
    Settings settings = contenderFor(kind, smallSettings()).settings;
    settings.model.allocation.steps = 40;
    return settings;
}

ComparisonPlan smallPlan() {
    return {.contenders = {contenderFor(ModelKind::Lda, smallRival(ModelKind::Lda)),
                           contenderFor(ModelKind::Hdla, smallSettings()),
                           contenderFor("words", smallSettings())},
            .seeds = {0, 1},
            .query = {.mode = Mode::Topics},
            .crossValidation = CrossValidation{2, 5}};
}

} // namespace

class ComparisonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachRivalServesSearchHeatMapsAndTuning() {
        const IndexedFolder folder(4, 6);
        Job job;
        for (const ModelKind kind :
             {ModelKind::Orsm, ModelKind::Rsm, ModelKind::Rap, ModelKind::Pam, ModelKind::Lda}) {
            const Settings settings = smallRival(kind);
            folder.index(settings);
            Collection reopened(folder.path());
            reopened.load();
            const Snapshot snapshot = *reopened.snapshot();
            QVERIFY(snapshot.settings->model.kind == kind);
            for (const auto& [name, mode] : modeNames) {
                VERIFY_THAT(scoreSearch(snapshot, reopened.catalogue(),
                                        subFolderTruth(*reopened.catalogue()),
                                        {.mode = mode, .verify = false}, job)
                                .meanAveragePrecision,
                            >, 0.9);
            }
            const WordMap words = snapshot.photos->wordMap(snapshot.vectors.keys().front().id);
            Index strongest = 0;
            snapshot.vectors.signature(0).layers[0].maxCoeff(&strongest);
            QCOMPARE(heatOf(snapshot.topics(), words, {0, static_cast<int>(strongest)}).maxCoeff(),
                     1.0F);
            const Run run = Workbench(folder.collection).run(settings, {}, job).run;
            QVERIFY(!run.fault && !run.curve.empty());
            VERIFY_THAT(run.categoryScore.value_or(0), >, 0.9);
        }
    }

    void scoresWhatIndexingWouldMakeAndLeavesTheLibraryAlone() {
        const IndexedFolder folder(3, 5);
        Collection& collection = *folder.collection;
        Settings other = smallRival(ModelKind::Pam);
        other.seed = 3;
        const ModelId before = collection.snapshot()->model.id;
        std::mutex mutex;
        std::map<PhotoId, std::vector<PhotoId>> rankings;
        const auto note = [&](const Question& question, std::span<const PhotoId> ranking) {
            const std::scoped_lock lock(mutex);
            rankings[question.photo].assign(ranking.begin(), ranking.end());
        };
        Job job;
        const GroundTruth truth = subFolderTruth(*collection.catalogue());
        const ComparisonPlan plan{{{"pam", other}}, {3}, {.mode = Mode::Same, .verify = false}};
        std::ignore = compareModels(collection, truth, plan, {.onRanking = note}, job);
        collection.load();
        QCOMPARE(collection.snapshot()->model.id, before);
        QCOMPARE(toPreset(collection.settings()), toPreset(smallSettings()));

        const auto compared = std::exchange(rankings, {});
        folder.index(other);
        std::ignore = scoreSearch(*collection.snapshot(), collection.catalogue(), truth, plan.query,
                                  job, note);
        QCOMPARE(rankings.size(), 15U);
        QVERIFY(rankings == compared);
    }

    void resumesWithoutTrainingAndRedoesWhatIsDamagedOrOutdated() {
        const IndexedFolder folder(3, 4);
        const TemporaryFolder kept;
        ComparisonPlan plan = smallPlan();
        plan.resumeFolder = kept / "study";
        GroundTruth truth = subFolderTruth(*folder.collection->catalogue());
        bool worked = false;
        const auto run = [&] {
            worked = false;
            Job job([&](const Progress&) { worked = true; });
            return comparisonAsJson(compareModels(*folder.collection, truth, plan, {}, job));
        };
        const std::string first = run();
        QCOMPARE(run(), first);
        QVERIFY(!worked);
        for (const auto& piece : std::filesystem::directory_iterator(kept / "study")) {
            std::filesystem::resize_file(piece, piece.file_size() - 1);
        }
        QCOMPARE(run(), first);
        QVERIFY(worked);
        for (const Photo& photo : folder.collection->catalogue()->photos) {
            truth.addLabel(photo.key.id, std::to_string(photo.key.id % 2));
        }
        QVERIFY(run() != first);
        plan.resumeFolder = folder / "study";
        QVERIFY_THROWS_EXCEPTION(UsageError, run());
        QVERIFY(!exists(folder / "study"));
    }

    void theThreeFormsHoldOneTable() {
        const auto attempt = [](int seed, double map) {
            return Attempt{seed, {.meanAveragePrecision = map, .queries = 7}};
        };
        Comparison comparison{Mode::Topics,
                              {{"lda", {attempt(0, 0.5), attempt(1, 0.6), attempt(2, 0.7)}},
                               {"-a \"b\",c", {attempt(0, 0.25)}}}};
        comparison.standings[1].attempts[0].generalisation = {.perplexity = 300};
        VERIFY_CONTAINS(comparisonAsText(comparison), "0.600 ± 0.100");

        const auto json = nlohmann::json::parse(comparisonAsJson(comparison));
        QCOMPARE(json.at("map").get<double>(), 0.6);
        QCOMPARE(json.at("/models/0/map_sd"_json_pointer).get<double>(), 0.1);
        QCOMPARE(json.at("/models/0/runs/2/map"_json_pointer).get<double>(), 0.7);
        QCOMPARE(json.at("/models/1/perplexity"_json_pointer).get<double>(), 300.0);
        QVERIFY(!json.contains("perplexity"));

        const std::vector<TextRow> csv = delimitedRows(comparisonAsCsv(comparison), ',');
        QCOMPARE(csv.size(), 3U);
        QCOMPARE(csv[1].cells.size(), csv[0].cells.size());
        QCOMPARE(csv[2].cells.size(), csv[0].cells.size());
        QCOMPARE(csv[0].cells[5] + csv[1].cells[5], "map_sd0.100000");
        QCOMPARE(csv[2].cells[0], "./-a \"b\",c");
    }

    void eachAblationChangesOnlyItsConstraint() {
        const Settings base = smallSettings();
        const std::vector<Contender> variants = studyVariants(base);
        QCOMPARE(describeChanges(base, variants[0].settings),
                 "nonnegativity=0 upper_nonnegativity=0");
        QCOMPARE(describeChanges(base, variants[1].settings), "sparsity=0 upper_sparsity=0");
        QVERIFY_THROWS_EXCEPTION(UsageError, std::ignore = contenderFor("sparsity=x", base));
    }
};

SEMBLANCE_TEST(ComparisonTest)

} // namespace semblance::test

#include "comparison_test.moc"
