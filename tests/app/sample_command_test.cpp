#include "tests/support/mock_hub.h"
#include "tests/support/program.h"
#include "tests/support/test.h"
#include "tests/support/unpacked_sample.h"

namespace semblance::test {

class SampleCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void withoutDisplayOrWeightsItShowsNamedTopicsAndASearch() {
        const UnpackedSample sample(0);
        QVERIFY(remove(sample.path()));
        const MockHub hub({{.status = "404 Not Found"}});
        const Outcome shown = runProgram({"--sample"});
        QCOMPARE(shown.exitCode, 0);
        VERIFY_CONTAINS(shown.output, "144 sample photos");
        VERIFY_CONTAINS(shown.output, "flowers");
        VERIFY_CONTAINS(shown.output, "036.jpg");

        const Outcome described =
            runProgram({"search", sample.path(), "--text", "boats at sunset"});
        QCOMPARE(described.exitCode, 1);
        VERIFY_CONTAINS(described.errors, "semblance weights all");
        QVERIFY(hub.requests().empty());
    }
};

SEMBLANCE_TEST(SampleCommandTest)

} // namespace semblance::test

#include "sample_command_test.moc"
