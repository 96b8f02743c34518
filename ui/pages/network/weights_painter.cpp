#include "ui/pages/network/weights_painter.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

#include <QLocale>

namespace semblance::ui {
namespace {

QImage cellsAsImage(const Matrix& cells) {
    QImage image(static_cast<int>(cells.cols()), static_cast<int>(cells.rows()),
                 QImage::Format_ARGB32);
    const std::array inks{colours().contrast.rgb(), colours().accent.rgb()};
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QRgb ink = inks.at(cells(y, x) < 0 ? 0 : 1);
            image.setPixel(
                x, y,
                qRgba(qRed(ink), qGreen(ink), qBlue(ink), qRound(255 * std::abs(cells(y, x)))));
        }
    }
    return image;
}

/// Nearly all weights are near zero, so the heights are logarithms.
void paintHistogram(QPainter& painter, const QRectF& area, const std::vector<Index>& counts) {
    const double tallest = std::log1p(std::ranges::max(counts));
    const double step = area.width() / static_cast<double>(counts.size());
    for (std::size_t bin = 0; bin < counts.size(); ++bin) {
        const double height = area.height() * std::log1p(counts[bin]) / tallest;
        painter.fillRect(QRectF(area.left() + step * static_cast<double>(bin),
                                area.bottom() - height, step - 1, height),
                         2 * bin < counts.size() ? colours().contrast : colours().accent);
    }
    painter.fillRect(QRectF(area.left(), area.bottom(), area.width(), 1), colours().line);
}

} // namespace

void paintWeights(QPainter& painter, const QRectF& area, const WeightSummary& weights) {
    const double line = painter.fontMetrics().height();
    const QRectF cells(area.topLeft(), QSizeF(area.width(), 0.62 * area.height()));
    painter.fillRect(cells, colours().panel);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.drawImage(cells, cellsAsImage(weights.cells));
    paintHistogram(painter, area.adjusted(0, cells.height() + 8, 0, -line - 2), weights.histogram);
    const QString reach = QLocale().toString(weights.reach, 'g', 2);
    painter.setPen(colours().muted);
    painter.drawText(area, Qt::AlignBottom | Qt::AlignLeft, "−" + reach);
    painter.drawText(area, Qt::AlignBottom | Qt::AlignHCenter, "0");
    painter.drawText(area, Qt::AlignBottom | Qt::AlignRight, reach);
}

} // namespace semblance::ui
