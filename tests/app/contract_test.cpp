#include "core/media/jpeg.h"
#include "tests/support/exiftool.h"
#include "tests/support/fresh_data_home.h"
#include "tests/support/photos.h"
#include "tests/support/program.h"
#include "tests/support/shared_data.h"

#include <fmt/format.h>
#include <map>
#include <set>

namespace semblance::test {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

std::map<fs::path, fs::file_time_type> stampsUnder(const fs::path& folder) {
    std::map<fs::path, fs::file_time_type> stamps{{folder, fs::last_write_time(folder)}};
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        stamps.emplace(entry.path(), entry.last_write_time());
    }
    return stamps;
}

} // namespace

/// What docs/reference/command-line.md promises to scripts.
class ContractTest : public QObject {
    Q_OBJECT

    PhotoFolder photos_{3, 4};
    std::string folder_ = photos_.path();
    std::map<fs::path, fs::file_time_type> stamps_;

private Q_SLOTS:
    void initTestCase() {
        writeBytes(photos_ / "empty.jpg", {});
        stamps_ = stampsUnder(folder_);
        const Outcome outcome = runProgram(withSmallModel({"index", folder_, "--json"}));
        const json report = outcome.json();
        QVERIFY(report["photos"] == 12 && report["decoded"] == 12);
        QCOMPARE(report["skipped"].dump(),
                 R"([{"path":"empty.jpg","reason":"the file is empty"}])");
        VERIFY_CONTAINS(outcome.errors, "skipped empty.jpg");
    }

    void cleanupTestCase() { QVERIFY(stampsUnder(folder_) == stamps_); }

    void settingsStayWithTheLibrary() {
        const json report = runProgram({"index", folder_ + "/", "--json"}).json();
        QVERIFY(report["decoded"] == 0 && report["trained"] == false);
        QCOMPARE(report["skipped"].size(), 1U);

        const PhotoFolder folder(2, 2);
        runProgram(withSmallModel({"index", folder.path()}));
        const auto trains = [&](const char* setting) {
            return runProgram({"index", folder.path(), "--json", "--set", setting})
                       .json()["trained"] == true;
        };
        QVERIFY(trains("steps=100"));
        QVERIFY(trains("words=48"));
        QVERIFY(!trains("steps=100"));
    }

    void foldersAreAddedListedAndRemoved() {
        const PhotoFolder home(2, 3);
        const TemporaryFolder other;
        writeJpeg(other / "trip/a.jpg", texturedImage(1, 9));
        runProgram(withSmallModel({"index", home.path()}));
        const json added = runProgram({"add", home.path(), other.path(), "--json"}).json();
        QVERIFY(added["photos"] == 7 && added["decoded"] == 1);
        QVERIFY(added["folders"][1]["folder"] == other.path().string());

        const json listed =
            runProgram({"photos", home.path(), "--in", other / "trip", "--json"}).json()["photos"];
        QCOMPARE(listed.size(), 1U);
        QVERIFY(listed[0]["id"] == 7 && listed[0]["path"] == (other / "trip/a.jpg").string());
        QVERIFY(listed[0]["width"] == 256 && listed[0]["height"] == 192 &&
                !listed[0].contains("taken"));
        QCOMPARE(runProgram({"photos", home.path(), "--name", "2"}).output,
                 fmt::format("{0}/kind0/2.jpg\n{0}/kind1/2.jpg\n", home.path().string()));
        QCOMPARE(runProgram({"search", home.path(), other / "trip/a.jpg", "--top", "1"}).output,
                 (other / "trip/a.jpg\n").string());
        for (const char* option : {"--export", "--copy-to"}) {
            QCOMPARE(
                runProgram({"search", home.path(), other / "trip/a.jpg", option, other / "out"})
                    .exitCode,
                2);
        }

        QVERIFY(runProgram({"remove", home.path(), other.path(), "--json"}).json()["photos"] == 6);
        QCOMPARE(stampsUnder(other.path()).size(), 3U);
    }

    void aFilterThatNothingPassesIsPointedOut() {
        for (const char* option : {"--in", "--name"}) {
            const Outcome outcome = runProgram(
                {"search", folder_, photos_ / photoName(0, 0), option, "nosuch", "--json"});
            QVERIFY(outcome.json()["results"].empty());
            VERIFY_CONTAINS(outcome.errors, std::string(option) + " nosuch");
        }
        const TemporaryFolder elsewhere;
        create_directory_symlink(photos_.path(), elsewhere / "link");
        QCOMPARE(runProgram({"photos", folder_, "--in", elsewhere / "link/kind1", "--json"})
                     .json()["photos"]
                     .size(),
                 4U);
    }

