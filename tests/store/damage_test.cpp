#include "core/base/error.h"
#include "core/base/random.h"
#include "core/collection/libraries.h"
#include "core/settings/presets.h"
#include "core/store/library.h"
#include "tests/support/indexed.h"
#include "tests/support/test.h"

#include <SQLiteCpp/Database.h>
#include <fmt/format.h>

namespace semblance::test {

namespace fs = std::filesystem;

class DamageTest : public QObject {
    Q_OBJECT

    PhotoFolder photos_{2, 3};
    /// The library of those photos, with a topic name and a run, and without backups.
    Bytes sound_;
    Bytes soundCache_;
    std::unique_ptr<TemporaryFolder> library_;

    [[nodiscard]] fs::path file() const { return *library_ / "library.sqlite"; }
    [[nodiscard]] fs::path cache() const { return *library_ / "cache.sqlite"; }
    [[nodiscard]] static Bytes contentOf(const fs::path& file) { return readFile(file, 1 << 30); }
    void execute(const std::string& sql) const {
        SQLite::Database(file().string(), SQLite::OPEN_READWRITE).exec(sql);
    }

    /// Reads everything that the library holds, and returns its model.
    [[nodiscard]] ModelId use() const {
        Collection collection(photos_.path(), library_->path());
        indexSmall(collection);
        for (const PhotoKey key : collection.catalogue()->keys()) {
            std::ignore = collection.snapshot()->see(key.id);
        }
        return collection.snapshot()->model.id;
    }

    [[nodiscard]] RebuildReport rebuild() const {
        Job job;
        return rebuildLibrary(photos_.path(), library_->path(), job);
    }

    [[nodiscard]] std::uintmax_t forget() const {
        return forgetLibrary(library_->path(), Forgetting::ForGood);
    }

private Q_SLOTS:
    void initTestCase() {
        library_ = std::make_unique<TemporaryFolder>();
        QCOMPARE(use(), 1);
        Collection(photos_.path(), library_->path()).library()->catalogue().write([](Sql& sql) {
            sql.runScript(
                "INSERT INTO topic_names (name, model, layer, topic, profile) VALUES "
                "('Sea', 1, 0, 3, x''); INSERT INTO runs (model, record) VALUES (1, '{}')");
        });
        sound_ = contentOf(file());
        soundCache_ = contentOf(cache());
    }

    void init() {
        library_ = std::make_unique<TemporaryFolder>();
        writeBytes(file(), sound_);
        writeBytes(cache(), soundCache_);
    }

    void damagedValuesAreReported_data() {
        QTest::addColumn<QString>("damage");
        QTest::addColumn<bool>("losesModel");
        for (const char* table : {"vocabularies", "models"}) {
            QTest::newRow(table) << QString("UPDATE %1 SET data = CAST(substr(data, 1, 99) || "
                                            "x'5aa5' || substr(data, 102) AS BLOB)")
                                        .arg(table)
                                 << true;
        }
        QTest::newRow("settings") << "UPDATE models SET settings = '{'" << true;
        QTest::newRow("table") << "DROP TABLE skipped" << false;
    }
    void damagedValuesAreReported() {
        QFETCH(const QString, damage);
        QFETCH(const bool, losesModel);
        execute(damage.toStdString());
        VERIFY_CONTAINS(messageOf<DamagedLibrary>([&] { return use(); }),
                        library_->path().string());
        const RebuildReport report = rebuild();
        QVERIFY(report.topicNames == 1 && report.runs == 1);
        // A name must not pass to the topic of the same number in another model.
        QCOMPARE(use(), losesModel ? 2 : 1);
    }

    void aFileThatIsNoDatabaseIsLeftAlone() {
        const Bytes nonsense(5000, 'x');
        writeBytes(file(), nonsense);
        VERIFY_CONTAINS(messageOf<DamagedLibrary>([&] { return use(); }), "is damaged");
        VERIFY_CONTAINS(summariseLibrary(library_->path()).problem, "is damaged");
        QVERIFY(contentOf(file()) == nonsense);
        const RebuildReport report = rebuild();
        QVERIFY(contentOf(report.replaced) == nonsense);
        QCOMPARE(use(), 1);
        QVERIFY(rebuild().replaced != report.replaced);
    }

