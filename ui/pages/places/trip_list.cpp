#include "ui/pages/places/trip_list.h"

#include "ui/models/session.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

#include <QScrollBar>
#include <QStyledItemDelegate>

namespace semblance::ui {

class TripList::Painter : public QStyledItemDelegate {
public:
    explicit Painter(TripList* list) : QStyledItemDelegate(list), list_(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& /*index*/) const override {
        return {1, std::max(62, 2 * option.fontMetrics.height() + 20)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Trip& trip = list_->trips_.at(index.row());
        const QRect card = option.rect.adjusted(8, 1, -6, -1);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver |
                                      QStyle::State_HasFocus)) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(option.state.testFlag(QStyle::State_Selected)
                                  ? withAlpha(colours().accent, 0.16)
                                  : colours().raised);
            painter->drawRoundedRect(card, 8, 8);
        }
        const QRect cover(card.topLeft() + QPoint(6, 6), QSize(64, card.height() - 12));
        // The first and the last photos of a trip are often of the journey.
        drawTile(*painter, cover,
                 list_->thumbnails_->find(trip.photos[trip.photos.size() / 2],
                                          cover.size() * list_->devicePixelRatio()));

        const QRect upper(QPoint(cover.right() + 11, card.top()),
                          QPoint(card.right() - 8, card.center().y()));
        const QRect lower = upper.translated(0, upper.height() + 2);
        const auto write = [&](const QRect& rect, Qt::Alignment side, const QString& text) {
            painter->drawText(
                rect, static_cast<int>(side),
                painter->fontMetrics().elidedText(text, Qt::ElideRight, rect.width()));
        };
        const QString count = QString("%L1").arg(trip.photos.size());
        painter->setFont(smaller(option.font));
        painter->setPen(colours().muted);
        write(lower, Qt::AlignTop, QString::fromStdString(trip.period.inWords()));
        write(upper, Qt::AlignBottom | Qt::AlignRight, count);
        const int countWidth = painter->fontMetrics().horizontalAdvance(count) + 8;
        QFont strong = option.font;
        strong.setWeight(QFont::DemiBold);
        painter->setFont(strong);
        painter->setPen(colours().text);
        write(upper.adjusted(0, 0, -countWidth, 0), Qt::AlignBottom,
              QString::fromStdString(trip.name));
        painter->restore();
    }

private:
    const TripList* list_;
};

TripList::TripList(const Session& session, Thumbnails& thumbnails)
    : session_(&session), thumbnails_(&thumbnails) {
    withLook(this, "panel")->setObjectName("trips");
    setAccessibleName("Trips");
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
        const QString words = QString::fromStdString(trip.inWords());
        auto* item = new QListWidgetItem(words, this);
        item->setToolTip(plainToolTip(words + '\n' + session_->countText(std::ssize(trip.photos))));
        if (trip.period == kept) {
            setCurrentItem(item);
        }
    }
    doItemsLayout();
    verticalScrollBar()->setValue(offset);
}

} // namespace semblance::ui
