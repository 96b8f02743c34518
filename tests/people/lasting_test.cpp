#include "core/collection/catalogue_json.h"
#include "core/collection/libraries.h"
#include "core/collection/people/portraits.h"
#include "core/indexing/catalogue_import.h"
#include "core/media/jpeg.h"
#include "core/store/backup.h"
#include "core/store/library_files.h"
#include "tests/people/family.h"
#include "tests/support/test.h"

namespace semblance::test {

/// What a person has said of faces outlasts all else, until they delete it.
class LastingTest : public QObject {
    Q_OBJECT

    static bool anyFileHolds(const std::filesystem::path& folder, ByteView bytes) {
        const std::vector<std::filesystem::path> files = libraryFiles(folder);
        return std::ranges::any_of(files, [&](const std::filesystem::path& file) {
            return asText(readFile(file, 1 << 28)).find(asText(bytes)) != std::string_view::npos;
        });
    }

private Q_SLOTS:
    void namesOutlastMovesARebuildAndALostCache() {
        Family family{"12", "1", "2", "1"};
        family.name('a', 0, "Marta");
        family.name('a', 1, "Jonas");
        family.edit([&](PeopleEditor& editor) { editor.reject(std::array{family.placeOf('d')}); });
        rename(family / "b.jpg", family / "x.jpg");
        family.faces["x.jpg"] = family.faces["b.jpg"];
        const std::filesystem::path library = family.collection->library()->folder();
        family.collection = nullptr;
        Job job;
        rebuildLibrary(family.path(), {}, job);
        removeDatabase(library / cacheName);
        family.open();
        QCOMPARE(family.everybody(), "?:d Jonas:ac Marta:ax");
    }

    void namesOutlastAnotherNetwork() {
        Family family{"12", "1", "2"};
        family.name('a', 0, "Marta");
        family.name('a', 1, "Jonas");
        family.collection->editPicks([](Picks& picks) {
            for (auto& [photo, marks] : picks.marks) {
                for (FaceNote& note : marks.corrections.faces) {
                    note.fingerprint = FaceFingerprint{faceAnalyser.kind.version - 1};
                }
            }
        });
        // It has other vectors and wider boxes, and misses one face.
        family.faces["a.jpg"] = {plantedFace(vectorOfPerson(2, 7), 0),
                                 plantedFace(vectorOfPerson(1, 7), 1)};
        family.faces["a.jpg"][0].box.height *= 1.4F;
        family.faces["b.jpg"] = {};
        family.faces["c.jpg"] = {plantedFace(vectorOfPerson(1, 8))};
        family.add("2");
        deleteStoredFaces(*family.collection->library());
        family.update();
        QCOMPARE(family.everybody(), "Jonas:ac Marta:abd");
    }

    void namesFollowTheirFacesThroughAMirrorAndACrop() {
        Family family{"12"};
        family.name('a', 0, "Marta");
        family.name('a', 1, "Jonas");
        const Image whole = decodeJpeg(readFile(family / "a.jpg", 1 << 20));
        const auto namesAfter = [&](Rect crop, const std::vector<int>& who) {
            writeJpeg(family / "a.jpg", cropped(whole, crop));
            std::vector<Face>& faces = family.faces["a.jpg"] = {};
            for (const int person : who) {
                faces.push_back(
                    plantedFace(vectorOfPerson(person, 0), static_cast<int>(faces.size())));
                faces.back().vector[3] = 0;
            }
            family.update();
            return fmt::to_string(fmt::join(family.photo('a').metadata().people, " "));
        };
        QCOMPARE(namesAfter({0, 0, 250, 190}, {2, 1}), "Jonas Marta");
        QCOMPARE(namesAfter({8, 0, 240, 186}, {2}), "Jonas");
        QCOMPARE(namesAfter({2, 2, 250, 188}, {1, 2}), "Marta Jonas");
    }

    void namesPassToAFileThatTakesAPhotosPlace() {
        Family family{"1", "2"};
        family.name('a', 0, "Marta");
        family.name('b', 0, "Jonas");
        writeJpeg(family / "x.jpg",
                  resized(decodeJpeg(readFile(family / "a.jpg", 1 << 20)), {320, 240}));
        family.faces["x.jpg"] = family.faces["a.jpg"];
        remove(family / "a.jpg");
        rename(family / "b.jpg", family / "b.away");
        family.update();
        QCOMPARE(family.everybody(), "Marta:x");
        // No thumbnail of a deleted photo is kept for the sake of a name.
        QVERIFY(family.collection->state().picks->missing.empty());
        QCOMPARE(family.collection->library()->catalogue().integer("SELECT count(*) FROM missing"),
                 0);

        rename(family / "b.away", family / "b.jpg");
        family.update();
        QCOMPARE(family.everybody(), "Jonas:b Marta:x");
    }

