#include "ui/pages/compare/hashing_page.h"

#include "core/collection/collection.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/plot.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>

namespace semblance::ui {

HashingPage::HashingPage(Workspace& workspace) : workspace_(&workspace), table_(new QTableWidget) {
    setObjectName("hashingPage");
    table_->setObjectName("hashingTable");
    table_->setAccessibleName(tr("Scores of each method"));
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setTabKeyNavigation(false);
    table_->setShowGrid(false);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    QBoxLayout* plots = row({}, 16);
    for (const int bits : HashingPlan().bits) {
        auto* plot = new Plot({.title = tr("Precision with %1 bits").arg(bits),
                               .xLabel = tr("Recall"),
                               .least = {0, 0, 1, 0}});
        plot->setObjectName(QString("codes%1").arg(bits));
        plot->setMinimumHeight(240);
        plots->addWidget(plots_.emplace_back(plot), 1);
    }
    QPushButton* again = button(tr("Compare again"));
    QLabel* hint = paragraph(tr("A higher mAP means that the right photos come further up. Lower "
                                "imbalance and correlation mean that each bit says more."),
                             "muted");
    notice_ = new NoticeOr(scrolling(
        column({row({Wide{hint}, again}), table_, Wide{framed(plots)}}, 10, {16, 12, 16, 8})));
    QLayout* heading = pageHeading(
        tr("Compare"),
        tr("See whether HetDH’s short binary codes find your photos better than other codes do."));
    heading->setContentsMargins(16, 12, 16, 0);
    setLayout(column({heading, Wide{notice_}}, 0));

    connect(again, &QPushButton::clicked, this, &HashingPage::startOrStop);
    connect(notice_, &NoticeOr::actionChosen, this, &HashingPage::startOrStop);
    connect(&comparing_, &Task::progressed, this, [this](const Progress& progress) {
        const QString done = progress.total > 0
                                 ? ", " + percent(static_cast<double>(progress.done) /
                                                  static_cast<double>(progress.total))
                                 : "";
        notice_->showNotice(tr("Comparing"), QString::fromStdString(progress.stage) + done,
                            tr("Stop"));
    });
    connect(&comparing_, &Task::failed, this, [this](const QString& why) {
        notice_->showNotice(tr("That did not work"), why, tr("Try again"));
    });
    showInvitation();
}

void HashingPage::showInvitation() {
    notice_->showNotice(
        tr("Nothing has been compared yet"),
        tr("Each method learns codes of 32 and 64 bits for your photos. A good code "
           "finds those of the same sub-folder."),
        tr("Compare"));
}

void HashingPage::startOrStop() {
    if (comparing_.busy()) {
        comparing_.stop();
        showInvitation();
    } else if (const auto collection = workspace_->session.collection()) {
        notice_->showNotice(tr("Comparing"), {}, tr("Stop"));
        comparing_.start(
            [collection](Job& job) {
                return compareHashing(*collection, subFolderTruth(*collection->catalogue()), {},
                                      job);
            },
            std::bind_front(&HashingPage::showResults, this));
    }
}

void HashingPage::showResults(const std::vector<HashingResult>& results) {
    const auto rows = hashingTable(results);
    table_->setRowCount(static_cast<int>(results.size()));
    table_->setColumnCount(static_cast<int>(rows.front().size()));
    for (int x = 0; x < table_->columnCount(); ++x) {
        table_->setHorizontalHeaderItem(x,
                                        new QTableWidgetItem(QString::fromStdString(rows[0][x])));
        for (int y = 0; y < table_->rowCount(); ++y) {
            table_->setItem(y, x, new QTableWidgetItem(QString::fromStdString(rows[y + 1][x])));
        }
    }
    table_->setFixedHeight(table_->horizontalHeader()->sizeHint().height() +
                           table_->verticalHeader()->length());
    for (auto plot = plots_.begin(); const int bits : HashingPlan().bits) {
        std::vector<Plot::Series> curves;
        for (const HashingResult& result : results) {
            if (result.bits == bits) {
                curves.push_back({QString::fromUtf8(result.method),
                                  seriesColour(static_cast<int>(curves.size()))});
                for (int tenths = 0; const double precision : result.retrieval.precisionByRecall) {
                    curves.back().points << QPointF(tenths++ / 10.0, precision);
                }
            }
        }
        (*plot++)->setSeries(std::move(curves));
    }
    notice_->showContent();
}

} // namespace semblance::ui
