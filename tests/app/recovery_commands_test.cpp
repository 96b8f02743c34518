#include "core/store/library.h"
#include "tests/support/fresh_data_home.h"
#include "tests/support/photos.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

#include <fcntl.h>
#include <unistd.h>

namespace semblance::test {

/// The commands that bring a person's picks back.
class RecoveryCommandsTest : public QObject {
    Q_OBJECT

    using Path = std::filesystem::path;

    /// Each photo with its stars, and then the missing ones in brackets.
    static std::string bookOf(const Path& folder) {
        const nlohmann::json album = runProgram({"album", folder, "Book", "--json"}).json();
        std::string text;
        for (const auto& photo : album["photos"]) {
            text += photo.value("path", "") + std::string(photo.value("rating", 0), '*') + ' ';
        }
        for (const auto& photo : album["missing"]) {
            text += '(' + photo.value("path", "") + ')';
        }
        return text;
    }

    static void makeBook(const Path& folder) {
        runProgram({"album", folder, "Book", "--add", "kind1/0.jpg", "--add", "kind0/1.jpg"});
        runProgram({"rate", folder, "kind1/0.jpg", "--stars", "3"});
    }

    /// With a terminal for its input, on which the answer has been typed.
    static Outcome runOnTerminal(const Arguments& arguments, std::string_view answer) {
        const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
        const auto closing = qScopeGuard([=] { close(terminal); });
        if (unlockpt(terminal) != 0 || write(terminal, answer.data(), answer.size()) < 0) {
            throw std::system_error(errno, std::generic_category());
        }
        return RunningProgram(arguments, {"sh", "-c", R"(exec "$@" < "$0")", ptsname(terminal)})
            .wait();
    }

private Q_SLOTS:
    void anyCommandMendsTheCacheAndAnswersAsBefore() {
        const PhotoFolder folder(3, 4);
        const TemporaryFolder library;
        const auto run = [&](Arguments command) {
            command.insert(command.end(), {"--library", library.path(), "--json"});
            return runProgram(command);
        };
        std::ignore = run(withSmallModel({"index", folder.path()})).json();
        for (const Arguments& command :
             {Arguments{"search", folder.path(), folder / photoName(0, 0),
                        folder / photoName(1, 1)},
              Arguments{"topics", folder.path()}, Arguments{"duplicates", folder.path()}}) {
            const Outcome sound = run(command);
            {
                Job job;
                Library(library.path(), job).cache().write([](Sql& sql) {
                    sql.runScript(
                        "UPDATE images SET jpeg = x'00' WHERE rowid % 2; UPDATE results SET "
                        "data = x'00'; UPDATE word_maps SET data = x'00'");
                });
            }
            const Outcome mended = run(command);
            QCOMPARE(mended.exitCode, 0);
            QCOMPARE(mended.output, sound.output);
            VERIFY_CONTAINS(mended.errors, "damaged");
        }
    }

    void aMissingPhotoStaysInItsAlbumUntilItIsLinkedOrDropped() {
        const PhotoFolder folder(3, 2);
        makeBook(folder.path());
        remove(folder / "kind1/0.jpg");
        remove(folder / "kind0/1.jpg");
        QCOMPARE(bookOf(folder.path()), "(kind1/0.jpg)(kind0/1.jpg)");
        VERIFY_CONTAINS(runProgram({"missing", folder.path()}).output, "kind1/0.jpg");
        QCOMPARE(
            runProgram({"missing", folder.path(), "--link", "kind2/0.jpg", "kind2/1.jpg"}).exitCode,
            2);
        runProgram({"missing", folder.path(), "--link", "kind1/0.jpg", "kind2/1.jpg"});
        QCOMPARE(bookOf(folder.path()), "kind2/1.jpg*** (kind0/1.jpg)");
        runProgram({"missing", folder.path(), "--drop", "kind0/1.jpg"});
        QCOMPARE(bookOf(folder.path()), "kind2/1.jpg*** ");
    }

