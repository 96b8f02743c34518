#include "core/query/duplicates/clean_up.h"
#include "core/query/duplicates/duplicates.h"
#include "core/query/duplicates/file_comparison.h"
#include "core/store/decision_store.h"
#include "core/store/library.h"
#include "tests/media/gif.h"
#include "tests/media/pictures.h"
#include "tests/search/drawn_scenes.h"
#include "tests/search/edits.h"
#include "tests/search/indexed_photos.h"
#include "tests/support/exiftool.h"
#include "tests/support/fresh_data_home.h"
#include "tests/support/test.h"

#include <sched.h>
#include <sys/mount.h>
#include <sys/wait.h>
#include <unistd.h>

namespace semblance::test {

class DuplicatesTest : public QObject {
    Q_OBJECT

    static Duplicates duplicatesIn(IndexedPhotos& photos) {
        Job job;
        return findDuplicates(photos.collection().state(), job);
    }

    /// A line for each copy: the file to keep, the copy, and how they are related.
    static QStringList relationsIn(IndexedPhotos& photos) {
        QStringList lines;
        for (const DuplicateGroup& group : duplicatesIn(photos).groups) {
            for (const Duplicate& copy : group.copies) {
                lines << QString::fromStdString(photos.pathOf(group.kept) + " " +
                                                photos.pathOf(copy.photo) + " " + copy.inWords());
            }
        }
        return lines;
    }

    static void writePages(const std::filesystem::path& file, int second) {
        vips::VImage frames =
            asVips(clutter(20)).join(asVips(clutter(second)), VIPS_DIRECTION_VERTICAL).copy();
        frames.set("page-height", 360);
        writeBytes(file, saved(frames, file.extension().c_str()));
    }

    static void makeOlder(const std::filesystem::path& file) {
        last_write_time(file, last_write_time(file) - std::chrono::hours(1));
    }

private Q_SLOTS:
    void eachRelationIsNamedAndTheOriginalLeads() {
        const PhotoFolder folder(1, 3);
        const Image scene = clutter(0);
        writeJpeg(folder / "z.jpg", scene);
        makeOlder(folder / "z.jpg");
        copy(folder / "z.jpg", folder / "a.jpg");
        create_symlink("z.jpg", folder / "b.jpg");
        copy(folder / "z.jpg", folder / "c.jpg");
        tagJpeg(folder / "c.jpg", "Created with GIMP");
        writeJpeg(folder / "d.jpg", resized(scene, {240, 180}));
        Image bordered({560, 440});
        asMat(scene).copyTo(asMat(bordered)(cv::Rect(40, 40, 480, 360)));
        writeJpeg(folder / "e.jpg", bordered);
        writeJpeg(folder / "f.jpg", cropped(scene, {100, 50, 340, 255}));
        Image grey(scene.size);
        cv::transform(asMat(scene), asMat(grey),
                      cv::repeat(cv::Mat(cv::Matx13f(0.3F, 0.59F, 0.11F)), 3, 1));
        writeJpeg(folder / "g.jpg", grey);
        writeBytes(folder / "h.jpg", saved(asVips(scene).fliphor(), ".jpg[Q=90]"));
        writeJpeg(folder / "i.jpg", withWords(scene, "Studio", {300, 330}, 1.5, 255));
        writeJpeg(folder / "j.jpg", resized(scene, {960, 720}));
        IndexedPhotos photos(folder);
        QCOMPARE(relationsIn(photos).join('\n'),
                 "z.jpg a.jpg identical\nz.jpg b.jpg link\nz.jpg c.jpg same-pixels\nz.jpg d.jpg "
                 "smaller\nz.jpg e.jpg edited: bordered\n"
                 "z.jpg f.jpg edited: cropped\nz.jpg g.jpg edited: grey\nz.jpg h.jpg edited: "
                 "mirrored\nz.jpg i.jpg edited: watermarked\nz.jpg j.jpg edited: enlarged");
        QCOMPARE(duplicatesIn(photos).groups[0].copies[1].bytes, 0);

        // A second run has nothing to work out, and heeds a decision.
        DecisionStore(photos.collection().library()->catalogue())
            .setNotDuplicates({std::minmax(photos.idOf("z.jpg"), photos.idOf("h.jpg"))}, true);
        int stages = 0;
        Job job([&](const Progress&) { ++stages; });
        QCOMPARE(findDuplicates(photos.collection().state(), job).groups.at(0).copies.size(), 9U);
        QCOMPARE(stages, 0);
    }

