#include "ui/pages/compare/hashing_page.h"

#include "core/collection/collection.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"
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
    table_->setAccessibleName("Scores of each method");
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setTabKeyNavigation(false);
    table_->setShowGrid(false);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    table_->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    QBoxLayout* plots = row({}, 16);
    for (const int bits : HashingPlan().bits) {
        auto* plot = new Plot({.title = QString("Precision with %1 bits").arg(bits),
                               .xLabel = "Recall",
                               .least = {0, 0, 1, 0}});
        plot->setObjectName(QString("codes%1").arg(bits));
        plots->addWidget(plots_.emplace_back(plot), 1);
    }
    QPushButton* again = button("Compare again");
    notice_ = new NoticeOr(framed(
        column({row({Wide{paragraph("Lower imbalance and correlation mean that each bit says more.",
                                    "muted")},
                     again}),
                table_, Wide{framed(plots)}},
               10, {16, 12, 16, 8})));
    setLayout(row({Wide{notice_}}, 0));

    connect(again, &QPushButton::clicked, this, &HashingPage::startOrStop);
    connect(notice_, &NoticeOr::actionChosen, this, &HashingPage::startOrStop);
    connect(&comparing_, &Task::progressed, this, [this](const Progress& progress) {
        const QString done = progress.total > 0
                                 ? ", " + percent(static_cast<double>(progress.done) /
                                                  static_cast<double>(progress.total))
                                 : "";
        notice_->showNotice("Comparing", QString::fromStdString(progress.stage) + done, "Stop");
    });
    connect(&comparing_, &Task::failed, this, [this](const QString& why) {
        notice_->showNotice("That did not work", why, "Try again");
    });
    showInvitation();
}

void HashingPage::showInvitation() {
    notice_->showNotice("Compare HetDH with its rivals",
                        "Each method learns codes of 32 and 64 bits for your photos. A good code "
                        "finds those of the same sub-folder.",
                        "Compare");
}

void HashingPage::startOrStop() {
    if (comparing_.busy()) {
        comparing_.stop();
        showInvitation();
    } else if (const auto collection = workspace_->session.collection()) {
        notice_->showNotice("Comparing", {}, "Stop");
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
    table_->updateGeometry();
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
