#include "core/base/error.h"
#include "core/networks/weights.h"
#include "tests/support/fresh_data_home.h"
#include "tests/support/mock_hub.h"
#include "tests/support/photos.h"
#include "tests/support/real_weights.h"
#include "tests/support/test.h"

#include <QElapsedTimer>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace semblance::test {

class WeightsTest : public QObject {
    Q_OBJECT

    using Reply = MockHub::Reply;

    /// With the digest that FIPS 180 gives for "abc".
    static constexpr PublishedFile abc{
        "test/abc", "0a1b2c", "model.safetensors", 3,
        "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"};
    /// The same as bzip2 packs it.
    static constexpr PublishedFile packedAbc{
        abc.repository,
        abc.revision,
        abc.name,
        abc.size,
        abc.sha256,
        PublishedFile::Host::GitHub,
        {{"model.bz2", 38, "3a4ed82edd21b7c3addc54039dbbc5609b9b1f67fa727eccf7517cad322f6d41"}}};
    static constexpr Patience brief{.firstWait = std::chrono::milliseconds(1),
                                    .longestWait = std::chrono::seconds(5),
                                    .silence = std::chrono::seconds(1),
                                    .attempts = 3};
    Job job_;

    static std::filesystem::path partial() { return abc.path() += ".part"; }

    static std::string archive() {
        return QByteArray::fromHex(
                   "425a6839314159265359648cbb73000000010038002000219819846177245385090648cbb730")
            .toStdString();
    }

    /// Empty if it succeeds.
    std::string failureOfDownload() {
        return messageOf<Error>([this] { abc.obtain(std::nullopt, job_, brief); });
    }

    std::string failureWith(std::deque<Reply> replies) {
        const MockHub hub(std::move(replies));
        return failureOfDownload();
    }

private Q_SLOTS:
    void init() { remove_all(abc.path().parent_path()); }

    void areDownloadedOnceAndOnlyWhenAskedFor() {
        const MockHub hub({{.body = "abc"}});
        VERIFY_CONTAINS(messageOf<Error>([this] { abc.verify(job_); }), "semblance weights");
        QVERIFY(hub.requests().empty());

        abc.obtain(std::nullopt, job_);
        abc.obtain(std::nullopt, job_);
        QCOMPARE(hub.requests().size(), 1U);
        VERIFY_CONTAINS(hub.requests()[0], "GET /test/abc/resolve/0a1b2c/model.safetensors ");
        VERIFY_CONTAINS(hub.requests()[0], "User-Agent: semblance/0.");
        QCOMPARE(asText(readFile(abc.path(), 3)), "abc");
    }

    void areNotDownloadedWhileTheHubIsSetOffline() {
        const MockHub hub({{.body = "abc"}});
        const auto restore = qScopeGuard([] { qunsetenv("HF_HUB_OFFLINE"); });
        for (const char* word : {"1", "True", "ON", "yes"}) {
            qputenv("HF_HUB_OFFLINE", word);
            VERIFY_CONTAINS(failureOfDownload(), "HF_HUB_OFFLINE is set");
        }
        QVERIFY(hub.requests().empty());
        qputenv("HF_HUB_OFFLINE", "0");
        QCOMPARE(failureOfDownload(), "");
    }

    void eachKindOfFailureIsToldApart() {
        VERIFY_CONTAINS(failureWith({{.status = "404 Not Found"}}), "has no such file");
        VERIFY_CONTAINS(failureWith({{.status = "403 Forbidden"}}), "refuses");
        VERIFY_CONTAINS(failureWith({{.status = "503 Unavailable"}}),
                        "busy or out of order (HTTP 503)");
        VERIFY_CONTAINS(failureWith({{.body = "abd"}}), "has changed: its checksum");
        VERIFY_CONTAINS(failureWith({{.body = "abcd"}}), "has changed: it has another size");
        VERIFY_CONTAINS(failureWith({{.body = "ab"}}), "has changed: it has another size");
        VERIFY_CONTAINS(failureWith({{.body = "abc", .sent = 0}}), "the connection failed");
        QVERIFY(!exists(abc.path()) && !exists(partial()));

        create_symlink("/dev/full", partial());
        VERIFY_CONTAINS(failureWith({{.body = "abc"}}), "the disk is full");
    }

