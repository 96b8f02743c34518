#include "tests/support/fresh_data_home.h"
#include "tests/support/program.h"
#include "tests/support/real_faces.h"

namespace semblance::test {

class FaceWeightsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFolderWithoutThemIsNamed() {
        const FreshDataHome home;
        const TemporaryFolder empty;
        const Outcome outcome = runProgram({"weights", "faces", "--from", empty.path()});
        QVERIFY(outcome.exitCode != 0);
        VERIFY_CONTAINS(outcome.errors, (empty / "dlib_face_recognition_resnet").string());
    }

    void theyAreTakenFromAFolderUnlessAllIsAskedFor() {
        const FreshDataHome source;
        REQUIRE_FACE_WEIGHTS();
        const std::string folder = source / "semblance";
        for (const Arguments& arguments : {Arguments{"weights", "faces", "--from", folder},
                                           Arguments{"weights", "--from", folder}}) {
            const FreshDataHome home;
            QVERIFY(runProgram({"weights", "all", "--from", folder}).exitCode != 0);
            QVERIFY(!facesNetwork().seemsKept());
            QCOMPARE(runProgram(arguments).output,
                     facesNetwork().files.front().path().string() + '\n');
            QVERIFY(facesNetwork().seemsKept());
        }
    }
};

SEMBLANCE_TEST(FaceWeightsTest)

} // namespace semblance::test

#include "face_weights_test.moc"
