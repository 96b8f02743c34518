#include "core/base/error.h"
#include "core/lab/tuning/adoption.h"
#include "core/lab/tuning/auto_tune.h"
#include "core/lab/tuning/run_store.h"
#include "core/settings/presets.h"
#include "core/store/picks.h"
#include "core/topics/hdla.h"
#include "tests/support/indexed_folder.h"
#include "tests/support/test.h"

#include <set>

namespace semblance::test {
namespace {

/// The run, and the names of its stages with commas after them.
std::pair<RunView, std::string> watchedRun(Workbench& bench, const Settings& settings) {
    std::string stages;
    Job job([&](const Progress& progress) { stages += progress.stage + ", "; });
    RunView view = bench.run(settings, {}, job);
    return {std::move(view), stages};
}

} // namespace

class WorkbenchTest : public QObject {
    Q_OBJECT

    Job job_;
    IndexedFolder folder_{4, 16};
    Collection* collection_ = folder_.collection.get();

private Q_SLOTS:
    void redoesOnlyWhatAChangeOutdates() {
        Workbench bench(folder_.collection);
        bench.recordCurrentModel(job_);
        const auto redone = [&](std::initializer_list<const char*> assignments) {
            const std::string stages = watchedRun(bench, smallSettings(assignments)).second;
            std::string found;
            for (const std::string part : {"textures", "patterns", "layer 1", "layer 2"}) {
                found += stages.find(part) != std::string::npos ? part + ";" : "";
            }
            return found;
        };
        QCOMPARE(redone({"sparsity=0.2"}), "layer 1;layer 2;");
        QCOMPARE(redone({"sparsity=0.2", "upper_sparsity=0.05"}), "layer 2;");
        QCOMPARE(redone({"sparsity=0.2", "layers=32,16"}), "layer 2;");
        // The textures are at hand, since the runs are judged by them.
        QCOMPARE(redone({"words=48"}), "patterns;layer 1;layer 2;");
        QCOMPARE(redone({"words=40"}), "patterns;layer 1;layer 2;");
        QCOMPARE(redone({"words=48"}), "layer 1;layer 2;");
        QCOMPARE(redone({"words=48", "angles=4"}), "textures;patterns;layer 1;layer 2;");
    }

    void keptLayersGiveTheSameModelAsAFreshStart() {
        const Settings settings = smallSettings({"layers=32,24,16", "upper_sparsity=0.1,0.3"});
        Workbench used(folder_.collection);
        used.run(smallSettings({"layers=32,24,20"}), {}, job_);
        Workbench fresh(folder_.collection);
        QCOMPARE(used.run(settings, {}, job_).sample->topics().toBlob(),
                 fresh.run(settings, {}, job_).sample->topics().toBlob());
    }

    void runsAreKeptWithTheirCurvesAndScores() {
        const RunView made = Workbench(folder_.collection)
                                 .run(smallSettings({"words=56", "layers=96,48"}), {}, job_);
        const std::vector<CurvePoint>& curve = made.run.curve;
        QCOMPARE(curve.back().step, 400);
        VERIFY_THAT(curve.back().vitals.perplexity * 2, <, made.sample->vocabulary().wordCount());
        VERIFY_THAT(made.run.categoryScore.value_or(0), >, 0.9);

        Collection reopened(folder_.path());
        reopened.load();
        const Run stored = RunStore(*reopened.library()).all().back();
        QCOMPARE(toPreset(stored.settings), toPreset(made.run.settings));
        QCOMPARE(stored.kinScore, made.run.kinScore);
        QCOMPARE(stored.curve.back().vitals.perplexity, curve.back().vitals.perplexity);
        QCOMPARE(revisit(reopened, stored, job_).sample->vectors.signature(3).layers[1],
                 made.sample->vectors.signature(3).layers[1]);
    }

    void theKinScoreTellsTrueKindsFromChance() {
        Random random(0);
        constexpr Index kinds = 5;
        constexpr Index photos = 101;
        std::vector<WordMap> maps;
        Matrix byKind = Matrix::Zero(photos, kinds);
        for (Index photo = 0; photo < photos; ++photo) {
            const auto word = [&] {
                return static_cast<std::uint16_t>(photo % kinds * 8 + random.below(12));
            };
            maps.push_back({{8, 8}, MatrixOf<std::uint16_t>::NullaryExpr(1, 64, word)});
            byKind(photo, photo % kinds) = 1;
        }
        const KinScorer kinScorer(maps, 48, job_);
        const auto scoreOf = [&](const Matrix& activations) {
            const Hdla model({.words = {{{0, 1}}}}, {{.weights = Matrix(1, kinds)}});
            PhotoVectors vectors(model);
            for (Index photo = 0; photo < photos; ++photo) {
                vectors.append(
                    std::vector<PhotoKey>(1),
                    std::array{packSignature({Vector::Ones(1), {activations.row(photo)}})});
            }
            return kinScorer.score(vectors);
        };
        // Of 100 others, each depth finds 1, 5 and 20 at random: among all, or among a kind's 20.
        VERIFY_NEAR(scoreOf(byKind), (1.0 / 20 + 5.0 / 20 + 1) / 3, 0.06);
        VERIFY_NEAR(scoreOf(Matrix::NullaryExpr(photos, kinds, [&] { return random.uniform(); })),
                    (0.01 + 0.05 + 0.2) / 3, 0.03);
    }

