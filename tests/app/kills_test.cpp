#include "core/base/random.h"
#include "tests/app/faults.h"
#include "tests/support/fixtures.h"
#include "tests/support/photos.h"

#include <csignal>

namespace semblance::test {

/// Kills the program just before a write to the disk, chosen at random from all that a command
/// makes, and then checks that nothing acknowledged is lost and that running it again ends as if
/// nothing had happened. scripts/kills runs it for longer.
class KillsTest : public QObject {
    Q_OBJECT

    Random random_{static_cast<std::uint64_t>(testSeed())};

    /// Of each of the four kinds.
    static int killCount() {
        return qEnvironmentVariableIsSet("SEMBLANCE_KILLS")
                   ? (qEnvironmentVariableIntValue("SEMBLANCE_KILLS") + 5) / 6
                   : 4;
    }

    static Arguments on(const TemporaryFolder& library, Arguments command) {
        command.insert(command.end(), {"--library", library.path(), "--json"});
        return command;
    }

    static void copyLibrary(const TemporaryFolder& from, const TemporaryFolder& to) {
        copy(from.path(), to.path());
    }

    static int writesOf(const Arguments& command) {
        const Outcome outcome = runWithFaults(command, "COUNT_WRITES=1");
        std::ignore = outcome.json();
        return std::stoi(outcome.errors.substr(outcome.errors.rfind("writes: ") + 8));
    }

    /// The ids, names, runs and settings, and an answer that needs the cache.
    static std::string contentOf(const TemporaryFolder& library, const std::string& folder) {
        return runProgram(on(library, {"topics", folder})).json().dump() +
               runProgram(on(library, {"catalogue", folder})).json().dump();
    }

    using Check = std::function<void(const TemporaryFolder& library, const Outcome& killed)>;

    void killAgainAndAgain(const TemporaryFolder& start, const Arguments& command,
                           const Check& check) {
        const TemporaryFolder undisturbed;
        copyLibrary(start, undisturbed);
        const int writes = writesOf(on(undisturbed, command));
        const std::string expected = contentOf(undisturbed, command.at(1));
        for (int kills = 0; kills < killCount() && !QTest::currentTestFailed();) {
            const TemporaryFolder library;
            copyLibrary(start, library);
            const Outcome outcome = runWithFaults(
                on(library, command), fmt::format("KILL_AT_WRITE={}", 1 + random_.below(writes)));
            kills += outcome.exitCode == 128 + SIGKILL ? 1 : 0;
            check(library, outcome);
            QCOMPARE(flawsOf(library.path()), "");
            QCOMPARE(runProgram(on(library, command)).exitCode, 0);
            QCOMPARE(contentOf(library, command.at(1)), expected);
        }
        qInfo("%d kills among %d writes", killCount(), writes);
    }

    static void indexAndName(const TemporaryFolder& library, const std::string& folder,
                             const std::string& name) {
        std::ignore = runProgram(on(library, withSmallModel({"index", folder, "--set", "scales=2",
                                                             "--set", "block=16"})))
                          .json();
        const int topic = runProgram(on(library, {"topics", folder})).json()["topics"][0]["id"];
        std::ignore = runProgram(on(library, {"name", folder, std::to_string(topic), name})).json();
    }

    static nlohmann::json catalogueOf(const TemporaryFolder& library, const std::string& folder) {
        return runProgram(on(library, {"catalogue", folder})).json();
    }

private Q_SLOTS:
    void whileIndexing() {
        PhotoFolder folder(2, 4);
        const TemporaryFolder start;
        indexAndName(start, folder.path(), "Stripes");
        rename(folder / "kind1", folder / "moved");
        tagJpeg(folder / "moved/0.jpg", "sea");
        tagJpeg(folder / photoName(0, 1), "sea");
        writeJpeg(folder / photoName(0, 2), texturedImage(0, 20));
        remove(folder / photoName(0, 3));
        // Enough for a new model.
        for (int variant = 0; variant < 6; ++variant) {
            folder.add(2, variant);
        }
        killAgainAndAgain(start, {"index", folder.path()},
                          [&](const TemporaryFolder& library, const Outcome&) {
                              const nlohmann::json catalogue = catalogueOf(library, folder.path());
                              QVERIFY(catalogue["topic_names"][0]["name"] == "Stripes" &&
                                      catalogue["photos"].size() >= 7);
                          });
    }

