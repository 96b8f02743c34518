#include "ui/pages/duplicates/duplicate_list.h"

#include "ui/models/conversions.h"
#include "ui/widgets/controls.h"

#include <QHeaderView>
#include <set>

namespace semblance::ui {

namespace {

constexpr int photoRole = Qt::UserRole;
constexpr int bytesRole = Qt::UserRole + 1;

PhotoId photoOfRow(const QTreeWidgetItem* row) {
    return row->data(0, photoRole).toLongLong();
}

std::vector<QTreeWidgetItem*> rowsOfGroup(QTreeWidgetItem* row) {
    std::vector rows{row->parent() != nullptr ? row->parent() : row};
    for (int i = 0; i < rows.front()->childCount(); ++i) {
        rows.push_back(rows.front()->child(i));
    }
    return rows;
}

struct ListedFile {
    PhotoId photo = 0;
    /// A word or two for the list, and all that there is to say.
    QString tag;
    QString remark;
    std::int64_t bytes = 0;
};

using ListedGroups = std::vector<std::vector<ListedFile>>;

QString tagOf(const Duplicate& copy) {
    if (copy.isSpare() || copy.relation == Relation::Edited) {
        return QString::fromUtf8(relationNames.at(static_cast<std::size_t>(copy.relation)));
    }
    return copy.onlyHere.bits.any() ? "holds more" : "may be needed";
}

ListedGroups listedCopies(const Duplicates& found, bool spare) {
    ListedGroups groups;
    for (const DuplicateGroup& group : found.groups) {
        std::vector<ListedFile> files{{group.kept, "keep", "keep", group.bytes}};
        for (const Duplicate& copy : group.copies) {
            if (copy.isSpare() == spare) {
                files.push_back({copy.photo, tagOf(copy),
                                 QString::fromStdString(copy.inWords()) +
                                     ". The other is kept: " + QString::fromUtf8(copy.reason) + ".",
                                 copy.bytes});
            }
        }
        if (files.size() > 1) {
            groups.push_back(std::move(files));
        }
    }
    return groups;
}

ListedGroups listedSeries(const Duplicates& found) {
    ListedGroups groups;
    for (const std::vector<PhotoId>& shots : found.series) {
        std::ranges::transform(shots, std::back_inserter(groups.emplace_back()), [&](PhotoId shot) {
            return ListedFile{shot, "separate shot", "separate shot",
                              found.catalogue->find(shot)->file.bytes};
        });
    }
    return groups;
}

bool isTicked(const QTreeWidgetItem* row) {
    return row->checkState(0) == Qt::Checked;
}

} // namespace

DuplicateList::DuplicateList(Kind kind) : kind_(kind) {
    withLook(this, "panel")->setAccessibleName("Groups; Space ticks a file");
    setColumnCount(2);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setTextElideMode(Qt::ElideLeft);
    setAllColumnsShowFocus(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->resizeSection(1, 120);
    connect(this, &QTreeWidget::itemChanged, this, &DuplicateList::keepOneUnticked);
}

QTreeWidgetItem* DuplicateList::addRow(QTreeWidgetItem* group, PhotoId photo, const QString& tag,
                                       const QString& remark, std::int64_t bytes) {
    const QString path = toText(found_->catalogue->find(photo)->file.path);
    auto* row = new QTreeWidgetItem({path, tag});
    row->setData(0, photoRole, qlonglong{photo});
    row->setData(0, bytesRole, qlonglong{bytes});
    row->setData(1, Qt::UserRole, remark);
    row->setToolTip(0, plainToolTip(path));
    row->setCheckState(0, Qt::Unchecked);
    if (group != nullptr) {
        group->addChild(row);
    } else {
        QFont strong = font();
        strong.setWeight(QFont::DemiBold);
        row->setFont(0, strong);
        addTopLevelItem(row);
    }
    return row;
}

void DuplicateList::setDuplicates(std::shared_ptr<const Duplicates> found) {
    std::set<std::pair<PictureHash, std::pair<PhotoId, PhotoId>>> ticked;
    for (const auto [photo, kept] : removals()) {
        ticked.insert({found_->catalogue->find(photo)->key.picture, {photo, kept}});
    }
    const int place =
        currentItem() != nullptr ? indexOfTopLevelItem(rowsOfGroup(currentItem()).front()) : 0;
    const PhotoId chosen = currentItem() != nullptr ? photoOfRow(currentItem()) : 0;
    found_ = std::move(found);
    const Catalogue& catalogue = *found_->catalogue;
    QSignalBlocker quiet(this);
    clear();
    QTreeWidgetItem* current = nullptr;
    for (const std::vector<ListedFile>& files : kind_ == Kind::Series
                                                    ? listedSeries(*found_)
                                                    : listedCopies(*found_, kind_ == Kind::Spare)) {
        for (QTreeWidgetItem* top = nullptr; const auto& [photo, tag, remark, bytes] : files) {
            QTreeWidgetItem* row = addRow(top, photo, tag, remark, bytes);
            top = top != nullptr ? top : row;
            row->setCheckState(0, ticked.contains({catalogue.find(photo)->key.picture,
                                                   {photo, files.front().photo}})
                                      ? Qt::Checked
                                      : Qt::Unchecked);
            current = photo == chosen ? row : current;
        }
    }
    expandAll();
    quiet.unblock();
    if (current == nullptr && topLevelItemCount() > 0) {
        current = topLevelItem(std::min(place, topLevelItemCount() - 1))->child(0);
    }
    setCurrentItem(current);
    Q_EMIT ticksChanged();
}

// Ticking the last file of a group gives the keeping to another.
void DuplicateList::keepOneUnticked(QTreeWidgetItem* changed) {
    if (const auto rows = rowsOfGroup(changed); std::ranges::all_of(rows, isTicked)) {
        rows[changed == rows.front() ? 1 : 0]->setCheckState(0, Qt::Unchecked);
    }
    Q_EMIT ticksChanged();
}

void DuplicateList::tickAll() {
    {
        const QSignalBlocker quiet(this);
        for (int i = 0; i < topLevelItemCount(); ++i) {
            for (QTreeWidgetItem* row : rowsOfGroup(topLevelItem(i))) {
                row->setCheckState(0, row->parent() != nullptr ? Qt::Checked : Qt::Unchecked);
            }
        }
    }
    Q_EMIT ticksChanged();
}

std::vector<Removal> DuplicateList::removals() const {
    std::vector<Removal> removals;
    for (int i = 0; i < topLevelItemCount(); ++i) {
        const auto rows = rowsOfGroup(topLevelItem(i));
        const auto kept = std::ranges::find_if_not(rows, isTicked);
        for (const QTreeWidgetItem* row : rows) {
            if (isTicked(row) && kept != rows.end()) {
                removals.push_back({photoOfRow(row), photoOfRow(*kept)});
            }
        }
    }
    return removals;
}

std::int64_t DuplicateList::tickedBytes() const {
    std::int64_t bytes = 0;
    for (int i = 0; i < topLevelItemCount(); ++i) {
        for (const QTreeWidgetItem* row : rowsOfGroup(topLevelItem(i))) {
            bytes += isTicked(row) ? row->data(0, bytesRole).toLongLong() : 0;
        }
    }
    return bytes;
}

std::optional<DuplicateList::Choice> DuplicateList::choice() const {
    if (currentItem() == nullptr) {
        return std::nullopt;
    }
    const auto rows = rowsOfGroup(currentItem());
    // The first row of a group of copies is shown with the one below it.
    const QTreeWidgetItem* row =
        currentItem() == rows.front() && kind_ != Kind::Series ? rows[1] : currentItem();
    Choice choice{.photo = photoOfRow(row), .remark = row->data(1, Qt::UserRole).toString()};
    std::ranges::transform(rows, std::back_inserter(choice.group), photoOfRow);
    return choice;
}

} // namespace semblance::ui
