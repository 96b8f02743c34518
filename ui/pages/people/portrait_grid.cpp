#include "ui/pages/people/portrait_grid.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace semblance::ui {
namespace {

constexpr int smallestPersonCard = 148;
constexpr int smallestFaceCard = 112;
constexpr int portraitInset = 14;

int titleHeight(const QFontMetrics& metrics) {
    return metrics.height() + 10;
}

QRect titleIn(const QRect& card, const QFontMetrics& metrics) {
    return {card.x() + 5, card.y() + card.width() - portraitInset + 3, card.width() - 10,
            titleHeight(metrics)};
}

} // namespace

/// Its rows only come and go at the end, since a reset would end a click that is under way.
class PortraitGrid::Rows : public QAbstractListModel {
public:
    explicit Rows(PortraitGrid* grid) : QAbstractListModel(grid), grid_(grid) {}

    void setCount(int count) {
        if (count > count_) {
            beginInsertRows({}, count_, count - 1);
            count_ = count;
            endInsertRows();
        } else if (count < count_) {
            beginRemoveRows({}, count, count_ - 1);
            count_ = count;
            endRemoveRows();
        }
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : count_;
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::AccessibleTextRole || index.row() >= grid_->count()) {
            return {};
        }
        const Card card = grid_->cardAt(index.row());
        return (card.title.isEmpty() ? PortraitGrid::tr("No name") : card.title) + ", " + card.note;
    }

private:
    const PortraitGrid* grid_;
    int count_ = 0;
};

class PortraitGrid::Painter : public QStyledItemDelegate {
public:
    explicit Painter(PortraitGrid* grid) : QStyledItemDelegate(grid), grid_(grid) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override {
        return grid_->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Card card = grid_->cardAt(index.row());
        const QImage portrait = grid_->portraits_->find(card.face);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (grid_->kind_ == Kind::People) {
            paintPerson(*painter, option, card, portrait, index.row() == grid_->dropRow());
        } else {
            paintFace(*painter, option, portrait);
        }
        painter->restore();
    }

private:
    static void paintPerson(QPainter& painter, const QStyleOptionViewItem& option, const Card& card,
                            const QImage& portrait, bool isDropTarget) {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const bool lit =
            option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus);
        if (selected || lit) {
            drawHighlight(painter, option.rect.adjusted(2, 2, -2, -2), selected, 12);
        }
        const int side = option.rect.width() - 2 * portraitInset;
        const QRect round(option.rect.topLeft() + QPoint(portraitInset, portraitInset - 2),
                          QSize(side, side));
        drawTile(painter, round, portrait, side / 2.0);
        if (selected || isDropTarget) {
            drawRing(painter, round, isDropTarget ? colours().contrast : colours().accent, 3,
                     side / 2.0);
        }

        const QRect title = titleIn(option.rect, option.fontMetrics);
        const bool named = !card.title.isEmpty();
        const QColor prompt = selected || lit ? colours().accent : colours().muted;
        QFont font = option.font;
        font.setWeight(named ? QFont::DemiBold : QFont::Normal);
        painter.setFont(font);
        painter.setPen(named ? colours().text : prompt);
        painter.drawText(
            title, Qt::AlignCenter,
            painter.fontMetrics().elidedText(named ? card.title : PortraitGrid::tr("Add a name"),
                                             Qt::ElideRight, title.width() - 4));
        painter.setFont(smaller(option.font));
        painter.setPen(colours().muted);
        painter.drawText(title.translated(0, title.height() + 1), Qt::AlignHCenter | Qt::AlignTop,
                         isDropTarget ? PortraitGrid::tr("Drop to merge") : card.note);
    }

    static void paintFace(QPainter& painter, const QStyleOptionViewItem& option,
                          const QImage& portrait) {
        constexpr double radius = 9;
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const QRect tile = option.rect.adjusted(4, 4, -4, -4);
        drawTile(painter, selected ? tile.adjusted(3, 3, -3, -3) : tile, portrait,
                 selected ? radius - 2 : radius);
        if (selected || option.state.testFlag(QStyle::State_HasFocus)) {
            drawRing(painter, tile.adjusted(1, 1, -1, -1),
                     selected ? colours().accent : colours().muted, 3, radius - 1);
        }
    }

    const PortraitGrid* grid_;
};

