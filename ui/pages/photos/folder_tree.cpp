#include "ui/pages/photos/folder_tree.h"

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
    withLook(this, "panel")->setAccessibleName("Folders");
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(16);
    setObjectName("folders");
    setCurrentItem(new QTreeWidgetItem(this, {"All photos"}));

    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        workspace_->search.adjust(
            [&](Query& query) { query.filter.subFolder = subFolderOf(item); });
    });
    connect(this, &QTreeWidget::itemClicked, this, [this] {
        workspace_->search.refilter([](Filter& filter) {
            filter.album.clear();
            filter.favourites = false;
        });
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
        while (topLevelItemCount() > 1) {
            delete topLevelItem(1);
        }
    }
    folders_ = catalogue.folders;
    std::vector<std::string> tops;
    for (const Folder& folder : std::span(folders).first(folders.size() > 1 ? folders.size() : 0)) {
        tops.push_back(filterFor(folders_.topOf(folder)));
    }
    // Backwards, so that a folder goes after those inside it.
    for (auto item = items_.end(); item != items_.begin();) {
        if (--item; std::ranges::count(tops, item->first) == 0 &&
                    !std::ranges::binary_search(subFolders, item->first)) {
            delete item->second;
            item = items_.erase(item);
        }
    }

    for (int place = 1; const std::string& top : tops) {
        const Folder& folder = folders[place - 1];
        QTreeWidgetItem*& item = items_[top];
        if (item == nullptr) {
            item = folderItem(folder.path, top);
            item->setIcon(0, icon("folder"));
            insertTopLevelItem(place, item);
        }
        const bool offline = catalogue.offline.contains(folder.id);
        item->setText(0, toText(folder.path.filename()) + (offline ? " (offline)" : ""));
        item->setToolTip(0, plainToolTip(toText(folder.path)));
        ++place;
    }
    std::map<QTreeWidgetItem*, int> filled{{invisibleRootItem(), 1}};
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

void FolderTree::showChoice() {
    const auto chosen = items_.find(workspace_->search.query().filter.subFolder);
    {
        const QSignalBlocker quiet(this);
        setCurrentItem(chosen != items_.end() ? chosen->second : topLevelItem(0));
        const Filter& filter = workspace_->search.query().filter;
        currentItem()->setSelected(chosen != items_.end() ||
                                   (filter.album.empty() && !filter.favourites));
    }
    // A folder that is gone must not go on hiding every photo.
    if (!listing_.busy()) {
        workspace_->search.adjust(
            [this](Query& query) { query.filter.subFolder = subFolderOf(currentItem()); });
    }
}

void FolderTree::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction("Add a folder…", workspace_, &Workspace::folderDialogRequested);
    const std::string chosen = subFolderOf(
        event->reason() == QContextMenuEvent::Mouse ? itemAt(event->pos()) : currentItem());
    if (chosen.starts_with('/') && folders_.locate(chosen).inside.empty()) {
        menu->addAction("It has moved…", this, [this, chosen] {
            askForFolder(*this, "Where " + toText(chosen) + " is now",
                         [this, chosen](const std::filesystem::path& now) {
                             workspace_->session.storeAndUpdate(
                                 [=](Collection& collection, Job& job) {
                                     moveFolder(collection, chosen, now, job);
                                 });
                         });
        });
        menu->addAction("Take out of the library", this,
                        [this, chosen] {
                            workspace_->session.storeAndUpdate(
                                [=](Collection& collection, Job& job) {
                                    removeFolder(collection, chosen);
                                    job.notify(chosen + " has left the library. Its files are "
                                                        "untouched, and it can be added again.");
                                });
                        })
            ->setObjectName("removeFolder");
    }
    menu->popup(event->globalPos());
}

} // namespace semblance::ui
