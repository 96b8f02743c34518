#include "core/analysers/embedding_space.h"
#include "core/analysers/network_needed.h"
#include "core/features/embedding.h"
#include "core/indexing/sample_library.h"
#include "core/indexing/sample_results.h"
#include "core/lab/tuning/adoption.h"
#include "core/lab/tuning/run_store.h"
#include "core/lab/tuning/workbench.h"
#include "core/media/jpeg.h"
#include "core/media/working_image.h"
#include "core/networks/packed_tokens.h"
#include "core/query/answer_without_download.h"
#include "core/query/examples.h"
#include "tests/support/indexed.h"
#include "tests/support/mock_hub.h"
#include "tests/support/real_weights.h"
#include "tests/support/sample_folder.h"
#include "tests/support/test.h"
#include "tests/support/unpacked_sample.h"

namespace semblance::test {

class SampleLibraryTest : public QObject {
    Q_OBJECT

    /// So many photos keep the training short.
    static constexpr int few = 12;

    Job job_;

    static std::filesystem::path sampleFile(int number) {
        return sourcePath(fmt::format("resources/sample/{:03}.jpg", number));
    }

    /// Empty if there is none of the analyser's present version.
    static ByteView shippedFor(const std::filesystem::path& file, const Analyser& analyser) {
        const std::optional<std::uint64_t> hash = hashOfFile(file);
        for (const SampleResult& result : sampleResults()) {
            if (result.fileHash == hash && result.kind.id == analyser.kind.id &&
                result.kind.version == analyser.kind.version) {
                return result.blob;
            }
        }
        return {};
    }

    /// Opens it as the window does, and returns the recognition of the model that it then has.
    Recognition openAsSample(Collection& collection) {
        setUpIfSample(collection);
        indexCollection(collection, {.pursuesGoal = true}, job_);
        collection.loadEmbeddings();
        return recognitionOf(*collection.snapshot()->settings);
    }

    static std::string pathAt(const Results& results, std::size_t place) {
        return results.catalogue->find(results.matches.at(place).photo)->file.path;
    }

private Q_SLOTS:
    void everyPhotoHasTheResultsOfTodaysAnalysers() {
        const Analysers analysers =
            inputsOf(withRecognition({}, Recognition::ObjectsAndText).descriptor);
        std::size_t photos = 0;
        for (const std::filesystem::path& file :
             std::filesystem::directory_iterator(sourcePath("resources/sample"))) {
            if (file.extension() == ".jpg") {
                ++photos;
                for (const Analyser* analyser : analysers) {
                    QVERIFY2(!shippedFor(file, *analyser).empty(),
                             "run `scripts/make-sample results`");
                }
            }
        }
        QCOMPARE(sampleResults().size(), photos * analysers.size());
    }

    // Another JPEG library or processor changes them a little.
    void theResultsAreWhatTheNetworksGive() {
        REQUIRE_BOTH_NETWORKS();
        for (int number = 1; number <= 144; number += 13) {
            const std::filesystem::path file = sampleFile(number);
            const AnalyserInput input{decodeJpeg(loadWorkingImage(file).jpeg)};
            const auto unit = [](ByteView blob) {
                return Vector(Embedding::fromBlob(blob, siglipWidth).vector().normalized());
            };
            VERIFY_THAT(unit(siglipAnalyser.analyse(input, job_))
                            .dot(unit(shippedFor(file, siglipAnalyser))),
                        >, 0.97);
            const Matrix made = unpackTokens(dinov2Analyser.analyse(input, job_));
            const Matrix shipped = unpackTokens(shippedFor(file, dinov2Analyser));
            QCOMPARE(shipped.rows(), made.rows());
            VERIFY_THAT(made.normalized().cwiseProduct(shipped.normalized()).sum(), >, 0.95);
        }
    }

