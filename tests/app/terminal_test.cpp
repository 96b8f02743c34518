#include "tests/support/photos.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <fcntl.h>
#include <unistd.h>

#include <array>

namespace semblance::test {

/// Names come from anywhere, and must not act on the terminal that shows them.
class TerminalTest : public QObject {
    Q_OBJECT

    /// ESC, BEL, DEL, C1's CSI, and a right-to-left override and isolate, each with its end.
    static constexpr const char* controls = "\x1b[2J\a\x7f\u009b\u202e\u202c\u2067\u2069";
    static constexpr const char* spelled = R"(\x1b[2J\x07\x7f\u009b\u202e\u202c\u2067\u2069)";

    TemporaryFolder disk_;
    std::string odd_ = std::string("é") + controls;
    std::filesystem::path folder_ = disk_ / odd_;
    std::string photo_ = odd_ + ".jpg";
    std::string twoLines_ = odd_ + "\nFORGED.jpg";

    /// All that the program writes while both of its outputs are a terminal.
    static std::string shownBy(const Arguments& arguments) {
        const int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
        const auto closing = qScopeGuard([=] { close(terminal); });
        if (unlockpt(terminal) != 0) {
            throw std::system_error(errno, std::generic_category());
        }
        RunningProgram program(arguments,
                               {"sh", "-c", R"(exec "$@" > "$0" 2>&1)", ptsname(terminal)});
        std::string shown;
        std::array<char, 4096> buffer{};
        // Reading fails once the program has closed its end.
        for (ssize_t count = 0; (count = read(terminal, buffer.data(), buffer.size())) > 0;) {
            shown.append(buffer.data(), count);
        }
        program.wait();
        return shown;
    }

    static bool isHarmless(const std::string& shown) {
        static const QRegularExpression harm(
            R"([\x00-\x09\x0b-\x1f\x7f-\x9f\x{202a}-\x{202e}\x{2066}-\x{2069}]|\nFORGED)");
        QString text = QString::fromStdString(shown);
        const bool isUtf8 = text.toStdString() == shown;
        // The program's own way to wipe its line of progress, and the terminal's line ends.
        return isUtf8 && !text.remove("\r\x1b[K").replace("\r\n", "\n").contains(harm);
    }

private Q_SLOTS:
    void initTestCase() {
        for (int variant = 0; variant < 6; ++variant) {
            writeJpeg(folder_ / (odd_ + std::to_string(variant % 2)) /
                          (std::to_string(variant) + ".jpg"),
                      texturedImage(variant % 2, variant));
        }
        writeJpeg(folder_ / photo_, texturedImage(2, 0));
        copy_file(folder_ / photo_, folder_ / twoLines_);
        // Whichever copy is kept, one with a line break is spare.
        copy_file(folder_ / photo_, folder_ / ("2" + twoLines_));
        copy_file(folder_ / photo_, folder_ / (odd_ + "\x9b.jpg"));
        for (const char* ending : {".jpg", ".png", ".tif", ".dng", ".heic", ".mp4"}) {
            writeBytes(folder_ / (twoLines_ + ending),
                       asBytes(std::string_view("II*\0 no picture", 15)));
        }
        const std::string shown = shownBy(withSmallModel({"index", folder_}));
        VERIFY_CONTAINS(shown, std::string("skipped é") + spelled + R"(\x0aFORGED.jpg.png)");
        QVERIFY2(isHarmless(shown), shown.c_str());
        for (const Arguments& edit :
             {Arguments{"album", folder_, "Book\u202e\u202c", "--add", photo_, "--add", twoLines_},
              {"name", folder_, "0", "Sea\u202e\u202c"},
              {"ignore", folder_, "--add", odd_ + "x"}}) {
            QCOMPARE(runProgram(edit).exitCode, 0);
        }
    }

    void noCommandLetsOneThrough() {
        const std::string query = folder_ / twoLines_;
        for (const Arguments& command :
             {Arguments{"photos", folder_},
              {"search", folder_, query},
              {"duplicates", folder_},
              {"duplicates", folder_, "--print0"},
              {"album", folder_},
              {"topics", folder_},
              {"album", folder_, "Book\u202e\u202c"},
              {"ignore", folder_},
              {"libraries"},
              {"explain", folder_, query, "--out", disk_ / (twoLines_ + ".png")},
              {"search", folder_, query + ".absent"},
              {"index", folder_, twoLines_},
              {twoLines_}}) {
            const std::string shown = shownBy(command);
            VERIFY_CONTAINS(shown, R"(\u202e)");
            QVERIFY2(isHarmless(shown), shown.c_str());
        }
    }

    void jsonEscapesThemAndStaysExact() {
        for (const Arguments& command :
             {Arguments{"album", folder_, "Book\u202e\u202c", "--json"}, {"catalogue", folder_}}) {
            const Outcome outcome = runProgram(command);
            VERIFY_CONTAINS(outcome.output, R"(é\u001b[2J\u0007\u007f\u009b\u202e)");
            QVERIFY2(isHarmless(outcome.output), outcome.output.c_str());
            VERIFY_CONTAINS(outcome.json().dump(), nlohmann::json(twoLines_).dump());
        }
    }

    void aPipeGetsExactPathsButNoForgedLine() {
        const Outcome listed = runProgram({"photos", folder_});
        VERIFY_CONTAINS(listed.output, (folder_ / photo_).string() + '\n');
        VERIFY_CONTAINS(listed.output, (folder_ / odd_).string() + "\x9b.jpg\n");
        QCOMPARE(std::ranges::count(listed.output, '\n'), 10);
        VERIFY_CONTAINS(listed.errors, "has a line break in its name");
        for (const Arguments& command : {Arguments{"search", folder_, folder_ / photo_},
                                         {"duplicates", folder_},
                                         {"album", folder_, "Book\u202e\u202c"}}) {
            VERIFY_CONTAINS(runProgram(command).output, R"(\x0aFORGED.jpg)");
        }
        VERIFY_CONTAINS(runProgram({"duplicates", folder_, "--print0"}).output, twoLines_ + '\0');
    }
};

SEMBLANCE_TEST(TerminalTest)

} // namespace semblance::test

#include "terminal_test.moc"
