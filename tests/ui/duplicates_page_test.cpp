#include "tests/support/fresh_data_home.h"
#include "tests/ui/copies_folder.h"
#include "tests/ui/open_window.h"
#include "ui/pages/duplicates/duplicate_list.h"

#include <QCheckBox>
#include <QDialog>
#include <QScrollBar>

namespace semblance::test {

class DuplicatesPageTest : public QObject {
    Q_OBJECT

    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }

    /// The badge on each picture, in the list's order.
    static QString badges(const ui::DuplicateList& list) {
        QStringList all;
        for (int row = 0; row < list.files().size(); ++row) {
            all << ui::DuplicateFiles::inWords(list.files().fateOf(row));
        }
        return all.join(", ");
    }

    static void openPage(const OpenWindow& open) {
        open.window().resize(1280, 800);
        VERIFY_SOON(open.ready());
        open.window().collectionView()->showPage(ui::CollectionView::Page::Duplicates);
        VERIFY_SOON(open.says("3 spare copies take"));
    }

private Q_SLOTS:
    void aCopyThatHasBeenPutInAnAlbumSinceIsNotSpare() {
        const CopiesFolder folder;
        const OpenWindow open(folder.path());
        openPage(open);
        const auto& list = open.get<ui::DuplicateList>("duplicates0");
        const PhotoId smaller = list.files().at(4).photo->key.id;
        press(Qt::Key_A, Qt::ControlModifier);
        open.window().collectionView()->showPage(ui::CollectionView::Page::Photos);
        open.workspace().picks.addToAlbum("Book", {smaller});
        VERIFY_SOON(open.workspace().picks.current().albums.contains("Book"));

        open.window().collectionView()->showPage(ui::CollectionView::Page::Duplicates);
        QVERIFY(!open.get<QWidget>("moveToTrash").isEnabled());
        VERIFY_SOON(badges(list) == "Keep, To the trash, To the trash");
        QVERIFY(open.get<QWidget>("moveToTrash").isEnabled());
    }

