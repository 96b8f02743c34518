#include "core/base/bytes.h"
#include "tests/support/photos.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

namespace semblance::test {

class RichSearchTest : public QObject {
    Q_OBJECT

    [[nodiscard]] Outcome run(const std::string& command, Arguments arguments) const {
        arguments.insert(arguments.begin(),
                         {command, folder_.path(), "--library", scratch_ / "library"});
        return runProgram(arguments);
    }

    [[nodiscard]] nlohmann::json resultsFor(Arguments arguments) const {
        arguments.emplace_back("--json");
        return run("search", arguments).json().at("results");
    }

    static std::string pathAt(const nlohmann::json& results, std::size_t place) {
        return results.at(place).at("path");
    }

    PhotoFolder folder_{3, 5};
    TemporaryFolder scratch_;

private Q_SLOTS:
    void initTestCase() {
        writeJpeg(folder_ / "small.jpg", resized(texturedImage(0, 0), {192, 144}));
        QCOMPARE(run("index", withSmallModel({})).exitCode, 0);
    }

    void aCopyIsMarkedStackedAndListed() {
        const auto results = resultsFor({folder_ / "small.jpg", "--top", "2"});
        QCOMPARE(pathAt(results, 0), "small.jpg");
        QCOMPARE(pathAt(results, 1), "kind0/0.jpg");
        QCOMPARE(results.at(1).value("mark", ""), "copy");
        QVERIFY(pathAt(resultsFor({folder_ / "small.jpg", "--stack"}), 1) != "kind0/0.jpg");
        QCOMPARE(run("duplicates", {"--json"}).json().at("groups").dump(),
                 R"([["kind0/0.jpg","small.jpg"]])");
    }

    void examplesAndFiltersShapeTheResults() {
        const auto results =
            resultsFor({"--like", folder_ / "kind2/1.jpg", "--unlike", folder_ / "kind2/3.jpg",
                        folder_ / "kind1/0.jpg", "--in", "kind2", "--quick"});
        QCOMPARE(results.size(), 5U);
        QCOMPARE(pathAt(results, 0), "kind2/1.jpg");
        QCOMPARE(pathAt(results, 4), "kind2/3.jpg");
    }

    void aRegionIsInPixelsOrFractions() {
        const std::string query = folder_ / "kind1/0.jpg";
        const auto inPixels = resultsFor({"--region", "128,0,500,96", query, "--quick"});
        QVERIFY(inPixels == resultsFor({query, "--region", "0.5,0,0.5,0.5", "--quick"}));
        QVERIFY(inPixels != resultsFor({query, "--quick"}));
        for (const char* region : {"300,0,10,10", "0,0,0,10", "1,2,3", "a,b,c,d", "nan,0,9,9"}) {
            const Outcome outcome = run("search", {query, "--region", region});
            QCOMPARE(outcome.exitCode, 2);
            VERIFY_CONTAINS(outcome.errors, "--region");
        }
    }

    void resultsGoToFilesOutsideThePhotoFolder() {
        const std::string query = folder_ / "kind1/0.jpg";
        QCOMPARE(run("search", {query, "--top", "1", "--quick", "--export", scratch_ / "out.csv",
                                "--copy-to", scratch_ / "copies"})
                     .output,
                 query + '\n');
        QCOMPARE(readFile(scratch_ / "copies/01 0.jpg", 1'000'000), readFile(query, 1'000'000));
        QVERIFY(exists(scratch_ / "out.csv"));
        QCOMPARE(run("search", {query, "--copy-to", folder_ / "copies"}).exitCode, 2);
    }
};

SEMBLANCE_TEST(RichSearchTest)

} // namespace semblance::test

#include "rich_search_test.moc"
