#include "ui/pages/photos/scrubber.h"

#include "ui/models/timeline.h"
#include "ui/widgets/grid/photo_grid.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace semblance::ui {
namespace {

constexpr int scrubberMargin = 16;

} // namespace

Scrubber::Scrubber(PhotoGrid& grid) : grid_(&grid) {
    setObjectName("scrubber");
    setAccessibleName(tr("The timeline. The up and down keys move by a month."));
    setFixedWidth(46);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    connect(grid.verticalScrollBar(), &QScrollBar::valueChanged, this,
            qOverload<>(&QWidget::update));
    connect(grid.verticalScrollBar(), &QScrollBar::rangeChanged, this,
            qOverload<>(&QWidget::update));
}

double Scrubber::heightOf(int offset) const {
    const QScrollBar& bar = *grid_->verticalScrollBar();
    return scrubberMargin +
           (height() - 2.0 * scrubberMargin) * offset / std::max(1, bar.maximum() + bar.pageStep());
}

int Scrubber::offsetAt(double y) const {
    return qRound((y - heightOf(0)) / (heightOf(1) - heightOf(0)));
}

std::ptrdiff_t Scrubber::monthAt(int offset) const {
    const auto& months = grid_->photos()->months;
    return std::max<std::ptrdiff_t>(
        0, std::ranges::upper_bound(
               months, offset, {},
               [this](const auto& month) { return grid_->offsetOf(month.first); }) -
               months.begin() - 1);
}

void Scrubber::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), colours().canvas);
    painter.setFont(smaller(font()));
    const int line = painter.fontMetrics().height();
    double lastLabel = -line;
    double lastTick = -line;
    for (int year = 0; const auto& [position, month] : grid_->photos()->months) {
        const double y = heightOf(grid_->offsetOf(position));
        if (y - lastTick >= 5) {
            painter.fillRect(QRectF(width() - 7, y, 3, 1.5), colours().line);
            lastTick = y;
        }
        if (const auto own = static_cast<int>(month.year()); own != year && y - lastLabel >= line) {
            year = own;
            lastLabel = y;
            painter.setPen(hasFocus() ? colours().text : colours().muted);
            painter.drawText(QRectF(0, y - line / 2.0, width() - 11, line), Qt::AlignRight,
                             QString::number(year));
        }
    }
    const QScrollBar& bar = *grid_->verticalScrollBar();
    const double top = heightOf(bar.value());
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours().accent);
    painter.drawRoundedRect(QRectF(width() - 8, top - 2, 5,
                                   std::max(10.0, heightOf(bar.value() + bar.pageStep()) - top)),
                            2.5, 2.5);
}

void Scrubber::mousePressEvent(QMouseEvent* event) {
    // A click goes to the start of the month, and a drag anywhere.
    if (const auto& months = grid_->photos()->months; !months.empty()) {
        grid_->verticalScrollBar()->setValue(
            grid_->offsetOf(months[monthAt(offsetAt(event->position().y()))].first));
    }
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
    const int offset = offsetAt(event->position().y());
    if (event->buttons().testFlag(Qt::LeftButton)) {
        grid_->verticalScrollBar()->setValue(offset);
    }
    if (const auto& months = grid_->photos()->months; !months.empty()) {
        QToolTip::showText(event->globalPosition().toPoint() - QPoint(130, 28),
                           monthText(months[monthAt(offset)].second), this);
    }
}

void Scrubber::leaveEvent(QEvent* /*event*/) {
    QToolTip::hideText();
}

void Scrubber::wheelEvent(QWheelEvent* event) {
    QApplication::sendEvent(grid_->verticalScrollBar(), event);
}

void Scrubber::keyPressEvent(QKeyEvent* event) {
    const auto& months = grid_->photos()->months;
    QScrollBar& bar = *grid_->verticalScrollBar();
    if (months.empty() || (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)) {
        QWidget::keyPressEvent(event);
        return;
    }
    const std::ptrdiff_t month = event->key() == Qt::Key_Up
                                     ? monthAt(bar.value() - 1)
                                     : std::min(monthAt(bar.value()) + 1, std::ssize(months) - 1);
    bar.setValue(grid_->offsetOf(months[month].first));
}

} // namespace semblance::ui
