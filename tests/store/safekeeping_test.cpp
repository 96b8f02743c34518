#include "core/base/random.h"
#include "core/collection/catalogue_json.h"
#include "core/collection/libraries.h"
#include "core/collection/locations.h"
#include "core/store/decision_store.h"
#include "core/store/library.h"
#include "core/store/library_files.h"
#include "tests/support/exiftool.h"
#include "tests/support/fresh_data_home.h"
#include "tests/support/indexed.h"
#include "tests/support/test.h"

#include <fmt/format.h>
#include <future>

namespace semblance::test {

/// What a person has made can always be had back, and nobody else can have it.
class SafekeepingTest : public QObject {
    Q_OBJECT

    using Path = std::filesystem::path;

    static void addPicks(Collection& collection) {
        collection.editPicks([](Picks& picks) {
            picks.addToAlbum("Summer by the sea", std::array<PhotoId, 3>{3, 1, 4});
            picks.addToAlbum("Book", std::array<PhotoId, 1>{2});
            picks.marks = {{1, {true, 5}}, {2, {false, 2}}};
            picks.searches["Boats"] = R"({"text": "boats"})";
        });
        DecisionStore(collection.library()->catalogue()).setNotDuplicates({{1, 2}}, true);
    }

    /// All that a person is shown of a library, as any command would come to it.
    static std::string catalogueOf(const Path& folder) {
        Collection collection(folder);
        Job job;
        indexCollection(collection, {.need = Need::Files}, job);
        return catalogueAsJson(collection);
    }

    /// The header, the names that a person gave, the folder's path, and then any byte that is used.
    static std::size_t placeToFlip(int trial, std::string_view file, const Path& folder,
                                   Random& random) {
        const std::array<std::string, 3> texts{"SQLite format", "Summer by the sea", folder};
        if (trial % 2 == 0) {
            const std::string& text = texts.at(trial / 2 % 3);
            return file.find(text) + random.below(trial % 6 == 0 ? 100 : text.size());
        }
        std::size_t place = random.below(file.size());
        while (file[place] == 0 && file[place - place % 8] == 0) {
            place = random.below(file.size());
        }
        return place;
    }

private Q_SLOTS:
    void noFlippedBitLosesOrChangesAPick() {
        const FreshDataHome home;
        const PhotoFolder folder(2, 2);
        {
            Collection collection(folder.path());
            Job job;
            indexCollection(collection, {.need = Need::Files}, job);
            addPicks(collection);
        }
        const std::string right = catalogueOf(folder.path());
        const Path library = defaultLibraryFolder(folder.path());
        copy(library, home / "sound");
        const Bytes sound = readFile(library / catalogueName, 1 << 24);
        Random random(testSeed());
        int reported = 0;
        for (int trial = 0; trial < 200; ++trial) {
            remove_all(librariesFolder());
            create_directories(library);
            copy(home / "sound", library);
            Bytes damaged = sound;
            const std::size_t place = placeToFlip(trial, asText(sound), folder.path(), random);
            damaged.at(place) ^= 1U << random.below(8U);
            writeBytes(library / catalogueName, damaged);
            std::string found;
            const std::string fault = messageOf<Error>([&] {
                if (!messageOf<DamagedLibrary>([&] {
                         found = catalogueOf(folder.path());
                     }).empty()) {
                    ++reported;
                    Job job;
                    rebuildLibrary(folder.path(), std::nullopt, job);
                    found = catalogueOf(folder.path());
                }
            });
            QVERIFY2(
                found == right,
                fmt::format("byte {} is {}: {} {}", place, damaged[place], fault, found).c_str());
        }
        VERIFY_THAT(reported, >, 100);
    }

