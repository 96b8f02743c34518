#include "core/base/random.h"
#include "core/media/jpeg.h"
#include "core/store/library.h"
#include "core/store/update_lock.h"
#include "core/store/upkeep.h"
#include "tests/app/faults.h"
#include "tests/support/fixtures.h"
#include "tests/support/indexed.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

#include <csignal>
#include <thread>
#include <unistd.h>

namespace semblance::test {
namespace {

void writeMarkedJpeg(const std::filesystem::path& file, std::string_view mark) {
    Bytes jpeg = encodeJpeg(texturedImage(7, 0), 90);
    std::ranges::copy(mark, std::back_inserter(jpeg));
    writeBytes(file, jpeg);
}

std::vector<PhotoKey> storedKeys(Library& library) {
    std::vector<PhotoKey> keys;
    library.catalogue().forEach(
        "SELECT picture, id FROM photos ORDER BY id", {},
        [&](const Row& row) { keys.push_back({row.hash(0), row.integer(1)}); });
    return keys;
}

/// Even as root, it may then write only where the permissions let it.
Outcome runUnprivileged(const Arguments& arguments) {
    return RunningProgram(arguments, geteuid() == 0
                                         ? Arguments{"setpriv", "--bounding-set=-dac_override",
                                                     "--inh-caps=-all"}
                                         : Arguments())
        .wait();
}

void setWritable(const std::filesystem::path& folder, bool writable) {
    namespace fs = std::filesystem;
    const fs::perm_options change = writable ? fs::perm_options::add : fs::perm_options::remove;
    for (const fs::path& file : fs::directory_iterator(folder)) {
        permissions(file, fs::perms::owner_write, change);
    }
    permissions(folder, fs::perms::owner_write, change);
}

} // namespace

class FaultsTest : public QObject {
    Q_OBJECT

    /// More than are committed at once.
    static constexpr int photoCount = 72;
    PhotoFolder photos_{4, photoCount / 4};
    /// The answer of a library that never met a fault.
    std::string undisturbed_;

    [[nodiscard]] Arguments indexInto(const TemporaryFolder& library) const {
        return withSmallModel({"index", photos_.path(), "--library", library.path(), "--json",
                               "--set", "scales=2", "--set", "block=16"});
    }

    [[nodiscard]] std::string answerOf(const TemporaryFolder& library) const {
        return runProgram({"search", photos_.path(), photos_ / photoName(1, 1), "--library",
                           library.path(), "--mode", "topics", "--json"})
            .json()
            .dump();
    }

    void verifyResumes(const TemporaryFolder& library) const {
        QCOMPARE(flawsOf(library.path()), "");
        const std::int64_t kept = summariseLibrary(library.path()).photos();
        const nlohmann::json report = runProgram(indexInto(library)).json();
        QCOMPARE(report["decoded"].get<int>(), photoCount - kept);
        QCOMPARE(report["skipped"].dump(), "[]");
        QCOMPARE(answerOf(library), undisturbed_);
    }

private Q_SLOTS:
    void initTestCase() {
        const TemporaryFolder library;
        QCOMPARE(runProgram(indexInto(library)).exitCode, 0);
        undisturbed_ = answerOf(library);
    }

    void onlyTheFileThatCrashesADecoderIsSkipped() {
        const PhotoFolder folder(2, 3);
        writeMarkedJpeg(folder / "kind0/crash.jpg", "crash the decoder");
        writeMarkedJpeg(folder / "kind1/endless.jpg", "use up the decoder's time");
        const nlohmann::json report =
            runWithFaults(withSmallModel({"index", folder.path(), "--json"})).json();
        QVERIFY(report["photos"] == 6 && report["skipped"].size() == 2);
        VERIFY_CONTAINS(report["skipped"][0].dump(),
                        R"(crash.jpg","reason":"it crashes the decoder)");
        VERIFY_CONTAINS(report["skipped"][1].dump(), "longer than the limit");
        QVERIFY(runProgram({"index", folder.path(), "--json"}).json()["skipped"] ==
                report["skipped"]);
        QVERIFY(runProgram({"index", folder.path(), "--json", "--retry"}).json()["photos"] == 8);
    }

    void aDecoderKilledFromOutsideBlamesNoFile() {
        const PhotoFolder folder(1, 2);
        writeMarkedJpeg(folder / "unlucky.jpg", "kill the decoder");
        VERIFY_CONTAINS(runWithFaults(withSmallModel({"index", folder.path()})).errors,
                        "will be tried again");
        QVERIFY(runProgram({"index", folder.path(), "--json"}).json()["photos"] == 3);
    }

    void fiftyKillsLoseNothingThatWasCommitted() {
        constexpr std::array stages{"", "Reading photos", "Reading photos", "Measuring textures",
                                    "Finding each photo's topics"};
        Random random(1);
        Job job;
        for (int kills = 0; kills < 50;) {
            const TemporaryFolder library;
            for (bool finished = false; !finished && kills < 50;) {
                RunningProgram program(indexInto(library));
                std::ignore = program.awaitMessage(stages.at(random.below(stages.size())));
                std::this_thread::sleep_for(
                    std::chrono::microseconds(random.below(1000 << random.below(10))));
                std::vector<PhotoKey> committed;
                std::optional<ModelId> model;
                if (Library::existsIn(library.path())) {
                    Library during(library.path(), job);
                    committed = storedKeys(during);
                    model = during.models().holderOf(Role::Current);
                }
                program.send(SIGKILL);
                finished = program.wait().exitCode != 128 + SIGKILL;
                kills += finished ? 0 : 1;
                QCOMPARE(flawsOf(library.path()), "");
                Library after(library.path(), job);
                QVERIFY(std::ranges::includes(storedKeys(after), committed, {}, &PhotoKey::id,
                                              &PhotoKey::id));
                QVERIFY(!model || after.models().holderOf(Role::Current) == model);
            }
            verifyResumes(library);
        }
    }