PortraitGrid::PortraitGrid(Kind kind, PortraitCache& portraits, std::function<Card(int)> describe)
    : kind_(kind), portraits_(&portraits), describe_(std::move(describe)), rows_(new Rows(this)) {
    QListView::setModel(rows_);
    setItemDelegate(new Painter(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(&portraits, &PortraitCache::arrived, viewport(), qOverload<>(&QWidget::update));
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &PortraitGrid::choiceChanged);
    connect(this, &QListView::doubleClicked,
            [this](const QModelIndex& index) { Q_EMIT opened(index.row()); });
}

void PortraitGrid::setKeys(std::vector<Key> keys, const std::function<Key(int)>& successor) {
    if (keys != keys_) {
        const std::vector<int> chosen = chosenRows();
        const int current = currentIndex().row();
        const std::vector<Key> before = std::exchange(keys_, std::move(keys));
        QHash<Key, int> rows;
        rows.reserve(count());
        for (int row = 0; row < count(); ++row) {
            rows.insert(keys_[row], row);
        }
        const auto follow = [&](int row) {
            const int same = rows.value(before[row], -1);
            return same < 0 && successor ? rows.value(successor(row), -1) : same;
        };
        std::vector<int> kept(chosen.size());
        std::ranges::transform(chosen, kept.begin(), follow);
        std::erase(kept, -1);
        if (kept.empty() && !chosen.empty() && count() > 0) {
            kept = {std::min(chosen.front(), count() - 1)};
        }
        const int followed = current >= 0 ? follow(current) : -1;

        const QSignalBlocker quiet(this);
        setAutoScroll(false);
        selectionModel()->clear();
        rows_->setCount(count());
        select(kept, followed < 0 && !kept.empty() ? kept.front() : followed);
        setAutoScroll(true);
    }
    viewport()->update();
}

void PortraitGrid::select(std::vector<int> rows, int current) {
    std::ranges::sort(rows);
    QItemSelection runs;
    for (auto first = rows.begin(); first != rows.end();) {
        auto last = std::adjacent_find(first, rows.end(), [](int a, int b) { return b > a + 1; });
        last = std::min(last, rows.end() - 1);
        runs.select(rows_->index(*first), rows_->index(*last));
        first = last + 1;
    }
    selectionModel()->setCurrentIndex(rows_->index(current), QItemSelectionModel::NoUpdate);
    selectionModel()->select(runs, QItemSelectionModel::ClearAndSelect);
}

void PortraitGrid::setEmptyText(const QString& text) {
    emptyText_ = text;
    viewport()->update();
}

std::vector<int> PortraitGrid::chosenRows() const {
    std::vector<int> rows;
    for (const QItemSelectionRange& run : selectionModel()->selection()) {
        for (int row = run.top(); row <= run.bottom(); ++row) {
            rows.push_back(row);
        }
    }
    std::ranges::sort(rows);
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    return rows;
}

void PortraitGrid::choose(int row, bool scrolls) {
    if (row >= 0 && row < count()) {
        setAutoScroll(false);
        setCurrentIndex(rows_->index(row));
        select({row}, row);
        setAutoScroll(true);
        if (scrolls) {
            scrollTo(currentIndex());
        }
    }
}

QRect PortraitGrid::titleRect(int row) const {
    return titleIn(visualRect(rows_->index(row)), fontMetrics());
}

int PortraitGrid::dropRow() const {
    const QModelIndex under =
        dragged_ && viewport()->rect().contains(*dragged_) ? indexAt(*dragged_) : QModelIndex();
    return selectionModel()->isSelected(under) ? -1 : under.row();
}

void PortraitGrid::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    QPainter painter(viewport());
    if (keys_.empty()) {
        painter.setPen(colours().muted);
        painter.drawText(viewport()->rect().adjusted(40, 0, -40, -60),
                         Qt::AlignCenter | Qt::TextWordWrap, emptyText_);
    } else if (dragged_ && currentIndex().isValid()) {
        constexpr int radius = 28;
        const QRect ghost(*dragged_ - QPoint(radius, radius), 2 * QSize(radius, radius));
        drawTile(painter, ghost, portraits_->find(cardAt(currentIndex().row()).face), radius);
        drawRing(painter, ghost, colours().accent, 2, radius);
    }
}

void PortraitGrid::resizeEvent(QResizeEvent* event) {
    // The list wraps a row that would fill it exactly.
    const int room = viewport()->width() - 2;
    const bool people = kind_ == Kind::People;
    const int width = room / std::max(1, room / (people ? smallestPersonCard : smallestFaceCard));
    const int captions = titleHeight(fontMetrics()) + fontMetrics().height();
    setGridSize({width, people ? width + captions : width});
    QListView::resizeEvent(event);
    verticalScrollBar()->setSingleStep(width / 5);
    Q_EMIT resized();
}

void PortraitGrid::keyPressEvent(QKeyEvent* event) {
    const QString text = event->text();
    if (!text.isEmpty() && text.front().isPrint() && !text.front().isSpace() &&
        !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier |
                                         Qt::MetaModifier)) {
        Q_EMIT typed(text);
    } else {
        QListView::keyPressEvent(event);
    }
}

void PortraitGrid::mousePressEvent(QMouseEvent* event) {
    const bool grips = kind_ == Kind::People && event->button() == Qt::LeftButton &&
                       event->modifiers() == Qt::NoModifier && indexAt(event->pos()).isValid();
    pressed_ = grips ? std::optional(event->pos()) : std::nullopt;
    dragged_.reset();
    QListView::mousePressEvent(event);
}

void PortraitGrid::mouseMoveEvent(QMouseEvent* event) {
    if (!pressed_ || !event->buttons().testFlag(Qt::LeftButton)) {
        QListView::mouseMoveEvent(event);
    } else if (dragged_ ||
               (event->pos() - *pressed_).manhattanLength() >= QApplication::startDragDistance()) {
        dragged_ = event->pos();
        viewport()->update();
    }
}

void PortraitGrid::mouseReleaseEvent(QMouseEvent* event) {
    const int target = dropRow();
    const bool wasPressed = std::exchange(pressed_, std::nullopt).has_value();
    if (std::exchange(dragged_, std::nullopt)) {
        viewport()->update();
        if (target >= 0) {
            Q_EMIT droppedOn(target);
        }
        return;
    }
    QListView::mouseReleaseEvent(event);
    if (const int row = indexAt(event->pos()).row();
        wasPressed && row >= 0 && titleRect(row).contains(event->pos())) {
        Q_EMIT titleClicked(row);
    }
}

void PortraitGrid::contextMenuEvent(QContextMenuEvent* event) {
    if (!selectionModel()->hasSelection()) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(actions());
    menu->popup(event->reason() == QContextMenuEvent::Mouse
                    ? event->globalPos()
                    : viewport()->mapToGlobal(visualRect(currentIndex()).center()));
}

} // namespace semblance::ui
