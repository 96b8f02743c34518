#include "ui/pages/places/trip_list.h"

#include "ui/models/dates.h"
#include "ui/models/session.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

#include <QScrollBar>
#include <QStyledItemDelegate>

namespace semblance::ui {

QString daysOf(const Trip& trip) {
    return dayRangeText(trip.period.first, trip.period.end - 1);
}

class TripList::Painter : public QStyledItemDelegate {
public:
    explicit Painter(TripList* list) : QStyledItemDelegate(list), list_(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& /*index*/) const override {
        return {1, std::max(66, 3 * option.fontMetrics.height() + 12)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Trip& trip = list_->trips_.at(index.row());
        const QRect card = option.rect.adjusted(8, 1, -6, -1);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver |
                                      QStyle::State_HasFocus)) {
            drawHighlight(*painter, card, option.state.testFlag(QStyle::State_Selected), 8);
        }
        const QRect cover(card.topLeft() + QPoint(6, 6), QSize(64, card.height() - 12));
        // The first and the last photos of a trip are often of the journey.
        drawTile(*painter, cover,
                 list_->thumbnails_->find(trip.photos[trip.photos.size() / 2],
                                          cover.size() * list_->devicePixelRatio()));

        // Dates that span two years may take a second line.
        const QRect room = card.adjusted(cover.width() + 16, 0, -8, 0);
        const QString days = daysOf(trip);
        const QFontMetrics small(smaller(option.font));
        const int daysHeight = small.boundingRect(room, Qt::TextWordWrap, days).height();
        const int line = option.fontMetrics.height() + 2;
        const QRect upper(room.left(), room.center().y() - (line + daysHeight) / 2, room.width(),
                          line);
        const QString count = QString("%L1").arg(trip.photos.size());
        painter->setFont(smaller(option.font));
        painter->setPen(colours().muted);
        painter->drawText(QRect(room.left(), upper.bottom() + 1, room.width(), daysHeight),
                          Qt::TextWordWrap, days);
        painter->drawText(upper, Qt::AlignVCenter | Qt::AlignRight, count);
        QFont strong = option.font;
        strong.setWeight(QFont::DemiBold);
        painter->setFont(strong);
        painter->setPen(colours().text);
        painter->drawText(
            upper, Qt::AlignVCenter,
            painter->fontMetrics().elidedText(QString::fromStdString(trip.name), Qt::ElideRight,
                                              upper.width() - small.horizontalAdvance(count) - 8));
        painter->restore();
    }

private:
    const TripList* list_;
};

TripList::TripList(const Session& session, Thumbnails& thumbnails)
    : session_(&session), thumbnails_(&thumbnails) {
    withLook(this, "panel")->setObjectName("trips");
    setAccessibleName(tr("Trips"));
    setItemDelegate(new Painter(this));
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(&thumbnails, &Thumbnails::arrived, viewport(), qOverload<>(&QWidget::update));
    const auto tell = [this] {
        if (const Trip* trip = chosenTrip()) {
            Q_EMIT chosen(*trip);
        }
    };
    connect(this, &QListWidget::itemSelectionChanged, this, tell);
    // The map may have moved since that trip was chosen.
    connect(this, &QListWidget::itemClicked, this, tell);
    connect(this, &QListWidget::itemActivated, this, [this, tell](QListWidgetItem* item) {
        item->isSelected() ? tell() : setCurrentItem(item);
    });
}

const Trip* TripList::chosenTrip() const {
    const QModelIndexList rows = selectedIndexes();
    return rows.isEmpty() ? nullptr : &trips_.at(rows.front().row());
}

void TripList::setTrips(std::vector<Trip> trips) {
    const QSignalBlocker quiet(this);
    const Trip* before = chosenTrip();
    const Period kept = before != nullptr ? before->period : Period();
    const int offset = verticalScrollBar()->value();
    clear();
    trips_ = std::move(trips);
    for (const Trip& trip : trips_) {
        const QString words = tr("%1, %2", "a trip’s name and its days")
                                  .arg(QString::fromStdString(trip.name), daysOf(trip));
        auto* item = new QListWidgetItem(words, this);
        item->setToolTip(plainToolTip(words + '\n' + session_->countText(trip.photos)));
        if (trip.period == kept) {
            setCurrentItem(item);
        }
    }
    doItemsLayout();
    verticalScrollBar()->setValue(offset);
}

} // namespace semblance::ui
