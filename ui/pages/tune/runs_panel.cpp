#include "ui/pages/tune/runs_panel.h"

#include "ui/pages/tune/run_display.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QHeaderView>

namespace semblance::ui {

RunsPanel::RunsPanel(const Session& session, Tuner& tuner)
    : session_(&session),
      tuner_(&tuner),
      list_(withLook(new QTreeWidget, "panel")),
      categories_(new QCheckBox("My sub-folders are categories")),
      meaning_(paragraph()),
      apply_(button("Apply", "primary")),
      undo_(button("Undo")) {
    list_->setObjectName("runs");
    categories_->setObjectName("categories");
    list_->setAccessibleName("Runs");
    list_->setHeaderLabels({"Run", "Score", "Settings"});
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(2, QHeaderView::Stretch);
    apply_->setObjectName("apply");
    apply_->setToolTip("Make this run the collection's model");
    undo_->setObjectName("undo");
    undo_->setToolTip("Bring back the model before");
    setLayout(column(
        {row({label("Runs", "strong"), Stretch{}, label("Ctrl-click two to compare", "caption")}),
         Wide{list_}, row({Wide{apply_}, undo_}), 2, categories_, meaning_},
        6));

    list_->addAction("Put its settings on the form", this, [this] {
        if (const std::vector<Run> runs = selectedRuns(); !runs.empty()) {
            tuner_->showSettings(runs.back().settings);
        }
    });
    list_->addAction("Delete", QKeySequence::Delete, this, [this] { tuner_->remove(selected_); })
        ->setShortcutContext(Qt::WidgetShortcut);
    connect(list_, &QTreeWidget::itemSelectionChanged, this, [this] {
        selected_.clear();
        for (const QTreeWidgetItem* item : list_->selectedItems()) {
            selected_.push_back(item->data(0, Qt::UserRole).toLongLong());
        }
        showButtons();
        Q_EMIT selectionChanged();
    });
    connect(categories_, &QCheckBox::clicked, this,
            [this](bool on) { tuner_->setMetric(on ? RunMetric::Categories : RunMetric::Kin); });
    connect(apply_, &QPushButton::clicked, this, [this] { tuner_->apply(selectedRuns().at(0)); });
    connect(undo_, &QPushButton::clicked, &tuner, &Tuner::undo);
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

void RunsPanel::showRuns() {
    const RunMetric metric = tuner_->metric();
    const QSignalBlocker quiet(list_);
    list_->clear();
    for (const Run& run : tuner_->runs()) {
        const std::optional<double> score = run.score(metric);
        const QString unscored = run.fault ? "failed" : "–";
        auto* item = new QTreeWidgetItem(
            {QString::number(run.id), score ? QString::number(*score, 'f', 3) : unscored,
             (isInUse(run) ? "in use · " : "") + settingsText(run.settings)});
        item->setData(0, Qt::UserRole, qlonglong{run.id});
        item->setToolTip(2, plainToolTip(settingsText(run.settings).replace(' ', '\n')));
        item->setForeground(1, run.fault ? colours().warning : QBrush());
        item->setForeground(2, isInUse(run) ? colours().accent : QBrush());
        list_->insertTopLevelItem(0, item);
        item->setSelected(std::ranges::count(selected_, run.id) > 0);
    }
    categories_->setChecked(metric == RunMetric::Categories);
    meaning_->setText(
        metric == RunMetric::Categories
            ? "The score is mAP on the sampled photos: how far up a search puts "
              "those of the same sub-folder."
            : "The score says how well the topics keep chains of look-alike photos "
              "together. It needs no labels, and judges all runs by the same photos.");
    showButtons();
}

void RunsPanel::showButtons() {
    const std::vector<Run> runs = selectedRuns();
    apply_->setEnabled(runs.size() == 1 && runs.front().model && !isInUse(runs.front()));
    undo_->setEnabled(tuner_->canUndo());
}

} // namespace semblance::ui
