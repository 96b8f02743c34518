#include "ui/shell/sidebar/sidebar_list.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

#include <QKeyEvent>

namespace semblance::ui {
namespace {

/// Qt's own lays each text out five times, and the sidebar is part of every frame.
class SidebarRowPainter : public QAbstractItemDelegate {
public:
    explicit SidebarRowPainter(SidebarList* list) : QAbstractItemDelegate(list), list_(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& index) const override {
        return index.data(Qt::SizeHintRole).toSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        constexpr double radius = 7;
        const QListWidgetItem& item = *list_->item(index.row());
        painter->save();
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
            drawHighlight(*painter, option.rect, option.state.testFlag(QStyle::State_Selected),
                          radius);
        }
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            drawRing(*painter, option.rect.adjusted(1, 1, -1, -1), colours().accent, 1, radius - 1);
        }
        const QRect place(option.rect.topLeft() + QPoint(8, 5), list_->iconSize());
        item.icon().paint(painter, place);
        if (!list_->isFolded()) {
            const QRect room = option.rect.adjusted(place.width() + 14, 0, -4, 0);
            painter->setFont(item.font().resolve(option.font));
            painter->setPen(colours().text);
            painter->drawText(
                room, Qt::AlignVCenter | Qt::TextSingleLine,
                painter->fontMetrics().elidedText(item.text(), Qt::ElideMiddle, room.width()));
        }
        painter->restore();
    }

private:
    const SidebarList* list_;
};

} // namespace

SidebarList::SidebarList(const QString& name, const QString& purpose) {
    withLook(this, "sidebar")->setObjectName(name);
    setAccessibleName(purpose);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new SidebarRowPainter(this));
    viewport()->setAttribute(Qt::WA_Hover);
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
    isFolded_ = folded;
    viewport()->update();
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
