#include "core/base/random.h"
#include "core/collection/libraries.h"
#include "core/collection/locations.h"
#include "core/collection/topic_names.h"
#include "core/explain/survey.h"
#include "core/store/library.h"
#include "core/store/library_files.h"
#include "tests/indexing/nearest_photo.h"
#include "tests/support/exiftool.h"
#include "tests/support/fresh_data_home.h"
#include "tests/support/test.h"

#include <fmt/format.h>

namespace semblance::test {

/// A photo stays the same photo, with all that hangs on it, whatever is done to its file.
class IdentityTest : public QObject {
    Q_OBJECT

    using Ids = std::map<std::string, PhotoId>;

    std::unique_ptr<FreshDataHome> disk_;
    std::filesystem::path folder_;
    std::unique_ptr<Collection> collection_;
    Ids ids_;
    Bytes model_;
    TopicId named_;

    IndexReport reopen() {
        collection_.reset();
        collection_ = std::make_unique<Collection>(folder_);
        Job job;
        return indexCollection(*collection_, {}, job);
    }

    [[nodiscard]] Ids idsNow() const {
        Ids ids;
        for (const Photo& photo : collection_->catalogue()->photos) {
            ids[photo.file.path] = photo.key.id;
        }
        return ids;
    }

    void verifyNothingIsLost() const {
        QCOMPARE(idsNow(), ids_);
        QVERIFY(collection_->snapshot()->topics().toBlob() == model_);
        QCOMPARE(collection_->snapshot()->size(), std::ssize(ids_));
        QCOMPARE(
            TopicNames::load(*collection_->library(), *collection_->snapshot()).titleOf(named_),
            "Stripes");
    }

    void tagAll() const {
        for (const auto& [path, id] : ids_) {
            tagJpeg(folder_ / path, "holidays");
        }
    }

    void move(const std::string& from, const std::string& to) {
        rename(folder_ / from, folder_ / to);
        ids_[to] = ids_.extract(from).mapped();
    }

private Q_SLOTS:
    void init() {
        disk_.reset();
        disk_ = std::make_unique<FreshDataHome>();
        folder_ = *disk_ / "photos";
        for (int i = 0; i < 12; ++i) {
            writeJpeg(folder_ / photoName(i / 4, i % 4), texturedImage(i / 4, i % 4));
        }
        collection_ = std::make_unique<Collection>(folder_);
        indexSmall(*collection_);
        ids_ = idsNow();
        const auto snapshot = collection_->snapshot();
        model_ = snapshot->topics().toBlob();
        Job job;
        named_ = {0, surveyLayer(snapshot->vectors, snapshot->topics(), 0, job).order.at(0)};
        nameTopic(*collection_->library(), *snapshot, named_, "Stripes");
    }

    void cleanupTestCase() { disk_.reset(); }

    void taggingCostsADecodeAndNothingAfterIt() {
        const auto snapshot = collection_->snapshot();
        tagAll();
        std::vector<std::string> stages;
        Job job([&](const Progress& progress) { stages.push_back(progress.stage); });
        QCOMPARE(indexCollection(*collection_, {}, job).decoded, 12);
        QCOMPARE(stages.back(), "Reading photos");
        QCOMPARE(collection_->snapshot(), snapshot);
        verifyNothingIsLost();
    }

    void taggingAndThenRenamingTheTopFolderKeepsTheLibrary() {
        tagAll();
        rename(folder_, *disk_ / "renamed");
        folder_ = *disk_ / "renamed";
        QVERIFY(!reopen().trained);
        verifyNothingIsLost();
        QCOMPARE(listLibraries().size(), 1U);

        // The old name is free for other photos.
        writeJpeg(*disk_ / "photos/new.jpg", texturedImage(5, 0));
        Collection other(*disk_ / "photos");
        QCOMPARE(indexSmall(other).decoded, 1);
        reopen();
        verifyNothingIsLost();
    }

    void aNewFolderWithTheNumbersOfADeletedOneLeavesItsLibraryAlone() {
        // Creation times are only as fine as the kernel's tick.
        QTest::qSleep(20);
        const std::filesystem::path fresh = *disk_ / "fresh";
        writeJpeg(fresh / photoName(0, 0), texturedImage(0, 0));
        if (!creationTimeOf(fresh)) {
            QSKIP("This file system keeps no creation times");
        }
        // No test can choose an inode, so the catalogue is given the new folder's.
        const DirectoryIdentity numbers = identityOfDirectory(fresh).value_or(DirectoryIdentity());
        collection_->library()->catalogue().run("UPDATE drives SET device = ?, inode = ?",
                                                {numbers.device, numbers.inode});
        collection_.reset();
        copy(folder_, *disk_ / "moved", std::filesystem::copy_options::recursive);
        remove_all(folder_);

        Collection other(fresh);
        QCOMPARE(indexSmall(other).decoded, 1);
        QCOMPARE(listLibraries().size(), 2U);
        folder_ = *disk_ / "moved";
        reopen();
        verifyNothingIsLost();
    }

    void editingInPlaceKeepsTheIdAndChangesThePicture() {
        writeJpeg(folder_ / photoName(0, 0), texturedImage(2, 9));
        QCOMPARE(reopen().decoded, 1);
        verifyNothingIsLost();
        QCOMPARE(nearestTo(*collection_, texturedImage(2, 9)), photoName(0, 0));
        QCOMPARE(collection_->library()->pictures().all().size(), 12U);
    }

