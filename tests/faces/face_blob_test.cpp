#include "core/base/error.h"
#include "core/faces/face.h"
#include "tests/support/test.h"

#include <numeric>

namespace semblance::test {

class FaceBlobTest : public QObject {
    Q_OBJECT

    static Face oneFace() {
        Face face{.box = {0.25F, 0.5F, 0.125F, 0.5F},
                  .quarterTurns = 3,
                  .confidence = 0.93F,
                  .pixels = 90,
                  .sharpness = 0.6F,
                  .sideways = 0.1F};
        std::iota(face.vector.begin(), face.vector.end(), std::int8_t{-70});
        return face;
    }

    static bool isRefused(ByteView blob) {
        return !messageOf<DamagedLibrary>([&] { return facesInBlob(blob); }).empty();
    }

    static Face changed(void (*change)(Face&)) {
        Face face = oneFace();
        change(face);
        return face;
    }

private Q_SLOTS:
    void facesComeBackAsTheyWere() {
        const std::vector faces{oneFace(), Face()};
        QVERIFY(facesInBlob(blobOfFaces(faces)) == faces);
        QVERIFY(facesInBlob(blobOfFaces({})).empty());
    }

    void aBlobOfAnotherLengthIsDamaged() {
        Bytes blob = blobOfFaces(std::array{oneFace(), oneFace()});
        for (std::size_t size = 0; size < blob.size(); ++size) {
            QVERIFY(isRefused(ByteView(blob).first(size)));
        }
        blob.push_back(0);
        QVERIFY(isRefused(blob));
    }

    void soIsOneWithAnImpossibleValue() {
        for (const Face& face : {changed([](Face& f) { f.box.x = -0.1F; }),
                                 changed([](Face& f) { f.box.height = 0.6F; }),
                                 changed([](Face& f) { f.quarterTurns = 4; }),
                                 changed([](Face& f) { f.confidence = std::nanf(""); }),
                                 changed([](Face& f) { f.pixels = HUGE_VALF; }),
                                 changed([](Face& f) { f.sideways = 2; })}) {
            QVERIFY(isRefused(blobOfFaces(std::array{face})));
        }
    }

    void distancesAreInTheNetworksUnits() {
        FaceVector far{};
        far[0] = 60;
        far[127] = -80;
        QCOMPARE(distanceBetween(far, {}), 0.5F);
        FaceVector lowest{};
        lowest.fill(-128);
        far.fill(127);
        QCOMPARE(distanceBetween(lowest, far), 255 * faceVectorStep * std::sqrt(128.0F));
    }

    void anyOneFlawMakesAFaceUnclear() {
        QVERIFY(oneFace().isClear());
        QVERIFY(!changed([](Face& f) { f.pixels = 30; }).isClear());
        QVERIFY(!changed([](Face& f) { f.sharpness = 0.2F; }).isClear());
        QVERIFY(!changed([](Face& f) { f.sideways = 1; }).isClear());
        QVERIFY(!changed([](Face& f) { f.confidence = 0.85F; }).isClear());
    }
};

SEMBLANCE_TEST(FaceBlobTest)

} // namespace semblance::test

#include "face_blob_test.moc"
