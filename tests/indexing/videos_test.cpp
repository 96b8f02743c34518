#include "core/media/decoder_requests.h"
#include "core/query/duplicates/duplicates.h"
#include "core/query/examples.h"
#include "core/query/moments.h"
#include "core/query/photo_export.h"
#include "core/query/pipeline.h"
#include "core/store/library.h"
#include "tests/support/indexed.h"
#include "tests/support/made_video.h"
#include "tests/support/real_weights.h"
#include "tests/support/shared_data.h"
#include "tests/support/test.h"

#include <fmt/format.h>

namespace semblance::test {

class VideosTest : public QObject {
    Q_OBJECT

    static constexpr int boats = 83;
    static constexpr int windmill = 50;
    static constexpr int fish = 55;
    static constexpr int castle = 71;
    static constexpr int mountain = 97;

    static Image sample(int number) {
        return resized(loadPhotoApart(sourcePath(fmt::format("resources/sample/{:03}.jpg", number)),
                                      {512, 512}),
                       {320, 240});
    }

    static void writeSlides(const std::filesystem::path& file, std::initializer_list<int> numbers,
                            double seconds = 2) {
        std::vector<Scene> scenes;
        for (const int number : numbers) {
            scenes.push_back({sample(number), seconds});
        }
        writeVideo(file, scenes);
    }

    static Results found(const Collection& collection, const Query& query) {
        Job job;
        return answer(query, collection.state(), job);
    }

    /// Such as "a.mp4 1": the first result, and which of its slides matched.
    static std::string firstOf(const Results& results) {
        const Match& first = results.matches.at(0);
        return fmt::format("{} {}", results.catalogue->find(first.photo)->file.path,
                           static_cast<int>(secondOf(first, *results.catalogue).value_or(-2) / 2));
    }

    static std::string firstLike(const Collection& collection, int number) {
        return firstOf(found(collection, {.like = {exampleFromImage(sample(number))}}));
    }

private Q_SLOTS:
    void aPictureFindsItsVideoOnceAndAtItsSecond_data() {
        QTest::addColumn<int>("mostResident");
        QTest::addRow("in memory") << 1000;
        QTest::addRow("through codes") << 20;
    }
    void aPictureFindsItsVideoOnceAndAtItsSecond() {
        QFETCH(const int, mostResident);
        const PhotoFolder folder(4, 6);
        writeSlides(folder / "a.mp4", {boats, windmill, fish});
        writeSlides(folder / "b.mkv", {castle, mountain});
        {
            Collection first(folder.path());
            first.setMostResident(mostResident);
            Job job;
            indexCollection(first, {.settings = smallSettings(), .need = Need::Library}, job);
        }
        Collection collection(folder.path());
        collection.setMostResident(mostResident);
        collection.load();
        QCOMPARE(firstLike(collection, boats), "a.mp4 0");
        QCOMPARE(firstLike(collection, windmill), "a.mp4 1");
        QCOMPARE(firstLike(collection, fish), "a.mp4 2");
        QCOMPARE(firstLike(collection, castle), "b.mkv 0");
        QCOMPARE(firstLike(collection, mountain), "b.mkv 1");

        const Results results = found(collection, {.like = {exampleFromImage(sample(fish))}});
        const Match& first = results.matches.front();
        QCOMPARE(results.matches.size(), 26U);
        QCOMPARE(first.mark, Mark::SameScene);
        QCOMPARE(results.moments.at(first.photo).size(), 1U);
        // Training has seen each video once.
        QCOMPARE(collection.snapshot()->model.extent.photos, 26);
        QCOMPARE(collection.snapshot()->size(), 26);
        QCOMPARE(found(collection, {.filter = {.videos = true}}).matches.size(), 2U);
    }

    void aTextFindsTheSecond() {
        REQUIRE_WEIGHTS_OF(siglipNetwork());
        const PhotoFolder folder(2, 2);
        writeSlides(folder / "a.mp4", {boats, windmill, fish});
        writeSlides(folder / "b.webm", {castle, mountain});
        Collection collection(folder.path());
        Job job;
        indexCollection(collection, {.settings = smallSettings({"embedding=siglip"})}, job);
        collection.loadEmbeddings();
        QCOMPARE(firstOf(found(collection, {.text = "boats"})), "a.mp4 0");
        QCOMPARE(firstOf(found(collection, {.text = "a windmill"})), "a.mp4 1");
        QCOMPARE(firstOf(found(collection, {.text = "a fish"})), "a.mp4 2");
        QCOMPARE(found(collection, {.text = "a fish"}).matches.size(), 6U);
    }

    void theCacheKeepsJustTheKeyframesOfTheVideosThatAreThere() {
        const PhotoFolder folder(2, 3);
        Collection collection(folder.path());
        indexSmall(collection);
        writeSlides(folder / "a.mp4", {boats, windmill, fish});
        indexSmall(collection);
        PictureStore pictures = collection.library()->pictures();
        QCOMPARE(pictures.all().size(), 9U);
        const Photo video = photoAt(collection, "a.mp4");

        rename(folder / "a.mp4", folder / "moved.mp4");
        QCOMPARE(indexSmall(collection).decoded, 0);
        QCOMPARE(photoAt(collection, "moved.mp4").key, video.key);

        // A keyframe that is not the cover is lost, as by a mend.
        const VideoFacts& facts = *video.facts.video;
        Job job;
        pictures.remove(std::array{facts.keyframes.at((facts.cover + 1) % 3).picture}, job);
        collection.library()->cache().run("DELETE FROM meta");
        QCOMPARE(indexSmall(collection).decoded, 1);
        QCOMPARE(pictures.all().size(), 9U);
        Collection reopened(folder.path());
        indexSmall(reopened);
        QCOMPARE(reopened.snapshot()->keyframes->size(), 3);

        remove(folder / "moved.mp4");
        indexSmall(collection);
        QCOMPARE(pictures.all().size(), 6U);
        QCOMPARE(found(collection, {.like = {exampleFromImage(sample(fish))}}).matches.size(), 6U);
    }

