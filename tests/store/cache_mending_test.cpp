#include "core/base/random.h"
#include "core/collection/libraries.h"
#include "core/query/pipeline.h"
#include "core/store/cache_mending.h"
#include "core/store/cache_rows.h"
#include "core/store/library.h"
#include "core/store/raw_file.h"
#include "tests/support/indexed.h"
#include "tests/support/test.h"

#include <fmt/format.h>
#include <sqlite3.h>

namespace semblance::test {

class CacheMendingTest : public QObject {
    Q_OBJECT

    static constexpr std::int64_t pageSize = RawFile::pageSize;

    PhotoFolder photos_{3, 4};
    TemporaryFolder sound_;
    Bytes soundCache_;
    std::vector<Match> rightAnswer_;
    std::unique_ptr<TemporaryFolder> library_;
    Job job_;

    void useCache(const Bytes& cache) {
        library_ = std::make_unique<TemporaryFolder>();
        copy(sound_.path(), library_->path());
        writeBytes(*library_ / "cache.sqlite", cache);
    }

    /// As `search` gets it. It also reads every photo's picture and words.
    std::vector<Match> answerIn(Collection& collection, std::int64_t* decoded = nullptr) {
        return collection.library()->withSoundCache(job_, [&] {
            const IndexReport report = indexCollection(collection, {.need = Need::Search}, job_);
            if (decoded != nullptr) {
                *decoded += report.decoded + (report.trained ? 1000 : 0);
            }
            for (const PhotoKey key : collection.catalogue()->keys()) {
                std::ignore = collection.snapshot()->see(key.id);
            }
            return answer({.like = {{PhotoId{2}}}, .verify = false}, collection.state(), job_)
                .matches;
        });
    }

    void checkAnswer(const std::vector<Match>& matches) const {
        QCOMPARE(matches.size(), rightAnswer_.size());
        for (const Match& right : rightAnswer_) {
            const auto found = std::ranges::find(matches, right.photo, &Match::photo);
            QVERIFY(found != matches.end());
            VERIFY_NEAR(found->score, right.score, 1e-3);
        }
    }

    [[nodiscard]] static std::int64_t rowsIn(const std::filesystem::path& library) {
        Sql sql(uriOf(library / "cache.sqlite"), SQLITE_OPEN_READWRITE);
        std::int64_t rows = 0;
        for (const CacheTable& table : cacheTables) {
            rows += sql.integer(fmt::format("SELECT count(*) FROM {}", table.name));
        }
        return rows;
    }

private Q_SLOTS:
    void initTestCase() {
        {
            Collection collection(photos_.path(), sound_.path());
            indexSmall(collection);
            rightAnswer_ = answerIn(collection);
        }
        soundCache_ = readFile(sound_ / "cache.sqlite", 1 << 26);
    }

    void aDamagedRowCostsOnlyWhatItHeld_data() {
        QTest::addColumn<QString>("damage");
        QTest::addColumn<int>("decodes");
        QTest::addRow("an image") << "UPDATE images SET jpeg = zeroblob(900) WHERE rowid = 3" << 1;
        QTest::addRow("another's image")
            << "UPDATE images SET jpeg = (SELECT jpeg FROM images WHERE rowid = 4) WHERE rowid = 3"
            << 1;
        QTest::addRow("no image") << "DELETE FROM images WHERE rowid = 3" << 1;
        QTest::addRow("words") << "UPDATE word_maps SET data = x'00' WHERE rowid = 3" << 0;
        QTest::addRow("no words") << "DELETE FROM word_maps WHERE rowid = 3" << 0;
        QTest::addRow("a vector") << "UPDATE vectors SET data = x'00' WHERE rowid = 3" << 0;
        QTest::addRow("the profile space") << "UPDATE profile_spaces SET data = x'00'" << 0;
        QTest::addRow("a column") << "ALTER TABLE vectors RENAME data TO date" << 0;
        QTest::addRow("the format") << "PRAGMA user_version = 68" << 0;
    }
    void aDamagedRowCostsOnlyWhatItHeld() {
        QFETCH(const QString, damage);
        QFETCH(const int, decodes);
        useCache(soundCache_);
        Sql(uriOf(*library_ / "cache.sqlite"), SQLITE_OPEN_READWRITE)
            .runScript(damage.toStdString());
        Collection collection(photos_.path(), library_->path());
        std::int64_t decoded = 0;
        checkAnswer(answerIn(collection, &decoded));
        QCOMPARE(decoded, decodes);
        QCOMPARE(rowsIn(library_->path()), rowsIn(sound_.path()));
    }

