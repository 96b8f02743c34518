#include "core/collection/libraries.h"
#include "core/collection/locations.h"
#include "core/collection/membership.h"
#include "core/collection/topic_names.h"
#include "core/explain/survey.h"
#include "core/store/library.h"
#include "core/store/library_files.h"
#include "tests/indexing/nearest_photo.h"
#include "tests/support/fresh_data_home.h"
#include "tests/support/test.h"

namespace semblance::test {

class SeveralFoldersTest : public QObject {
    Q_OBJECT

    /// Kinds 0 and 1 are in disk/home, which is indexed, and kind 2 is in disk/drives/card.
    std::unique_ptr<FreshDataHome> disk_;
    std::filesystem::path home_;
    std::filesystem::path card_;
    std::unique_ptr<Collection> collection_;
    Job job_;

    IndexReport add(const std::filesystem::path& other) {
        addFolder(*collection_, other, std::nullopt, job_);
        return indexSmall(*collection_);
    }

    [[nodiscard]] PhotoId idAt(const std::filesystem::path& path) const {
        return photoAt(*collection_, path).key.id;
    }
    [[nodiscard]] Index size() const { return collection_->snapshot()->size(); }

private Q_SLOTS:
    void init() {
        disk_.reset();
        disk_ = std::make_unique<FreshDataHome>();
        home_ = *disk_ / "home";
        card_ = *disk_ / "drives/card";
        for (int i = 0; i < 15; ++i) {
            writeJpeg((i < 10 ? home_ : card_) / photoName(i / 5, i % 5),
                      texturedImage(i / 5, i % 5));
        }
        collection_ = std::make_unique<Collection>(home_);
        indexSmall(*collection_);
    }

    void cleanupTestCase() { disk_.reset(); }

    void theyAreSearchedAsOneFromEither() {
        QCOMPARE(add(card_).decoded, 5);
        QCOMPARE(nearestTo(*collection_, texturedImage(2, 1)), card_ / photoName(2, 1));

        Collection byCard(card_);
        QCOMPARE(indexSmall(byCard).decoded, 0);
        QCOMPARE(nearestTo(byCard, texturedImage(2, 1)), photoName(2, 1));
        QCOMPARE(nearestTo(byCard, texturedImage(0, 1)), home_ / photoName(0, 1));
        QCOMPARE(listLibraries().size(), 1U);
        VERIFY_CONTAINS(messageOf<UsageError>([&] { return forgetLibraryOf(card_, std::nullopt); }),
                        "semblance remove");
    }

    void aPhotoKeepsItsIdFromOneToAnother() {
        add(card_);
        const PhotoId photo = idAt(card_ / photoName(2, 0));
        rename(card_ / photoName(2, 0), home_ / "imported.jpg");
        QCOMPARE(indexSmall(*collection_).decoded, 0);
        QCOMPARE(idAt("imported.jpg"), photo);
    }

    void eachMayBeOfflineEvenThroughARebuild() {
        add(card_);
        rename(card_, *disk_ / "away");
        writeJpeg(home_ / "new.jpg", texturedImage(0, 9));
        QVERIFY(!indexSmall(*collection_).offline);
        QCOMPARE(collection_->catalogue()->offline.size(), 1U);

        create_directory(card_); // Its mount point.
        collection_.reset();
        rebuildLibrary(home_, std::nullopt, job_);
        collection_ = std::make_unique<Collection>(home_);
        QCOMPARE(indexSmall(*collection_).decoded, 0);
        QCOMPARE(nearestTo(*collection_, texturedImage(2, 1)), card_ / photoName(2, 1));

        rename(*disk_ / "away", card_);
        rename(home_, *disk_ / "away");
        writeJpeg(card_ / "new.jpg", texturedImage(2, 9));
        const IndexReport report = indexSmall(*collection_);
        QVERIFY(report.offline && report.decoded == 1);
        QCOMPARE(size(), 17);
    }

    void anOfflineFolderOutlastsTheLossOfTheCache() {
        add(card_);
        const PhotoId photo = idAt(card_ / photoName(2, 0));
        rename(card_, *disk_ / "away");
        collection_.reset();
        remove(defaultLibraryFolder(home_) / cacheName);
        collection_ = std::make_unique<Collection>(home_);
        indexSmall(*collection_);
        QVERIFY(size() == 10 && collection_->catalogue()->photos.size() == 15);

        rename(*disk_ / "away", card_);
        QCOMPARE(indexSmall(*collection_).decoded, 5);
        QVERIFY(size() == 15 && idAt(card_ / photoName(2, 0)) == photo);
    }

    void aFoldersOwnLibraryIsReusedAndLeftAlone() {
        writeJpeg(card_ / photoName(1, 7), texturedImage(1, 7));
        {
            Collection own(card_);
            indexSmall(own);
            nameTopic(*own.library(), *own.snapshot(),
                      {0, surveyLayer(own.snapshot()->vectors, own.snapshot()->topics(), 0, job_)
                              .order.at(0)},
                      "Theirs");
        }
        writeJpeg(card_ / photoName(2, 4), texturedImage(2, 8));
        QCOMPARE(add(card_).decoded, 1);
        QCOMPARE(size(), 16);
        QCOMPARE(TopicNames::load(*collection_->library(), *collection_->snapshot())
                     .placed.begin()
                     ->second.text,
                 "Theirs");
        QCOMPARE(summariseLibrary(defaultLibraryFolder(card_)).photos(), 6);
    }