    void differentPhotosAreASeriesAndNeverAGroup() {
        const PhotoFolder folder(0, 0);
        Image shifted({480, 360});
        cv::warpPerspective(asMat(clutter(13)), asMat(shifted),
                            cv::Matx33d(1.03, 0, -4, 0, 1.03, -4, 6e-5, 0, 1), {480, 360},
                            cv::INTER_CUBIC, cv::BORDER_REFLECT);
        for (const int shot : {1, 2}) {
            const auto file = [&](const char* kind, const char* extension = ".jpg") {
                return folder / kind / (std::to_string(shot) + extension);
            };
            writeBytes(file("invoice", ".png"),
                       saved(asVips(invoice(shot == 1 ? "Total 66.35" : "Total 66.85")), ".png"));
            writeJpeg(file("caption"),
                      withWords(clutter(10), shot == 1 ? "Lunch at six?" : "Bring the keys",
                                {90, 320}, 1.2, 255));
            Image burst = clutter(11);
            asMat(clutter(12))(cv::Rect(0, 0, 40, 40))
                .copyTo(asMat(burst)(cv::Rect(150 * shot, 200, 40, 40)));
            writeJpeg(file("burst"), burst);
            writeJpeg(file("moved"), shot == 1 ? clutter(13) : shifted);
            writeBytes(file("tripod"), encodeJpeg(clutter(14), 90 + shot));
            writeBytes(file("tripod", ".xmp"),
                       asBytes(sidecarWith("2019-07-14T10:00:0" + std::to_string(shot), 0)));
            writeBytes(file("frames", ".gif"), gifOf(std::array{clutter(20), clutter(20 + shot)}));
            writePages(file("frames", ".tif"), 22 + shot);
        }
        IndexedPhotos photos(folder);
        QCOMPARE(relationsIn(photos).join('\n'), "");
        QCOMPARE(duplicatesIn(photos).series.size(), 6U);
        for (const char* file : {"invoice/1.png", "burst/1.jpg", "frames/1.gif"}) {
            QCOMPARE(photos.verifiedResults({.like = {{photos.idOf(file)}}}).at(1).mark,
                     Mark::SameScene);
        }
    }

    void aLosslessScreenshotLeadsItsJpegAndOneDotTellsTwoApart() {
        const PhotoFolder folder(1, 3);
        Image page = invoice("1.5");
        writeBytes(folder / "a.jpg", encodeJpeg(page, 60));
        writeBytes(folder / "a.png", saved(asVips(page), ".png"));
        page.at(1100, 1500)[0] = 200;
        writeBytes(folder / "b.png", saved(asVips(page), ".png"));
        IndexedPhotos photos(folder);
        QCOMPARE(relationsIn(photos).join('\n'), "a.png a.jpg smaller");
    }

    void aBrighterCopyIsEditedThoughItsLightsAreClipped() {
        const Image scene = clutter(19);
        Image bright = scene;
        asMat(bright) *= 1.3;
        const CopyVerdict verdict =
            comparePixels({scene, scene.size}, {bright, scene.size}, Framing::Identity());
        QVERIFY(verdict.kind == CopyVerdict::Kind::Copies &&
                verdict.changes[1].has(Change::Recoloured) &&
                !verdict.changes[0].has(Change::Marked));
    }

    void transparencyMatchesEitherBackdrop() {
        const PhotoFolder folder(1, 3);
        const vips::VImage colours = asVips(clutter(15));
        const vips::VImage picture =
            colours.bandjoin((asVips(clutter(16))[0] > 140).gaussblur(1).cast(VIPS_FORMAT_UCHAR));
        writeBytes(folder / "logo.png", saved(picture, ".png"));
        for (const auto& [name, level] : {std::pair("black.jpg", 0.0), {"white.jpg", 255.0}}) {
            writeBytes(folder / name,
                       saved(picture.flatten(vips::VImage::option()->set("background", level)),
                             ".jpg[Q=92]"));
        }
        IndexedPhotos photos(folder);
        // A file that cannot be read at one search is matched at the next.
        rename(folder / "logo.png", folder / "away");
        QVERIFY(relationsIn(photos).isEmpty());
        rename(folder / "away", folder / "logo.png");
        QCOMPARE(relationsIn(photos).join('\n'),
                 "logo.png black.jpg edited: flattened\nlogo.png white.jpg edited: flattened");
    }

