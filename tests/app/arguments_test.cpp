#include "tests/app/manual.h"
#include "tests/support/fresh_data_home.h"
#include "tests/support/photos.h"
#include "tests/support/program.h"
#include "tests/support/shared_data.h"

#include <QRegularExpression>
#include <fmt/format.h>

namespace semblance::test {

/// How the command line reads what is typed, and how it refuses.
class ArgumentsTest : public QObject {
    Q_OBJECT

    TemporaryFolder home_;
    TemporaryFolder here_;

    /// The words are split at blanks, and reach the program as they are. The photos are in ~/p.
    [[nodiscard]] Outcome run(const std::string& line) const {
        Arguments words;
        for (const QString& word : QString::fromStdString(line).split(' ')) {
            words.push_back(word.toStdString());
        }
        return RunningProgram(words, {"env", "-C", here_.path(), "HOME=" + home_.path().string()})
            .wait();
    }

    void verifyRefusals(const std::vector<std::pair<std::string, std::string>>& cases) const {
        for (const auto& [line, cause] : cases) {
            const Outcome outcome = run(line);
            QVERIFY2(outcome.exitCode == 2 && outcome.output.empty() &&
                         outcome.errors.starts_with("semblance: " + cause),
                     fmt::format("{} gave {}: {}", line, outcome.exitCode, outcome.errors).c_str());
        }
    }

    [[nodiscard]] static QStringList capturesOf(const char* pattern, const std::string& text) {
        QStringList captures;
        for (const QRegularExpressionMatch& match :
             QRegularExpression(pattern).globalMatch(QString::fromStdString(text))) {
            captures << match.captured(1);
        }
        return captures;
    }

private Q_SLOTS:
    void initTestCase() {
        for (int number = 0; number < 12; ++number) {
            writeJpeg(home_ / fmt::format("p/{}/{}.jpg", number % 2, number),
                      texturedImage(number % 2, number));
        }
        writeJpeg(home_ / "other/a.jpg", texturedImage(2, 0));
        QCOMPARE(runProgram(withSmallModel({"index", home_ / "p"})).exitCode, 0);
    }

    void anUnknownWordGetsTheNearestKnownOne() {
        verifyRefusals(
            {{"serach ~/p --top 3", "'serach' is no command, folder or picture (did you mean "
                                    "search?); see `semblance --help`\n"},
             {"dup", "'dup' is no command, folder or picture (did you mean duplicates?)"},
             {"Index --help", "'Index' is no command, folder or picture (did you mean index?)"},
             {"frobnicate", "'frobnicate' is no command, folder or picture; see"},
             {"search ~/p --tpo=3", "search has no option --tpo (did you mean --top?); see "
                                    "`semblance search --help`\n"},
             {"photos ~/p -json", "photos has no option -json (did you mean --json?)"},
             {"photos ~/p --nonsense", "photos has no option --nonsense; see"},
             {"--json index ~/p", "there is no option --json without a command"},
             {"~/p index", "the command index comes first"}});
    }

    void whatIsMissingOrTooMuchIsNamed() {
        verifyRefusals(
            {{"index", "FOLDER is missing; see `semblance index --help`\n"},
             {"name ~/p 3", "TEXT is missing"},
             {"preview a.jpg", "--out is missing"},
             {"index ~/p more", "'more' is one argument too many"},
             {"libraries -- --json", "'--json' is one argument too many"},
             {"search ~/p a.jpg --top", "--top needs a value after it"},
             {"search ~/p a.jpg --export --json", "--export needs a value after it"},
             {"missing ~/p --link a.jpg", "--link needs 2 values: OLD PATH"},
             {"search ~/p --region 1,2,3 a.jpg", "--region needs 4 values: X,Y,W,H"},
             {"photos ~/p --near 1,2,3,4", "--near needs 3 values: LATITUDE,LONGITUDE,KM"},
             {"photos ~/p --json=no", "--json takes no value"},
             {"search ~/p a.jpg --top 1 --top=2", "--top is given twice"},
             {"photos ~/p --near 1,2,3 --near 1,2,3", "--near is given twice"},
             {"evaluate ~/p --csv --json", "--json cannot be used with --csv"},
             {"rate ~/p a.jpg --favourite --no-favourite", "--favourite cannot be used with --no-"},
             {"album ~/p Book --before a.jpg", "--before works only together with --add"},
             {"album ~/p --delete", "--delete works only together with NAME"}});
    }