    void aNameOutlastsThePhotosThatItWasGivenIn() {
        Family family{"1", "2"};
        family.name('a', 0, "Marta");
        family.add("1");
        family.add("1");
        family.update();
        remove(family / "a.jpg");
        family.open();
        QCOMPARE(family.everybody(), "?:b Marta:cd");
        turnFaces(*family.collection, false);
        QCOMPARE(family.everybody(), "Marta:cd");
    }

    void anEditedPhotoKeepsItsNamesButNoPlacesUntilItIsLookedAt() {
        const Family family{"12"};
        family.name('a', 0, "Marta");
        const Image whole = decodeJpeg(readFile(family / "a.jpg", 1 << 20));
        writeJpeg(family / "a.jpg", cropped(whole, {0, 0, 250, 190}));
        Job job;
        indexCollection(*family.collection, {.need = Need::Files}, job);
        QVERIFY(family.photo('a').metadata().people == std::vector<std::string>{"Marta"});
        QVERIFY(family.photo('a').metadata().faces.empty());
    }

    void namesAreInTheCataloguesJson() {
        Family family{"12", "1", "2"};
        family.name('a', 0, "Zoë \"Z\" <b>");
        family.edit(
            [&](PeopleEditor& editor) { editor.hide(std::array{family.face('c').person}, true); });
        const TemporaryFolder out;
        writeBytes(out / "catalogue.json", asBytes(catalogueAsJson(*family.collection)));
        const QString before = family.everybody();
        const Corrections notes =
            family.collection->state().picks->marksOf(family.photo('a').key.id).corrections;

        family.collection = std::make_unique<Collection>(family.path(), out / "library");
        family.update();
        for (int time = 0; time < 2; ++time) {
            std::ignore = CatalogueExport(out / "catalogue.json").mergeInto(*family.collection);
            QCOMPARE(family.everybody(), before);
            QVERIFY(
                family.collection->state().picks->marksOf(family.photo('a').key.id).corrections ==
                notes);
        }
    }

    void groupsAreStoredAndOtherProgramsSeeThem() {
        Family family{"1", "1", "2"};
        Collection other(family.path());
        other.loadCatalogue();
        QCOMPARE(other.catalogue()->people->all().front().id, family.people().all().front().id);
        family.add("2");
        family.update();
        QVERIFY(other.isBehindLibrary());
        other.loadCatalogue();
        QCOMPARE(other.catalogue()->people->all().size(), 2U);
        QVERIFY(!other.isBehindLibrary());
    }

    void turningOffKeepsAllAndForgettingLeavesNoTrace() {
        Family family{"1", "1", "2"};
        family.name('a', 0, "Marta Example");
        std::ignore = portraitOf(family.face('a'), family.collection->state(), Job());
        Library& library = *family.collection->library();
        Job job;
        renewBackupsWithoutFaces(library, job);
        renewBackupsWithoutFaces(library, job);
        turnFaces(*family.collection, false);
        indexCollection(*family.collection, {.need = Need::Switched}, job);
        QCOMPARE(family.everybody(), "Marta Example:ab");
        turnFaces(*family.collection, true);
        QCOMPARE(family.everybody(), "?:c Marta Example:ab");

        const FaceVector& vector = family.faces["c.jpg"][0].vector;
        const Bytes unnamed(vector.begin(), vector.end());
        QVERIFY(anyFileHolds(library.folder(), unnamed));
        QVERIFY(anyFileHolds(library.folder(), asBytes("Marta Example")));
        forgetFaces(*family.collection, job);
        QCOMPARE(family.everybody(), "");
        QVERIFY(!anyFileHolds(library.folder(), unnamed));
        QVERIFY(!anyFileHolds(library.folder(), asBytes("Marta Example")));
        QVERIFY(!anyFileHolds(library.folder(), asBytes("fingerprint\"")));
        QCOMPARE(
            library.cache().integer("SELECT count(*) FROM results WHERE analyser LIKE 'face%'"), 0);
    }
};

SEMBLANCE_TEST(LastingTest)

} // namespace semblance::test

#include "lasting_test.moc"
