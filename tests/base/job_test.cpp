#include "core/base/error.h"
#include "core/base/job.h"
#include "tests/support/test.h"

#include <future>

namespace semblance::test {

class JobTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reportsTheStartAndEndOfAStage() {
        std::vector<Progress> reports;
        Job job([&](const Progress& progress) { reports.push_back(progress); });
        job.begin("Counting", 3);
        job.advance(3);
        QCOMPARE(reports.size(), 2U);
        QCOMPARE(reports.front().done, 0);
        QCOMPARE(reports.back().stage, "Counting");
        QCOMPARE(reports.back().done, 3);
    }

    void throwsOnceStopped() {
        Job job;
        job.checkpoint();
        job.stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, job.advance());
        QVERIFY_THROWS_EXCEPTION(Cancelled, job.begin("Next"));
    }

    void letsOneStepThroughAPause() {
        Job job;
        QVERIFY(!job.awaitTurn());
        job.setPaused(true);
        job.allowStep();
        QVERIFY(job.awaitTurn());
        auto blocked = std::async(std::launch::async, [&] { return job.awaitTurn(); });
        job.stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, blocked.get());
    }
};

SEMBLANCE_TEST(JobTest)

} // namespace semblance::test

#include "job_test.moc"
