#include "core/collection/libraries.h"
#include "tests/ui/open_window.h"
#include "tests/ui/pseudo_language.h"
#include "tests/ui/travel_folder.h"
#include "tests/ui/wording_faults.h"
#include "ui/widgets/segments.h"

#include <QDialog>
#include <QLineEdit>

namespace semblance::test {

/// The welcome page, the sidebar, the Photos page and the window's own dialogs, in a language that
/// is a third longer.
class ShellWordingTest : public QObject {
    Q_OBJECT

    TravelFolder folder_;

    [[nodiscard]] QStringList data() const {
        return {ui::toText(folder_.path()),
                "kind jpg broken flv gif zebra Book Dawn gondola Marta JSON ICC UTC ISO",
                "London England United Kingdom Westminster City of Venice Veneto Italy San Marco "
                "Cairo (region) Egypt"};
    }

    /// Other tests' libraries are listed too.
    static QStringList libraryFolders() {
        QStringList paths;
        for (const LibrarySummary& library : listLibraries()) {
            for (const LibrarySummary::PhotoFolder& folder : library.folders) {
                paths << ui::toText(folder.path);
            }
        }
        return paths;
    }

    static QDialog* shownDialog(const OpenWindow& open) {
        const QList<QDialog*> dialogs = open.window().findChildren<QDialog*>();
        const auto shown = std::ranges::find_if(dialogs, &QDialog::isVisible);
        return shown != dialogs.end() ? *shown : nullptr;
    }

private Q_SLOTS:
    void theAuditFindsWhatItLooksFor() {
        const PseudoLanguage language;
        const QString sentence = tr("This sentence needs more room than it gets.");
        VERIFY_THAT(3 * sentence.size(), >=, 4 * 43);
        QLabel label(sentence);
        label.show();
        VERIFY_WORDING(label);
        label.resize(100, 20);
        QVERIFY(wordingFaults(label).join(' ').contains("Cut off"));
        label.setWordWrap(true);
        QVERIFY(!wordingFaults(label).isEmpty());
        label.setText(label.fontMetrics().elidedText(sentence, Qt::ElideMiddle, 90));
        QVERIFY(wordingFaults(label).join(' ').contains("Shortened"));
        label.setText("Plain");
        QVERIFY(wordingFaults(label).join(' ').contains("English"));
    }

    void theWindowHasNoEnglishAndCutsNothingOff() {
        writeBytes(folder_ / "broken.jpg", asBytes("no picture"));
        writeBytes(folder_ / "a.flv", asBytes("film"));
        const PseudoLanguage language;
        const OpenWindow open;
        open.window().resize(1024, 640);
        VERIFY_WORDING(open.window(), data());
        open.window().openFolder({folder_.path()});
        VERIFY_WORDING(open.window(), data());
        VERIFY_SOON(open.ready() && open.listed().size() == 18);
        VERIFY_WORDING(open.window(), data());

        ui::SearchState& search = open.workspace().search;
        open.workspace().picks.addToAlbum("Book", {});
        VERIFY_SOON(open.workspace().picks.current().albums.contains("Book"));
        for (const Filter& filter :
             {Filter{.album = "Book"}, Filter{.favourites = true}, Filter{.rating = 5}}) {
            search.browse(filter);
            VERIFY_SOON(search.results()->query == search.query() && !open.grid().isVisible());
            VERIFY_WORDING(open.window(), data());
        }
        search.browse({});
        open.get<QLineEdit>("searchField").setFocus();
        QTest::keyClicks(&open.get<QLineEdit>("searchField"), "zebra Venice");
        VERIFY_SOON(open.get<QWidget>("suggestions").isVisible() && !search.busy());
        VERIFY_WORDING(open.window(), data());
        search.browse({});
        VERIFY_SOON(open.listed().size() == 18);
        open.click("filter");
        VERIFY_SOON(QApplication::activePopupWidget() != nullptr);
        VERIFY_WORDING(*QApplication::activePopupWidget(), data());
        QApplication::activePopupWidget()->close();

        open.grid().setCurrentIndex(
            open.grid().model()->index(static_cast<int>(open.listed().indexOf("kind1/0.jpg")), 0));
        VERIFY_SOON(open.get<QWidget>("inspectorTabs").isVisible());
        VERIFY_WORDING(open.window(), data());
        open.click("sketching");
        VERIFY_WORDING(open.window(), data());

        open.dropFiles({folder_ / photoName(0, 0)});
        VERIFY_SOON(open.answered());
        open.clickTile(1);
        auto& tabs = open.get<ui::Segments>("inspectorTabs");
        VERIFY_SOON(tabs.choice(2)->isEnabled());
        VERIFY_WORDING(open.window(), data());
        tabs.setCurrent(1);
        VERIFY_SOON(!open.get<QLabel>("reconstructionError").text().isEmpty());
        VERIFY_WORDING(open.window(), data());
        tabs.setCurrent(2);
        VERIFY_SOON(!open.get<QLabel>("matchSentence").text().isEmpty());
        VERIFY_WORDING(open.window(), data());
        QCOMPARE(open.window().size(), QSize(1024, 640));

        const auto trigger = [&open](const char* name) {
            return [&open, name] { open.window().findChild<QAction*>(name)->trigger(); };
        };
        for (const std::function<void()>& show : std::initializer_list<std::function<void()>>{
                 trigger("editIgnored"), trigger("editWriting"), trigger("showKeys"),
                 [&] { open.click("skipped"); }, [&] { open.click("pickRegion"); },
                 [&] { open.click("newAlbum"); }, [&] { open.click("showLibraries"); }}) {
            show();
            VERIFY_SOON(shownDialog(open) != nullptr);
            QTest::qWait(100);
            VERIFY_WORDING(*shownDialog(open), data() << "modelscope.cn"
                                                      << QString::fromStdString(IgnoreList().text())
                                                      << libraryFolders());
            shownDialog(open)->close();
        }
    }
};

SEMBLANCE_TEST(ShellWordingTest)

} // namespace semblance::test

#include "shell_wording_test.moc"
