#include "ui/pages/tune/runs_panel.h"

#include "ui/pages/tune/settings_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QHeaderView>
#include <QLocale>

namespace semblance::ui {
namespace {

constexpr int settingsColumn = 2;

} // namespace

RunsPanel::RunsPanel(const Session& session, Tuner& tuner)
    : session_(&session),
      tuner_(&tuner),
      list_(withLook(new QTableWidget(0, 3), "panel")),
      categories_(new QCheckBox(tr("Score by sub-folders"))),
      meaning_(paragraph()) {
    list_->setObjectName("runs");
    categories_->setObjectName("categories");
    list_->setAccessibleName(tr("Runs"));
    list_->setHorizontalHeaderLabels({tr("Run"), tr("Score"), tr("Settings")});
    list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list_->setSelectionBehavior(QAbstractItemView::SelectRows);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setTabKeyNavigation(false);
    list_->setShowGrid(false);
    list_->setMinimumHeight(160);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    list_->verticalHeader()->hide();
    QHeaderView& header = *list_->horizontalHeader();
    header.setHighlightSections(false);
    header.setDefaultAlignment(Qt::AlignLeft);
    header.setSectionResizeMode(QHeaderView::ResizeToContents);
    header.setSectionResizeMode(settingsColumn, QHeaderView::Stretch);
    // While this is signalled, the header still reports the old width.
    connect(&header, &QHeaderView::sectionResized, this,
            [this](int section, int /*before*/, int width) {
                if (section == settingsColumn) {
                    fitRows(width);
                }
            });
    setLayout(column({paragraph(tr("Every change that you try is kept here as a run. Click one to "
                                   "see it, or hold Ctrl and click two to compare them.")),
                      Wide{list_}, categories_, meaning_},
                     6));

    list_->addAction(tr("Start from its settings"), this, [this] {
        if (const std::vector<Run> runs = selectedRuns(); !runs.empty()) {
            tuner_->showSettings(runs.back().settings);
        }
    });
    list_
        ->addAction(tr("Delete"), QKeySequence::Delete, this, [this] { tuner_->remove(selected_); })
        ->setShortcutContext(Qt::WidgetShortcut);
    connect(list_, &QTableWidget::itemSelectionChanged, this, [this] {
        selected_.clear();
        for (const QModelIndex& index : list_->selectionModel()->selectedRows()) {
            selected_.push_back(index.data(Qt::UserRole).toLongLong());
        }
        Q_EMIT selectionChanged();
    });
    connect(categories_, &QCheckBox::clicked, this,
            [this](bool on) { tuner_->setMetric(on ? RunMetric::Categories : RunMetric::Kin); });
    connect(&tuner, &Tuner::runsChanged, this, &RunsPanel::showRuns);
    showRuns();
}

std::vector<Run> RunsPanel::selectedRuns() const {
    std::vector<Run> runs;
    std::ranges::copy_if(tuner_->runs(), std::back_inserter(runs), [this](const Run& run) {
        return std::ranges::count(selected_, run.id) > 0;
    });
    return runs;
}

void RunsPanel::selectOnly(std::optional<RunId> run) {
    if (const std::vector<RunId> wanted(run ? 1 : 0, run.value_or(0)); wanted != selected_) {
        selected_ = wanted;
        showRuns();
    }
}

bool RunsPanel::isInUse(const Run& run) const {
    return session_->snapshot() && run.model == session_->snapshot()->model.id;
}

void RunsPanel::showRun(int line, const Run& run) {
    const std::optional<double> score = run.score(tuner_->metric());
    QStringList about = unusualSettings(run.settings, *session_->snapshot()->settings);
    QBrush ink;
    if (isInUse(run)) {
        about.prepend(tr("In use"));
        ink = colours().accent;
    } else if (run.fault) {
        about.prepend(tr("Failed"));
        ink = colours().warning;
    }
    for (int place = 0;
         const QString& text :
         {QString::number(run.id), score ? QLocale().toString(*score, 'f', 3) : QString("–"),
          about.join('\n')}) {
        auto* item = new QTableWidgetItem(text);
        item->setData(Qt::UserRole, qlonglong{run.id});
        item->setForeground(ink);
        list_->setItem(line, place++, item);
        item->setSelected(std::ranges::count(selected_, run.id) > 0);
    }
}

void RunsPanel::fitRows(int width) {
    constexpr QSize margins(12, 10);
    const QRect room(0, 0, width - margins.width(), 0);
    for (int line = 0; line < list_->rowCount(); ++line) {
        if (const QTableWidgetItem* about = list_->item(line, settingsColumn)) {
            const QRect text =
                list_->fontMetrics().boundingRect(room, Qt::TextWordWrap, about->text());
            list_->setRowHeight(line, text.height() + margins.height());
        }
    }
}

void RunsPanel::showRuns() {
    const bool byFolders = tuner_->metric() == RunMetric::Categories;
    const QSignalBlocker quiet(list_);
    list_->clearContents();
    list_->setRowCount(static_cast<int>(tuner_->runs().size()));
    for (int line = list_->rowCount(); const Run& run : tuner_->runs()) {
        showRun(--line, run);
    }
    fitRows(list_->columnWidth(settingsColumn));
    categories_->setChecked(byFolders);
    meaning_->setText(byFolders ? tr("The score is mAP, which says how far up a search puts photos "
                                     "of the same sub-folder. Higher is better.")
                                : tr("The score says how well the topics keep look-alike photos "
                                     "together. Higher is better."));
}

} // namespace semblance::ui
