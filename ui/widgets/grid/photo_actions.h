#pragma once

#include "ui/models/workspace.h"
#include "ui/widgets/grid/pick_actions.h"

#include <QAction>
#include <QCoreApplication>
#include <QMimeData>

namespace semblance::ui {

/// What can be done with the photos that are selected in a widget, by menu or by key.
class PhotoActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(PhotoActions)

public:
    using Selection = std::function<SharedPhotoList()>;

    /// The viewer has its own use for +, − and C.
    enum class Owner : std::uint8_t { Grid, Viewer };

    PhotoActions(Workspace& workspace, QWidget& owner, Selection selection,
                 Owner kind = Owner::Grid);

    [[nodiscard]] const PickActions& picks() const { return *picks_; }

    void fill(QMenu& menu) const;

    /// The files, as other programs take them by drag or paste.
    [[nodiscard]] std::unique_ptr<QMimeData> mimeDataOf(const PhotoList& photos) const;

    /// The owner says what these two do.
    QAction* view;
    QAction* slideshow;
    /// The viewer says that of this one too, since it may show a frame that no tile has.
    QAction* similar;
    QAction* exporting;

private:
    using Handler = std::function<void(const SharedPhotoList&)>;

    QAction* add(const QString& text, const QKeySequence& shortcut, const Handler& handler);
    [[nodiscard]] std::filesystem::path fileOf(const PhotoList::Tile& tile) const;
    void openOutside(const std::filesystem::path& path);
    void showInFileManager(const PhotoList& photos);

    Task showing_;
    Workspace* workspace_;
    QWidget* owner_;
    Selection selection_;
    PickActions* picks_;
    QAction* compare_ = nullptr;
    QList<QAction*> searching_;
    QList<QAction*> handingOver_;
};

} // namespace semblance::ui