    void whatAnEarlierDecoderReadIsReadAgainOnce() {
        move(photoName(0, 0), "scan.tif");
        writeBytes(folder_ / "bad.png", asBytes("no picture"));
        reopen();
        collection_->library()->catalogue().run("UPDATE photos SET decoder = 0");
        collection_->library()->catalogue().run("UPDATE skipped SET decoder = 0, reason = 'old'");
        QCOMPARE(reopen().decoded, 1);
        VERIFY_CONTAINS(collection_->catalogue()->skipped.at(0).reason, "not a picture");
        QCOMPARE(reopen().decoded, 0);
        verifyNothingIsLost();
    }

    void anEditThatIsCaughtHalfWrittenKeepsTheId() {
        writeBytes(folder_ / photoName(0, 0), {});
        reopen();
        QCOMPARE(idsNow().size(), 11U);
        writeJpeg(folder_ / photoName(0, 0), texturedImage(2, 9));
        reopen();
        verifyNothingIsLost();
    }

    void aBackupBesideATaggedFileIsTheNewPhoto() {
        copy(folder_ / photoName(0, 0), folder_ / "backup.jpg");
        tagJpeg(folder_ / photoName(0, 0), "sea");
        reopen();
        ids_["backup.jpg"] = 13;
        verifyNothingIsLost();
        QCOMPARE(collection_->library()->pictures().all().size(), 12U);
    }

    void aPhotoThatComesBackGetsItsIdAndNoOtherDoes() {
        rename(folder_ / photoName(2, 3), *disk_ / "out.jpg");
        reopen();
        writeJpeg(folder_ / photoName(2, 3), texturedImage(2, 8));
        reopen();
        tagJpeg(*disk_ / "out.jpg", "away");
        rename(*disk_ / "out.jpg", folder_ / "back.jpg");
        reopen();
        ids_["back.jpg"] = std::exchange(ids_[photoName(2, 3)], 13);
        verifyNothingIsLost();
    }

    void anotherShotUnderAnOldNameIsAnotherPhoto() {
        const std::filesystem::path file = folder_ / photoName(0, 0);
        const auto shoot = [&](int variant, const char* date) {
            writeJpeg(file, texturedImage(variant % 3, variant));
            tagWithExiftool(file, {QString("-DateTimeOriginal=") + date});
            reopen();
            return idsNow().at(photoName(0, 0));
        };
        const PhotoId first = shoot(20, "2019:07:01 10:00:00");
        QCOMPARE(shoot(21, "2019:07:01 10:00:00"), first);
        QVERIFY(shoot(22, "2021:02:03 12:00:00") != first);
    }

    void anySeriesOfMovesAndTagsKeepsEveryId() {
        Random random(testSeed());
        const auto anyPath = [&] {
            return std::next(ids_.begin(), random.below(std::ssize(ids_)))->first;
        };
        for (int round = 0, names = 0; round < 12; ++round) {
            for (int change = random.below(8); change >= 0; --change) {
                const std::string path = anyPath();
                const std::string other = anyPath();
                const std::string fresh =
                    fmt::format("kind{}/moved {}.jpg", random.below(3), names++);
                if (random.below(2) == 0) {
                    tagJpeg(folder_ / path, fresh);
                }
                if (random.below(3) > 0) {
                    move(path, fresh);
                    if (other != path && random.below(2) == 0) {
                        move(other, path);
                    }
                }
            }
            // Files of one size that are written within one tick of the clock look alike.
            for (const auto& [path, id] : ids_) {
                last_write_time(folder_ / path, std::filesystem::file_time_type::clock::now());
            }
            QVERIFY(!indexSmall(*collection_).trained);
            verifyNothingIsLost();
        }
    }

    void deletingTheCacheOrRebuildingCostsOnlyTime() {
        const Query query{.like = {{ids_.begin()->second}}};
        const std::vector<Match> before = search(*collection_->snapshot(), query, 12);
        for (const bool rebuild : {false, true}) {
            collection_.reset();
            Job job;
            if (rebuild) {
                QVERIFY(rebuildLibrary(folder_, std::nullopt, job).losses.empty());
            } else {
                remove(defaultLibraryFolder(folder_) / cacheName);
            }
            move(photoName(1, rebuild ? 1 : 0), rebuild ? "b.jpg" : "a.jpg");
            const IndexReport report = reopen();
            QVERIFY(report.decoded == (rebuild ? 0 : 12) && !report.trained);
            verifyNothingIsLost();
            QVERIFY(search(*collection_->snapshot(), query, 12) == before);
        }
    }

    void deletingMostPhotosFreesTheirSpace() {
        for (int i = 0; i < 80; ++i) {
            writeJpeg(folder_ / "many" / photoName(0, i), texturedImage(i % 3, 100 + i));
        }
        reopen();
        const auto cacheBytes = [&] {
            collection_.reset();
            return file_size(defaultLibraryFolder(folder_) / cacheName);
        };
        const std::uintmax_t before = cacheBytes();
        remove_all(folder_ / "many");
        reopen();
        VERIFY_THAT(cacheBytes(), <, 0.45 * static_cast<double>(before));
    }
};

SEMBLANCE_TEST(IdentityTest)

} // namespace semblance::test

#include "identity_test.moc"