    void aWrongValueIsNamed() {
        verifyRefusals(
            {{"search ~/p a.jpg --top ten", "--top: 'ten' is not a whole number"},
             {"search ~/p a.jpg --top 1.5", "--top: '1.5' is not a whole number"},
             {"search ~/p a.jpg --top=", "--top: '' is not a whole number"},
             {"search ~/p a.jpg --top -1", "--top: -1 is too small; the least is 1;"},
             {"search ~/p a.jpg --top 4294967297",
              "--top: 4294967297 is too large; the most is 2147483647;"},
             {"search ~/p a.jpg --kind-share 1.5",
              "--kind-share: 1.5 is too large; the most is 1;"},
             {"search ~/p a.jpg --region 0,0,inf,1", "--region: 'inf' is not a number"},
             {"evaluate ~/p --export-run r --run-depth -1", "--run-depth: -1 is too small"},
             {"photos ~/p --shape round", "--shape: 'round' is not among the choices, which are "},
             {"hashing ~/p --bits 16,020",
              "--bits: '020' is not among the choices, which are 16, "},
             {"photos ~/p --topic 0x1", "--topic: '0x1' is not a topic's id"}});
    }

    void noNumberIsHexadecimalOrUndefined() {
        for (const char* const line : {"search ~/p --top {}",
                                       "search ~/p --kind-share {}",
                                       "search ~/p --region 0,0,1,{}",
                                       "search ~/p --more-topic {}",
                                       "search ~/p --less-topic {}",
                                       "photos ~/p --rating {}",
                                       "photos ~/p --near 0,0,{}",
                                       "rate ~/p a --stars {}",
                                       "tag ~/p a --shift {}",
                                       "tag ~/p a --turn {}",
                                       "preview a --out b --size {}",
                                       "topics ~/p --layer {}",
                                       "album ~/p Book --export e --jpeg --size {}",
                                       "name ~/p {} Sea",
                                       "name ~/p 1 Sea --layer {}",
                                       "hide ~/p {}",
                                       "merge ~/p 1 {}",
                                       "merge ~/p 1 2 --layer {}",
                                       "tune ~/p --budget {}",
                                       "evaluate ~/p --seeds 1,{}",
                                       "evaluate ~/p --folds {}",
                                       "evaluate ~/p --folds 2 --samples {}",
                                       "evaluate ~/p --text --least-photos {}",
                                       "hashing ~/p --seed {}",
                                       "digits d --folds {}",
                                       "digits d --steps {}",
                                       "digits d --sparsity {}",
                                       "digits d --nonnegativity {}",
                                       "digits d --seed {}",
                                       "digits d --layers {}",
                                       "index ~/p --set seed={}",
                                       "index ~/p --set sparsity={}"}) {
            for (const std::string number : {"0x2", "nan"}) {
                const Outcome outcome = run(fmt::format(fmt::runtime(line), number));
                QVERIFY2(outcome.exitCode == 2, line);
                VERIFY_CONTAINS(outcome.errors, '\'' + number + '\'');
            }
        }
    }

    void aLeadingZeroChangesNothing() {
        QCOMPARE(run("search ~/p ~/p/0/0.jpg --top 010 --json").json()["results"].size(), 10U);
        QVERIFY(run("preview ~/p/0/0.jpg --out=~/small.png --size=+0100 --json").json()["width"] ==
                100);
        QVERIFY(run("tag ~/p 1/1.jpg --reset --turn 090 --json").json()["photos"][0]["turn"] == 90);
        QCOMPARE(run("index ~/p --set seed=010").exitCode, 0);
        QVERIFY(run("catalogue ~/p").json()["settings"]["seed"] == 10);
    }

