#include "ui/widgets/plot.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

#include <cmath>

#include <QLocale>

namespace semblance::ui {
namespace {

/// Round numbers between two others, no more than about `most`.
std::vector<double> ticksBetween(double low, double high, double most) {
    const double rough = (high - low) / std::max(2.0, most);
    const double decade = std::pow(10, std::floor(std::log10(rough)));
    double step = decade;
    for (const double multiple : {2.0, 5.0, 10.0}) {
        step = step < rough ? multiple * decade : step;
    }
    std::vector<double> ticks;
    for (auto n = std::llround(std::ceil(low / step));
         static_cast<double>(n) * step <= high + step / 1e6; ++n) {
        ticks.push_back(static_cast<double>(n) * step);
    }
    return ticks;
}

} // namespace

Plot::Plot(Axes axes) : axes_(std::move(axes)) {
    setAccessibleName(axes_.title);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Plot::setSeries(std::vector<Series> series) {
    series_ = std::move(series);
    update();
}

void Plot::setReading(const QString& reading) {
    reading_ = reading;
    setAccessibleDescription(reading);
    update();
}

QRectF Plot::dataBounds() const {
    QPolygonF all;
    for (const Series& series : series_) {
        all << series.points;
    }
    QRectF bounds = all.isEmpty() ? QRectF(0, 0, 1, 1) : all.boundingRect();
    if (const QRectF& least = axes_.least; least.width() > 0) {
        bounds.setLeft(std::min(bounds.left(), least.left()));
        bounds.setRight(std::max(bounds.right(), least.right()));
    }
    if (const QRectF& least = axes_.least; least.height() > 0) {
        bounds.setTop(std::min(bounds.top(), least.top()));
        bounds.setBottom(std::max(bounds.bottom(), least.bottom()));
    }
    const double padding =
        std::max(0.04 * bounds.height(), 1e-3 * std::abs(bounds.bottom()) + 1e-4);
    return bounds.adjusted(0, -padding, bounds.width() > 0 ? 0 : 1, padding);
}

int Plot::paintHeading(QPainter& painter) const {
    QRect title;
    painter.setPen(colours().text);
    painter.drawText(rect(), Qt::TextWordWrap, axes_.title, &title);
    if (reading_.isEmpty()) {
        return title.height();
    }
    // In a narrow plot the reading goes below the title.
    const bool fitsBeside =
        title.width() + painter.fontMetrics().horizontalAdvance(reading_) + 8 <= width();
    const int drop = fitsBeside ? 0 : title.height();
    QRect reading;
    painter.setPen(colours().accent);
    painter.drawText(rect().translated(0, drop), Qt::AlignRight | Qt::TextWordWrap, reading_,
                     &reading);
    return std::max(title.height(), drop + reading.height());
}

int Plot::paintLegend(QPainter& painter, int top) const {
    const int line = painter.fontMetrics().height();
    QPoint at(0, top);
    for (const Series& series : series_) {
        if (series.name.isEmpty()) {
            continue;
        }
        const int span = painter.fontMetrics().horizontalAdvance(series.name) + 24;
        at = at.x() > 0 && at.x() + span > width() ? QPoint(0, at.y() + line) : at;
        painter.fillRect(at.x(), at.y() + line / 2 - 1, 10, 3, series.colour);
        painter.drawText(QRect(at.x() + 14, at.y(), span, line), series.name);
        at.rx() += span;
    }
    return at.y() - top + (at.x() > 0 ? line : 0);
}

void Plot::paintTicks(QPainter& painter, const QRectF& area, const QRectF& data,
                      const QTransform& toArea) const {
    const double line = painter.fontMetrics().height();
    for (const double value : ticksBetween(data.top(), data.bottom(), area.height() / 22)) {
        const double y = std::round(toArea.map(QPointF(0, value)).y());
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), withAlpha(colours().line, 0.7));
        painter.drawText(QRectF(0, y - line / 2, area.left() - 5, line), Qt::AlignRight,
                         QLocale().toString(value, 'g', 4));
    }
    const double most = axes_.xIsDoubling ? data.width() * 1.01 : area.width() / 46;
    for (const double value : ticksBetween(data.left(), data.right(), most)) {
        painter.drawText(
            QRectF(toArea.map(QPointF(value, 0)).x() - 30, area.bottom() + 2, 60, line),
            Qt::AlignHCenter,
            axes_.xIsDoubling ? "×" + QLocale().toString(std::exp2(value), 'g', 2)
                              : QLocale().toString(value));
    }
    painter.drawText(QRectF(area.left(), area.bottom() + 2 + line, area.width(), line),
                     Qt::AlignHCenter, axes_.xLabel);
}

void Plot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(smaller(font()));
    const int line = painter.fontMetrics().height();
    const int heading = paintHeading(painter);
    painter.setPen(colours().muted);
    const int top = heading + 8 + paintLegend(painter, heading + 2);
    painter.setFont(smaller(painter.font()));
    const QRectF area =
        QRectF(rect()).adjusted(36, top, -14, -(axes_.xLabel.isEmpty() ? 1 : 2) * line);
    if (std::ranges::all_of(series_, &QPolygonF::isEmpty, &Series::points)) {
        drawTile(painter, area.adjusted(-36, 0, 14, line / 2.0), {});
        return;
    }
    const QRectF data = dataBounds();
    const double across = area.width() / data.width();
    const double up = area.height() / data.height();
    const QTransform toArea(across, 0, 0, -up, area.left() - across * data.left(),
                            area.bottom() + up * data.top());
    paintTicks(painter, area, data, toArea);
    for (const Series& series : series_) {
        const QPolygonF points = toArea.map(series.points);
        painter.setPen(QPen(series.colour, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(points);
        if (series.dotted || points.size() == 1) {
            painter.setPen(QPen(series.colour, series.dotted ? 6 : 3, Qt::SolidLine, Qt::RoundCap));
            painter.drawPoints(points);
        }
    }
}

} // namespace semblance::ui
