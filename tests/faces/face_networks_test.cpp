#include "core/base/error.h"
#include "core/faces/face_resnet.h"
#include "core/faces/landmark_trees.h"
#include "core/faces/yunet.h"
#include "tests/faces/drawn_face.h"
#include "tests/support/fresh_data_home.h"
#include "tests/support/photos.h"
#include "tests/support/real_faces.h"
#include "tests/support/shared_data.h"

#include <nlohmann/json.hpp>

namespace semblance::test {

/// Against what dlib and OpenCV's FaceDetectorYN make of the same drawing.
class FaceNetworksTest : public QObject {
    Q_OBJECT

    static nlohmann::json peers(const char* key) {
        return nlohmann::json::parse(
            readFile(sourcePath("tests/faces/fixtures/peers.json"), 10'000))[key];
    }

    static Bytes contentOf(int index) {
        const PublishedFile& file = facesNetwork().files[index];
        return readFile(file.path(), file.size);
    }

private Q_SLOTS:
    void theVectorIsDlibs() {
        REQUIRE_FACE_WEIGHTS();
        const std::vector<float> expected = peers("vector");
        const Vector vector = FaceResnet(contentOf(0))(drawnFace());
        QCOMPARE(vector.size(), std::ssize(expected));
        // It runs in 8 bits. Two photos of one person lie about 0.4 apart.
        VERIFY_THAT((vector - Vector::Map(expected.data(), vector.size())).norm(), <, 0.08);
    }

    void theLandmarksAreDlibs() {
        REQUIRE_FACE_WEIGHTS();
        // dlib began with a box, and rounds to whole pixels.
        const FivePoints guess{{{108, 46}, {88, 47}, {42, 46}, {62, 47}, {75, 84}}};
        const FivePoints found = LandmarkTrees(contentOf(1))(drawnFace(), guess);
        const std::vector<std::array<float, 2>> expected = peers("landmarks");
        for (std::size_t i = 0; i < found.size(); ++i) {
            VERIFY_THAT(std::abs(found[i] - FacePoint(expected[i][0], expected[i][1])), <, 3);
        }
    }

    void theDetectionIsOpenCvs() {
        REQUIRE_FACE_WEIGHTS();
        const std::vector<float> expected = peers("detection");
        const Yunet detector(contentOf(2));
        QVERIFY(detector.detect(Image({50, 301}), 0.5F).empty());
        const std::vector<Detection> all = detector.detect(drawnFace({224, 160}), 0.5F);
        QCOMPARE(all.size(), 1U);
        const Detection& found = all.front();
        std::vector values{found.middle.real() - found.width / 2,
                           found.middle.imag() - found.height / 2, found.width, found.height};
        for (const FacePoint point : found.points) {
            values.insert(values.end(), {point.real(), point.imag()});
        }
        values.push_back(found.confidence);
        for (std::size_t i = 0; i < values.size(); ++i) {
            VERIFY_NEAR(values[i], expected.at(i), 0.01);
        }
    }

    void absentWeightsNameTheCommandThatGetsThem() {
        const FreshDataHome home;
        VERIFY_CONTAINS(messageOf<Error>([] { loadFaceNetworks(Job()); }),
                        "`semblance weights faces`");
        VERIFY_THAT(measureFaceSecondsPerPhoto(), >, 0);
    }

    void damagedWeightsAreNeverRead() {
        const FreshDataHome home;
        REQUIRE_FACE_WEIGHTS();
        const std::filesystem::path file = facesNetwork().files[1].path();
        Bytes content = contentOf(1);
        content[content.size() / 2] ^= 1U;
        // It is a link to the real one.
        remove(file);
        writeBytes(file, content);
        const std::string message = messageOf<Error>([] { loadFaceNetworks(Job()); });
        VERIFY_CONTAINS(message, file.string());
        VERIFY_CONTAINS(message, "`semblance weights faces`");
    }
};

SEMBLANCE_TEST(FaceNetworksTest)

} // namespace semblance::test

#include "face_networks_test.moc"