    void aPictureThatWasOutOfTheCacheMeetsTheCopiesThatCameMeanwhile() {
        const PhotoFolder folder(1, 3);
        writeJpeg(folder / "a.jpg", clutter(4));
        IndexedPhotos photos(folder);
        QVERIFY(relationsIn(photos).isEmpty());
        writeJpeg(folder / "b.jpg", resized(clutter(4), {clutter(4).size.width * 3 / 4,
                                                         clutter(4).size.height * 3 / 4}));
        Job job;
        indexCollection(photos.collection(), {}, job);
        CollectionState without = photos.collection().state();
        const auto catalogue = std::make_shared<Catalogue>(*without.catalogue);
        catalogue->uncached = {catalogue->find(photos.idOf("a.jpg"))->key.picture};
        without.catalogue = catalogue;
        QVERIFY(findDuplicates(without, job).groups.empty());
        QCOMPARE(duplicatesIn(photos).groups.size(), 1U);
    }

    void aGreyThatWasMixedAsLightIsACopyToo() {
        const Image scene = clutter(18);
        const Image grey =
            decodeWhole(saved(asVips(scene).colourspace(VIPS_INTERPRETATION_B_W), ".jpg[Q=90]"))
                .image;
        const CopyVerdict verdict =
            comparePixels({scene, scene.size}, {grey, scene.size}, Framing::Identity());
        QVERIFY(verdict.kind == CopyVerdict::Kind::Copies && verdict.changes[1].has(Change::Grey));
    }

    void theSharpestShotIsTheUnblurredOne() {
        const TemporaryFolder folder;
        std::vector<ComparedFile> shots;
        for (const double blur : {1.2, 0.2, 0.7}) {
            shots.push_back({folder / (std::to_string(blur) + ".jpg"), 0, {480, 360}});
            writeBytes(shots.back().path, saved(asVips(clutter(17)).gaussblur(blur), ".jpg"));
        }
        QCOMPARE(sharpestOf(shots, Job()), 1U);
    }

    void theTrashTakesOnlyWhatIsSafeAndGivesItBack() {
        const FreshDataHome home;
        const PhotoFolder folder(1, 5);
        const auto original = [&](int i) { return folder / photoName(0, i); };
        for (int i = 0; i < 4; ++i) {
            copy(original(i), folder / (std::to_string(i) + " caf\xe9.jpg"));
        }
        create_symlink(original(4), folder / "link.jpg");
        writeBytes(folder / "0 caf\xe9.xmp", asBytes(sidecarWith("", 4)));
        IndexedPhotos photos(folder);
        std::vector<Removal> removals{{photos.idOf(0, 4), photos.idOf("link.jpg")}};
        for (int i = 0; i < 4; ++i) {
            removals.push_back(
                {photos.idOf(std::to_string(i) + " caf\xe9.jpg"), photos.idOf(0, i)});
        }
        Collection& collection = photos.collection();
        collection.editPicks(
            [&](Picks& picks) { picks.addToAlbum("Book", std::array{removals[1].photo}); });
        remove(original(1));
        tagJpeg(original(2), "changed");
        tagJpeg(folder / "3 caf\xe9.jpg", "changed");

        CleanUp done;
        Job job;
        trashCopies(removals, {.sidecars = true}, photos.catalogue(), collection, done, job);
        QCOMPARE(done.refused.size(), 4U);
        QCOMPARE(done.trashed.size(), 2U);
        VERIFY_CONTAINS(asText(readFile(home / "Trash/info/0 caf\xe9.jpg.trashinfo", 1000)),
                        "/0%20caf%E9.jpg\nDeletionDate=");
        QCOMPARE(collection.state().picks->albums.at("Book").front(), photos.idOf(0, 0));
        QVERIFY(collection.state().picks->marksOf(photos.idOf(0, 0)).stars == 4);

        QVERIFY(undoCleanUp(done, collection).empty());
        QVERIFY(exists(folder / "0 caf\xe9.jpg") && exists(folder / "0 caf\xe9.xmp") &&
                is_empty(home / "Trash/info"));
        QCOMPARE(collection.state().picks->albums.at("Book").size(), 1U);

        // A file that has taken its place is not replaced, and with no trash nothing moves.
        const TrashedFile moved = moveToTrash(original(0));
        writeBytes(original(0), asBytes("new"));
        VERIFY_CONTAINS(messageOf<Error>([&] { restoreFromTrash(moved); }), "taken its place");
        remove_all(home / "Trash");
        writeBytes(home / "Trash", {});
        VERIFY_CONTAINS(messageOf<Error>([&] { return moveToTrash(original(0)); }), "no trash");
        QVERIFY(exists(original(0)));
    }

