#include "ui/pages/compare/comparison_view.h"

#include "core/base/translate.h"
#include "core/lab/study/report.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QHeaderView>
#include <QLocale>
#include <QScrollBar>

namespace semblance::ui {
namespace {

QString figureText(const std::optional<Figure>& figure, int decimals) {
    if (!figure) {
        return "–";
    }
    const QString mean = QLocale().toString(figure->mean, 'f', decimals);
    return figure->spread ? mean + " ± " + QLocale().toString(*figure->spread, 'f', decimals)
                          : mean;
}

} // namespace

ComparisonView::ComparisonView()
    : table_(new QTableWidget),
      precision_(new Plot({.title = tr("Precision against recall (higher is better)"),
                           .xLabel = tr("Recall"),
                           .least = {0, 0, 1, 0}})),
      perplexity_(new Plot({.title = tr("Perplexity, by equation 50 (lower is better)"),
                            .xLabel = tr("Training steps")})),
      completion_(new Plot({.title = tr("Completion perplexity (lower is better)"),
                            .xLabel = tr("Training steps")})),
      plots_(framed(
          column({Wide{precision_}, Wide{perplexity_}, Wide{completion_}}, 16, {8, 8, 8, 8}))) {
    table_->setObjectName("comparison");
    table_->setAccessibleName(tr("Scores of each model"));
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setTabKeyNavigation(false);
    table_->setShowGrid(false);
    table_->setCornerButtonEnabled(false);
    table_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setMinimumSectionSize(fontMetrics().horizontalAdvance("00.0000"));
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    precision_->setObjectName("precisionCurves");
    perplexity_->setObjectName("perplexityCurves");
    for (Plot* plot : {precision_, perplexity_, completion_}) {
        plot->setMinimumHeight(280);
    }
    setLayout(column({table_, Wide{plots_}}, 12));
}

void ComparisonView::fillTable(const Comparison& comparison) {
    const std::vector<TableColumn> columns = columnsOf(comparison);
    const auto item = [](std::string_view text) {
        return new QTableWidgetItem(QString::fromUtf8(text));
    };
    table_->setRowCount(static_cast<int>(comparison.standings.size()));
    table_->setColumnCount(static_cast<int>(columns.size()));
    for (int x = 0; const TableColumn& column : columns) {
        table_->setHorizontalHeaderItem(x, item(translated(column.heading)));
        table_->horizontalHeaderItem(x++)->setToolTip(
            QString::fromStdString(translated(column.meaning)));
    }
    for (int y = 0; const Standing& standing : comparison.standings) {
        table_->setVerticalHeaderItem(y, item(labelOfContender(standing.name)));
        for (int x = 0; const TableColumn& column : columns) {
            table_->setItem(
                y, x,
                new QTableWidgetItem(figureText(column.figureFor(standing), column.decimals)));
            table_->item(y, x++)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        }
        ++y;
    }
    // The page scrolls, so every row is shown. The last term leaves room for a scroll bar.
    table_->setFixedHeight(table_->horizontalHeader()->sizeHint().height() +
                           table_->verticalHeader()->length() +
                           table_->horizontalScrollBar()->sizeHint().height());
}

void ComparisonView::setComparison(const Comparison& comparison) {
    fillTable(comparison);
    std::vector<Plot::Series> precisions;
    std::vector<Plot::Series> perplexities;
    std::vector<Plot::Series> completions;
    for (int n = 0; const Standing& standing : comparison.standings) {
        const Plot::Series blank{QString::fromStdString(labelOfContender(standing.name)),
                                 seriesColour(n++)};
        precisions.push_back(blank);
        for (int tenths = 0; const double precision : precisionCurve(standing)) {
            precisions.back().points << QPointF(tenths++ / 10.0, precision);
        }
        if (const std::vector<PerplexityPoint> curve = perplexityCurve(standing); !curve.empty()) {
            perplexities.push_back(blank);
            completions.push_back(blank);
            for (const auto& [step, perplexity, completion] : curve) {
                perplexities.back().points << QPointF(step, perplexity);
                completions.back().points << QPointF(step, completion);
            }
        }
    }
    perplexity_->setVisible(!perplexities.empty());
    completion_->setVisible(!completions.empty());
    precision_->setSeries(std::move(precisions));
    perplexity_->setSeries(std::move(perplexities));
    completion_->setSeries(std::move(completions));
}

QImage ComparisonView::plotPicture() const {
    constexpr int scale = 2;
    QImage picture(plots_->size() * scale, QImage::Format_RGB32);
    picture.setDevicePixelRatio(scale);
    picture.fill(colours().canvas);
    plots_->render(&picture, {}, {}, DrawChildren);
    return picture;
}

} // namespace semblance::ui