    void aVideoWhoseFactsAreDamagedIsReadAgain() {
        const PhotoFolder folder(2, 2);
        writeSlides(folder / "a.mp4", {boats, fish});
        Collection collection(folder.path());
        indexSmall(collection);
        collection.library()->catalogue().run("UPDATE photos SET data = x'0123456789abcdef01'");
        Collection reopened(folder.path());
        QCOMPARE(indexSmall(reopened).decoded, 1);
        QCOMPARE(photoAt(reopened, "a.mp4").key, photoAt(collection, "a.mp4").key);
        QVERIFY(photoAt(reopened, "a.mp4").isVideo());
    }

    void onlyTheSameFileIsACopyOfAVideo() {
        const PhotoFolder folder(0, 0);
        writeSlides(folder / "a.mp4", {boats}, 7);
        writeSlides(folder / "longer.mp4", {boats}, 8);
        copy(folder / "a.mp4", folder / "copy.mp4");
        writeJpeg(folder / "frame.jpg", sample(boats));
        Collection collection(folder.path());
        indexSmall(collection);
        Job job;
        const Duplicates duplicates = findDuplicates(collection.state(), job);
        QCOMPARE(duplicates.groups.size(), 1U);
        QCOMPARE(duplicates.groups[0].copies.size(), 1U);
        QCOMPARE(duplicates.groups[0].copies[0].relation, Relation::Identical);
        QVERIFY(duplicates.series.empty());

        const auto copiesOf = [&](const char* path) {
            return std::ranges::count(
                found(collection, {.like = {{photoAt(collection, path).key.id}}}).matches,
                Mark::Copy, &Match::mark);
        };
        QCOMPARE(copiesOf("a.mp4"), 1);
        QCOMPARE(copiesOf("longer.mp4"), 0);
        QCOMPARE(copiesOf("frame.jpg"), 0);
    }

    void starsDoNotPassToAPhotoOfAFrame() {
        const PhotoFolder folder(2, 2);
        writeSlides(folder / "a.mp4", {boats}, 7);
        Collection collection(folder.path());
        indexSmall(collection);
        const PhotoId video = photoAt(collection, "a.mp4").key.id;
        collection.editPicks([&](Picks& picks) { picks.marks[video].stars = 5; });
        remove(folder / "a.mp4");
        writeJpeg(folder / "a.jpg", sample(boats));
        indexSmall(collection);
        QVERIFY(collection.state().picks->findMissing(video) != nullptr);
    }

    void aVideosPicksGoToItsStillButNotToAMereNamesake() {
        const PhotoFolder folder(1, 2);
        writeSlides(folder / "live.mp4", {boats}, 3);
        writeSlides(folder / "cat.mp4", {fish}, 3);
        Collection collection(folder.path());
        indexSmall(collection);
        const auto idOf = [&](const char* path) { return photoAt(collection, path).key.id; };
        collection.editPicks([&](Picks& picks) {
            picks.marks[idOf("live.mp4")].stars = 4;
            picks.addToAlbum("A", std::array{idOf("live.mp4"), idOf("cat.mp4")});
        });
        writeJpeg(folder / "live.jpg", sample(boats));
        writeJpeg(folder / "cat.jpg", sample(castle));
        indexSmall(collection);
        QCOMPARE(collection.state().picks->albums.at("A"),
                 (std::vector{idOf("live.jpg"), idOf("cat.mp4")}));
        QCOMPARE(collection.state().picks->marksOf(idOf("live.jpg")).stars, 4);
    }

    void aLivePhotoIsOneItemUntilItsStillGoes() {
        const PhotoFolder folder(0, 0);
        for (const int number : {boats, fish, castle}) {
            writeJpeg(folder / fmt::format("{}.jpg", number), sample(number));
            writeSlides(folder / fmt::format("{}.mov", number), {number}, number == castle ? 9 : 3);
        }
        Collection collection(folder.path());
        indexSmall(collection);
        QCOMPARE(found(collection, {}).matches.size(), 4U);
        QCOMPARE(collection.snapshot()->size(), 4);
        QVERIFY(!indexSmall(collection).trained);
        const Photo live = photoAt(collection, "83.jpg");
        QCOMPARE(collection.catalogue()->motionOf(live), collection.folder() / "83.mov");

        // The long video only shares its name with a photo.
        const TemporaryFolder target;
        Job job;
        const std::array photos{live.key.id, photoAt(collection, "71.jpg").key.id};
        QCOMPARE(exportPhotos(photos, "", collection.state(), target.path(), job).copies,
                 (std::vector{target / "83.jpg", target / "83.mov", target / "71.jpg"}));

        remove(folder / "83.jpg");
        indexSmall(collection);
        QCOMPARE(firstLike(collection, boats).substr(0, 6), "83.mov");
    }
};

SEMBLANCE_TEST(VideosTest)

} // namespace semblance::test

#include "videos_test.moc"