    void picksStayWhereTheyAreIfTheMoveFails() {
        const FreshDataHome home;
        const PhotoFolder folder(1, 3);
        copy(folder / photoName(0, 0), folder / "copy.jpg");
        IndexedPhotos photos(folder);
        const Removal removal{photos.idOf("copy.jpg"), photos.idOf(0, 0)};
        photos.collection().editPicks([&](Picks& picks) { picks.marks[removal.photo].stars = 5; });
        // The trash passes every check, but its record of the file has too long a path.
        std::filesystem::path deep = home.path();
        while (deep.native().size() < PATH_MAX - 20) {
            deep /= "folder";
        }
        qputenv("XDG_DATA_HOME", deep.c_str());
        QVERIFY(exists(trashFor(folder / "copy.jpg")));
        CleanUp done;
        Job job;
        trashCopies({&removal, 1}, {}, photos.catalogue(), photos.collection(), done, job);
        QVERIFY(done.refused.size() == 1 && exists(folder / "copy.jpg"));
        QVERIFY(!photos.collection().state().picks->hasPicks(removal.kept));
    }

    void aBindMountHasATrashOfItsOwn() {
        constexpr int cannotMount = 2;
        const FreshDataHome home;
        const TemporaryFolder folder;
        writeBytes(folder / "disk/2019/a.jpg", asBytes("photo"));
        create_directory(folder / "mounted");
        const pid_t child = fork();
        if (child == 0) {
            if (unshare(CLONE_NEWNS) != 0 ||
                mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) != 0 ||
                mount((folder / "disk").c_str(), (folder / "mounted").c_str(), nullptr, MS_BIND,
                      nullptr) != 0) {
                _exit(cannotMount);
            }
            _exit(
                messageOf<Error>([&] { return moveToTrash(folder / "mounted/2019/a.jpg"); }).empty()
                    ? 0
                    : 1);
        }
        int status = 0;
        waitpid(child, &status, 0);
        if (WEXITSTATUS(status) == cannotMount) {
            QSKIP("This user may not mount");
        }
        const auto trash = folder / "disk" / (".Trash-" + std::to_string(getuid()));
        QVERIFY(exists(trash / "files/a.jpg"));
        VERIFY_CONTAINS(asText(readFile(trash / "info/a.jpg.trashinfo", 1000)),
                        "Path=2019/a.jpg\n");
    }

    void aKillLeavesEachFileInItsPlaceOrInTheTrashWithItsRecord() {
        const FreshDataHome home;
        const TemporaryFolder folder;
        Random random(testSeed());
        for (int round = 0; round < 40; ++round) {
            const std::string name = std::to_string(round) + ".jpg";
            writeBytes(folder / name, asBytes(name));
            const pid_t child = fork();
            while (child == 0) {
                try {
                    restoreFromTrash(moveToTrash(folder / name));
                } catch (const Error&) {
                    _exit(1);
                }
            }
            usleep(2000 + random.below(8000));
            kill(child, SIGKILL);
            int status = 0;
            waitpid(child, &status, 0);
            QVERIFY(WIFSIGNALED(status));
            QVERIFY(exists(folder / name) != exists(home / "Trash/files" / name));
            QVERIFY(exists(folder / name) ||
                    !is_empty(home / "Trash/info" / (name + ".trashinfo")));
        }
    }
};

SEMBLANCE_TEST(DuplicatesTest)

} // namespace semblance::test

#include "duplicates_test.moc"
