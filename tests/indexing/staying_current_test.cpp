#include "core/base/error.h"
#include "core/base/random.h"
#include "core/collection/libraries.h"
#include "core/collection/locations.h"
#include "core/store/photo_store.h"
#include "tests/indexing/nearest_photo.h"
#include "tests/support/test.h"

namespace semblance::test {

namespace fs = std::filesystem;

class StayingCurrentTest : public QObject {
    Q_OBJECT

    /// Six indexed photos in disk/photos, with the libraries in disk/data.
    std::unique_ptr<TemporaryFolder> disk_;
    fs::path folder_;
    std::unique_ptr<Collection> collection_;

    IndexReport reopen(const fs::path& folder) {
        collection_ = std::make_unique<Collection>(folder);
        Job job;
        return indexCollection(*collection_, {}, job);
    }

    [[nodiscard]] std::size_t photoCount() const { return collection_->catalogue()->photos.size(); }

private Q_SLOTS:
    void init() {
        disk_ = std::make_unique<TemporaryFolder>();
        qputenv("XDG_DATA_HOME", (*disk_ / "data").c_str());
        folder_ = *disk_ / "photos";
        for (int i = 0; i < 6; ++i) {
            writeJpeg(folder_ / photoName(i / 3, i % 3), texturedImage(i / 3, i % 3));
        }
        collection_ = std::make_unique<Collection>(folder_);
        indexSmall(*collection_);
    }

    void editedAndRemovedPhotosArePickedUp() {
        writeJpeg(folder_ / photoName(0, 0), texturedImage(1, 7));
        fs::remove(folder_ / photoName(0, 1));
        QCOMPARE(indexSmall(*collection_).decoded, 1);
        QCOMPARE(photoCount(), 5U);
        QCOMPARE(collection_->snapshot()->vectors.size(), 5);
        QCOMPARE(nearestTo(*collection_, texturedImage(1, 7)), photoName(0, 0));
    }

    void movedSwappedAndTouchedPhotosKeepTheirIds() {
        const PhotoId moved = photoAt(*collection_, "kind1/0.jpg").key.id;
        const PhotoId swapped = photoAt(*collection_, "kind0/0.jpg").key.id;
        fs::rename(folder_ / "kind1", folder_ / "renamed");
        fs::rename(folder_ / "kind0/0.jpg", folder_ / "aside");
        fs::rename(folder_ / "kind0/1.jpg", folder_ / "kind0/0.jpg");
        fs::rename(folder_ / "aside", folder_ / "kind0/1.jpg");
        fs::last_write_time(folder_ / "kind0/2.jpg",
                            fs::file_time_type::clock::now() - std::chrono::hours(1));
        const IndexReport report = reopen(folder_);
        QVERIFY(report.decoded == 0 && !report.trained);
        QCOMPARE(photoAt(*collection_, "renamed/0.jpg").key.id, moved);
        QCOMPARE(photoAt(*collection_, "kind0/1.jpg").key.id, swapped);
    }

    void anySeriesOfChangesLeavesTheLibraryLikeTheFolder() {
        Random random(1);
        const auto anyFile = [&] { return folder_ / photoName(random.below(2), random.below(4)); };
        for (int round = 0; round < 25; ++round) {
            for (int change = random.below(4); change >= 0; --change) {
                const fs::path file = anyFile();
                std::error_code absent;
                switch (random.below(5)) {
                case 0:
                    fs::remove(file);
                    break;
                case 1:
                    fs::rename(anyFile(), file, absent);
                    break;
                case 2:
                    writeBytes(file, asBytes("no photo"));
                    break;
                default:
                    writeJpeg(file, texturedImage(random.below(3), random.below(4)));
                }
            }
            indexSmall(*collection_);
            Job job;
            const auto catalogue = collection_->catalogue();
            QCOMPARE(photoCount() + catalogue->skipped.size(),
                     scanFolder(folder_, job).files.size());
            QCOMPARE(collection_->snapshot()->vectors.size(), std::ssize(catalogue->photos));
            for (const Photo& photo : catalogue->photos) {
                QCOMPARE(hashOf(readFile(folder_ / photo.file.path, maxPhotoBytes)),
                         photo.fileHash);
            }
        }
    }

    void skippedFilesAreTriedAgainWhenChangedOrAskedFor() {
        Bytes file = encodeJpeg(texturedImage(0, 8), 90);
        writeBytes(folder_ / "late.jpg", Bytes(file.size()));
        writeBytes(folder_ / "empty.png", {});
        reopen(folder_);
        QCOMPARE(collection_->catalogue()->skipped.size(), 2U);
        QCOMPARE(collection_->catalogue()->skipped.front().reason, "the file is empty");
        const auto modified = fs::last_write_time(folder_ / "late.jpg");
        writeBytes(folder_ / "late.jpg", file);
        fs::last_write_time(folder_ / "late.jpg", modified);
        writeJpeg(folder_ / "empty.png", texturedImage(0, 9));
        QCOMPARE(reopen(folder_).decoded, 1);
        Job job;
        QCOMPARE(indexCollection(*collection_, {.retrySkipped = true}, job).decoded, 1);
        QVERIFY(collection_->catalogue()->skipped.empty());
    }