    void aValueArrivesAsItWasTyped() {
        QVERIFY(run("ignore ~/p --add [x,y] --json").json()["ignored"].back() == "[x,y]");
        QVERIFY(run("tag ~/p --caption=--json --json -- 0/2.jpg").json()["photos"][0]["caption"] ==
                "--json");
        QVERIFY(!run("tag ~/p 0/2.jpg --caption= --json").json()["photos"][0].contains("caption"));
        VERIFY_CONTAINS(run("search ~/p --nonsense -h").output, "--like-album");
    }

    void helpIsGivenOnlyWhereItIsAskedFor() {
        QCOMPARE(run("--help search").output, run("search --help").output);
        verifyRefusals({{"tag ~/p 0/0.jpg --caption -h", "--caption needs a value"}});
    }

    void aPastedPositionMayHaveBlanks() {
        QCOMPARE(runProgram({"photos", home_ / "p", "--near", "-33.9, 151.2, 5 "}).exitCode, 0);
    }

    void aTildeIsTheHomeFolder() {
        for (const char* const line :
             {"album ~/p Book --add=~/p/0/0.jpg", "album ~/p Book --export=~/book",
              "album ~/p Book --add=~/p/0/2.jpg --before=~/p/0/0.jpg --remove=~/p/0/4.jpg",
              "search ~/p ~/p/0/0.jpg --like=~/p/0/2.jpg --unlike=~/p/1/1.jpg",
              "search ~/p ~/p/0/0.jpg --export=~/x.csv --copy-to=~/copies",
              "search ~/p --sketch=~/p/0/0.jpg", "rate ~/p ~/p/0/0.jpg --stars 1",
              "tag ~/p ~/p/0/0.jpg --keyword Sea", "duplicates ~/p --prefer=~/p/0",
              "explain ~/p ~/p/0/0.jpg --query=~/p/0/2.jpg --out=~/why.png",
              "evaluate ~/p --export-run=~/run --export-qrels=~/qrels --resume=~/resume",
              "evaluate ~/p --truth=~/qrels", "add ~/p ~/other", "remove ~/p ~/other",
              "photos ~/other --library=~/library"}) {
            const Outcome outcome = run(line);
            QVERIFY2(outcome.exitCode == 0, fmt::format("{}: {}", line, outcome.errors).c_str());
        }
        for (const char* made :
             {"book", "x.csv", "copies", "why.png", "run", "resume", "library"}) {
            QVERIFY2(exists(home_ / made), made);
        }
        QCOMPARE(run("photos ~/p --in=~/p/1 --json").json()["photos"].size(), 6U);
        for (const char* const line :
             {"index ~/p --preset=~/absent", "evaluate ~/p --also=~/absent", "digits ~/absent",
              "catalogue ~/p --import=~/absent", "missing ~/p --drop=~/absent",
              "missing ~/p --link=~/absent a.jpg", "add ~/p ~/other --was=~/absent"}) {
            VERIFY_CONTAINS(run(line).errors, (home_ / "absent").string());
        }
        // With the weights at hand, no folder would be looked at.
        const FreshDataHome withoutWeights;
        VERIFY_CONTAINS(run("weights --from=~/absent").errors, (home_ / "absent").string());
        QVERIFY(is_empty(here_.path()));
        VERIFY_CONTAINS(RunningProgram({"index", "~"}, {"env", "-u", "HOME"}).wait().errors,
                        "HOME is not set");
    }

    void theManPageHasEveryCommand() {
        const QString page = textOfFile(sourcePath("resources/semblance.1"));
        const std::string help = run("--help").output;
        const QStringList commands =
            capturesOf(R"(\n  ([a-z]+)  )", help.substr(help.find("\n  index ")));
        QVERIFY(commands.contains("index") && commands.contains("forget"));
        for (const QString& command : commands) {
            QVERIFY2(page.contains(QRegularExpression(R"(\n\.TP\n\.B[IR]? )" + command + R"(\b)")),
                     qPrintable(command));
        }
    }
};

SEMBLANCE_TEST(ArgumentsTest)

} // namespace semblance::test

#include "arguments_test.moc"
