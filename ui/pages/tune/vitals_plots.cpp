#include "ui/pages/tune/vitals_plots.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QLocale>

namespace semblance::ui {
namespace {

struct Vital {
    const char* title = nullptr;
    const char* meaning = nullptr;
    double (*of)(const ModelVitals&) = nullptr;
    bool fromZero = true;
};

constexpr std::array<Vital, 5> vitals{
    {{QT_TRANSLATE_NOOP("VitalsPlots", "Reconstruction error"),
      QT_TRANSLATE_NOOP(
          "VitalsPlots",
          "This is the share of a photo’s words that the model misplaces. Lower is better."),
      [](const ModelVitals& v) -> double { return v.reconstructionError; }, false},
     {QT_TRANSLATE_NOOP("VitalsPlots", "Held-out perplexity"),
      QT_TRANSLATE_NOOP(
          "VitalsPlots",
          "This is how many words the model hesitates between in a new photo. Lower is better."),
      [](const ModelVitals& v) -> double { return v.perplexity; }, false},
     {QT_TRANSLATE_NOOP("VitalsPlots", "Mean activation"),
      QT_TRANSLATE_NOOP("VitalsPlots",
                        "This is how much of the layer is on in a photo. Sparsity lowers it."),
      [](const ModelVitals& v) -> double { return v.meanActivation; }},
     {QT_TRANSLATE_NOOP("VitalsPlots", "Negative weight"),
      QT_TRANSLATE_NOOP(
          "VitalsPlots",
          "This is the share of all weight that is negative. Nonnegativity lowers it."),
      [](const ModelVitals& v) -> double { return v.negativeShare; }},
     {QT_TRANSLATE_NOOP("VitalsPlots", "Dead topics"),
      QT_TRANSLATE_NOOP("VitalsPlots",
                        "These topics are the same in every photo, and so tell none apart."),
      [](const ModelVitals& v) -> double { return v.deadTopics; }}}};

} // namespace

QColor runColour(std::size_t position) {
    return position == 0 ? colours().accent : colours().contrast;
}

VitalsPlots::VitalsPlots() {
    constexpr int columns = 2;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(10);
    grid->addWidget(paragraph(tr("How the training went"), "strong"), 0, 0, 1, columns);
    for (int i = 0; const Vital& vital : vitals) {
        auto* plot =
            new Plot({.title = tr(vital.title), .least = {0, 0, 1, vital.fromZero ? 0.01 : 0}});
        plot->setObjectName(vital.title);
        plot->setToolTip(tr(vital.meaning));
        plot->setMinimumHeight(130);
        grid->addWidget(plots_.emplace_back(plot), 1 + i / columns, i % columns);
        grid->setColumnStretch(i++ % columns, 1);
    }
    grid->addWidget(
        paragraph(tr("Training runs from left to right. The layers learn one after another, so "
                     "each has its own stretch and figure. Point at a plot to see what it means.")),
        3, 1);
}

void VitalsPlots::setRuns(std::span<const RunView> runs) {
    for (std::size_t i = 0; i < vitals.size(); ++i) {
        std::vector<Plot::Series> series;
        QStringList readings;
        for (std::size_t position = 0; position < runs.size(); ++position) {
            const std::vector<CurvePoint>& curve = runs[position].run.curve;
            QStringList byLayer;
            for (int layer = -1; const CurvePoint& point : curve) {
                if (std::exchange(layer, point.layer) != point.layer) {
                    series.push_back({.colour = runColour(position), .dotted = point.step == 0});
                    byLayer.emplace_back();
                }
                const double value = vitals.at(i).of(point.vitals);
                const int layerEnd =
                    (layer + 1) * runs[position].run.settings.topics.learning.steps;
                series.back().points << QPointF(point.step == 0 ? layerEnd : point.step, value);
                byLayer.back() = QLocale().toString(value, 'f', value > 0 && value < 1 ? 2 : 0);
            }
            readings << (curve.empty() ? "–" : byLayer.join(" · "));
        }
        plots_[i]->setSeries(std::move(series));
        plots_[i]->setReading(readings.join(" / "));
    }
}

} // namespace semblance::ui
