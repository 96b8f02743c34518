#include "core/store/library.h"
#include "core/store/update_lock.h"
#include "tests/support/temporary_folder.h"
#include "tests/support/test.h"

#include <future>
#include <sqlite3.h>

namespace semblance::test {

class DatabaseTest : public QObject {
    Q_OBJECT

    Job job_;

    static PhotoStore photosOf(Library& library) {
        library.folders().add("/photos");
        return library.photos(PhotoFolders(library.folders().all()));
    }

private Q_SLOTS:
    void aWriteIsSeenWholeOrNotAtAll() {
        const TemporaryFolder folder;
        Library library(folder.path(), job_);
        Database& catalogue = library.catalogue();
        std::optional<std::string> seenMeanwhile;
        const auto failingWrite = [&](Sql& sql) {
            sql.run("INSERT INTO meta VALUES ('key', 'value')");
            seenMeanwhile = catalogue.meta("key");
            throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, catalogue.write(failingWrite));
        QVERIFY(!seenMeanwhile && !catalogue.meta("key"));
    }

    void aReadWaitsForNoOtherReadAndNoWrite() {
        const TemporaryFolder folder;
        Library library(folder.path(), job_);
        Database& cache = library.cache();
        cache.setMeta("key", "old");
        std::future<std::optional<std::string>> read;
        bool answered = false;
        cache.write([&](Sql& writing) {
            writing.run("UPDATE meta SET value = 'new'");
            cache.forEach("SELECT * FROM meta", {}, [&](const Row&) {
                read = std::async(std::launch::async, [&] { return cache.meta("key"); });
                answered = read.wait_for(std::chrono::minutes(1)) == std::future_status::ready;
            });
        });
        QVERIFY(answered && read.get() == "old");
    }

    void aFaultyStatementIsNotReportedAsDamage() {
        const TemporaryFolder folder;
        Library library(folder.path(), job_);
        for (Database* file : {&library.catalogue(), &library.cache()}) {
            VERIFY_CONTAINS(
                messageOf<Error>([&] { return file->integer("SELECT typo FROM meta"); }),
                "no such column: typo. This is a fault in Semblance");
            QVERIFY(!file->hasMetDamage());
            Sql(uriOf(file->file()), SQLITE_OPEN_READWRITE).runScript("DROP TABLE meta");
            QVERIFY_THROWS_EXCEPTION(DamagedLibrary, std::ignore = file->meta("key"));
        }
    }

    void namesStayBytes() {
        const TemporaryFolder folder;
        Library library(folder / "file:odd ?name#%41", job_);
        const std::string path = "'); DROP TABLE photos; --\n\xff.jpg";
        PhotoChanges changes{.found = {{.file = {.path = path}}}};
        photosOf(library).apply(changes);
        QCOMPARE(photosOf(library).all().at(0).file.path, path);
        QVERIFY(Library::existsIn(folder / "file:odd ?name#%41"));
    }

    void anIdIsNeverGivenTwice() {
        const TemporaryFolder folder;
        Library library(folder.path(), job_);
        PhotoStore store = photosOf(library);
        const auto add = [&](std::uint64_t hash) {
            PhotoChanges changes{
                .found = {{.key = {hash}, .file = {.path = "a.jpg"}, .fileHash = hash}}};
            store.apply(changes);
            return changes.found.at(0).key.id;
        };
        const PhotoId first = add(1);
        PhotoChanges removal{.departed = {first}};
        store.apply(removal);
        VERIFY_THAT(add(2), >, first);
    }

    void manyMayCreateOneLibraryAtOnce() {
        for (int trial = 0; trial < 20; ++trial) {
            const TemporaryFolder folder;
            std::array<std::future<std::string>, 4> errors;
            std::ranges::generate(errors, [&] {
                return std::async(std::launch::async, [&] {
                    return messageOf<Error>([&] { return Library(folder.path(), job_); });
                });
            });
            for (auto& error : errors) {
                QCOMPARE(error.get(), "");
            }
        }
    }

    void oneWriterAtATime() {
        const TemporaryFolder folder;
        UpdateLock second(folder.path());
        {
            UpdateLock first(folder.path());
            QVERIFY(first.tryAcquire() && !second.tryAcquire());
            Job impatient([&](const Progress&) { impatient.stop(); });
            QVERIFY_THROWS_EXCEPTION(Cancelled, second.acquire(impatient));
        }
        QVERIFY(second.tryAcquire());
    }
};

SEMBLANCE_TEST(DatabaseTest)

} // namespace semblance::test

#include "database_test.moc"