    void oneThatIsRemovedComesBackWithItsIds() {
        add(card_);
        const PhotoId photo = idAt(card_ / photoName(2, 3));
        removeFolder(*collection_, card_);
        indexSmall(*collection_);
        QVERIFY(size() == 10 && collection_->library()->pictures().all().size() == 10);
        add(card_);
        QCOMPARE(idAt(card_ / photoName(2, 3)), photo);
    }

    void oneThatIsRenamedOrMovedOrSwallowedKeepsItsIds() {
        add(card_);
        const PhotoId photo = idAt(card_ / photoName(2, 3));
        rename(card_, *disk_ / "drives/renamed");
        QCOMPARE(add(*disk_ / "drives/renamed").decoded, 0);
        QCOMPARE(idAt(*disk_ / "drives/renamed" / photoName(2, 3)), photo);

        copy(*disk_ / "drives/renamed", card_, std::filesystem::copy_options::recursive);
        remove_all(*disk_ / "drives/renamed");
        moveFolder(*collection_, *disk_ / "drives/renamed", card_, job_);
        QCOMPARE(indexSmall(*collection_).decoded, 0);

        QCOMPARE(add(*disk_ / "drives").decoded, 0);
        QCOMPARE(idAt(card_ / photoName(2, 3)), photo);
        QVERIFY(size() == 15 && collection_->catalogue()->folders.all().size() == 2);
    }

    void oneThatIsMovedIntoAnotherBecomesAPartOfIt() {
        add(card_);
        const PhotoId photo = idAt(card_ / photoName(2, 3));
        rename(card_, home_ / "card");
        QCOMPARE(indexSmall(*collection_).decoded, 0);
        QCOMPARE(idAt("card/" + photoName(2, 3)), photo);
        QVERIFY(size() == 15 && collection_->catalogue()->folders.all().size() == 1);
    }

    void aRenamedFolderOpensItsOwnLibraryBeforeOneThatItJoined() {
        Collection own(card_);
        indexSmall(own);
        rename(card_, *disk_ / "renamed");
        QCOMPARE(Collection(*disk_ / "renamed").library()->folder(), own.library()->folder());
        add(*disk_ / "renamed");
        QCOMPARE(defaultLibraryFolder(*disk_ / "renamed"), own.library()->folder());
    }

    void photosThatComeBackCountAsNewToTheModel() {
        add(card_);
        collection_->setIgnored(IgnoreList::fromText("kind0\nkind1"));
        QVERIFY(indexCollection(*collection_, {.settings = smallSettings({"steps=100"})}, job_)
                    .trained);
        collection_->setIgnored({});
        QVERIFY(indexCollection(*collection_, {}, job_).trained);
    }

    void aLinkFromOneToAnotherDoublesNothing() {
        create_directory_symlink(card_ / "kind2", home_ / "link");
        indexSmall(*collection_);
        QCOMPARE(add(card_).decoded, 0);
        QCOMPARE(size(), 15);
    }

    void whatWouldDropOrDoublePhotosIsRefused() {
        const auto adding = [&](const std::filesystem::path& other) {
            return messageOf<Error>([&] { return add(other); });
        };
        VERIFY_CONTAINS(adding(home_ / "kind0"), "in the library already");
        VERIFY_CONTAINS(adding(disk_->path()), "holds");
        VERIFY_CONTAINS(adding(*disk_ / "nowhere"), "nowhere");
        VERIFY_CONTAINS(messageOf<UsageError>([&] { removeFolder(*collection_, card_); }),
                        "not one of");
        VERIFY_CONTAINS(messageOf<UsageError>([&] { removeFolder(*collection_, home_); }),
                        "opened by");

        const std::filesystem::path library = collection_->library()->folder();
        VERIFY_CONTAINS(messageOf<UsageError>([&] { return Collection(home_ / "kind0", library); }),
                        "--in kind0");
        copy(home_ / "kind0", *disk_ / "picks");
        VERIFY_CONTAINS(messageOf<Error>([&] { return Collection(*disk_ / "picks", library); }),
                        "semblance add");
        VERIFY_CONTAINS(
            messageOf<UsageError>([&] { return rebuildLibrary(home_ / "kind0", library, job_); }),
            "--in kind0");
        add(card_);
        VERIFY_CONTAINS(
            messageOf<UsageError>([&] { moveFolder(*collection_, card_, *disk_ / "picks", job_); }),
            "lacks the photos");
        indexSmall(*collection_);
        QCOMPARE(size(), 15);
    }
};

SEMBLANCE_TEST(SeveralFoldersTest)

} // namespace semblance::test

#include "several_folders_test.moc"