    void anExportIsMergedOnAnotherComputer() {
        const PhotoFolder folder(2, 2);
        QCOMPARE(runProgram(withSmallModel({"index", folder.path()})).exitCode, 0);
        makeBook(folder.path());
        runProgram({"name", folder.path(), "0", "Stripes"});
        const std::string text = runProgram({"catalogue", folder.path()}).output;

        const FreshDataHome other;
        const Path photos = other / "Pictures";
        const Path file = other / "export.json";
        writeBytes(file, asBytes("\xEF\xBB\xBF" + text));
        create_directories(photos / "2019");
        copy(folder / "kind1/0.jpg", photos / "2019/renamed.jpg");
        writeJpeg(photos / "own.jpg", texturedImage(2, 0));
        runProgram({"album", photos, "book", "--add", "own.jpg"});
        for (int round = 0; round < 2; ++round) {
            const nlohmann::json report =
                runProgram({"catalogue", photos, "--import", file, "--json"}).json();
            QVERIFY(report["found"] == 1 && report["missing"] == 1);
            QCOMPARE(bookOf(photos), "own.jpg 2019/renamed.jpg*** (kind0/1.jpg)");
        }
        copy(folder / "kind0/1.jpg", photos / "late.jpg");
        QCOMPARE(bookOf(photos), "own.jpg 2019/renamed.jpg*** late.jpg ");

        for (const std::string& wrong : {text.substr(0, text.size() / 2), std::string("[]"), {}}) {
            writeBytes(file, asBytes(wrong));
            VERIFY_CONTAINS(runProgram({"catalogue", photos, "--import", file}).errors,
                            "cannot import " + file.string());
        }
    }

    void forgettingAsksOnATerminalAndCanBeUndone() {
        const FreshDataHome home;
        const PhotoFolder folder(2, 2);
        QCOMPARE(runProgram(withSmallModel({"index", folder.path()})).exitCode, 0);
        makeBook(folder.path());
        const std::string book = bookOf(folder.path());
        VERIFY_CONTAINS(runOnTerminal({"forget", folder.path()}, "\n").errors, "is kept");
        QCOMPARE(bookOf(folder.path()), book);
        // The second time, a new library has been begun meanwhile.
        for (const bool begunAgain : {false, true}) {
            VERIFY_CONTAINS(runOnTerminal({"forget", folder.path()}, "y\n").errors, "--undo");
            QVERIFY(runProgram({"libraries", "--json"}).json()["libraries"].empty());
            if (begunAgain) {
                VERIFY_CONTAINS(runProgram(withSmallModel({"index", folder.path()})).errors,
                                "--undo");
            }
            QCOMPARE(runProgram({"forget", folder.path(), "--undo"}).exitCode, 0);
            QCOMPARE(bookOf(folder.path()), book);
        }
        runProgram({"forget", folder.path(), "--for-good"});
        QVERIFY(runProgram({"libraries", "--json"}).json()["forgotten"].empty());
    }

    void theCommandThatDamageNamesMendsIt() {
        const PhotoFolder folder(2, 2);
        const TemporaryFolder place;
        const Path library = place / "Marta's library";
        QCOMPARE(
            runProgram(withSmallModel({"index", folder.path(), "--library", library})).exitCode, 0);
        const Arguments album{"album", folder.path(), "Holidays", "--library", library};
        runProgram(
            {"album", folder.path(), "Holidays", "--library", library, "--add", "kind0/0.jpg"});
        Bytes file = readFile(library / "library.sqlite", 1 << 24);
        file.at(asText(file).find("Holidays")) ^= 2U;
        writeBytes(library / "library.sqlite", file);
        const QString advice = QString::fromStdString(runProgram(album).errors).section('`', 1, 1);
        QVERIFY2(advice.startsWith("semblance index"), qPrintable(advice));
        QCOMPARE(RunningProgram({}, {"sh", "-c", R"("$0" )" + advice.section(' ', 1).toStdString()})
                     .wait()
                     .exitCode,
                 0);
        VERIFY_CONTAINS(runProgram(album).output, "kind0/0.jpg");
    }
};

SEMBLANCE_TEST(RecoveryCommandsTest)

} // namespace semblance::test

#include "recovery_commands_test.moc"
