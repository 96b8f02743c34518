#include "core/query/examples.h"
#include "tests/ui/pseudo_language.h"
#include "tests/ui/sending_window.h"
#include "tests/ui/wording_faults.h"
#include "ui/shell/viewer/viewer.h"
#include "ui/widgets/grid/tile_painter.h"

#include <QRadioButton>

namespace semblance::test {

class SendingWordingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void gridViewerSlideshowAndExportAreTranslatedAndFit() {
        const VideoFolder folder;
        folder.addLiveVideo();
        const PseudoLanguage language;
        SendingWindow open(folder);
        open.window().resize(1024, 640);
        const QStringList data{"kind0/0.jpg film.mp4 Book", ui::toText(folder.path())};
        open.workspace().preferences->set(ui::showScoresKey, true);
        open.workspace().picks.addToAlbum("Book", open.grid().photos()->ids());
        open.workspace().search.begin({exampleFromImage(texturedImage(1, 21))});
        VERIFY_SOON(open.answered() && !open.workspace().picks.lastAlbum().empty());
        open.clickTile(0);
        QMenu menu;
        open.grid().photoActions().fill(menu);
        VERIFY_WORDING(menu, data);
        VERIFY_WORDING(open.grid(), data);

        auto& viewer = *open.window().findChild<ui::Viewer*>();
        open.view("film.mp4");
        VERIFY_WORDING(viewer, data);
        open.view("kind0/0.jpg");
        SendingWindow::press(Qt::Key_T);
        open.pane().beginMarking();
        VERIFY_WORDING(viewer, data);
        SendingWindow::press(Qt::Key_Escape);
        SendingWindow::press(Qt::Key_S, Qt::ShiftModifier);
        SendingWindow::press(Qt::Key_Space);
        VERIFY_WORDING(open.slideshow(), data);
        SendingWindow::press(Qt::Key_Escape);
        SendingWindow::press(Qt::Key_Escape);

        open.askToExport(open.listed(), "Book");
        open.get<QComboBox>("exportSize").setCurrentIndex(4);
        open.exportTo(folder.path());
        VERIFY_SOON(open.get<QWidget>("startExport").isEnabled());
        for (const char* kind : {"exportJpegs", "exportOriginals", "exportList"}) {
            open.get<QRadioButton>(kind).click();
            VERIFY_WORDING(*open.exportDialog(), data);
        }
    }
};

SEMBLANCE_TEST(SendingWordingTest)

} // namespace semblance::test

#include "sending_wording_test.moc"
