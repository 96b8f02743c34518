#include "core/base/error.h"
#include "core/faces/face_frame.h"
#include "core/media/decode.h"
#include "core/media/opencv_view.h"
#include "tests/faces/drawn_face.h"
#include "tests/support/photos.h"
#include "tests/support/real_faces.h"
#include "tests/support/shared_data.h"

#include <future>
#include <numbers>

namespace semblance::test {

class FinderTest : public QObject {
    Q_OBJECT

    /// Two cut-outs of one photo lie far closer than two photos of one person.
    static constexpr float sameShot = 0.2F;

    Job job_;
    int largerDecodes_ = 0;

    /// Each of these has one face, of about 90 pixels in 250.
    static Image portrait(const char* name = "003/003-01.jpg") {
        return decodePhoto(readFile(sharedData("people") / name, maxPhotoBytes), std::identity())
            .image;
    }

    static Image pasted(Image scene, const Image& part, int x, int y) {
        asMat(part).copyTo(asMat(scene)({x, y, part.size.width, part.size.height}));
        return scene;
    }

    static FacePoint middleOfBox(const Face& face) {
        return {face.box.x + face.box.width / 2, face.box.y + face.box.height / 2};
    }

    /// As the analyser does it.
    std::vector<Face> facesIn(const Image& photo) {
        const auto within = [&](Size bounds) {
            return resized(photo, shrunkToFit(photo.size, bounds));
        };
        largerDecodes_ = 0;
        const auto larger = [&](Size bounds) {
            ++largerDecodes_;
            return within(bounds);
        };
        return findFaces(within(faceSearchBounds()), larger, job_);
    }

    float distanceFromPortrait(const Face& face) {
        return distanceBetween(face.vector, facesIn(portrait()).at(0).vector);
    }

private Q_SLOTS:
    void init() { REQUIRE_FACE_WEIGHTS(); }

    void picturesOfAnyShapeMayHaveNoFace() {
        for (const Size size : {Size{1, 1}, {3, 2000}, {5000, 1}, {33, 31}, {1200, 900}}) {
            QVERIFY(facesIn(Image(size)).empty());
        }
        QVERIFY(facesIn(texturedImage(1, 1, {1200, 900})).empty());
        QCOMPARE(largerDecodes_, 0);
    }

    void theLargestFaceComesFirstAndBoxesStayInside() {
        const Image cutOff = cropped(resized(drawnFace(), {300, 300}), {60, 0, 240, 300});
        const std::vector<Face> faces = facesIn(pasted(drawnFace({500, 300}), cutOff, 260, 0));
        QCOMPARE(faces.size(), 2U);
        VERIFY_THAT(faces[0].box.x, >, 0.4);
        VERIFY_NEAR(middleOfBox(faces[1]).real(), 75.0 / 500, 0.02);
        QVERIFY(facesInBlob(blobOfFaces(faces)) == faces);
    }

    void threadsDoNotDisturbEachOther() {
        const Image picture = drawnFace({320, 200});
        const auto find = [&] { return findFaces(picture, {}, job_); };
        std::array others{std::async(std::launch::async, find),
                          std::async(std::launch::async, find)};
        const std::vector<Face> own = find();
        QCOMPARE(own.size(), 1U);
        QVERIFY(others[0].get() == own && others[1].get() == own);
    }

    void itCanBeStopped() {
        Job job;
        job.stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = findFaces(drawnFace(), {}, job));
    }

    void onePersonLiesCloserThanTwo() {
        REQUIRE_SHARED_DATA("people");
        VERIFY_THAT(distanceFromPortrait(facesIn(portrait("003/003-04.jpg")).at(0)), <, 0.6);
        VERIFY_THAT(distanceFromPortrait(facesIn(portrait("001/001-00.jpg")).at(0)), >, 0.6);
    }

    void aSmallFaceIsFoundAnyWayUpAndDescribedFromALargerDecode() {
        REQUIRE_SHARED_DATA("people");
        const Image photo = pasted(texturedImage(0, 0, {2400, 1800}), portrait(), 475, 325);
        const std::array<FacePoint, 4> places{
            {{0.25F, 0.25F}, {0.75F, 0.25F}, {0.75F, 0.75F}, {0.25F, 0.75F}}};
        for (int turns = 0; turns < 4; ++turns) {
            const std::vector<Face> faces = facesIn(turnedClockwise(photo, turns));
            QCOMPARE(faces.size(), 1U);
            QCOMPARE(largerDecodes_, 1);
            QCOMPARE(faces[0].quarterTurns, (4 - turns) % 4);
            QVERIFY(faces[0].isClear());
            VERIFY_NEAR(faces[0].pixels, 90, 10);
            VERIFY_THAT(std::abs(middleOfBox(faces[0]) - places[turns]), <, 0.01);
            VERIFY_THAT(distanceFromPortrait(faces[0]), <, sameShot);
        }
    }

    void soIsOneInAPanorama() {
        REQUIRE_SHARED_DATA("people");
        const std::vector<Face> faces =
            facesIn(pasted(texturedImage(0, 0, {9000, 1200}), portrait(), 7000, 500));
        QCOMPARE(faces.size(), 1U);
        VERIFY_THAT(distanceFromPortrait(faces[0]), <, sameShot);
    }

    void aLeaningHeadIsTheSameFace() {
        REQUIRE_SHARED_DATA("people");
        constexpr Size size{400, 400};
        for (const float degrees : {-60.0F, -25.0F, 40.0F, 120.0F}) {
            const FacePoint step = std::polar(1.0F, degrees * std::numbers::pi_v<float> / 180);
            const std::vector<Face> faces =
                facesIn(cutOut(portrait(), FaceFrame::around({125, 125}, step, size), size));
            QCOMPARE(faces.size(), 1U);
            VERIFY_THAT(distanceFromPortrait(faces[0]), <, sameShot);
        }
    }

    void aFaceMayFillTheFrame() {
        REQUIRE_SHARED_DATA("people");
        const std::vector<Face> faces =
            facesIn(resized(cropped(portrait(), {70, 55, 110, 145}), {1650, 2175}));
        QCOMPARE(faces.size(), 1U);
        QCOMPARE(largerDecodes_, 0);
        VERIFY_THAT(faces[0].box.width, >, 0.7);
        VERIFY_THAT(distanceFromPortrait(faces[0]), <, 1.5 * sameShot);
    }

    void aTinyOrBlurredFaceIsNotClear() {
        REQUIRE_SHARED_DATA("people");
        QVERIFY(!facesIn(resized(portrait(), {88, 88})).at(0).isClear());
        QVERIFY(!facesIn(resized(resized(portrait(), {40, 40}), {250, 250})).at(0).isClear());
    }
};

SEMBLANCE_TEST(FinderTest)

} // namespace semblance::test

#include "finder_test.moc"