    void withoutWeightsItFindsByPictureAndByListedWords() {
        const UnpackedSample sample;
        const MockHub hub({{.status = "404 Not Found"}});
        Collection collection(sample.path());
        QVERIFY(openAsSample(collection) == Recognition::ObjectsAndText);
        const CollectionState state = collection.state();
        QVERIFY(state.snapshot->vectors.hasPictureWords());

        const auto found = [&](const Query& query) {
            return answerWithoutDownload(query, state, job_);
        };
        const std::set<std::string> windmills{"036.jpg", "050.jpg", "133.jpg"};
        const Results alike = found({.like = {exampleFromFile(sampleFile(133))}});
        QVERIFY(!alike.needsDownload && pathAt(alike, 0) == "133.jpg");
        QVERIFY(windmills.contains(pathAt(alike, 1)));
        for (const char* text : {"windmill", "Windmills", "a windmill", "windmill without sky"}) {
            const Results named = found({.text = text});
            QVERIFY2(!named.needsDownload && windmills.contains(pathAt(named, 0)), text);
        }
        QVERIFY(siglipSpace.embedText("flower", job_) == siglipSpace.embedText("flowers", job_));
        QVERIFY(siglipSpace.embedText("butterflies", job_) ==
                siglipSpace.embedText("butterfly", job_));

        const Example part{.picture = photoAt(collection, "133.jpg").key.id,
                           .region = Region{0.2F, 0.2F, 0.5F, 0.5F}};
        for (const Query& query : {Query{.text = "boats at sunset"}, Query{.like = {part}},
                                   Query{.like = {exampleFromImage(texturedImage(3, 8101))}}}) {
            VERIFY_CONTAINS(messageOf<NetworkNeeded>([&] { return answer(query, state, job_); }),
                            "semblance weights all");
            const Results results = found(query);
            QVERIFY(results.needsDownload && results.matches.empty());
        }
        const Results byName = found({.text = "133", .findsNames = true});
        QVERIFY(byName.needsDownload && pathAt(byName, 0) == "133.jpg");
        QVERIFY(hub.requests().empty() && !collection.goal());
    }

    void anEarlierSampleGetsRecognitionOnceAndKeepsItsPicks() {
        const UnpackedSample sample(few);
        Collection collection(sample.path());
        indexCollection(collection, {}, job_);
        const ModelId earlier = collection.snapshot()->model.id;
        const PhotoId picked = photoAt(collection, "007.jpg").key.id;
        collection.editPicks([&](Picks& picks) {
            picks.marks[picked].stars = 4;
            picks.addToAlbum("Fish", {&picked, 1});
        });

        QVERIFY(openAsSample(collection) == Recognition::ObjectsAndText);
        const Picks picks = collection.library()->picks().load();
        QCOMPARE(photoAt(collection, "007.jpg").key.id, picked);
        QVERIFY(picks.marksOf(picked).stars == 4 && picks.albums.at("Fish") == std::vector{picked});

        adoptModel(collection, earlier, job_);
        QVERIFY(openAsSample(collection) == Recognition::None);
    }

    void recognitionThatWasTurnedOffEarlierStaysOff() {
        const UnpackedSample sample(few);
        Collection collection(sample.path());
        QVERIFY(openAsSample(collection) == Recognition::ObjectsAndText);
        askForRecognition(collection, Recognition::None, std::nullopt, job_);
        QVERIFY(openAsSample(collection) == Recognition::None);

        // An earlier release left no mark of the sample in its library.
        collection.library()->catalogue().run("DELETE FROM meta WHERE key = 'sample'");
        QVERIFY(openAsSample(collection) == Recognition::None);
    }

    void aTunedModelStays() {
        const UnpackedSample sample(few);
        Collection collection(sample.path());
        indexSmall(collection);
        const ModelId tuned = collection.snapshot()->model.id;
        QVERIFY(openAsSample(collection) == Recognition::None);
        QCOMPARE(collection.snapshot()->model.id, tuned);
    }

    void otherPhotosOrAnotherFolderAreNoSample() {
        const UnpackedSample sample(3);
        writeJpeg(sample.path() / "own/new.jpg", texturedImage(1, 1));
        const SampleFolder copies;
        for (const std::filesystem::path& folder : {sample.path(), copies.path()}) {
            Collection collection(folder);
            setUpIfSample(collection);
            QVERIFY(recognitionOf(collection.settings()) == Recognition::None);
        }
    }

    void lostResultsComeBackWithoutTheNetworks() {
        const UnpackedSample sample(few);
        std::filesystem::path cache;
        {
            Collection collection(sample.path());
            QVERIFY(openAsSample(collection) == Recognition::ObjectsAndText);
            cache = collection.library()->folder() / "cache.sqlite";
        }
        QVERIFY(remove(cache));
        Collection collection(sample.path());
        QVERIFY(openAsSample(collection) == Recognition::ObjectsAndText);
        QCOMPARE(collection.snapshot()->vectors.size(), few);
    }

    void tuningIsJudgedByTheNetworksWithoutTheirWeights() {
        const UnpackedSample sample(few);
        const auto collection = std::make_shared<Collection>(sample.path());
        QVERIFY(openAsSample(*collection) == Recognition::ObjectsAndText);
        Workbench(collection).recordCurrentModel(job_);
        const Run inUse = RunStore(*collection->library()).all().at(0);
        const Run plain =
            Workbench(collection).run(smallSettings(), [](const RunView&) {}, job_).run;
        QVERIFY(plain.yardstick == inUse.yardstick);
    }
};

SEMBLANCE_TEST(SampleLibraryTest)

} // namespace semblance::test

#include "sample_library_test.moc"
