#include "ui/pages/photos/folder_tree.h"

#include "core/query/filter.h"
#include "ui/models/conversions.h"
#include "ui/widgets/controls.h"

namespace semblance::ui {

FolderTree::FolderTree(const Session& session) {
    withLook(this, "panel")->setAccessibleName("Sub-folders");
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(16);
    setObjectName("folders");
    setCurrentItem(new QTreeWidgetItem(this, {"All photos"}));
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        chosen_ = item != nullptr ? item->data(0, Qt::UserRole).toByteArray().toStdString() : "";
        Q_EMIT chosenChanged();
    });
    connect(&session, &Session::catalogChanged, this, [this, &session] {
        listing_.start([catalog = session.catalog()](Job&) { return subFoldersOf(*catalog); },
                       std::bind_front(&FolderTree::showFolders, this));
    });
}

// Items that stay are left alone, so that what is unfolded and chosen stays so during indexing.
void FolderTree::showFolders(std::vector<std::string> folders) {
    std::ranges::sort(folders);
    // Backwards, so that a folder goes after those inside it.
    for (auto item = items_.end(); item != items_.begin();) {
        if (--item; !std::ranges::binary_search(folders, item->first)) {
            delete item->second;
            item = items_.erase(item);
        }
    }
    std::map<QTreeWidgetItem*, int> filled{{invisibleRootItem(), 1}};
    for (const std::string& folder : folders) {
        const std::filesystem::path path(folder);
        const auto above = items_.find(path.parent_path());
        QTreeWidgetItem* parent = above != items_.end() ? above->second : invisibleRootItem();
        const int place = filled[parent]++;
        if (QTreeWidgetItem*& item = items_[folder]; item == nullptr) {
            item = new QTreeWidgetItem({toText(path.filename())});
            item->setData(0, Qt::UserRole, QByteArray::fromStdString(folder));
            parent->insertChild(place, item);
        }
    }
}

} // namespace semblance::ui
