#include "tests/support/photos.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

namespace semblance::test {

class StudyCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void evaluateComparesModelsAndKeepsTheLibrarysOwn() {
        const PhotoFolder folder(3, 4);
        QCOMPARE(runProgram(withSmallModel({"index", folder.path()})).exitCode, 0);
        const Arguments topics{"topics", folder.path(), "--json"};
        const nlohmann::json before = runProgram(topics).json();
        const nlohmann::json table =
            runProgram({"evaluate", "--model", "rsm,LDA", folder.path(), "--seeds", "4,5,4",
                        "--also", "words", "--mode", "topics", "--set", "lda_steps=20", "--json"})
                .json();
        QCOMPARE(table.at("models").size(), 3U);
        QCOMPARE(table.at("/models/1/model"_json_pointer).get<std::string>(), "lda");
        QCOMPARE(table.at("/models/1/runs"_json_pointer).size(), 2U);
        VERIFY_THAT(table.at("map").get<double>(), >, 0.9);
        QVERIFY(runProgram(topics).json() == before);

        const TemporaryFolder out;
        const Outcome csv =
            runProgram({"evaluate", folder.path(), "--quick", "--csv", "--export-run", out / "run",
                        "--export-qrels", out / "qrels"});
        VERIFY_CONTAINS(csv.output, "\"hdla\",best,1,12,");
        QCOMPARE(std::ranges::count(readFile(out / "run", 100'000), '\n'), 12 * 11);
        const nlohmann::json again =
            runProgram({"evaluate", folder.path(), "--quick", "--truth", out / "qrels", "--json"})
                .json();
        VERIFY_CONTAINS(csv.output, std::to_string(again.at("map").get<double>()));
    }

    void evaluateRefusesWrongUsageBeforeAnyWork() {
        const PhotoFolder folder(1, 1);
        const TemporaryFolder out;
        for (Arguments arguments : {Arguments{"--model", "plsa"},
                                    {"--seeds", "-1"},
                                    {"--folds", "1"},
                                    {"--also", "sparsity=many"},
                                    {"--csv", "--json"},
                                    {"--model", "all", "--export-run", out / "run"},
                                    {"--export-qrels", folder / "qrels"},
                                    {"--resume", folder / "kept"}}) {
            arguments.insert(arguments.begin(),
                             {"evaluate", folder.path(), "--library", out / "l"});
            QCOMPARE(runProgram(arguments).exitCode, 2);
        }
        QVERIFY(is_empty(out.path()));
    }

    void digitsReportsBothSizesAndDrawsThem() {
        const TemporaryFolder folder;
        Bytes idx{0, 0, 8, 3, 0, 0, 0, 20, 0, 0, 0, 2, 0, 0, 0, 2};
        for (int digit = 0; digit < 20; ++digit) {
            idx.insert(idx.end(), {255, 0, 0, 0});
        }
        writeBytes(folder / "images-idx3-ubyte", idx);
        const nlohmann::json study =
            runProgram({"digits", folder.path(), "--layers", "4,3", "--steps", "50", "--out",
                        folder / "sheet.png", "--json"})
                .json();
        QCOMPARE(study.at("blank_error").get<double>(), 0.25);
        QCOMPARE(study.at("/results/0/trained_on"_json_pointer).get<int>(), 9);
        QCOMPARE(study.at("/results/1/layers"_json_pointer).get<std::string>(), "4-4-3");
        QCOMPARE(study.at("/results/1/error"_json_pointer).get<double>(), 0.0);
        QVERIFY(exists(folder / "sheet.png"));
        QCOMPARE(runProgram({"digits", folder / "sheet.png"}).exitCode, 1);
    }
};

SEMBLANCE_TEST(StudyCommandsTest)

} // namespace semblance::test

#include "study_commands_test.moc"