    void theIgnoreListStaysWithTheLibrary() {
        collection_->setIgnored(IgnoreList::fromText("kind1"));
        reopen(folder_);
        QCOMPARE(photoCount(), 3U);
    }

    void everySpellingOfAFolderHasOneLibrary() {
        fs::create_directory_symlink("photos", *disk_ / "link");
        for (const char* spelling :
             {"photos/", "link", "link/", "photos/kind0/..", "./photos//."}) {
            QCOMPARE(reopen(*disk_ / spelling).decoded, 0);
        }
        fs::rename(folder_, *disk_ / "away");
        QVERIFY(reopen(*disk_ / "link/").offline);
        QCOMPARE(listLibraries().size(), 1U);
    }

    void aRenamedFolderTakesItsLibraryAlong() {
        const Bytes model = collection_->snapshot()->topics().toBlob();
        fs::rename(folder_, *disk_ / "renamed");
        const IndexReport report = reopen(*disk_ / "renamed");
        QVERIFY(report.decoded == 0 && !report.trained);
        QVERIFY(collection_->snapshot()->topics().toBlob() == model);
        QCOMPARE(listLibraries().size(), 1U);
        QCOMPARE(listLibraries().front().firstFolder().path, *disk_ / "renamed");
    }

    void aCopyOfAnAbsentFolderLeavesItsLibraryInPlace() {
        fs::create_directory(*disk_ / "backup");
        fs::copy(folder_, *disk_ / "backup/2020", fs::copy_options::recursive);
        fs::rename(folder_, *disk_ / "away");
        QCOMPARE(reopen(*disk_ / "backup").decoded, 0);
        QCOMPARE(nearestTo(*collection_, texturedImage(1, 1)), "2020/kind1/1.jpg");
        QVERIFY(reopen(folder_).offline);
        QCOMPARE(photoCount(), 6U);
    }

    void otherPhotosInheritNothing() {
        fs::rename(folder_, *disk_ / "away");
        writeJpeg(*disk_ / "other" / photoName(0, 0), texturedImage(4, 0));
        Collection other(*disk_ / "other");
        QVERIFY(indexSmall(other).trained);

        VERIFY_CONTAINS(messageOf<Error>([&] {
                            return Collection(*disk_ / "other", defaultLibraryFolder(folder_));
                        }),
                        "is that of " + folder_.string());
        QCOMPARE(summariseLibrary(defaultLibraryFolder(folder_)).photos(), 6);
        Collection moved(*disk_ / "away", defaultLibraryFolder(folder_));
        QCOMPARE(indexSmall(moved).decoded, 0);
    }

    void anUnpluggedDriveStaysSearchable() {
        fs::rename(folder_, *disk_ / "away");
        QVERIFY(reopen(folder_).offline && listLibraries().front().firstFolder().offline);
        QCOMPARE(nearestTo(*collection_, texturedImage(1, 2)), photoName(1, 2));
        fs::create_directory(folder_); // Its mount point.
        QVERIFY(reopen(folder_).offline && collection_->catalogue()->isHomeOffline());
        QCOMPARE(photoCount(), 6U);
        fs::rename(*disk_ / "away", folder_);
        const IndexReport back = indexSmall(*collection_);
        QVERIFY(!back.offline && back.decoded == 0 && !collection_->catalogue()->isHomeOffline());
    }

    void anUnpluggedDriveInsideTheFolderKeepsItsPhotos() {
        fs::rename(folder_ / "kind1", *disk_ / "drive");
        fs::create_directory_symlink(*disk_ / "drive", folder_ / "kind1");
        fs::rename(*disk_ / "drive", *disk_ / "away");
        // As if another drive had been mounted on kind0.
        Directories drives = collection_->photoStore().drives();
        drives["kind0"] = {-1, 2};
        collection_->photoStore().setDrives(drives);
        fs::remove_all(folder_ / "kind0");
        fs::create_directory(folder_ / "kind0");
        reopen(folder_);
        reopen(folder_);
        QCOMPARE(photoCount(), 6U);
        QCOMPARE(collection_->catalogue()->skipped.size(), 2U);
        VERIFY_CONTAINS(collection_->catalogue()->skipped.front().reason, "offline");
        fs::remove(folder_ / "kind1");
        reopen(folder_);
        QCOMPARE(photoCount(), 3U);
    }

    void anEmptiedFolderIsNotOffline() {
        fs::remove_all(folder_ / "kind0");
        fs::remove_all(folder_ / "kind1");
        QVERIFY(!reopen(folder_).offline);
        QCOMPARE(photoCount(), 0U);
    }

    void cleanupTestCase() { qputenv("XDG_DATA_HOME", dataHome_); }

private:
    QByteArray dataHome_ = qgetenv("XDG_DATA_HOME");
};

SEMBLANCE_TEST(StayingCurrentTest)

} // namespace semblance::test

#include "staying_current_test.moc"
