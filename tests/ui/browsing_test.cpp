#include "tests/support/exiftool.h"
#include "tests/support/indexed_folder.h"
#include "tests/ui/open_window.h"
#include "ui/shell/viewer/viewer.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QContextMenuEvent>
#include <QInputDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QScrollBar>

namespace semblance::test {

class BrowsingTest : public QObject {
    Q_OBJECT

    /// Kind k is of July 2019 + k, and variant v has v stars, up to five.
    struct DatedFolder : IndexedFolder {
        DatedFolder() : IndexedFolder(3, 12) {
            for (int i = 0; i < 36; ++i) {
                writeBytes(*this / (photoName(i / 12, i % 12) + ".xmp"),
                           asBytes(sidecarWith(std::to_string(2019 + i / 12) +
                                                   "-07-14T10:" + std::to_string(10 + i % 12),
                                               i % 12 % 6)));
            }
            index(smallSettings());
        }
    };

    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }

    static bool chooseFilter(const OpenWindow& open, const QString& text) {
        open.click("filter");
        if (!QTest::qWaitFor([] { return QApplication::activePopupWidget() != nullptr; })) {
            return false;
        }
        QWidget* menu = QApplication::activePopupWidget();
        const auto actions = menu->findChildren<QAction*>();
        const auto action = std::ranges::find(actions, text, &QAction::text);
        menu->close();
        if (action != actions.end()) {
            (*action)->trigger();
        }
        return action != actions.end();
    }

private Q_SLOTS:
    void theTimelineIsNarrowedByCountedFilters() {
        const DatedFolder folder;
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready() && open.listed().size() == 36);
        QCOMPARE(open.listed().front(), "kind2/11.jpg");
        QCOMPARE(open.grid().photos()->headings.at(12), "Tuesday 14 July 2020 · 12 photos");
        QTest::keyClick(&open.get<QWidget>("scrubber"), Qt::Key_Down);
        VERIFY_THAT(open.grid().verticalScrollBar()->value(), >, 0);

        QVERIFY(chooseFilter(open, "All of 2019\t12"));
        QVERIFY(chooseFilter(open, "★★★★ or more\t4"));
        VERIFY_SOON(open.listed().size() == 4 && leadsWith(open.listed(), 0, 4));
        QVERIFY(open.says("4 photos"));

