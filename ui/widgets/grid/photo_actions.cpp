#include "ui/widgets/grid/photo_actions.h"

#include "ui/models/conversions.h"
#include "ui/models/desktop.h"
#include "ui/widgets/export/export_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QMenu>

namespace semblance::ui {

PhotoActions::PhotoActions(Workspace& workspace, QWidget& owner, Selection selection, Owner kind)
    : QObject(&owner),
      workspace_(&workspace),
      owner_(&owner),
      selection_(std::move(selection)),
      picks_(new PickActions(workspace, owner, [this] { return selection_()->ids(); })) {
    const auto inGrid = [kind](Qt::Key key) {
        return kind == Owner::Grid ? QKeySequence(key) : QKeySequence();
    };
    if (kind == Owner::Grid) {
        compare_ = add(tr("Side by side"), Qt::Key_C, [this](const auto& photos) {
            Q_EMIT photos->size() > 1
                ? workspace_->comparisonRequested(photos)
                : workspace_->message(tr("Select two photos or more to see them side by side."));
        });
    }
    view = add(tr("View"), {}, [](const auto&) {});
    view->setShortcuts({Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space});
    similar = add(tr("Find similar"), Qt::Key_F, [this, kind](const auto& photos) {
        if (kind == Owner::Grid) {
            workspace_->findSimilar(*photos);
        }
    });
    searching_ = {similar,
                  add(tr("More like this"), inGrid(Qt::Key_Plus),
                      [this](const auto& photos) { workspace_->judge(*photos, true); }),
                  add(tr("Less like this"), inGrid(Qt::Key_Minus),
                      [this](const auto& photos) { workspace_->judge(*photos, false); })};
    slideshow = add(tr("Play a slideshow"), Qt::SHIFT | Qt::Key_S, [](const auto&) {});
    exporting = add(tr("Export…"), Qt::CTRL | Qt::Key_E, [this, kind](const auto& photos) {
        // A grid exports its whole list when nothing is selected.
        if (kind != Owner::Grid) {
            askToExport(*workspace_, photos, picks_->albumOnShow(), *owner_);
        }
    });
    handingOver_ = {exporting,
                    add(tr("Open in another program"), {},
                        [this](const auto& photos) { openOutside(fileOf(photos->tiles.front())); }),
                    add(tr("Show in the file manager"), {},
                        [this](const auto& photos) { showInFileManager(*photos); }),
                    add(tr("Copy"), QKeySequence::Copy, [this](const auto& photos) {
                        QApplication::clipboard()->setMimeData(mimeDataOf(*photos).release());
                    })};
}

QAction* PhotoActions::add(const QString& text, const QKeySequence& shortcut,
                           const Handler& handler) {
    auto* action = new QAction(text, this);
    action->setShortcut(shortcut);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    action->setShortcutVisibleInContextMenu(true);
    connect(action, &QAction::triggered, this, [this, handler] {
        if (const SharedPhotoList photos = selection_(); !photos->tiles.empty()) {
            handler(photos);
        }
    });
    owner_->addAction(action);
    return action;
}

void PhotoActions::fill(QMenu& menu) const {
    menu.addAction(view);
    if (compare_ != nullptr && selection_()->size() > 1) {
        menu.addAction(compare_);
    }
    menu.addAction(slideshow);
    menu.addActions(workspace_->search.searching() ? searching_ : searching_.first(1));
    menu.addSeparator();
    picks_->fill(menu);
    menu.addSeparator();
    menu.addActions(handingOver_);
}

std::filesystem::path PhotoActions::fileOf(const PhotoList::Tile& tile) const {
    return workspace_->session.folder() / tile.photo->file.path;
}

std::unique_ptr<QMimeData> PhotoActions::mimeDataOf(const PhotoList& photos) const {
    QByteArrayList urls;
    QByteArrayList paths;
    for (const PhotoList::Tile& tile : photos.tiles) {
        urls << toUrl(fileOf(tile)).toEncoded() + "\r\n";
        paths << QByteArray::fromStdString(fileOf(tile).native());
    }
    auto data = std::make_unique<QMimeData>();
    data->setData("text/uri-list", urls.join());
    data->setData("text/plain", paths.join('\n'));
    return data;
}

void PhotoActions::openOutside(const std::filesystem::path& path) {
    if (!QDesktopServices::openUrl(toUrl(path))) {
        Q_EMIT workspace_->message(
            tr("This computer has no program that opens %1.").arg(toText(path)));
    }
}

void PhotoActions::showInFileManager(const PhotoList& photos) {
    const std::filesystem::path folder = fileOf(photos.tiles.front()).parent_path();
    // Each further folder would get a window of its own.
    std::vector<std::filesystem::path> files;
    for (const PhotoList::Tile& tile : photos.tiles) {
        if (fileOf(tile).parent_path() == folder) {
            files.push_back(fileOf(tile));
        }
    }
    showing_.start([files](Job&) { return selectInFileManager(files); },
                   [this, folder](bool shown) {
                       if (!shown) {
                           openOutside(folder);
                       }
                   });
}

} // namespace semblance::ui