    void aFullDiskIsReportedAndSurvived() {
        for (const char* room : {"0", "1000000", "2500000"}) {
            const TemporaryFolder library;
            const Outcome outcome =
                runWithFaults(indexInto(library), std::string("FREE_BYTES=") + room);
            QCOMPARE(outcome.exitCode, 1);
            VERIFY_CONTAINS(outcome.errors, "disk is full");
            verifyResumes(library);
        }
    }

    void controlCStopsCleanly() {
        const TemporaryFolder library;
        RunningProgram program(indexInto(library));
        QVERIFY(program.awaitMessage("Reading photos"));
        program.send(SIGINT);
        const Outcome outcome = program.wait();
        QCOMPARE(outcome.exitCode, 128 + SIGINT);
        QCOMPARE(outcome.output, "");
        verifyResumes(library);
    }

    void writersTakeTurns() {
        const TemporaryFolder library;
        RunningProgram first(indexInto(library));
        RunningProgram second(indexInto(library));
        // This process does what the window does.
        Collection collection(photos_.path(), library.path());
        IndexOptions options{.settings = smallSettings()};
        options.settings->descriptor = {.block = 16, .scales = 2};
        Job job;
        const std::int64_t decoded = indexCollection(collection, options, job).decoded;
        QCOMPARE(decoded + first.wait().json()["decoded"].get<int>() +
                     second.wait().json()["decoded"].get<int>(),
                 photoCount);
        verifyResumes(library);
        UpdateLock busy(library.path());
        QVERIFY(busy.tryAcquire());
        QCOMPARE(answerOf(library), undisturbed_);
        RunningProgram waiting(indexInto(library));
        QVERIFY(waiting.awaitMessage("waiting for it to finish"));
    }

    void aLibraryThatCannotBeWrittenCanBeSearched() {
        PhotoFolder folder(2, 3);
        const TemporaryFolder library;
        const Arguments index =
            withSmallModel({"index", folder.path(), "--library", library.path()});
        const Arguments search{"search",    folder.path(),  folder / photoName(1, 1),
                               "--library", library.path(), "--json"};
        QCOMPARE(runProgram(index).exitCode, 0);
        const nlohmann::json expected = runProgram(search).json();
        folder.add(0, 9);

        setWritable(library.path(), false);
        const Outcome readOnly = runUnprivileged(search);
        const Outcome refused = runUnprivileged(index);
        setWritable(library.path(), true);
        QVERIFY(readOnly.json() == expected);
        VERIFY_CONTAINS(readOnly.errors, "read-only");
        QCOMPARE(refused.exitCode, 1);

        // With no room even to open it, and with none left halfway through.
        for (const char* room : {"FREE_BYTES=0", "FREE_BYTES=20000"}) {
            const Outcome full = runWithFaults(search, room);
            QVERIFY(full.json() == expected);
            VERIFY_CONTAINS(full.errors, "disk is full");
        }
        QCOMPARE(runProgram(search).json()["results"].size(), 7U);
    }

    void anOldLibraryOutlastsAFullOrReadOnlyDisk() {
        const TemporaryFolder library;
        copyFixture("format-2-full", library.path());
        const Bytes before = readFile(library / "library.sqlite", 1 << 24);
        const Arguments topics{"topics", fixtureFolder, "--library", library.path(), "--json"};
        for (const char* room : {"FREE_BYTES=0", "FREE_BYTES=150000", "FREE_BYTES=300000"}) {
            VERIFY_CONTAINS(runWithFaults(topics, room).errors, "disk is full");
            QVERIFY(readFile(library / "library.sqlite", 1 << 24) == before);
            QVERIFY(!exists(library / "draft-cache.sqlite"));
        }

        setWritable(library.path(), false);
        const Outcome readOnly = runUnprivileged(topics);
        setWritable(library.path(), true);
        VERIFY_CONTAINS(readOnly.errors, "temporary copy");
        QVERIFY(readOnly.json() == runProgram(topics).json());
    }

    void aDamagedLibraryIsRebuiltOnlyOnRequest() {
        const PhotoFolder folder(1, 2);
        const TemporaryFolder library;
        writeBytes(library / "library.sqlite", Bytes(5000, 'x'));
        Arguments index =
            withSmallModel({"index", folder.path(), "--library", library.path(), "--json"});
        const Outcome refused = runProgram(index);
        QCOMPARE(refused.exitCode, 1);
        VERIFY_CONTAINS(refused.errors, "--rebuild");
        index.emplace_back("--rebuild");
        QVERIFY(runProgram(index).json()["photos"] == 2);
    }
};

SEMBLANCE_TEST(FaultsTest)

} // namespace semblance::test

#include "faults_test.moc"
