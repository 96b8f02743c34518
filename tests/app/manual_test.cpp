#include "core/faces/face_finder.h"
#include "core/writing/writing_reader.h"
#include "tests/app/manual.h"
#include "tests/support/fresh_data_home.h"
#include "tests/support/photos.h"
#include "tests/support/program.h"
#include "tests/support/real_weights.h"
#include "tests/support/shared_data.h"

#include <QRegularExpression>
#include <QUrl>
#include <fmt/format.h>

#include <set>

namespace semblance::test {
namespace {

namespace fs = std::filesystem;

bool isShownCommand(const QString& line) {
    static const QRegularExpression start(
        R"(^(semblance|build/semblance|scripts/run|scripts/test)( |$))");
    return line.contains(start);
}

/// The README, then the guide's pages as a reader comes to them by their links, then any others.
std::vector<fs::path> pagesWithCommands() {
    std::set<fs::path> unread;
    for (const auto& entry : fs::directory_iterator(sourcePath("docs/guide"))) {
        if (entry.path().extension() == ".md") {
            unread.insert(entry);
        }
    }
    std::vector pages{sourcePath("README.md")};
    for (std::size_t next = 0; next < pages.size(); ++next) {
        const fs::path folder = pages[next].parent_path();
        for (const QString& target : ManualPage(pages[next]).targets) {
            const fs::path page = (folder / QUrl(target).path().toStdString()).lexically_normal();
            if (unread.erase(page) > 0) {
                pages.push_back(page);
            }
        }
    }
    pages.insert(pages.end(), unread.begin(), unread.end());
    return pages;
}

std::vector<const Network*> networksAskedFor(const QString& command) {
    std::vector<const Network*> networks;
    for (const auto& [network, words] :
         {std::pair(&dinov2Network(), "recognise|dinov2|weights(?! (faces|writing))"),
          {&siglipNetwork(), "recognise|siglip|weights all"},
          {&facesNetwork(), "faces=on|weights faces"},
          {&writingNetwork(), "writing=on|weights writing"}}) {
        if (command.contains(QRegularExpression(words))) {
            networks.push_back(network);
        }
    }
    return networks;
}

/// The home folder of someone who follows the manual. It stands for their checkout too.
class ReadersHome : public TemporaryFolder {
public:
    ReadersHome() {
        constexpr int photos = 24;
        for (int number = 1; number <= photos; ++number) {
            copySample(number, fmt::format("Pictures/{}/{:03}.jpg", 2019 + number % 2, number));
        }
        copySample(83, "Pictures/beach.jpg");
        copySample(1, "Pictures/Copies/001.jpg");
        for (const int number : {50, 55, 71}) {
            copySample(number, fmt::format("Archive/{:03}.jpg", number));
        }
    }

    /// Runs a line in a shell. scripts/run is the built program, since it may not start a build.
    [[nodiscard]] Outcome run(const QString& line, const Arguments& before = {}) const {
        const char* const shell = R"(cd && mkdir -p build scripts &&
            ln -sf "$1" build/semblance && ln -sf "$1" scripts/run &&
            PATH=$HOME/build:$PATH exec bash -e -o pipefail -c "$0")";
        Arguments wrapper{
            "env", "-u", "XDG_CACHE_HOME", "-u", "XDG_CONFIG_HOME", "HOME=" + path().string()};
        wrapper.insert(wrapper.end(), before.begin(), before.end());
        wrapper.insert(wrapper.end(), {"sh", "-c", shell, line.toStdString()});
        return RunningProgram({}, wrapper).wait();
    }

private:
    void copySample(int number, const fs::path& name) const {
        create_directories((path() / name).parent_path());
        copy_file(sourcePath(fmt::format("resources/sample/{:03}.jpg", number)), path() / name);
    }
};

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

    /// Empty if the command does what it should.
    static std::string failureOf(const QString& command, const ReadersHome& home) {
        if (command.startsWith("scripts/test")) {
            // That would run this test again. It is run for real by scripts/prove.
            return command.section('#', 0, 0).trimmed() == "scripts/test"
                       ? ""
                       : "scripts/prove runs scripts/test only without arguments";
        }
        Outcome outcome = home.run(command);
        int expected = 0;
        if (outcome.errors.find("no display for the window") != std::string::npos) {
            // A window stays until it is closed, so it passes if it is still there after a while.
            constexpr int timedOut = 124;
            outcome = home.run(command, {"QT_QPA_PLATFORM=offscreen", "timeout", "3"});
            expected = timedOut;
        }
        return outcome.exitCode == expected
                   ? ""
                   : fmt::format("exit code {}: {}", outcome.exitCode, outcome.errors);
    }

private Q_SLOTS:
    void everyLinkAndPictureLeadsSomewhere() {
        const QStringList broken = brokenLinksUnder(sourcePath("."));
        for (const QString& link : broken) {
            qWarning("%s", qPrintable(link));
        }
        QCOMPARE(broken.size(), 0);
    }

    void aBrokenLinkIsNoticed() {
        const TemporaryFolder root;
        writeBytes(
            root / "README.md",
            asBytes(std::string_view(
                "# A\n[a](docs/b.md#its-json-1) [b](docs/b.md#json) ![c](c.png) [d](#a) [e](#e)\n"
                "`[f](f)` [g](https://example.org/g) <img src=\"h.png\">\n")));
        writeBytes(
            root / "docs/b.md",
            asBytes(std::string_view("## It's `JSON`\n## It's `JSON`\n[up](../README.md)\n")));
        QCOMPARE(brokenLinksUnder(root.path()),
                 QStringList({"README.md: docs/b.md#json", "README.md: c.png", "README.md: #e",
                              "README.md: h.png", "CHANGELOG.md is absent"}));
    }

    void blocksHoldOnlyCommandsThatAreRun() {
        for (const fs::path& file : pagesWithCommands()) {
            const ManualPage page(file);
            const QString name = QString::fromStdString(file.filename()) + ": ";
            for (const QString& line : page.indented) {
                QVERIFY2(isShownCommand(line), qPrintable(name + line));
            }
            for (const QString& line : page.fenced) {
                QVERIFY2(!isShownCommand(line), qPrintable(name + line));
            }
        }
    }

    void theScriptsAreRunForRealElsewhere() {
        VERIFY_CONTAINS(textOfFile(sourcePath("scripts/prove")).toStdString(),
                        "scripts/run --sample && scripts/test'");
        VERIFY_CONTAINS(textOfFile(sourcePath("scripts/run")).toStdString(),
                        R"(exec "$build/semblance" "$@")");
    }

    void everyCommandSucceeds() {
        const FreshDataHome data;
        const ReadersHome home;
        int count = 0;
        for (const fs::path& file : pagesWithCommands()) {
            for (const QString& command : ManualPage(file).indented) {
                QVERIFY2(isShownCommand(command), qPrintable(command));
                for (const Network* network : networksAskedFor(command)) {
                    REQUIRE_WEIGHTS_OF(*network);
                }
                const std::string failure = failureOf(command, home);
                QVERIFY2(failure.empty(), fmt::format("{}: {}: {}", file.filename().string(),
                                                      command.toStdString(), failure)
                                              .c_str());
                ++count;
            }
        }
        QVERIFY(count > 0);
    }
};

SEMBLANCE_TEST(ManualTest)

} // namespace semblance::test

#include "manual_test.moc"