    void searchPrintsALineAQuery() {
        for (const char* mode : {"topics", "words"}) {
            const Outcome outcome =
                runProgram({"search", folder_, photos_ / photoName(0, 1), photos_ / photoName(2, 3),
                            "--top", "4", "--mode", mode, "--json"});
            std::istringstream lines(outcome.output);
            for (const std::string& name : {photoName(0, 1), photoName(2, 3)}) {
                std::string line;
                std::getline(lines, line);
                const json answer = json::parse(line);
                QVERIFY(answer["query"] == (photos_ / name).string());
                QCOMPARE(answer["results"].size(), 4U);
                QVERIFY(answer["results"][0]["path"] == name);
                for (int place = 1; place < 4; ++place) {
                    VERIFY_CONTAINS(answer["results"][place]["path"].get<std::string>(),
                                    name.substr(0, 6));
                    QVERIFY(answer["results"][place]["score"] <=
                            answer["results"][place - 1]["score"]);
                }
            }
        }
    }

    void evaluateTakesSubFoldersAsTruth() {
        const json scores = runProgram({"evaluate", folder_, "--mode", "topics", "--json"}).json();
        VERIFY_THAT(scores["map"].get<double>(), >, 0.95);
        VERIFY_THAT(scores["p@10"].get<double>(), >, 0.29);
    }

    void aCommandIndexesFirstIfItMust() {
        const PhotoFolder one(1, 1);
        const TemporaryFolder library;
        const json answer = runProgram({"search", one.path(), one / photoName(0, 0), "--library",
                                        library / "new", "--json"})
                                .json();
        QCOMPARE(answer["results"].size(), 1U);
        QVERIFY(exists(library / "new/library.sqlite"));
    }

    void anEmptyFolderHasNoResults() {
        const TemporaryFolder empty;
        QVERIFY(runProgram({"index", empty.path(), "--json"}).json()["photos"] == 0);
        QVERIFY(runProgram({"search", empty.path(), photos_ / photoName(0, 0), "--json"})
                    .json()["results"] == json::array());
    }

    void failuresHaveTheirExitCodes() {
        const std::vector<std::tuple<Arguments, int, const char*>> cases{
            {{}, 2, "no display"},
            {{"index"}, 2, "FOLDER"},
            {{"index", folder_, "--nonsense"}, 2, "--nonsense"},
            {{"index", folder_, "--set", "wrods=9"}, 2, "no setting 'wrods'"},
            {{"index", folder_, "--set", "layers=0"}, 2, "layers cannot be '0'"},
            {{"index", folder_, "--preset", "none.json"}, 2, "none.json"},
            {{"index", folder_, "--library", photos_ / "inside"}, 2, "inside the photo folder"},
            {{"search", folder_, "a.jpg", "--top", "0"}, 2, "--top"},
            {{"search", folder_, "a.jpg", "--mode", "worst"}, 2, "worst"},
            {{"ignore", folder_, "--remove", "unlisted"}, 2, "not in the list"},
            {{"name", folder_, "999", "Sea"}, 2, "no topic 999"},
            {{"index", "/no/such/folder"}, 1, "/no/such/folder"},
            {{"index", photos_ / "empty.jpg"}, 1, "not a folder"},
            {{"search", folder_, photos_ / "empty.jpg"}, 1, "empty.jpg: the file is empty"},
            {{"forget", "/no/such/folder"}, 1, "no library"}};
        for (const auto& [arguments, exitCode, message] : cases) {
            const Outcome outcome = runProgram(arguments);
            VERIFY_CONTAINS(outcome.errors, message);
            QCOMPARE(outcome.exitCode, exitCode);
            QCOMPARE(outcome.output, "");
        }
    }

