#include "core/analysers/table.h"
#include "core/collection/writing_index.h"
#include "core/store/library.h"
#include "tests/support/indexed.h"
#include "tests/support/made_video.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

namespace semblance::test {

class VideosAndWritingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void videosAreListedAndFoundToTheSecond() {
        const PhotoFolder folder(2, 3);
        const std::string photos = folder.path();
        writeVideo(folder / "film.mp4",
                   std::array{Scene{texturedImage(2, 0), 4}, Scene{texturedImage(3, 0), 3}});
        writeVideo(folder / "kind0/0.mov", std::array{Scene{texturedImage(0, 0), 3}});
        writeBytes(folder / "broken.mp4", asBytes("no video"));
        const nlohmann::json indexed =
            runProgram(withSmallModel({"index", photos, "--json"})).json();
        QVERIFY(indexed.at("photos") == 7 && indexed.at("videos") == 1);
        QVERIFY(indexed.at("skipped").at(0).at("path") == "broken.mp4");

        const nlohmann::json videos =
            runProgram({"photos", photos, "--videos", "--json"}).json().at("photos");
        QCOMPARE(videos.size(), 1U);
        VERIFY_NEAR(videos[0].at("duration").get<double>(), 7, 0.2);
        const nlohmann::json listed =
            runProgram({"photos", photos, "--in", "kind0", "--json"}).json().at("photos");
        QCOMPARE(listed.size(), 3U);
        QVERIFY(listed[0].at("motion") == true && listed[0].at("video") == "kind0/0.mov");
        QVERIFY(!listed[0].contains("duration") && !listed[1].contains("motion"));

        const TemporaryFolder elsewhere;
        writeJpeg(elsewhere / "query.jpg", texturedImage(3, 0));
        const nlohmann::json results =
            runProgram({"search", photos, elsewhere / "query.jpg", "--json"}).json().at("results");
        QVERIFY(results[0].at("path") == "film.mp4" && !results[1].contains("at"));
        VERIFY_NEAR(results[0].at("at").get<double>(), 5.5, 1.5);
    }

    void writtenWordsAreFoundOnlyWhileWritingIsOn() {
        const PhotoFolder folder(2, 2);
        const std::string photos = folder.path();
        const Arguments saying{"photos", photos, "--says", "bäckerei"};
        const Outcome off = runProgram(saying);
        QCOMPARE(off.exitCode, 1);
        VERIFY_CONTAINS(off.errors, "--set writing=on");
        {
            Collection collection(photos);
            indexSmall(collection);
            const Writing sign{{{{"BACKERE1"}, {"Müller"}}}};
            collection.library()->results().add(std::array{ResultStore::Result{
                writingAnalyser.kind, photoAt(collection, "kind1/0.jpg").key.picture,
                sign.toBlob()}});
            turnWriting(collection, true);
        }
        const Outcome on = runProgram(saying);
        QCOMPARE(on.output, photos + "/kind1/0.jpg\n");
        VERIFY_CONTAINS(on.errors, "have not been read yet: 3");
        const nlohmann::json results =
            runProgram({"search", photos, "--text", "muller", "--names", "--json"})
                .json()
                .at("results");
        QCOMPARE(results.size(), 1U);
        QVERIFY(results[0].at("path") == "kind1/0.jpg" && results[0].at("matched") == "writing");

        QCOMPARE(runProgram({"index", photos, "--set", "writing=maybe"}).exitCode, 2);
        QCOMPARE(runProgram({"index", photos, "--set", "writing=off"}).exitCode, 0);
        QCOMPARE(runProgram(saying).exitCode, 1);
    }
};

SEMBLANCE_TEST(VideosAndWritingTest)

} // namespace semblance::test

#include "videos_and_writing_test.moc"