    void theKeysTickAndCompareAndOneFileAlwaysStays() {
        const CopiesFolder folder;
        const OpenWindow open(folder.path());
        openPage(open);
        const auto& list = open.get<ui::DuplicateList>("duplicates0");
        QVERIFY(list.hasFocus());
        QCOMPARE(badges(list), "Keep, Spare, Spare, Keep, Spare");
        QCOMPARE(list.files().at(1).remark, "This is an exact copy.");
        QCOMPARE(list.files().at(3).remark, "Keep this one, because it has more detail.");
        QVERIFY(!open.get<QWidget>("moveToTrash").isEnabled());

        press(Qt::Key_Down);
        press(Qt::Key_Down);
        press(Qt::Key_Space);
        QCOMPARE(badges(list), "Keep, Spare, Spare, Keep, To the trash");
        QCOMPARE(list.files().ticked().unproved, 0);
        press(Qt::Key_Left);
        press(Qt::Key_Space);
        QCOMPARE(badges(list), "Keep, Spare, Spare, To the trash, Keep");
        QCOMPARE(list.files().ticked().unproved, 1);
        QCOMPARE(list.files().removals().at(0).kept, list.files().at(4).photo->key.id);

        press(Qt::Key_Return);
        QVERIFY(open.says("because it has more detail") && !list.isVisible());
        press(Qt::Key_Up);
        press(Qt::Key_Space);
        QVERIFY(open.says("This is an exact copy.") &&
                open.get<QCheckBox>("tickCompared").isChecked());
        press(Qt::Key_Escape);
        QVERIFY(list.hasFocus());
        QCOMPARE(badges(list), "Keep, Spare, To the trash, To the trash, Keep");
        press(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(badges(list), "Keep, To the trash, To the trash, Keep, To the trash");
        open.click("tickAll");
        QVERIFY(list.files().removals().empty());
    }

    void aVersionIsNeverTickedInBulkAndGoesOnlyAfterAWarning() {
        const FreshDataHome home;
        const CopiesFolder folder;
        const OpenWindow open(folder.path());
        openPage(open);
        press(Qt::Key_T);
        const auto& list = open.get<ui::DuplicateList>("duplicates1");
        QVERIFY(list.hasFocus() && !open.get<QWidget>("tickAll").isVisible());
        QVERIFY(list.files().at(1).remark.contains("One of the two is a mirror image."));
        press(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(badges(list), "Keep, You decide");

        const auto kept = folder / list.files().at(0).photo->file.path;
        const auto going = folder / list.files().at(1).photo->file.path;
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.tickBoxOf(1).center());
        press(Qt::Key_Delete);
        VERIFY_SOON(open.says("1 file will go to the trash"));
        QVERIFY(open.says("1 ticked file is not known to be spare") && exists(going));
        open.click("confirmTrash");
        VERIFY_SOON(open.says("No photo has another version"));
        QVERIFY(exists(kept) && !exists(going) && exists(folder / "backup/small.jpg"));
    }

    void aFileIsTrashedWhileItIsCompared() {
        const FreshDataHome home;
        const CopiesFolder folder;
        const OpenWindow open(folder.path());
        openPage(open);
        for (const Qt::Key key : {Qt::Key_T, Qt::Key_Return, Qt::Key_Space, Qt::Key_Delete}) {
            press(key);
        }
        VERIFY_SOON(open.says("1 file will go to the trash"));
        open.click("confirmTrash");
        VERIFY_SOON(open.says("No photo has another version"));
    }

    void theTrashAsksOnlyAboutCompanionsThatAreThere() {
        const CopiesFolder folder;
        const OpenWindow open(folder.path());
        openPage(open);
        press(Qt::Key_A, Qt::ControlModifier);
        const auto& files = open.get<ui::DuplicateList>("duplicates0").files();
        const auto expectQuestions = [&](std::ptrdiff_t count) {
            open.click("moveToTrash");
            VERIFY_SOON(open.says("3 files will go to the trash"));
            auto& dialog = open.get<QDialog>("trashDialog");
            QCOMPARE(std::ranges::count_if(dialog.findChildren<QCheckBox*>(), &QWidget::isVisible),
                     count);
            delete &dialog;
        };
        expectQuestions(0);
        open.workspace().session.stop();
        writeBytes(folder / (files.at(1).photo->file.path + ".xmp"), asBytes("<x:xmpmeta/>"));
        expectQuestions(1);
    }

    void tenThousandGroupsKeepTheirTicksAndTheirPlace() {
        const IndexedFolder folder(1, 4);
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready());
        const auto found = std::make_shared<Duplicates>(open.workspace().session.catalogue());
        const auto id = [&](int n) {
            return std::next(found->catalogue->photos.begin(), n)->key.id;
        };
        found->groups.assign(10'000, {.kept = id(0), .copies = {{.photo = id(1)}}});
        found->groups[7000] = {.kept = id(2), .copies = {{.photo = id(3)}}};
        ui::DuplicateList list(ui::DuplicateFiles::Kind::Spare, open.workspace().thumbnails);
        list.resize(800, 500);
        list.show();
        list.setDuplicates(found);
        list.setCurrentIndex(list.files().index(14'001));
        list.files().toggle(14'001);
        const int offset = list.verticalScrollBar()->value();
        QVERIFY(offset > 0);

        list.setDuplicates(found);
        QCOMPARE(list.chosenRow(), 14'001);
        QCOMPARE(list.verticalScrollBar()->value(), offset);
        QCOMPARE(list.files().ticked().files, 1);

        // A tick was given beside one file to keep, and does not hold beside another.
        const auto later = std::make_shared<Duplicates>(*found);
        later->groups[7000].kept = id(0);
        list.setDuplicates(later);
        QCOMPARE(list.files().ticked().files, 0);

        // The person may keep the copy instead.
        list.files().toggle(14'000);
        list.setDuplicates(later);
        QVERIFY(list.files().at(14'000).ticked && list.files().ticked().files == 1);
    }
};

SEMBLANCE_TEST(DuplicatesPageTest)

} // namespace semblance::test

#include "duplicates_page_test.moc"