    /// SQLite's own account of its pages says which rows each has a part of.
    void aLostPageCostsOnlyTheRowsOnIt() {
        std::map<std::int64_t, std::int64_t> rowsOnPage;
        Sql sql(uriOf(sound_ / "cache.sqlite"), SQLITE_OPEN_READWRITE);
        if (sql.integer("SELECT sqlite_compileoption_used('ENABLE_DBSTAT_VTAB')") == 0) {
            QSKIP("This SQLite gives no account of its pages.");
        }
        sql.forEach("SELECT pageno, CASE pagetype WHEN 'leaf' THEN ncell WHEN 'overflow' THEN 1 "
                    "ELSE 0 END FROM dbstat JOIN sqlite_master USING (name) WHERE type = 'table' "
                    "AND name != 'meta'",
                    {}, [&](const Row& row) { rowsOnPage[row.integer(0)] = row.integer(1); });
        const std::int64_t all = rowsIn(sound_.path());
        Random random(testSeed());
        // The first pages have the header, the statements and the root of each table and index.
        for (std::int64_t trial = 1; trial <= 40; ++trial) {
            const std::int64_t page =
                trial <= 25 ? trial : 1 + random.below(std::ssize(soundCache_) / pageSize);
            Bytes damaged = soundCache_;
            std::fill_n(damaged.begin() + (page - 1) * pageSize, pageSize, 0x5a);
            useCache(damaged);
            mendCache(library_->path(), job_);
            QCOMPARE(rowsIn(library_->path()), all - rowsOnPage[page]);
        }
    }

    void anyFlippedBitsAreSurvived() {
        Random random(testSeed());
        for (int trial = 0;
             trial < 60 * std::max(1, qEnvironmentVariableIntValue("SEMBLANCE_FUZZ")) &&
             !QTest::currentTestFailed();
             ++trial) {
            Bytes damaged = soundCache_;
            for (int flip = 0; flip < 8; ++flip) {
                // Most of SQLite's structure lies at the two ends of its first pages.
                const std::int64_t page =
                    random.below(trial % 3 == 0 ? std::ssize(damaged) / pageSize : 26);
                const std::int64_t place = trial % 3 == 0
                                               ? random.below(pageSize)
                                               : (pageSize - 200 + random.below(300)) % pageSize;
                damaged[page * pageSize + place] ^= 1U << random.below(8U);
            }
            useCache(damaged);
            Collection collection(photos_.path(), library_->path());
            checkAnswer(answerIn(collection));
        }
    }

    void aProgramThatHasItOpenGoesOnAfterAnothersMend() {
        Bytes damaged = soundCache_;
        std::fill_n(damaged.end() - pageSize, pageSize, 0x5a);
        std::fill_n(damaged.begin() + pageSize, pageSize, 0x5a);
        useCache(damaged);
        Collection open(photos_.path(), library_->path());
        open.loadCatalogue();
        mendCache(library_->path(), job_);
        checkAnswer(answerIn(open));
        QCOMPARE(open.library()->cache().integer(
                     "SELECT count(*) FROM pragma_integrity_check WHERE integrity_check != 'ok'"),
                 0);
    }

    void anothersMendDuringAnUpdateLeavesNoHole() {
        useCache(soundCache_);
        Collection collection(photos_.path(), library_->path());
        collection.library()->cache().write([](Sql& sql) {
            sql.runScript("DELETE FROM meta; DELETE FROM results WHERE rowid = 1; "
                          "UPDATE results SET data = x'00' WHERE rowid = 2");
        });
        bool isMended = false;
        Job updating([&](const Progress& progress) {
            if (progress.stage == colourLayoutAnalyser.activity && !std::exchange(isMended, true)) {
                mendCache(library_->path(), job_);
            }
        });
        indexCollection(collection, {}, updating);
        QVERIFY(isMended);
        QCOMPARE(rowsIn(library_->path()), rowsIn(sound_.path()));
    }

    void aRebuildKeepsWhatIsSound() {
        useCache(soundCache_);
        rebuildLibrary(photos_.path(), library_->path(), job_);
        QCOMPARE(rowsIn(library_->path()), rowsIn(sound_.path()));
        Collection collection(photos_.path(), library_->path());
        std::int64_t decoded = 0;
        checkAnswer(answerIn(collection, &decoded));
        QCOMPARE(decoded, 0);
    }

    void aCacheOfANewerFormatIsLeftAlone() {
        useCache(soundCache_);
        Sql(uriOf(*library_ / "cache.sqlite"), SQLITE_OPEN_READWRITE)
            .runScript("PRAGMA user_version = 99; CREATE TABLE faces (data)");
        QVERIFY_THROWS_EXCEPTION(NewerLibrary, Collection(photos_.path(), library_->path()));
    }
};

SEMBLANCE_TEST(CacheMendingTest)

} // namespace semblance::test

#include "cache_mending_test.moc"