    void whileMigrating() {
        const TemporaryFolder start;
        copyFixture("format-2-full", start.path());
        const auto dumpOf = [](const TemporaryFolder& library) {
            return readFile(library / "library.sqlite", 1 << 24);
        };
        killAgainAndAgain(start, {"catalogue", fixtureFolder},
                          [&](const TemporaryFolder& library, const Outcome&) {
                              // Until it is migrated, the release that wrote it can go on using it.
                              const Bytes now = dumpOf(library);
                              constexpr int formatByte = 63;
                              QVERIFY(now.at(formatByte) == libraryFormat || now == dumpOf(start));
                          });
    }

    void whileMigratingACache() {
        const TemporaryFolder start;
        copyFixture("format-3", start.path());
        killAgainAndAgain(start, {"index", fixtureFolder},
                          [](const TemporaryFolder& library, const Outcome&) {
                              // The folder is offline, so a picture that was lost could not be made
                              // again.
                              Job job;
                              QCOMPARE(Library(library.path(), job).pictures().all().size(), 4U);
                          });
    }

    void whileMendingACache() {
        const TemporaryFolder start;
        copyFixture(fmt::format("format-{}", libraryFormat), start.path());
        Bytes cache = readFile(start / "cache.sqlite", 1 << 24);
        std::fill_n(cache.begin(), 4096, 0);
        writeBytes(start / "cache.sqlite", cache);
        killAgainAndAgain(start, {"index", fixtureFolder},
                          [](const TemporaryFolder& library, const Outcome&) {
                              Job job;
                              QCOMPARE(Library(library.path(), job).pictures().all().size(), 4U);
                          });
    }

    void whileAddingAFolder() {
        const PhotoFolder folder(2, 4);
        const TemporaryFolder other;
        for (int variant = 0; variant < 6; ++variant) {
            writeJpeg(other / photoName(2 + variant % 2, variant),
                      texturedImage(2 + variant % 2, variant));
        }
        const TemporaryFolder start;
        const TemporaryFolder own;
        indexAndName(start, folder.path(), "Ours");
        indexAndName(own, other.path(), "Theirs");
        const std::string theirs = contentOf(own, other.path());
        killAgainAndAgain(start, {"add", folder.path(), other.path(), "--from", own.path()},
                          [&](const TemporaryFolder& library, const Outcome& killed) {
                              const nlohmann::json catalogue = catalogueOf(library, folder.path());
                              QVERIFY(catalogue["topic_names"][0]["name"] == "Ours" &&
                                      catalogue["folders"][0]["photos"] == 8);
                              if (killed.errors.find("is in the library of") != std::string::npos) {
                                  QVERIFY(catalogue["folders"].size() == 2 &&
                                          catalogue["topic_names"].size() == 2);
                              }
                          });
        QCOMPARE(contentOf(own, other.path()), theirs);
    }

    void whileWritingToTheCatalogue() {
        const PhotoFolder folder(2, 4);
        const TemporaryFolder library;
        indexAndName(library, folder.path(), "name 0");
        const std::string topic =
            catalogueOf(library, folder.path())["topic_names"][0]["topic"].dump();
        const auto edit = [&](int number) {
            return on(library,
                      number % 2 == 0
                          ? Arguments{"name", folder.path(), topic, fmt::format("name {}", number)}
                          : Arguments{"ignore", folder.path(), "--add", std::to_string(number)});
        };
        const int writes = std::max(writesOf(edit(1)), writesOf(edit(2)));
        std::vector<std::string> patterns{"1"};
        int named = 2;
        for (int number = 3, kills = 0; kills < killCount(); ++number) {
            // Some run to their end, and one that has printed its answer has acknowledged its edit.
            const Outcome outcome = runWithFaults(
                edit(number), fmt::format("KILL_AT_WRITE={}", 1 + random_.below(writes * 4 / 3)));
            kills += outcome.exitCode == 128 + SIGKILL ? 1 : 0;
            if (!outcome.output.empty() && number % 2 == 0) {
                named = number;
            } else if (!outcome.output.empty()) {
                patterns.push_back(std::to_string(number));
            }
            QCOMPARE(flawsOf(library.path()), "");
            const nlohmann::json catalogue = catalogueOf(library, folder.path());
            QCOMPARE(catalogue["topic_names"].size(), 1U);
            VERIFY_THAT(std::stoi(catalogue["topic_names"][0]["name"].get<std::string>().substr(5)),
                        >=, named);
            for (const std::string& pattern : patterns) {
                QCOMPARE(std::ranges::count(catalogue["ignored"].get<std::vector<std::string>>(),
                                            pattern),
                         1);
            }
        }
        qInfo("%d kills among %d writes", killCount(), writes);
    }
};

SEMBLANCE_TEST(KillsTest)

} // namespace semblance::test

#include "kills_test.moc"