    void allRunsAreScoredAgainWhenThePersonsPicksChange() {
        const IndexedFolder folder(3, 6);
        Workbench bench(folder.collection);
        bench.recordCurrentModel(job_);
        QVERIFY(!bench.run(smallSettings({"words=32"}), {}, job_).run.picksScore);
        folder.collection->editPicks([&](Picks& picks) {
            for (const PhotoKey& photo : folder.collection->catalogue()->keys()) {
                picks.addToAlbum(std::to_string(folder.kindOf(photo.id)), {&photo.id, 1});
            }
        });
        bench.recordCurrentModel(job_);
        const std::vector<Run> runs = RunStore(*folder.collection->library()).all();
        QCOMPARE(runs.size(), 2U);
        for (const Run& run : runs) {
            // The albums are the sub-folders.
            VERIFY_NEAR(run.picksScore.value_or(-1), run.categoryScore.value_or(-2), 1e-9);
            QVERIFY(run.yardstick == runs.front().yardstick);
        }
    }

    void aModelWhoseCurveIsLostStillHasItsVitals() {
        const IndexedFolder folder(3, 4);
        folder.collection->library()->cache().run("DELETE FROM curves", {});
        Workbench(folder.collection).recordCurrentModel(job_);
        const std::vector<CurvePoint> curve =
            RunStore(*folder.collection->library()).all().at(0).curve;
        QVERIFY(curve.size() == 2 && curve[1].layer == 1 && curve[1].vitals.perplexity > 1);
    }

    void applyAndUndoSwapTheModel() {
        const ModelId original = collection_->snapshot()->model.id;
        const Run run = Workbench(folder_.collection)
                            .run(smallSettings({"words=48", "layers=20"}), {}, job_)
                            .run;
        QCOMPARE(collection_->snapshot()->model.id, original);

        applyRun(*collection_, run, job_);
        QVERIFY(!indexCollection(*collection_, {}, job_).trained);
        QCOMPARE(collection_->snapshot()->model.id, run.model);
        QCOMPARE(collection_->snapshot()->vectors.size(), 64);
        QCOMPARE(collection_->settings().vocabulary.textureWords, 48);

        RunStore(*collection_->library()).remove(run.id);
        adoptModel(*collection_,
                   collection_->library()->models().holderOf(Role::Previous).value_or(0), job_);
        QCOMPARE(collection_->snapshot()->model.id, original);
        QCOMPARE(collection_->settings().vocabulary.textureWords, 64);
    }

    void aFailedRunSaysWhatToChangeAndCannotBeApplied() {
        Workbench bench(folder_.collection);
        const Run diverged =
            bench.run(smallSettings({"optimiser=sgd", "learning_rate=10", "input=raw"}), {}, job_)
                .run;
        VERIFY_CONTAINS(diverged.fault.value_or(""), "Lower the learning rate");
        const Run collapsed =
            bench.run(smallSettings({"sparsity=20", "upper_sparsity=20", "steps=600"}), {}, job_)
                .run;
        VERIFY_CONTAINS(collapsed.fault.value_or(""), "Lower the sparsity");

        const auto before = collection_->snapshot();
        VERIFY_CONTAINS(messageOf<Error>([&] { applyRun(*collection_, collapsed, job_); }),
                        "collapsed");
        QCOMPARE(collection_->snapshot(), before);
    }

    void aStoppedRunLeavesNoRecord() {
        const std::size_t before = RunStore(*collection_->library()).all().size();
        Job job;
        Workbench bench(folder_.collection);
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, bench.run(smallSettings(), [&](const RunView&) { job.stop(); }, job));
        QCOMPARE(RunStore(*collection_->library()).all().size(), before);
    }

    void autoTuneTriesEachAxisAndOffersTheBest() {
        Workbench bench(folder_.collection);
        const Sweep sweep = autoTune(
            bench, {.start = smallSettings({"steps=60"}), .budget = std::chrono::hours(1)}, job_);
        std::set<std::string> tried;
        const Trial* best = sweep.best(RunMetric::Kin);
        QVERIFY(best != nullptr);
        for (const Trial& trial : sweep.trials) {
            QVERIFY(tried.insert(describeChanges(sweep.trials[0].run.settings, trial.run.settings))
                        .second);
            QVERIFY(trial.run.kinScore <= best->run.kinScore);
        }
        for (const char* change :
             {"sparsity=1", "layers=64,48", "layers=16,12", "words=128", "words=32"}) {
            QVERIFY2(tried.contains(change), change);
        }
        QVERIFY(autoTune(bench, {.start = smallSettings(), .budget = {}}, job_).trials.empty());
    }
};

SEMBLANCE_TEST(WorkbenchTest)

} // namespace semblance::test

#include "workbench_test.moc"
