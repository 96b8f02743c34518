#pragma once

#include "tests/support/indexed_folder.h"
#include "tests/support/planted_faces.h"
#include "tests/ui/open_window.h"
#include "ui/pages/people/portrait_grid.h"

#include <QMenu>

namespace semblance::test {

/// One person is in all 8 photos of kind 0, and a second in the 6 first of kind 1 and in kind0/0.
/// Of kind 2, a third is in four photos, somebody much like the first in the next three, and a
/// stranger in the last.
struct FamilyFolder : IndexedFolder {
    FamilyFolder() : IndexedFolder(3, 8) {
        plantFaces(*collection, [](const Photo& photo) {
            return facesOf(photo.file.path.at(4) - '0', photo.file.path.at(6) - '0');
        });
    }

    static std::vector<Face> facesOf(int kind, int variant) {
        if (kind == 0 && variant == 0) {
            return {plantedFace(vectorOfPerson(0, 0)), plantedFace(vectorOfPerson(1, 9), 2)};
        }
        if (kind == 1 && variant >= 6) {
            return {};
        }
        if (kind < 2 || variant < 4) {
            return {plantedFace(vectorOfPerson(kind, variant))};
        }
        return {
            plantedFace(variant < 7 ? vectorOfPerson(3, variant, 0, 0.45F) : vectorOfPerson(4, 0))};
    }
};

/// The window on a FamilyFolder's People page.
struct FamilyWindow : OpenWindow {
    explicit FamilyWindow(const IndexedFolder& folder, const QString& firstCards = "?8 ?7 ?4 ?3")
        : OpenWindow(folder.path()) {
        window().resize(1280, 800);
        VERIFY_SOON(ready());
        press(Qt::Key_3, Qt::ControlModifier);
        VERIFY_SOON(cards() == firstCards);
    }

    static QWidget* keyboard() {
        QWidget* popup = QApplication::activePopupWidget();
        return popup != nullptr ? popup : QApplication::focusWidget();
    }

    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(keyboard(), key, modifiers);
    }

    /// Each letter goes to whatever has the keyboard by then.
    static void type(std::string_view text) {
        for (const char letter : text) {
            letter == '\n' ? press(Qt::Key_Return) : QTest::keyClick(keyboard(), letter);
        }
    }

    /// Waits for the dialog that asks for a name, answers it, and waits for the window again.
    void answerWith(std::string_view name) const {
        VERIFY_SOON(keyboard() != nullptr && keyboard()->objectName() == "whoItIs");
        type(name);
        press(Qt::Key_Return);
        reactivate();
    }

    /// Without a display, nothing does that when a list of completions or a dialog closes.
    void reactivate() const {
        QCoreApplication::processEvents();
        window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window()));
    }

    /// From the menu that is open.
    static void chooseEntry(const QString& text) {
        VERIFY_SOON(qobject_cast<QMenu*>(QApplication::activePopupWidget()) != nullptr);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        const QList<QAction*> entries = menu->actions();
        const auto entry = std::ranges::find(entries, text, &QAction::text);
        QVERIFY2(entry != entries.end(), qPrintable(text));
        menu->setActiveAction(*entry);
        press(Qt::Key_Return);
    }

    [[nodiscard]] ui::PortraitGrid& people() const { return get<ui::PortraitGrid>("people"); }
    [[nodiscard]] ui::PortraitGrid& faces() const { return get<ui::PortraitGrid>("faces"); }
    [[nodiscard]] const People& known() const { return *workspace().session.catalogue()->people; }

    /// Such as "Marta8 ?7": each card's name and its count of photos.
    [[nodiscard]] QString cards() const {
        QStringList all;
        for (int row = 0; row < people().count(); ++row) {
            const ui::PortraitGrid::Card card = people().cardAt(row);
            all << (card.title.isEmpty() ? "?" : card.title) + card.note.section(' ', 0, 0);
        }
        return all.join(' ');
    }

    /// By what is stored, which a card may be ahead of.
    [[nodiscard]] std::ptrdiff_t photosOf(const std::string& name) const {
        const Person* person = known().find(personCalled(name));
        return person != nullptr ? person->pictures : 0;
    }

    [[nodiscard]] static QPoint middleOf(const ui::PortraitGrid& grid, int row) {
        return grid.visualRect(grid.model()->index(row, 0)).center();
    }

    static void clickCard(ui::PortraitGrid& grid, int row, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mouseClick(grid.viewport(), Qt::LeftButton, modifiers, middleOf(grid, row));
    }
};

} // namespace semblance::test