    void aCutOrSilentConnectionIsTakenUpWhereItEnded() {
        const MockHub hub({{.body = "abc", .sent = 1},
                           {.body = "abc", .sent = 0, .stalls = true},
                           {.body = "abc"}});
        QCOMPARE(failureOfDownload(), "");
        QCOMPARE(hub.requests().size(), 3U);
        VERIFY_CONTAINS(hub.requests().back(), "Range: bytes=1-");
    }

    void aLaterRunGoesOnWithWhatArrived() {
        VERIFY_CONTAINS(failureWith({{.body = "abc", .sent = 2}, {.status = "500 Oops"}}),
                        "go on from where it stopped");
        QCOMPARE(abc.bytesLacking(), 1);
        const MockHub hub({{.body = "XXc"}});
        QCOMPARE(failureOfDownload(), "");
    }

    void itStartsAgainIfTheRestCannotBeHadOrDoesNotFit() {
        writeBytes(partial(), asBytes("a"));
        QCOMPARE(failureWith({{.body = "abc", .heedsRange = false}}), "");
        remove(abc.path());
        writeBytes(partial(), asBytes("X"));
        QCOMPARE(failureWith({{.body = "abc"}}), "");
    }

    void itWaitsAsTheHubAsks() {
        std::vector<std::string> stages;
        Job job([&](const Progress& progress) { stages.push_back(progress.stage); });
        QElapsedTimer clock;
        clock.start();
        {
            const MockHub hub(
                {{.status = "503 Unavailable", .headers = "Retry-After: 1\r\n"}, {.body = "abc"}});
            abc.obtain(std::nullopt, job, brief);
        }
        VERIFY_THAT(clock.elapsed(), >=, 1000);
        VERIFY_CONTAINS(fmt::format("{}", fmt::join(stages, "|")), "Trying again in 1 s");

        remove(abc.path());
        VERIFY_CONTAINS(failureWith({{.status = "429 Too Many",
                                      .headers = "RateLimit: \"resolvers\";r=0;t=3600\r\n"}}),
                        "asks to wait 60 minutes");
    }

    void aDownloadCanBeStoppedWhileItWaits() {
        const MockHub hub(std::deque<MockHub::Reply>{
            {.status = "429 Too Many", .headers = "Retry-After: 500\r\n"}});
        Job job([&job](const Progress& progress) {
            if (progress.stage.starts_with("Trying again")) {
                job.stop();
            }
        });
        QCOMPARE(messageOf<Cancelled>([&] { abc.obtain(std::nullopt, job); }), "stopped");
        QVERIFY(!abc.seemsKept());
    }

    void spaceIsCheckedBeforeAnyRequest() {
        const MockHub hub({{.body = "abc"}});
        PublishedFile vast = abc;
        vast.size = std::int64_t{1} << 60;
        VERIFY_CONTAINS(
            messageOf<Error>([&] { Network{"vast", {vast}}.obtain(std::nullopt, job_); }),
            "the disk is too full");
        QVERIFY(hub.requests().empty());
    }

    void aSoundCopyInTheHuggingFaceCacheSparesTheDownload() {
        const TemporaryFolder home;
        qputenv("HF_HOME", home.path().c_str());
        const auto unset = qScopeGuard([] { qunsetenv("HF_HOME"); });
        const std::filesystem::path repository = home / "hub/models--test--abc";
        writeBytes(repository / "blobs/1", asBytes("abd"));
        create_directories(repository / "snapshots/0f");
        create_symlink("../../blobs/1", repository / "snapshots/0f/model.safetensors");
        VERIFY_CONTAINS(failureWith({{.status = "404 Not Found"}}), "has no such file");

        writeBytes(repository / "blobs/1", asBytes("abc"));
        QCOMPARE(failureWith({{.status = "404 Not Found"}}), "");
    }

