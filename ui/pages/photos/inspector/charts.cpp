#include "ui/pages/photos/inspector/charts.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

namespace semblance::ui {

ActivationStrip::ActivationStrip() {
    setFixedHeight(18);
    setToolTip(tr("Each bar shows how active one topic of this layer is."));
}

void ActivationStrip::setActivations(const Vector& activations) {
    activations_.assign(activations.begin(), activations.end());
    update();
}

void ActivationStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF(0, height() - 1, width(), 1), colours().line);
    const double step = width() / static_cast<double>(activations_.size());
    for (double left = 0; const double activation : activations_) {
        painter.fillRect(QRectF(left, height() * (1 - activation), step, height() * activation),
                         colours().accent);
        left += step;
    }
}

CountsChart::CountsChart() {
    setFixedHeight(104);
    setAccessibleName(tr("How often each visual word is in the photo, and in its reconstruction"));
}

void CountsChart::setWords(std::vector<Word> words) {
    words_ = std::move(words);
    update();
}

void CountsChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setFont(smaller(font()));
    const double step = width() / static_cast<double>(wordsShown);
    const double side = std::min(step - 3, 26.0);
    const double floor = height() - side - 4;
    float most = 1;
    for (const Word& word : words_) {
        most = std::max({most, word.observed, word.expected});
    }
    const double unit = (floor - 2) / most;
    for (double left = 0; const Word& word : words_) {
        drawTile(painter, {left, height() - side, side, side}, word.patch, 3);
        painter.fillRect(QRectF(left + 1, floor, side / 2 - 1.5, -word.observed * unit),
                         colours().accent);
        painter.fillRect(
            QRectF(left + side / 2 + 0.5, floor, side / 2 - 1.5, -word.expected * unit),
            colours().contrast);
        left += step;
    }
    const int line = painter.fontMetrics().height();
    painter.setPen(colours().accent);
    painter.drawText(QRect(0, 0, width(), line), Qt::AlignRight, tr("in the photo"));
    painter.setPen(colours().contrast);
    painter.drawText(QRect(0, line, width(), line), Qt::AlignRight, tr("reconstructed"));
}

} // namespace semblance::ui