    void aFileThatEndsEarlyKeepsItsNamesAndSettings() {
        writeBytes(file(), std::span(sound_).first(sound_.size() * 3 / 4));
        QVERIFY_THROWS_EXCEPTION(DamagedLibrary, std::ignore = use());
        const RebuildReport report = rebuild();
        QVERIFY(report.topicNames == 1 && report.runs == 1);
        VERIFY_CONTAINS(report.losses.at(0), "no backup has the rest");
        QCOMPARE(toPreset(Collection(photos_.path(), library_->path()).settings()),
                 toPreset(smallSettings()));
    }

    void theBackupStandsInForACatalogueThatIsLost() {
        const auto photosNow = [&] {
            std::ignore = use();
            Collection collection(photos_.path(), library_->path());
            collection.load();
            return collection.catalogue()->keys();
        };
        const std::vector<PhotoKey> before = photosNow();
        for (const Bytes& remains : {Bytes(5000, 'x'), Bytes()}) {
            writeBytes(file(), remains);
            QVERIFY_THROWS_EXCEPTION(DamagedLibrary, std::ignore = use());
            const RebuildReport report = rebuild();
            QVERIFY(report.topicNames == 1 && report.runs == 1);
            VERIFY_CONTAINS(report.losses.at(0), "as the last backup had them");
            QVERIFY(photosNow() == before);
        }
        QCOMPARE(use(), 1);
    }

    void damagedSettingsAreNotResetInSilence() {
        execute("UPDATE meta SET value = '{' WHERE key = 'settings'");
        std::string notices;
        Job job({}, [&](const std::string& notice) { notices += notice; });
        rebuildLibrary(photos_.path(), library_->path(), job);
        VERIFY_CONTAINS(notices, "the settings were damaged");
        QCOMPARE(toPreset(Collection(photos_.path(), library_->path()).settings()),
                 toPreset(smallSettings()));
    }

    void aNewerOrForeignDatabaseIsLeftAlone() {
        for (const auto& [change, message] :
             {std::pair{"PRAGMA user_version = 99", "newer Semblance"},
              std::pair{"PRAGMA application_id = 7", "another program's"}}) {
            execute(change);
            const Bytes before = contentOf(file());
            VERIFY_CONTAINS(messageOf<Error>([&] { return use(); }), message);
            QVERIFY(contentOf(file()) == before);
        }
    }

    void anyDamageIsSurvivedOrMendedByARebuild() {
        Random random(testSeed());
        int reported = 0;
        for (int trial = 0; trial < 24; ++trial) {
            init();
            Bytes damaged = sound_;
            const std::ptrdiff_t length = 1 + random.below(4096);
            std::generate_n(damaged.begin() + random.below(std::ssize(damaged) - length), length,
                            [&] { return random.below<std::uint8_t>(255); });
            writeBytes(file(), damaged);
            if (!messageOf<Error>([&] { return use(); }).empty()) {
                ++reported;
                std::ignore = rebuild();
                QCOMPARE(messageOf<Error>([&] { return use(); }), "");
            }
        }
        VERIFY_THAT(reported, >, 4);
    }

    void forgettingDeletesOnlyTheLibrarysFiles() {
        std::ignore = rebuild();
        writeBytes(*library_ / "replaced-notes.txt", asBytes("mine"));
        {
            const Collection open(photos_.path(), library_->path());
            VERIFY_CONTAINS(messageOf<Error>([&] { return forget(); }), "is open");
        }
        const std::uintmax_t bytes = summariseLibrary(library_->path()).bytes;
        VERIFY_THAT(bytes, >, sound_.size());
        VERIFY_THAT(forget(), >=, bytes);
        QCOMPARE(std::distance(fs::directory_iterator(library_->path()), {}), 1);
        VERIFY_CONTAINS(messageOf<Error>([&] { return forget(); }), "no library");
    }
};

SEMBLANCE_TEST(DamageTest)

} // namespace semblance::test

#include "damage_test.moc"