    void aDamagedFileIsNamedAndReplacedFromAFolder() {
        writeBytes(abc.path(), asBytes("ab"));
        VERIFY_CONTAINS(messageOf<Error>([this] { abc.verify(job_); }),
                        abc.path().string() + ": it is damaged");

        const TemporaryFolder folder;
        VERIFY_CONTAINS(messageOf<Error>([&] { abc.obtain(folder.path(), job_); }),
                        folder.path().string());
        writeBytes(folder / "test/abc/model.safetensors", asBytes("abc"));
        abc.obtain(folder.path(), job_);
        QCOMPARE(messageOf<Error>([this] { abc.verify(job_); }), "");
    }

    void anArchiveIsDownloadedFromItsOwnHostAndUnpacked() {
        const auto obtain = [this] { packedAbc.obtain(std::nullopt, job_, brief); };
        const MockHub host(
            {{.body = archive(), .sent = 30}, {.status = "404 Not Found"}, {.body = archive()}});
        qputenv("HF_ENDPOINT", "none:");
        qputenv("HF_HUB_OFFLINE", "1");
        const std::string refusal = messageOf<Error>(obtain);
        qunsetenv("HF_HUB_OFFLINE");
        VERIFY_CONTAINS(refusal, "HF_HUB_OFFLINE is set");
        QVERIFY(host.requests().empty());

        VERIFY_CONTAINS(messageOf<Error>(obtain), "go on from where it stopped");
        QCOMPARE(packedAbc.bytesLacking(), 8);
        obtain();
        VERIFY_CONTAINS(host.requests().back(), "GET /test/abc/raw/0a1b2c/model.bz2 ");
        QCOMPARE(asText(readFile(abc.path(), 3)), "abc");
        QVERIFY(!exists(abc.path().replace_filename("model.bz2.part")));
    }

    void aFolderMayHoldTheFileOrItsArchive() {
        const TemporaryFolder folder;
        const auto failure = [&] {
            remove(abc.path());
            return messageOf<Error>([&] { packedAbc.obtain(folder.path(), job_); });
        };
        QVERIFY(!packedAbc.seemsToBeIn(folder.path()));
        writeBytes(folder / "model.bz2", asBytes(archive().replace(20, 1, "X")));
        QVERIFY(packedAbc.seemsToBeIn(folder.path()));
        VERIFY_CONTAINS(failure(), "model.bz2: it is damaged");
        writeBytes(folder / "model.safetensors", asBytes("abc"));
        QCOMPARE(failure(), "");

        writeBytes(folder / "model.safetensors", asBytes("abd"));
        writeBytes(folder / "model.bz2", asBytes(archive()));
        QCOMPARE(failure(), "");
        QCOMPARE(asText(readFile(abc.path(), 3)), "abc");
    }

    void whatAnArchiveUnpacksToIsCheckedToo() {
        const MockHub host({{.body = archive()}});
        PublishedFile other = packedAbc;
        other.sha256 = other.archive.value_or(PublishedFile::Archive()).sha256;
        VERIFY_CONTAINS(messageOf<Error>([&] { other.obtain(std::nullopt, job_); }),
                        "does not unpack to");
        QVERIFY(!exists(abc.path()) && !exists(partial()));
    }

    void aConvertedFileIsMadeAgainIfItIsAbsentOrDamaged() {
        const FreshDataHome home;
        REQUIRE_WEIGHTS_OF(dinov2Network());
        const Conversion& conversion = Dinov2::conversion();
        const std::filesystem::path earlier = conversion.path().replace_filename("vision-1.8bit");
        remove(conversion.path());
        writeFile(earlier, {});
        std::ignore = ConvertedWeights(conversion, job_);
        QVERIFY(!exists(earlier) && conversion.source.seemsKept());
        const Bytes sound = readFile(conversion.path(), conversion.size);

        Bytes damaged = sound;
        ++damaged[damaged.size() / 2];
        writeFile(conversion.path(), damaged);
        std::ignore = ConvertedWeights(conversion, job_);
        QVERIFY(readFile(conversion.path(), conversion.size) == sound);

        // Where it cannot be written, it serves from memory.
        remove(conversion.path());
        create_directory(conversion.path());
        QVERIFY(ConvertedWeights(conversion, job_).tensors().has("final.scale"));
    }
};

SEMBLANCE_TEST(WeightsTest)

} // namespace semblance::test

#include "weights_test.moc"