    void anyFileNameComesBack() {
        const FreshDataHome disk;
        const fs::path folder = disk / "caf\xe9 [1]";
        std::vector<std::string> names{
            "a b.jpg", "c[Q=1].JPG",    "it's \"d\".jpg", "line\nbreak.jpg", "<b>e&amp;.png",
            "🙂.jpeg", "$(f);%s\\.jpg", "-g.jpg",         "\x1b[2Jh.jpg",    "\xff.jpg"};
        for (int variant = 0; const std::string& name : names) {
            writeJpeg(folder / name, texturedImage(0, variant++));
        }
        QVERIFY(runProgram(withSmallModel({"index", folder, "--json"})).json()["photos"] ==
                names.size());
        const json results =
            runProgram({"search", folder, folder / "\xff.jpg", "--mode", "words", "--json"})
                .json()["results"];
        QVERIFY(results[0]["path_hex"] == "ff2e6a7067");
        for (const json& result : results) {
            std::erase(names, result.contains("path_hex") ? "\xff.jpg"
                                                          : result["path"].get<std::string>());
        }
        QVERIFY(names.empty());
        fs::remove_all(folder); // Qt cannot name these files.
    }

    void aSeriesGivesTheExactBytesOfItsNames() {
        const PhotoFolder folder(1, 2);
        for (int second = 0; const std::string name : {"a.jpg", "\xff.jpg"}) {
            writeBytes(folder / name, encodeJpeg(texturedImage(2, 0), 90 + second));
            writeBytes(folder / (name + ".xmp"),
                       asBytes(sidecarWith("2019-07-14T10:00:0" + std::to_string(second++), 0)));
        }
        const json found = runProgram({"duplicates", folder.path(), "--json"}).json();
        fs::remove_all(folder.path()); // Qt cannot name these files.
        QVERIFY(found.at("series_hex").at(0).get<std::set<std::string>>() ==
                (std::set<std::string>{"612e6a7067", "ff2e6a7067"}));
    }

    void aTruncatedPhotoIsFlagged() {
        PhotoFolder folder(1, 1);
        fs::resize_file(folder.add(0, 1), 9000);
        const json report = runProgram(withSmallModel({"index", folder.path(), "--json"})).json();
        QVERIFY(report["photos"] == 2);
        QCOMPARE(report["truncated"].dump(), R"([{"path":"kind0/1.jpg"}])");
    }

    void theIgnoreListCanBeEdited() {
        const PhotoFolder folder(2, 1);
        writeJpeg(folder / ".hidden/a.jpg", texturedImage(3, 0));
        const auto photoCount = [&] {
            return runProgram(withSmallModel({"index", folder.path(), "--json"}))
                .json()["photos"]
                .get<int>();
        };
        QVERIFY(runProgram({"ignore", folder.path(), "--add", "kind*", "--remove", ".*", "--json"})
                    .json()["ignored"]
                    .back() == "kind*");
        QCOMPARE(photoCount(), 1);
        VERIFY_CONTAINS(runProgram({"ignore", folder.path(), "--reset"}).output, "@eaDir\n");
        QCOMPARE(photoCount(), 2);
    }

    void librariesAreListedAndForgotten() {
        const TemporaryFolder disk;
        writeJpeg(disk / "drive/a.jpg", texturedImage(5, 0));
        runProgram(withSmallModel({"index", disk / "drive"}));
        const auto entry = [&] {
            const json listed = runProgram({"libraries", "--json"}).json()["libraries"];
            const auto found = std::ranges::find_if(listed, [&](const json& library) {
                return library["folder"] == (disk / "drive").string();
            });
            return found == listed.end() ? json() : *found;
        };
        fs::rename(disk / "drive", disk / "away");
        json offline = entry();
        QVERIFY(offline["offline"] == true && offline["photos"] == 1 && offline["bytes"] > 10'000);
        const Outcome search =
            runProgram({"search", disk / "drive", disk / "away/a.jpg", "--json"});
        QCOMPARE(search.json()["results"].size(), 1U);
        VERIFY_CONTAINS(search.errors, "offline");
        QCOMPARE(runProgram({"forget", disk / "drive"}).exitCode, 0);
        QVERIFY(entry().is_null() && !fs::exists(offline["library"].get<std::string>()));
    }

    void topicsBeatWordsOnCorel() {
        REQUIRE_SHARED_DATA("corel1k");
        const auto scoreOf = [](const char* mode) {
            return runProgram({"evaluate", sharedData("corel1k"), "--mode", mode, "--json"})
                .json()["map"]
                .get<double>();
        };
        const double topics = scoreOf("topics");
        VERIFY_THAT(topics, >=, 0.72);
        VERIFY_THAT(topics, >=, scoreOf("words") + 0.05);
    }
};

SEMBLANCE_TEST(ContractTest)

} // namespace semblance::test

#include "contract_test.moc"