        open.workspace().search.browse({});
        QTest::keyClicks(&open.get<QLineEdit>("searchField"), "july 2020");
        VERIFY_SOON(open.listed().size() == 12 && leadsWith(open.listed(), 1, 12));
    }

    void escapeReturnsToThePlaceAndThePagesKeysWorkAtOnce() {
        const DatedFolder folder;
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready() && open.listed().size() == 36);
        open.clickTile(0);
        VERIFY_SOON(open.get<QWidget>("inspector").isVisible());
        press(Qt::Key_End);
        const int offset = open.grid().verticalScrollBar()->value();
        const auto chosen = open.grid().chosenPhoto();
        VERIFY_THAT(offset, >, 0);
        press(Qt::Key_F);
        VERIFY_SOON(open.answered());
        press(Qt::Key_Escape);
        VERIFY_SOON(open.grid().verticalScrollBar()->value() == offset &&
                    open.grid().chosenPhoto() == chosen);

        press(Qt::Key_Return);
        press(Qt::Key_Escape);
        press(Qt::Key_9, Qt::ControlModifier);
        QCOMPARE(open.shownPage(), ui::Page::Similarity);
    }

    void picksAreUndoneAndOutlastARestartWithTheSearch() {
        const DatedFolder folder;
        OpenWindow open(folder.path());
        VERIFY_SOON(open.ready() && open.listed().size() == 36);
        const auto picks = [&]() -> const Picks& { return open.workspace().picks.current(); };
        open.clickTile(0);
        const PhotoId photo = open.grid().chosenPhoto().value_or(0);
        press(Qt::Key_3);
        press(Qt::Key_H);
        VERIFY_SOON(picks().marksOf(photo) == (Marks{true, 3}));
        press(Qt::Key_Z, Qt::ControlModifier);
        VERIFY_SOON(picks().marksOf(photo) == (Marks{false, 3}));

        press(Qt::Key_B);
        auto* prompt = open.window().findChild<QInputDialog*>();
        prompt->setTextValue("<b>Book");
        prompt->accept();
        VERIFY_SOON(picks().albums.contains("<b>Book"));
        open.workspace().search.type("kind0");
        VERIFY_SOON(open.answered());

        open.restart();
        VERIFY_SOON(open.ready() && open.answered() && open.listed().size() == 12);
        QCOMPARE(open.get<QLineEdit>("searchField").text(), "kind0");
        open.clickTile(0);
        press(Qt::Key_B);
        VERIFY_SOON(picks().albums.at("<b>Book").size() == 2);
    }

    void aMenuLeavesNoPickHighlighted() {
        const IndexedFolder folder(1, 3);
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready() && open.listed().size() == 3);
        auto& picks = open.get<QListWidget>("favourites");
        const QPoint favourites = picks.visualItemRect(picks.item(0)).center();
        QTest::mouseClick(picks.viewport(), Qt::RightButton, {}, favourites);
        QContextMenuEvent asking(QContextMenuEvent::Mouse, favourites,
                                 picks.mapToGlobal(favourites));
        QApplication::sendEvent(picks.viewport(), &asking);
        QVERIFY(picks.findChild<QMenu*>()->close());
        QVERIFY(picks.selectedItems().empty());
        QCOMPARE(picks.currentRow(), -1);
    }

    void theViewerZoomsItsPanesInStep() {
        const IndexedFolder folder(2, 3);
        Image stripes({3000, 2000});
        for (std::size_t i = 0; i < stripes.pixels.size(); ++i) {
            stripes.pixels[i] = i / 3 % 2 == 0 ? 0 : 255;
        }
        writeJpeg(folder / "2099-01-01.jpg", stripes);
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready() && open.listed().size() == 7);
        QCOMPARE(open.listed().front(), "2099-01-01.jpg");
        open.clickTile(0);
        open.clickTile(1, Qt::ControlModifier);
        press(Qt::Key_C);
        const auto& viewer = *open.window().findChild<ui::Viewer*>();
        auto& first = open.get<ui::ZoomView>("pane0");
        const auto& second = open.get<ui::ZoomView>("pane1");
        QVERIFY(second.isVisible() && first.scale() < 0.5);

        press(Qt::Key_Z);
        QVERIFY(first.scale() == 1 && second.scale() == 1);
        VERIFY_SOON(viewer.isReady());
        // Only the file's own pixels, one to one, keep stripes of one pixel.
        const QImage shown = first.grab().toImage();
        VERIFY_THAT(std::abs(qGray(shown.pixel(100, 100)) - qGray(shown.pixel(101, 100))), >, 200);
        press(Qt::Key_Right, Qt::ShiftModifier);
        VERIFY_THAT(viewer.zoom().centre.x(), >, 0.5);

        press(Qt::Key_F11);
        QVERIFY(open.window().isFullScreen());
        press(Qt::Key_Escape);
        QVERIFY(!open.window().isFullScreen() && viewer.isVisible());
    }

    void everyControlHasANameAndFitsASmallScreen() {
        const DatedFolder folder;
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready() && open.listed().size() == 36);
        open.clickTile(0);
        press(Qt::Key_F);
        VERIFY_SOON(open.answered() && open.says("What it shows"));
        VERIFY_THAT(open.window().minimumSizeHint().width(), <=, 1024);
        VERIFY_THAT(open.window().minimumSizeHint().height(), <=, 640);

        QStringList nameless;
        for (QWidget* widget : open.window().findChildren<QWidget*>()) {
            const bool isControl = widget->focusPolicy() != Qt::NoFocus &&
                                   widget->focusProxy() == nullptr &&
                                   widget->window() == &open.window();
            // A button that gets its words when it is shown has none until then.
            const bool awaitsWords = widget->inherits("QPushButton") && !widget->isVisible();
            if (isControl && !awaitsWords && widget->accessibleName().isEmpty() &&
                QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()) {
                nameless << QString("%1 %2 in %3")
                                .arg(widget->metaObject()->className(), widget->objectName(),
                                     widget->parent()->metaObject()->className());
            }
        }
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join(", ")));
        press(Qt::Key_F1);
        QVERIFY(open.get<QWidget>("keys").isVisible());
    }
};

SEMBLANCE_TEST(BrowsingTest)

} // namespace semblance::test

#include "browsing_test.moc"
