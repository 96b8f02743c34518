#include "core/base/random.h"
#include "core/geometry/alignment.h"
#include "core/geometry/verification.h"
#include "core/media/decoder_requests.h"
#include "core/query/duplicates/duplicates.h"
#include "core/query/stacks.h"
#include "tests/search/drawn_scenes.h"
#include "tests/search/edits.h"
#include "tests/search/indexed_photos.h"
#include "tests/support/shared_data.h"

namespace semblance::test {

class CopiesTest : public QObject {
    Q_OBJECT

    static Image flat(int level) {
        Image image({320, 240});
        asMat(image) = cv::Scalar::all(level);
        return image;
    }

    static LocalFeatures exhibitOf(ByteView file) {
        const auto image = std::make_shared<const Image>(workingImageOf(file));
        return {std::make_shared<Keypoints>(findKeypoints(*image)), [image] { return *image; }};
    }

    static Mark markOf(const Image& first, const Image& second) {
        return compareByGeometry(exhibitOf(encodeJpeg(first, 90)),
                                 exhibitOf(encodeJpeg(second, 80)))
            .mark;
    }

private Q_SLOTS:
    void alignmentRecoversAKnownTransform() {
        const Image first = resized(clutter(1), {288, 224});
        for (const float mirror : {1.0F, -1.0F}) {
            const Affine truth{{mirror * 0.8F, -0.4F, 188 - mirror * 115},
                               {mirror * 0.4F, 0.8F, 22 - mirror * 57}};
            Image second(first.size);
            cv::warpAffine(asMat(first), asMat(second), cv::Matx23f(truth.data()), {288, 224});
            const auto alignments = alignByKeypoints(findKeypoints(first), findKeypoints(second));
            QVERIFY(!alignments.empty());
            const Alignment best = std::ranges::max(alignments, {}, &Alignment::support);
            QCOMPARE(best.mirrored, mirror < 0);
            for (const Eigen::Vector3f& point :
                 {Eigen::Vector3f(60, 50, 1), Eigen::Vector3f(220, 170, 1)}) {
                VERIFY_THAT(((best.transform - truth) * point).norm(), <, 0.7);
            }
        }
    }

    void everyEditIsACopyEitherWayRound() {
        const LocalFeatures original = exhibitOf(encodeJpeg(clutter(2), 92));
        const LocalFeatures other = exhibitOf(encodeJpeg(clutter(3), 92));
        Random random(1);
        for (const Edit& edit : copyEdits()) {
            const LocalFeatures copy = exhibitOf(editedCopy(clutter(2), edit, random));
            QVERIFY2(compareByGeometry(copy, original).mark == Mark::Copy, edit.name);
            QVERIFY2(compareByGeometry(original, copy).mark == Mark::Copy, edit.name);
            QVERIFY2(compareByGeometry(copy, other).mark == Mark::None, edit.name);
        }
    }

    void aSceneInWhichSomethingMovedIsNoCopy() {
        Image later = clutter(4);
        const cv::Rect subject(150, 100, 170, 150);
        asMat(clutter(5))(subject).copyTo(asMat(later)(subject));
        QCOMPARE(markOf(clutter(4), later), Mark::SameScene);
        QCOMPARE(
            markOf(cropped(clutter(4), {0, 0, 300, 360}), cropped(clutter(4), {150, 0, 330, 360})),
            Mark::SameScene);
    }

    void aSharedCaptionIsNoSharedScene() {
        std::array images{clutter(6), clutter(7)};
        for (const Image& image : images) {
            cv::rectangle(asMat(image), cv::Rect(0, 310, 480, 50), cv::Scalar::all(0), cv::FILLED);
            cv::putText(asMat(image), "Photo by K. Wexford 2019", {10, 345},
                        cv::FONT_HERSHEY_DUPLEX, 1, cv::Scalar::all(255), 2);
        }
        QCOMPARE(markOf(images[0], images[1]), Mark::None);
    }