    void aDamagedHeaderCostsNothingEvenWithoutABackup() {
        const FreshDataHome home;
        const PhotoFolder folder(2, 2);
        {
            Collection collection(folder.path());
            indexSmall(collection);
            addPicks(collection);
        }
        const std::string right = catalogueOf(folder.path());
        const Path library = defaultLibraryFolder(folder.path());
        for (const int place : {0, 16, 21}) {
            remove(library / editsBackupName);
            remove(library / backupNames[0]);
            Bytes damaged = readFile(library / catalogueName, 1 << 24);
            damaged.at(place) ^= 1U;
            writeBytes(library / catalogueName, damaged);
            QVERIFY_THROWS_EXCEPTION(DamagedLibrary, std::ignore = catalogueOf(folder.path()));
            Job job;
            rebuildLibrary(folder.path(), std::nullopt, job);
            QCOMPARE(catalogueOf(folder.path()), right);
        }
    }

    void aForgottenLibraryIsKeptForThirtyDays() {
        const FreshDataHome home;
        const PhotoFolder folder(2, 2);
        std::ignore = catalogueOf(folder.path());
        forgetLibraryOf(folder.path(), std::nullopt);
        for (const auto& [days, kept] : {std::pair(29, 1U), {31, 0U}}) {
            const Path place = forgottenLibraries().at(0).library;
            last_write_time(place / catalogueName, std::filesystem::file_time_type::clock::now() -
                                                       std::chrono::days(days));
            dropExpiredLibraries();
            QCOMPARE(forgottenLibraries().size(), kept);
        }
    }

    void noOtherUserCanReadALibrary() {
        using std::filesystem::perms;
        const FreshDataHome home;
        const PhotoFolder folder(2, 2);
        for (const std::optional<Path>& place : {std::optional<Path>(), {home / "chosen"}}) {
            Collection collection(folder.path(), place);
            indexSmall(collection);
            std::vector files = libraryFiles(collection.library()->folder());
            files.push_back(collection.library()->folder());
            for (const Path& file : files) {
                QVERIFY2((status(file).permissions() & (perms::group_all | perms::others_all)) ==
                             perms::none,
                         file.c_str());
            }
        }
    }

    void aDeletedPhotoLeavesNoCaptionOrPlace() {
        const FreshDataHome home;
        const PhotoFolder folder(2, 2);
        for (const int variant : {0, 1}) {
            tagWithExiftool(folder / photoName(0, variant),
                            {"-ImageDescription=A private word", "-GPSLatitude=45.46",
                             "-GPSLatitudeRef=N", "-GPSLongitude=9.19", "-GPSLongitudeRef=E"});
        }
        const auto mentions = [&] {
            std::string bytes;
            for (const Path& file : libraryFiles(defaultLibraryFolder(folder.path()))) {
                bytes += asText(readFile(file, 1 << 26));
            }
            return bytes.find("A private word") != std::string::npos ||
                   bytes.find("Italy") != std::string::npos;
        };
        {
            Collection collection(folder.path());
            indexSmall(collection);
            const std::array photo{photoAt(collection, photoName(0, 0)).key.id};
            collection.editPicks([&](Picks& picks) { picks.addToAlbum("Book", photo); });
        }
        QVERIFY(mentions());
        remove_all(folder / "kind0");
        VERIFY_CONTAINS(catalogueOf(folder.path()), "kind0/0.jpg");
        QVERIFY(!mentions());
    }

    void anEditOfPicksWaitsForTheWritersLock() {
        const PhotoFolder folder(1, 2);
        Collection collection(folder.path());
        FileLock lock(collection.library()->folder() / writerLockName);
        lock.acquire(FileLock::Kind::Exclusive);
        const std::future edit = std::async(std::launch::async, [&] {
            collection.editPicks([](Picks& picks) { picks.addToAlbum("Book", {}); });
        });
        const bool waited =
            edit.wait_for(std::chrono::milliseconds(200)) == std::future_status::timeout;
        lock.release();
        edit.wait();
        QVERIFY(waited && collection.state().picks->albums.contains("Book"));
    }
};

SEMBLANCE_TEST(SafekeepingTest)

} // namespace semblance::test

#include "safekeeping_test.moc"
