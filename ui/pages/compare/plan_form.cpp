#include "ui/pages/compare/plan_form.h"

#include "core/settings/settings.h"
#include "ui/models/conversions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

namespace semblance::ui {
namespace {

QLayout* titled(const QString& title, QWidget* control, const char* name) {
    control->setObjectName(name);
    control->setAccessibleName(title);
    return column({label(title, "strong"), control}, 4);
}

} // namespace

PlanForm::PlanForm()
    : variants_(new QCheckBox("Variants of HDLA")),
      mode_(new QComboBox),
      seeds_(new QSpinBox),
      folds_(new QComboBox),
      truth_(new QComboBox),
      skipMissing_(new QCheckBox("Skip missing photos")) {
    variants_->setObjectName("variants");
    skipMissing_->setObjectName("skipMissing");
    for (const auto& [name, mode] : modeNames) {
        mode_->addItem(QString::fromUtf8(name), static_cast<int>(mode));
    }
    mode_->setCurrentText("topics");
    seeds_->setRange(1, 10);
    seeds_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    folds_->addItem("Not measured", 0);
    for (const int folds : {2, 5, 10}) {
        folds_->addItem(QString("%1-fold cross-validation").arg(folds), folds);
    }
    truth_->addItems({"Sub-folders", "Holidays' numbering"});
    truth_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QPushButton* choose = button("Choose a file…");
    connect(choose, &QPushButton::clicked, this, [this] {
        askForFile(*this, "Labels, TREC qrels, or any of Oxford's lists", "All files (*)",
                   std::bind_front(&PlanForm::chooseTruthFile, this));
    });
    skipMissing_->hide();
    QLayout* truth = titled("Ground truth", truth_, "truth");
    QLabel* caution = paragraph("Photos in one sub-folder count as right answers for each other. "
                                "That suits a folder for each subject, and not one for each day.");
    truth->addWidget(caution);
    truth->addWidget(choose);
    truth->addWidget(skipMissing_);
    setLayout(column({makeModelBoxes(), truth, titled("Ranking", mode_, "compareMode"),
                      titled("Seeds", seeds_, "seeds"), titled("Perplexity", folds_, "folds")},
                     14));
    connect(truth_, &QComboBox::currentIndexChanged, this, [this, caution] {
        caution->setVisible(this->truth().kind == TruthSource::Kind::SubFolders);
        skipMissing_->setVisible(this->truth().kind == TruthSource::Kind::Path);
    });
}

QLayout* PlanForm::makeModelBoxes() {
    const std::array<const char*, modelNames.size()> titles{"HDLA",
                                                            "Over-Replicated Softmax",
                                                            "Replicated Softmax",
                                                            "Rate Adapting Poisson",
                                                            "Pachinko allocation",
                                                            "Latent Dirichlet allocation"};
    QBoxLayout* boxes = column({label("Models", "strong")}, 6);
    for (std::size_t kind = 0; kind < titles.size(); ++kind) {
        QCheckBox* box = models_.emplace_back(new QCheckBox(titles.at(kind)));
        box->setObjectName("compare_" + QString::fromUtf8(modelNames.at(kind)));
        box->setChecked(true);
        boxes->addWidget(box);
    }
    boxes->addWidget(variants_);
    boxes->addWidget(paragraph("Without each constraint, the paper's settings, and plain words."));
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