    void flatPicturesMatchNothing() {
        QCOMPARE(markOf(flat(0), flat(3)), Mark::None);
        QCOMPARE(markOf(flat(128), clutter(8)), Mark::None);
        const auto& photos = sharedPhotos();
        const auto scoreOf = [&](const Image& image) {
            const Picture picture = std::make_shared<Image>(workingImageOf(encodeJpeg(image, 90)));
            return photos.verifiedResults({.like = {{picture}}}).front();
        };
        const Match best = scoreOf(flat(255));
        QCOMPARE(best.mark, Mark::None);
        VERIFY_THAT(best.score, <, scoreOf(texturedImage(0, 99)).score - 0.1);
    }

    void copiesAreFoundGroupedAndStacked() {
        const PhotoFolder folder(2, 4);
        Random random(2);
        for (int seed = 0; seed < 12; ++seed) {
            writeJpeg(folder / ("scene" + std::to_string(seed) + ".jpg"), clutter(seed));
        }
        for (const Edit& edit : copyEdits()) {
            writeBytes(folder / "copies" / (std::string(edit.name) + ".jpg"),
                       editedCopy(clutter(0), edit, random));
        }
        // Nothing else tells a picture from its mirror image.
        last_write_time(folder / "scene0.jpg",
                        last_write_time(folder / "scene0.jpg") - std::chrono::hours(1));
        writeJpeg(folder / "blank.jpg", flat(255));
        writeJpeg(folder / "blank again.jpg", flat(255));
        writeJpeg(folder / "grey.jpg", flat(250));
        IndexedPhotos photos(folder);
        Job job;
        const auto groups = findDuplicates(photos.collection().state(), job).groups;
        QCOMPARE(groups.size(), 2U);
        QCOMPARE(groups[0].copies.at(0).relation, Relation::Identical);
        QCOMPARE(groups[1].copies.size(), copyEdits().size());
        QCOMPARE(photos.pathOf(groups[1].kept), "scene0.jpg");
        const auto stacks = stacked(photos.verifiedResults({.like = {{groups[1].kept}}}),
                                    photos.snapshot(), photos.catalogue());
        QCOMPARE(stacks.front().others.size(), copyEdits().size());

        for (const Edit& edit : copyEdits()) {
            const Picture copy =
                std::make_shared<Image>(workingImageOf(editedCopy(clutter(5), edit, random)));
            const auto found = photos.verifiedResults({.like = {{copy}}});
            QVERIFY2(photos.pathOf(found[0].photo) == "scene5.jpg", edit.name);
            QCOMPARE(found[0].mark, Mark::Copy);
            QCOMPARE(found[1].mark, Mark::None);
        }
    }

    void pairsOfResavedFilesAreOneGroup() {
        const PhotoFolder folder(1, 3);
        for (const int quality : {97, 98, 99}) {
            const std::string name = std::to_string(quality) + ".jpg";
            writeBytes(folder / "large" / name, encodeJpeg(clutter(9), quality));
            writeBytes(folder / "part" / name,
                       encodeJpeg(cropped(clutter(9), {0, 0, 300, 240}), quality));
        }
        IndexedPhotos photos(folder);
        Job job;
        const auto groups = findDuplicates(photos.collection().state(), job).groups;
        QCOMPARE(groups.size(), 1U);
        QCOMPARE(groups[0].copies.size(), 5U);
    }

    void realPhotosMatchTheirCopiesAndNotTheirLookAlikes() {
        REQUIRE_SHARED_DATA("corel1k");
        Random random(3);
        std::vector<LocalFeatures> earlier;
        // The dinosaurs all stand in the middle of the same plain ground.
        for (int number = 400; const Edit& edit : copyEdits()) {
            const auto file =
                sharedData("corel1k") / "dinosaurs" / (std::to_string(number++) + ".jpg");
            const LocalFeatures photo = exhibitOf(readFile(file, maxPhotoBytes));
            const LocalFeatures copy =
                exhibitOf(editedCopy(loadPhotoApart(file, {999, 999}), edit, random));
            QVERIFY2(compareByGeometry(copy, photo).mark == Mark::Copy, edit.name);
            for (const LocalFeatures& other : earlier) {
                QCOMPARE(compareByGeometry(photo, other).mark, Mark::None);
            }
            earlier.push_back(photo);
        }
    }
};

SEMBLANCE_TEST(CopiesTest)

} // namespace semblance::test

#include "copies_test.moc"
