#include "core/base/error.h"
#include "core/nn/weights.h"
#include "tests/support/mock_hub.h"
#include "tests/support/photos.h"
#include "tests/support/test.h"

namespace semblance::test {

class WeightsTest : public QObject {
    Q_OBJECT

    /// With the digest that FIPS 180 gives for "abc".
    static constexpr PublishedWeights abc{
        "test/abc", 3, "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"};

    Job job_;

private Q_SLOTS:
    void init() { remove_all(abc.file().parent_path()); }

    void areDownloadedOnceAndOnlyWhenAskedFor() {
        const MockHub hub("200 OK", "abc");
        VERIFY_CONTAINS(messageOf<Error>([] { return abc.read(); }), "semblance weights");
        QCOMPARE(hub.requests(), 0);
        abc.obtain(std::nullopt, job_);
        abc.obtain(std::nullopt, job_);
        QCOMPARE(hub.requests(), 1);
        QCOMPARE(asText(abc.read()), "abc");
    }

    void aFailedDownloadSaysWhyAndLeavesNothing() {
        const auto failureOf = [this](const char* status, const char* body, std::size_t sent) {
            const MockHub hub(status, body, sent);
            return messageOf<Error>([this] { abc.obtain(std::nullopt, job_); });
        };
        VERIFY_CONTAINS(failureOf("404 Not Found", "", 0), "404");
        VERIFY_CONTAINS(failureOf("200 OK", "abc", 1), "remaining");
        VERIFY_CONTAINS(failureOf("200 OK", "abd", 3), "checksum");
        VERIFY_CONTAINS(failureOf("200 OK", "abcd", 4), "larger");
        const std::string offline = messageOf<Error>([this] { abc.obtain(std::nullopt, job_); });
        VERIFY_CONTAINS(offline, "/test/abc/resolve/main/model.safetensors: Failed to connect");
        QVERIFY(!exists(abc.file().parent_path()));
    }

    void aDownloadCanBeStopped() {
        const MockHub hub("200 OK", "abc");
        Job job([&job](const Progress&) { job.stop(); });
        QCOMPARE(messageOf<Cancelled>([&] { abc.obtain(std::nullopt, job); }), "stopped");
        QVERIFY(!abc.isKept());
    }

    void aDamagedFileIsNamedAndReplacedFromAFolder() {
        writeBytes(abc.file(), asBytes("ab"));
        VERIFY_CONTAINS(messageOf<Error>([] { return abc.read(); }),
                        abc.file().string() + ": it is damaged");
        const TemporaryFolder folder;
        VERIFY_CONTAINS(messageOf<Error>([&] { abc.obtain(folder.path(), job_); }),
                        folder.path().string());
        writeBytes(folder / "model.safetensors", asBytes("abc"));
        abc.obtain(folder.path(), job_);
        QVERIFY(abc.isKept());
    }
};

SEMBLANCE_TEST(WeightsTest)

} // namespace semblance::test

#include "weights_test.moc"
