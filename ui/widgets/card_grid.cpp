#include "ui/widgets/card_grid.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wrapped_text.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace semblance::ui {
namespace {

constexpr int cardInset = 8;
constexpr int cardFooter = 26;
constexpr int mostTitleLines = 3;

} // namespace

class CardGrid::Painter : public QStyledItemDelegate {
public:
    explicit Painter(CardGrid* grid) : QStyledItemDelegate(grid), grid_(grid) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override {
        return grid_->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus)) {
            drawHighlight(*painter, option.rect.adjusted(1, 1, -1, -1), true, 11);
        }
        const QRect inner = option.rect.adjusted(cardInset, cardInset, -cardInset, -cardInset);
        const int side = (inner.width() - 2) / 2;
        for (int n = 0; n < 4; ++n) {
            const QPoint corner = inner.topLeft() + (side + 2) * QPoint(n % 2, n / 2);
            drawTile(*painter, QRect(corner, QSize(side, side)), grid_->pictures_(index.row(), n),
                     4);
        }

        const Card& card = grid_->cards_.at(index.row());
        const QRect footer = inner.adjusted(1, inner.width() + 4, -1, 2);
        if (card.note.isEmpty()) {
            painter->setPen(colours().text);
            QRect room = footer.adjusted(0, 2, 0, cardInset);
            drawWrapped(*painter, room, card.title, grid_->titleLines_);
        } else {
            paintBesideNote(*painter, footer, card, option.font);
        }
        painter->restore();
    }

private:
    static void paintBesideNote(QPainter& painter, const QRect& footer, const Card& card,
                                const QFont& font) {
        painter.setFont(smaller(font));
        painter.setPen(colours().muted);
        painter.drawText(footer, Qt::AlignRight | Qt::AlignVCenter, card.note);
        const int room = footer.width() - painter.fontMetrics().horizontalAdvance(card.note) - 6;
        painter.setFont(font);
        painter.setPen(colours().text);
        painter.drawText(footer, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(card.title, Qt::ElideRight, room));
    }

    const CardGrid* grid_;
};

CardGrid::CardGrid(int smallestWidth, Pictures pictures)
    : smallestWidth_(smallestWidth), pictures_(std::move(pictures)) {
    QListView::setModel(&titles_);
    setItemDelegate(new Painter(this));
    setAccessibleName(tr("Topics"));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setEditTriggers(NoEditTriggers);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListView::clicked,
            [this](const QModelIndex& index) { Q_EMIT opened(index.row()); });
}

void CardGrid::setCards(std::vector<Card> cards) {
    cards_ = std::move(cards);
    if (titles_.rowCount() != std::ssize(cards_)) {
        titles_.setStringList(QStringList(std::ssize(cards_)));
    }
    for (int card = 0; card < std::ssize(cards_); ++card) {
        const auto& [title, note] = cards_[card];
        titles_.setData(titles_.index(card), note.isEmpty() ? title : title + ", " + note);
    }
    fitCards();
    viewport()->update();
}

void CardGrid::fitCards() {
    // The list wraps a row that would fill it exactly.
    const int room = viewport()->width() - 2;
    const int width = room / std::max(1, room / smallestWidth_);
    const QRect line(0, 0, width - 2 * cardInset - 2, 0);
    const int spacing = fontMetrics().lineSpacing();
    titleLines_ = 1;
    for (const auto& [title, note] : cards_) {
        if (note.isEmpty()) {
            const int height = fontMetrics().boundingRect(line, Qt::TextWordWrap, title).height();
            titleLines_ = std::clamp((height + spacing / 2) / spacing, titleLines_, mostTitleLines);
        }
    }
    setGridSize({width, width + cardFooter + (titleLines_ - 1) * wrappedLineHeight(fontMetrics())});
    if (mostRows_ && width > 0) {
        const int across = std::max(1, viewport()->width() / gridSize().width());
        const double rows = std::ceil(static_cast<double>(cards_.size()) / across);
        setFixedHeight(qRound(std::clamp(rows, 1.0, *mostRows_) * gridSize().height()) + 4);
    }
}

void CardGrid::resizeEvent(QResizeEvent* event) {
    fitCards();
    QListView::resizeEvent(event);
    verticalScrollBar()->setSingleStep(gridSize().width() / 5);
}

void CardGrid::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (currentIndex().isValid() &&
        (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)) {
        Q_EMIT opened(currentIndex().row());
    } else {
        QListView::keyPressEvent(event);
    }
}

} // namespace semblance::ui
