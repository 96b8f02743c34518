#include "core/base/bytes.h"
#include "tests/app/faults.h"
#include "tests/support/photos.h"
#include "tests/support/test.h"

#include <QFloat16> // QCOMPARE of JSON needs it whole.
#include <sched.h>

namespace semblance::test {

class FileSystemsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void foldersWithOneInodeNumberAreAllRead() {
#if !__GLIBC_PREREQ(2, 33)
        QSKIP("stat() cannot be replaced");
#endif
        const PhotoFolder folder(3, 2);
        std::filesystem::create_directory_symlink("kind0", folder / "alias");
        std::filesystem::create_directory_symlink("..", folder / "kind1/up");
        QCOMPARE(runWithFaults(withSmallModel({"index", folder.path(), "--json"}), "ONE_INODE=")
                     .json()["photos"],
                 6);
    }

    void aLibraryOnANetworkHasNoWriteAheadLog() {
        PhotoFolder folder(2, 2);
        const TemporaryFolder library;
        const auto index = [&](const char* setting) {
            return runWithFaults(withSmallModel({"index", folder.path(), "--library",
                                                 library.path(), "--json"}),
                                 setting)
                .json()["photos"];
        };
        // By SQLite's file format, this byte is 2 with such a log, and else 1.
        const auto readVersions = [&] {
            return std::pair<int, int>(readFile(library / "library.sqlite", 1U << 30U)[19],
                                       readFile(library / "cache.sqlite", 1U << 30U)[19]);
        };
        QCOMPARE(index("ON_NETWORK="), 4);
        QCOMPARE(readVersions(), std::pair(1, 1));
        QCOMPARE(index("LOCAL="), 4);
        QCOMPARE(readVersions(), std::pair(2, 2));
        folder.add(1, 2);
        QCOMPARE(index("ON_NETWORK="), 5);
        QCOMPARE(readVersions(), std::pair(1, 1));
        QCOMPARE(flawsOf(library.path()), "");
    }

    void whatIsPassedOverIsCountedByKind() {
        const PhotoFolder folder(1, 2);
        for (const char* name :
             {"a.FLV", "kind0/b.flv", "c.mxf", "logo.svg", "notes", "kind0/0.xmp", ".hidden.flv"}) {
            writeBytes(folder / name, asBytes("text"));
        }
        const Outcome outcome = runProgram(withSmallModel({"index", folder.path(), "--json"}));
        VERIFY_CONTAINS(outcome.errors,
                        "passed over 3 videos of a format that is not read (2 flv, 1 mxf)");
        QCOMPARE(outcome.json()["passed_over"], nlohmann::json::parse(R"([
            {"kind": "video", "count": 3, "extensions": {"flv": 2, "mxf": 1}},
            {"kind": "picture", "count": 1, "extensions": {"svg": 1}},
            {"kind": "other", "count": 1, "extensions": {"": 1}}])"));
    }

    // The caps are too low for reading any of these, let alone for decoding it.
    void filesPastTheLimitsAreRefusedUnderCapsOnMemoryAndTime() {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("AddressSanitizer maps more than any cap allows");
#endif
        const PhotoFolder folder(2, 2);
        const TemporaryFolder outside;
        QCOMPARE(runProgram(withSmallModel({"index", folder.path()})).exitCode, 0);
        const auto capped = [](const Arguments& arguments) {
            return RunningProgram(arguments, {"taskset", "-c", std::to_string(sched_getcpu()),
                                              "prlimit", "--data=900000000", "--cpu=20"})
                .wait()
                .errors;
        };
        const std::filesystem::path huge = outside / "huge";
        writeBytes(huge, asBytes("\xFF\xD8\xFF"));
        resize_file(huge, 4'000'000'000);
        for (const Arguments& arguments : {Arguments{"search", folder.path(), huge},
                                           {"evaluate", folder.path(), "--truth", huge},
                                           {"index", folder.path(), "--preset", huge},
                                           {"digits", huge}}) {
            VERIFY_CONTAINS(capped(arguments), "larger than the limit");
        }
        // Headers that claim 60,000 pixels each way.
        using namespace std::string_view_literals;
        for (
            const std::string_view header :
            {"\xFF\xD8\xFF\xC0\0\x0B\x08\xEA\x60\xEA\x60\1\1\x11\0\xFF\xDA\0\x08\1\1\0\0\x3F\0\xFF\xD9"sv,
             "8BPS\0\2\0\0\0\0\0\0\0\3\0\0\xEA\x60\0\0\xEA\x60\0\x08\0\3\0\0\0\0\0\0\0\0"sv,
             "BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\x60\xEA\0\0\x60\xEA\0\0\1\0\x18\0"sv}) {
            writeBytes(outside / "vast", asBytes(std::string(header) + std::string(64, 0)));
            VERIFY_CONTAINS(capped({"search", folder.path(), outside / "vast"}),
                            "past the limit of 500 megapixels");
        }
    }
};

SEMBLANCE_TEST(FileSystemsTest)

} // namespace semblance::test

#include "file_systems_test.moc"
