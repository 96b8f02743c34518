#include "ui/widgets/grid/photo_actions.h"

#include "core/query/result_export.h"
#include "ui/models/conversions.h"
#include "ui/models/desktop.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QMenu>

namespace semblance::ui {
namespace {

QString describeCopying(const CopyReport& report, const std::filesystem::path& target) {
    QString text =
        QString("Copied %1 to %2.").arg(counted(std::ssize(report.copies), "file"), toText(target));
    if (!report.failed.empty()) {
        text += QString(" %1 failed, such as %2: %3")
                    .arg(counted(std::ssize(report.failed), "file"),
                         toText(report.failed.front().path), toText(report.failed.front().reason));
    }
    return text;
}

} // namespace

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
        compare_ = add("Side by side", Qt::Key_C, [this](const auto& photos) {
            Q_EMIT photos->size() > 1
                ? workspace_->comparisonRequested(photos)
                : workspace_->message("Select two photos or more to see them side by side.");
        });
    }
    view = add("View", {}, [](const auto&) {});
    view->setShortcuts({Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space});
    similar = add("Find similar", Qt::Key_F, [this, kind](const auto& photos) {
        if (kind == Owner::Grid) {
            workspace_->findSimilar(*photos);
        }
    });
    searching_ = {similar,
                  add("More like this", inGrid(Qt::Key_Plus),
                      [this](const auto& photos) { workspace_->judge(*photos, true); }),
                  add("Less like this", inGrid(Qt::Key_Minus),
                      [this](const auto& photos) { workspace_->judge(*photos, false); })};
    handingOver_ = {
        add("Open in another program", {},
            [this](const auto& photos) { openOutside(fileOf(photos->tiles.front())); }),
        add("Show in the file manager", {},
            [this](const auto& photos) { showInFileManager(*photos); }),
        add("Copy paths", QKeySequence::Copy,
            [this](const auto& photos) {
                QApplication::clipboard()->setMimeData(mimeDataOf(*photos).release());
            }),
        add("Copy files to a folder…", {}, [this](const auto& photos) { copyToFolder(photos); }),
        add("Export copies with sidecars…", {},
            [this](const auto& photos) {
                askForFolder(*owner_, "Export to",
                             [workspace = workspace_,
                              ids = photos->ids()](const std::filesystem::path& folder) {
                                 workspace->exportTo(folder, ids,
                                                     workspace->search.query().filter.album);
                             });
            }),
        add("Export as CSV or JSON…", {}, [this](const auto& photos) { exportList(photos); })};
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
        Q_EMIT workspace_->message("This desktop has no program that opens " + toText(path));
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

void PhotoActions::copyToFolder(const SharedPhotoList& photos) {
    if (!workspace_->isFreeToExport()) {
        return;
    }
    askForFolder(*owner_, "Copy " + photos->countText() + " to",
                 [workspace = workspace_, photos](const std::filesystem::path& target) {
                     workspace->exporting.start(
                         [=](Job& job) {
                             return copyResults(photos->matches(), *photos->catalogue, target, job);
                         },
                         [=](const CopyReport& report) {
                             Q_EMIT workspace->message(describeCopying(report, target));
                         });
                 });
}

void PhotoActions::exportList(const SharedPhotoList& photos) {
    if (!workspace_->isFreeToExport()) {
        return;
    }
    askWhereToSave(
        *owner_, "Export " + photos->countText(), "results.csv", {"CSV (*.csv)", "JSON (*.json)"},
        [workspace = workspace_, photos](const std::filesystem::path& file) {
            workspace->exporting.start(
                [=](Job&) { exportResults(photos->matches(), *photos->catalogue, file); },
                [=] { Q_EMIT workspace->message("Exported to " + toText(file)); });
        });
}

} // namespace semblance::ui
