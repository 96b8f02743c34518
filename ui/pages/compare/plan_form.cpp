#include "ui/pages/compare/plan_form.h"

#include "core/settings/choice_labels.h"
#include "core/settings/settings.h"
#include "ui/models/conversions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

namespace semblance::ui {
namespace {

QLayout* titled(const QString& title, QWidget* control, const char* name,
                const QString& help = {}) {
    control->setObjectName(name);
    control->setAccessibleName(title);
    QLayout* parts = column({paragraph(title, "strong"), control}, 4);
    if (!help.isEmpty()) {
        parts->addWidget(paragraph(help));
    }
    return parts;
}

} // namespace

QString PlanForm::rankingText(Mode mode) {
    switch (mode) {
    case Mode::Best:
        return tr("As a usual search");
    case Mode::Same:
        return tr("Same thing first");
    case Mode::Kind:
        return tr("Same kind first");
    case Mode::Topics:
        return tr("By topics alone");
    default:
        return tr("By words alone");
    }
}

PlanForm::PlanForm()
    : variants_(new QCheckBox(tr("Variants of HDLA"))),
      mode_(new QComboBox),
      seeds_(new QSpinBox),
      folds_(new QComboBox),
      truth_(new QComboBox),
      skipMissing_(new QCheckBox(tr("Skip missing photos"))) {
    variants_->setObjectName("variants");
    skipMissing_->setObjectName("skipMissing");
    for (const auto& named : modeNames) {
        mode_->addItem(rankingText(named.second), static_cast<int>(named.second));
    }
    mode_->setCurrentText(rankingText(Mode::Topics));
    seeds_->setRange(1, 10);
    folds_->addItem(tr("Not measured"), 0);
    for (const int folds : {2, 5, 10}) {
        folds_->addItem(tr("Over %Ln fold(s)", nullptr, folds), folds);
    }
    truth_->addItems({tr("Sub-folders"), tr("Holidays’ numbering")});
    truth_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QPushButton* choose = button(tr("Choose a file…"));
    connect(choose, &QPushButton::clicked, this, [this] {
        askForFile(*this, tr("Choose a table of labels, TREC qrels, or one of Oxford’s lists"), {},
                   std::bind_front(&PlanForm::chooseTruthFile, this));
    });
    skipMissing_->hide();
    QLayout* truth = titled(tr("Right answers"), truth_, "truth");
    QLabel* caution =
        paragraph(tr("Photos in one sub-folder count as right answers for each other. "
                     "That suits a folder for each subject, and not one for each day."));
    truth->addWidget(caution);
    truth->addWidget(choose);
    truth->addWidget(skipMissing_);
    setLayout(
        column({makeModelBoxes(), truth,
                titled(tr("Ranking"), mode_, "compareMode",
                       tr("This is how each model orders what it finds.")),
                titled(tr("Seeds"), seeds_, "seeds",
                       tr("Each model is trained this many times, to show how much is luck.")),
                titled(tr("Perplexity"), folds_, "folds",
                       tr("This tests how well a model predicts photos that it has not seen. It "
                          "takes much longer."))},
               14));
    connect(truth_, &QComboBox::currentIndexChanged, this, [this, caution] {
        caution->setVisible(this->truth().kind == TruthSource::Kind::SubFolders);
        skipMissing_->setVisible(this->truth().kind == TruthSource::Kind::Path);
    });
}

QLayout* PlanForm::makeModelBoxes() {
    QBoxLayout* boxes = column({label(tr("Models"), "strong")}, 6);
    for (const std::string_view name : modelNames) {
        QCheckBox* box =
            models_.emplace_back(new QCheckBox(QString::fromStdString(labelOfChoice(name))));
        box->setObjectName("compare_" + QString::fromUtf8(name));
        box->setChecked(true);
        boxes->addWidget(box);
    }
    boxes->addWidget(variants_);
    boxes->addWidget(paragraph(tr("These are HDLA without each constraint, HDLA with the paper’s "
                                  "settings, and words alone.")));
    return boxes;
}

void PlanForm::chooseTruthFile(const std::filesystem::path& file) {
    constexpr int item = static_cast<int>(TruthSource::Kind::Path);
    truthFile_ = file;
    truth_->removeItem(item);
    truth_->addItem(toText(file.filename()));
    truth_->setCurrentIndex(item);
}

TruthSource PlanForm::truth() const {
    return {static_cast<TruthSource::Kind>(truth_->currentIndex()), truthFile_,
            skipMissing_->isChecked()};
}

ComparisonPlan PlanForm::plan(const Settings& settings) const {
    ComparisonPlan plan{.query = {.mode = static_cast<Mode>(mode_->currentData().toInt())}};
    for (std::size_t kind = 0; kind < models_.size(); ++kind) {
        if (models_[kind]->isChecked()) {
            plan.contenders.push_back(contenderFor(static_cast<ModelKind>(kind), settings));
        }
    }
    if (variants_->isChecked()) {
        std::ranges::copy(studyVariants(settings), std::back_inserter(plan.contenders));
    }
    plan.seeds.resize(seeds_->value());
    std::iota(plan.seeds.begin(), plan.seeds.end(), 0);
    if (const int folds = folds_->currentData().toInt(); folds > 0) {
        plan.crossValidation = {.folds = folds};
    }
    return plan;
}

} // namespace semblance::ui
