#include "core/base/error.h"
#include "core/base/random.h"
#include "core/media/scan.h"
#include "tests/support/photos.h"
#include "tests/support/test.h"

#include <fnmatch.h>
#include <sys/stat.h>

namespace semblance::test {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<std::string>;

void touchAll(const fs::path& folder, const Paths& paths) {
    for (const std::string& path : paths) {
        writeBytes(folder / path, asBytes("text"));
    }
}

Paths found(const fs::path& folder, const IgnoreList& ignored = {}) {
    Job job;
    Paths paths;
    for (const FileStamp& file : scanFolder(folder, job, ignored).files) {
        paths.push_back(file.path);
    }
    return paths;
}

} // namespace

class ScanTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsPhotosInAnyCaseAndAtAnyDepth() {
        const TemporaryFolder folder;
        touchAll(folder.path(),
                 {"a.JPG", "b/c/d.HeIc", "e.jpg/f.NEF", "g.xmp", "h.jpg.part", "README"});
        writeJpeg(folder / "no extension", texturedImage(0, 0));
        QCOMPARE(mkfifo((folder / "pipe.jpg").c_str(), S_IRUSR), 0);
        QCOMPARE(found(folder.path()),
                 (Paths{"a.JPG", "b/c/d.HeIc", "e.jpg/f.NEF", "no extension"}));
    }

    void passesOverHiddenAndSystemFolders() {
        const TemporaryFolder folder;
        touchAll(folder / ".top",
                 {"a.jpg", "._a.jpg", ".Trash-1000/files/b.jpg", "x/@eaDir/a.jpg/thumb.jpg",
                  "$Recycle.Bin/c.jpg", "#recycle/d.jpg", "My Previews.lrdata/e.jpg"});
        QCOMPARE(found(folder / ".top"), Paths{"a.jpg"});
        QCOMPARE(found(folder / ".top", IgnoreList::fromText("")).size(), 7U);
    }

    void takesPatternsForNamesAndPaths() {
        const TemporaryFolder folder;
        touchAll(folder.path(), {"a.png", "Rome [2019]/b.jpg", "old/c.jpg", "new/old/d.jpg",
                                 "new/e.PNG", "new/tmp/f.jpg"});
        QCOMPARE(
            found(folder.path(), IgnoreList::fromText("*.png\r\n\n  /old \ntmp/\nRome [2019]\n/")),
            Paths{"new/old/d.jpg"});
        QCOMPARE(found(folder.path(), IgnoreList::fromText("*/*.jpg\n./new")), Paths{"a.png"});
    }

    void patternsAgreeWithFnmatch() {
        Random random(1);
        const auto word = [&](std::string_view letters) {
            std::string text(1 + random.below(5), ' ');
            std::ranges::generate(text, [&] { return letters[random.below(letters.size())]; });
            return text;
        };
        for (int trial = 0; trial < 50'000; ++trial) {
            const std::string pattern = word("abA*?[]!\\-");
            const std::string name = word("abB");
            QVERIFY2(IgnoreList(Paths{pattern}).matches("folder/" + name) ==
                         (fnmatch(pattern.c_str(), name.c_str(), FNM_CASEFOLD) == 0),
                     pattern.c_str());
        }
    }

    void followsLinksButNeverInCircles() {
        const TemporaryFolder disk;
        touchAll(disk.path(), {"photos/real/a.jpg", "elsewhere/b.jpg", "beside/c.jpg"});
        fs::create_directory_symlink("..", disk / "photos/real/top");
        fs::create_directory_symlink("..", disk / "photos/above");
        fs::create_directory_symlink("real", disk / "photos/alias");
        fs::create_directory_symlink("../elsewhere", disk / "photos/linked");
        fs::create_symlink("self", disk / "photos/self");
        fs::create_symlink("gone.jpg", disk / "photos/broken.jpg");
        QCOMPARE(found(disk / "photos"), (Paths{"linked/b.jpg", "real/a.jpg"}));
        Job job;
        const FolderListing listing = scanFolder(disk / "photos", job);
        QCOMPARE(listing.unreadable.size(), 1U);
        QCOMPARE(listing.unreadable.front().path, "broken.jpg");
        QCOMPARE(listing.directories.size(), 3U);
    }

    void aMissingFolderIsAnError() {
        VERIFY_CONTAINS(messageOf<Error>([] { return found("/no/such/folder"); }),
                        "/no/such/folder: No such");
    }
};

SEMBLANCE_TEST(ScanTest)

} // namespace semblance::test

#include "scan_test.moc"
