#pragma once

#include "tests/ui/video_window.h"
#include "ui/shell/viewer/slideshow.h"
#include "ui/widgets/export/export_dialog.h"

#include <QDialog>
#include <QLineEdit>

namespace semblance::test {

/// The window with the ways of filling an album, exporting, and following a slideshow.
class SendingWindow : public ViewingWindow {
public:
    explicit SendingWindow(const IndexedFolder& folder) : ViewingWindow(folder) {
        QObject::connect(&workspace(), &ui::Workspace::message, &listener_,
                         [this](const QString& text) { told = text; });
    }

    [[nodiscard]] ui::SharedPhotoList listOf(const QStringList& paths) const {
        std::vector<PhotoId> photos;
        for (const QString& path : paths) {
            photos.push_back(tileOf(path).match.photo);
        }
        return ui::PhotoList::of(grid().photos()->catalogue, photos);
    }

    /// Null unless it is open.
    [[nodiscard]] QDialog* exportDialog() const {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        auto* dialog = window().findChild<QDialog*>("export");
        return dialog != nullptr && dialog->isVisible() ? dialog : nullptr;
    }

    void askToExport(const QStringList& paths, const std::string& album = {}) const {
        QVERIFY(exportDialog() == nullptr);
        ui::askToExport(workspace(), listOf(paths), album, grid());
    }

    void exportTo(const std::filesystem::path& folder) {
        told.clear();
        get<QLineEdit>("exportFolder").setText(ui::toText(folder));
        click("startExport");
    }

    [[nodiscard]] ui::Slideshow& slideshow() const { return get<ui::Slideshow>("slideshow"); }

    /// The latest message.
    QString told;

private:
    QObject listener_;
};

} // namespace semblance::test
