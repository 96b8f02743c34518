#include "ui/shell/sidebar/folder_tree.h"

#include "core/collection/membership.h"
#include "core/query/filter.h"
#include "ui/models/conversions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/theme.h"

#include <QContextMenuEvent>
#include <QMenu>

namespace semblance::ui {
namespace {

std::string subFolderOf(const QTreeWidgetItem* item) {
    return item != nullptr ? item->data(0, Qt::UserRole).toByteArray().toStdString() : "";
}

QTreeWidgetItem* folderItem(const std::filesystem::path& path, const std::string& subFolder) {
    auto* item = new QTreeWidgetItem({toText(path.filename())});
    item->setData(0, Qt::UserRole, QByteArray::fromStdString(subFolder));
    return item;
}

/// The empty one would stand for all photos.
std::string filterFor(std::string_view place) {
    return std::string(place.empty() ? "." : place);
}

} // namespace

FolderTree::FolderTree(Workspace& workspace) : workspace_(&workspace) {
    withLook(this, "sidebar")->setAccessibleName(tr("Folders"));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    setTextElideMode(Qt::ElideMiddle);
    setObjectName("folders");
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumHeight(56);

    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        const std::string folder = subFolderOf(selectedItems().value(0));
        SearchState& search = workspace_->search;
        // Going from folder to folder is one step, and leaving an album is another.
        if (const Filter& now = search.query().filter; now.album.empty() && !now.favourites) {
            search.adjust([&](Query& query) { query.filter.subFolder = folder; });
        } else {
            search.refilter([&](Filter& filter) {
                filter.subFolder = folder;
                filter.album.clear();
                filter.favourites = false;
            });
        }
        Q_EMIT chosen();
    });
    connect(&workspace.search, &SearchState::queryChanged, this, &FolderTree::showChoice);
    connect(&workspace.session, &Session::catalogueChanged, this, [this] {
        listing_.start([catalogue = workspace_->session.catalogue()](
                           Job&) { return subFoldersOf(*catalogue); },
                       [this, catalogue = workspace_->session.catalogue()](
                           const std::vector<std::string>& subFolders) {
                           showFolders(*catalogue, subFolders);
                       });
    });
}

// Items that stay are left alone, so that what is unfolded stays so during indexing.
void FolderTree::showFolders(const Catalogue& catalogue,
                             const std::vector<std::string>& subFolders) {
    QSignalBlocker quiet(this);
    const std::vector<Folder>& folders = catalogue.folders.all();
    if (!std::ranges::equal(folders, folders_.all(), {}, &Folder::path, &Folder::path)) {
        items_.clear();
        clear();
    }
    folders_ = catalogue.folders;
    std::vector<std::string> tops(folders.size());
    std::ranges::transform(folders, tops.begin(), [this](const Folder& folder) {
        return filterFor(folders_.topOf(folder));
    });
    // Backwards, so that a folder goes after those inside it.
    for (auto item = items_.end(); item != items_.begin();) {
        if (--item; std::ranges::count(tops, item->first) == 0 &&
                    !std::ranges::binary_search(subFolders, item->first)) {
            delete item->second;
            item = items_.erase(item);
        }
    }

    for (int place = 0; const std::string& top : tops) {
        const Folder& folder = folders[place];
        QTreeWidgetItem*& item = items_[top];
        if (item == nullptr) {
            item = folderItem(folder.path, top);
            item->setIcon(0, icon("folder"));
            insertTopLevelItem(place, item);
            item->setExpanded(folders.size() == 1);
        }
        const bool offline = catalogue.offline.contains(folder.id);
        const QString name = toText(folder.path.filename());
        item->setText(0, offline ? tr("%1 (offline)").arg(name) : name);
        item->setToolTip(0, plainToolTip(toText(folder.path)));
        ++place;
    }
    std::map<QTreeWidgetItem*, int> filled;
    for (const std::string& folder : subFolders) {
        const auto above = items_.find(filterFor(placeAbove(folder)));
        QTreeWidgetItem* parent = above != items_.end() ? above->second : invisibleRootItem();
        const int place = filled[parent]++;
        if (QTreeWidgetItem*& item = items_[folder]; item == nullptr) {
            item = folderItem(folder, folder);
            parent->insertChild(place, item);
        }
    }
    quiet.unblock();
    showChoice();
}

void FolderTree::setMarking(bool marking) {
    marking_ = marking;
    showChoice();
}

void FolderTree::showChoice() {
    const auto marked = items_.find(workspace_->search.query().filter.subFolder);
    {
        const QSignalBlocker quiet(this);
        setCurrentItem(marked != items_.end() && marking_ ? marked->second : nullptr);
    }
    // A folder that is gone must not go on hiding every photo.
    if (marked == items_.end() && !listing_.busy()) {
        workspace_->search.adjust([](Query& query) { query.filter.subFolder.clear(); });
    }
}

void FolderTree::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Add a folder…"), workspace_, &Workspace::folderDialogRequested);
    const std::string folder = subFolderOf(
        event->reason() == QContextMenuEvent::Mouse ? itemAt(event->pos()) : currentItem());
    if (folder.starts_with('/') && folders_.locate(folder).inside.empty()) {
        menu->addAction(tr("It has moved…"), this, [this, folder] {
            askForFolder(*this, tr("Where is %1 now?").arg(toText(folder)),
                         [this, folder](const std::filesystem::path& now) {
                             workspace_->session.storeAndUpdate(
                                 [=](Collection& collection, Job& job) {
                                     moveFolder(collection, folder, now, job);
                                 });
                         });
        });
        menu->addAction(tr("Take out of the library"), this,
                        [this, folder] {
                            workspace_->session.storeAndUpdate(
                                [=](Collection& collection, Job& job) {
                                    removeFolder(collection, folder);
                                    job.notify(tr("%1 has left the library. Its files are "
                                                  "untouched, and you can add it again.")
                                                   .arg(toText(folder))
                                                   .toStdString());
                                });
                        })
            ->setObjectName("removeFolder");
    }
    menu->popup(event->globalPos());
}

} // namespace semblance::ui
