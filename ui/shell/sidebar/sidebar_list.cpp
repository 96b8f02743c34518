#include "ui/shell/sidebar/sidebar_list.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QKeyEvent>
#include <QLocale>
#include <QStyledItemDelegate>

namespace semblance::ui {
namespace {

class IconOnlyDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QString displayText(const QVariant& /*value*/,
                                      const QLocale& /*locale*/) const override {
        return {};
    }
};

} // namespace

SidebarList::SidebarList(const QString& name, const QString& purpose) {
    withLook(this, "sidebar")->setObjectName(name);
    setAccessibleName(purpose);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTextElideMode(Qt::ElideMiddle);
    setIconSize({18, 18});
    // A click leaves the keys with the page.
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
        Q_EMIT chosen(row(item));
        restoreMark();
    });
}

QListWidgetItem* SidebarList::addRow(const QString& iconName, const QString& text) {
    auto* item = new QListWidgetItem(icon(iconName), text, this);
    item->setSizeHint({0, rowHeight});
    item->setToolTip(plainToolTip(text));
    updateGeometry();
    return item;
}

void SidebarList::mark(int row) {
    marked_ = row >= 0 && row < count() ? row : -1;
    restoreMark();
}

void SidebarList::setFolded(bool folded) {
    const std::unique_ptr<QAbstractItemDelegate> before(itemDelegateForColumn(0));
    setItemDelegateForColumn(0, folded ? new IconOnlyDelegate(this) : nullptr);
}

void SidebarList::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (currentRow() >= 0 &&
        (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)) {
        Q_EMIT chosen(currentRow());
    } else {
        QListWidget::keyPressEvent(event);
    }
}

void SidebarList::focusOutEvent(QFocusEvent* event) {
    QListWidget::focusOutEvent(event);
    restoreMark();
}

void SidebarList::contextMenuEvent(QContextMenuEvent* /*event*/) {
    restoreMark();
}

} // namespace semblance::ui
