#include "core/base/error.h"
#include "core/store/library.h"
#include "core/store/writer_lock.h"
#include "tests/support/temporary_folder.h"
#include "tests/support/test.h"

#include <future>

namespace semblance::test {

class DatabaseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWriteIsSeenWholeOrNotAtAll() {
        const TemporaryFolder folder;
        Library library(folder.path());
        std::optional<std::string> seenMeanwhile;
        const auto failingWrite = [&](Sql& sql) {
            sql.run("INSERT INTO meta VALUES ('key', 'value')");
            seenMeanwhile = library.meta("key");
            throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, library.database().write(failingWrite));
        QVERIFY(!seenMeanwhile && !library.meta("key"));
    }

    void namesStayBytes() {
        const TemporaryFolder folder;
        Library library(folder / "file:odd ?name#%41");
        const std::string path = "'); DROP TABLE photos; --\n\xff.jpg";
        library.photos().apply({.added = {{.photo = {.file = {.path = path}}}}});
        QCOMPARE(library.photos().all().at(0).file.path, path);
        QVERIFY(Library::existsIn(folder / "file:odd ?name#%41"));
    }

    void anIdIsNeverGivenTwice() {
        const TemporaryFolder folder;
        Library library(folder.path());
        const PhotoChanges addOne{.added = {{.photo = {.file = {.path = "a.jpg"}}}}};
        const PhotoId first = library.photos().apply(addOne).at(0).key.id;
        library.photos().apply({.removed = {first}});
        VERIFY_THAT(library.photos().apply(addOne).at(0).key.id, >, first);
    }

    void manyMayCreateOneLibraryAtOnce() {
        for (int trial = 0; trial < 20; ++trial) {
            const TemporaryFolder folder;
            std::array<std::future<std::string>, 4> errors;
            std::ranges::generate(errors, [&] {
                return std::async(std::launch::async, [&] {
                    return messageOf<Error>([&] { return Library(folder.path()); });
                });
            });
            for (auto& error : errors) {
                QCOMPARE(error.get(), "");
            }
        }
    }

    void oneWriterAtATime() {
        const TemporaryFolder folder;
        WriterLock second(folder.path());
        {
            WriterLock first(folder.path());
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
