#include "core/collection/file_pairs.h"
#include "tests/support/test.h"

namespace semblance::test {

class LivePhotosTest : public QObject {
    Q_OBJECT

    struct File {
        const char* path = "";
        /// Zero for a photo.
        float duration = 0;
        const char* identifier = "";
        std::optional<ClockTime> taken;
    };

    /// The place, counted from 1, of the file that each is shown as.
    static std::string shownFor(std::initializer_list<File> files, bool lookAlike = true) {
        std::vector<Photo> photos;
        for (const File& file : files) {
            Photo photo{.key = {0, std::ssize(photos) + 1}, .file = {file.path}};
            if (file.duration > 0) {
                photo.facts.video = std::make_shared<VideoFacts>(VideoFacts{file.duration, {{}}});
            }
            photo.setMetadata(
                {.taken = file.taken ? std::optional(CaptureTime{*file.taken}) : std::nullopt,
                 .livePhotoId = file.identifier},
                0);
            photos.push_back(std::move(photo));
        }
        const FilePairs pairs(photos, [=](const Photo&, const Photo&) { return lookAlike; });
        std::string places;
        for (const Photo& photo : photos) {
            places += std::to_string(pairs.shownFor(photo.key.id));
        }
        return places;
    }

    static constexpr ClockTime noon = 1'563'105'600;

private Q_SLOTS:
    void applesIdentifierDecides() {
        QCOMPARE(shownFor({{"IMG_1.HEIC", 0, "A"}, {"IMG_1.MOV", 3, "A"}}), "11");
        QCOMPARE(shownFor({{"IMG_1.HEIC", 0, "A"}, {"IMG_1.MOV", 3, "B"}}), "12");
        QCOMPARE(shownFor({{"IMG_1.HEIC", 0, "A"}, {"IMG_1_HEVC.MOV", 3, "A"}}), "11");
        QCOMPARE(shownFor({{"a/IMG_1.HEIC", 0, "A"}, {"b/IMG_1.MOV", 3, "A"}}), "12");
    }

    void anEditKeepsItsOwnVideo() {
        QCOMPARE(shownFor({{"IMG_1.HEIC", 0, "A"},
                           {"IMG_E1.MOV", 3, "A"},
                           {"IMG_E1.HEIC", 0, "A"},
                           {"IMG_1.MOV", 3, "A"}}),
                 "1331");
    }

    void withoutItAShortVideoOfTheSameNameAndMomentIsPaired() {
        QCOMPARE(shownFor({{"a.jpg"}, {"a.mp4", 3}}), "11");
        QCOMPARE(shownFor({{"a.jpg", 0, "", noon}, {"a.mp4", 3, "", noon - 7201}}), "11");
        QCOMPARE(shownFor({{"a.jpg", 0, "", noon}, {"a.mp4", 3, "", noon + 100'000}}), "12");
        QCOMPARE(shownFor({{"a.jpg", 0, "", noon}, {"a.mp4", 40, "", noon}}), "12");
        QCOMPARE(shownFor({{"a.jpg"}, {"b.mp4", 3}}), "12");
    }

    void wherePartOfThatIsUnknownThePicturesDecide() {
        QCOMPARE(shownFor({{"cat.jpg"}, {"cat.mp4", 3, "", noon}}, false), "12");
        QCOMPARE(shownFor({{"a.jpg", 0, "", noon}, {"a.mp4", 3, "", noon - 7201}}, false), "12");
        QCOMPARE(shownFor({{"a.jpg", 0, "", noon}, {"a.mp4", 3, "", noon - 1}}, false), "11");
        QCOMPARE(shownFor({{"IMG_1.JPG"}, {"IMG_1.MOV", 3}}, false), "11");
    }

    void aPhotoMayHaveARawAndAVideo() {
        QCOMPARE(shownFor({{"a.dng"}, {"a.jpg"}, {"a.mov", 3}}), "222");
    }
};

SEMBLANCE_TEST(LivePhotosTest)

} // namespace semblance::test

#include "live_photos_test.moc"
