#include "ui/widgets/details/details_dialog.h"

#include "core/base/error.h"
#include "ui/async/sentence.h"
#include "ui/models/timeline.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/details/keyword_editor.h"
#include "ui/widgets/segments.h"

#include <QCompleter>
#include <QFormLayout>

namespace semblance::ui {
namespace {

struct ShiftUnit {
    const char* name;
    int most;
    std::int64_t seconds;
};

constexpr std::array<ShiftUnit, 3> shiftUnits{
    {{"shiftDays", 36'600, secondsPerDay}, {"shiftHours", 99, 3600}, {"shiftMinutes", 99, 60}}};

std::vector<const Photo*> photosCalled(const std::vector<PhotoId>& ids,
                                       const Catalogue& catalogue) {
    std::vector<const Photo*> photos(ids.size());
    std::ranges::transform(ids, photos.begin(), std::bind_front(&Catalogue::find, &catalogue));
    std::erase(photos, nullptr);
    return photos;
}

/// The first of the photos as the edit would leave it. Throws what storing the edit would.
Photo rehearsed(const PhotoEdit& edit, const std::vector<PhotoId>& ids,
                const CollectionState& collection) {
    const std::vector<const Photo*> photos = photosCalled(ids, *collection.catalogue);
    if (photos.empty()) {
        throw UsageError(QObject::tr("The photos are no longer there.").toStdString());
    }
    Picks scratch;
    for (const PhotoId id : ids) {
        scratch.marks[id] = collection.picks->marksOf(id);
    }
    edit.applyTo(scratch, photos);
    Photo first = *photos.front();
    first.corrected = std::make_shared<const Metadata>(
        scratch.marksOf(first.key.id).corrections.appliedTo(first.fileMetadata()));
    return first;
}

QString placeOutcome(const Metadata& metadata) {
    if (metadata.place.empty() && !metadata.position) {
        return QObject::tr("The place and the position will be removed.");
    }
    const QString place = placeText(metadata.place);
    return metadata.position ? place : QObject::tr("%1, with no position on the map").arg(place);
}

} // namespace

DetailsDialog::DetailsDialog(Workspace& workspace, std::vector<PhotoId> photos, QWidget* parent)
    : QDialog(parent),
      workspace_(&workspace),
      photos_(std::move(photos)),
      keywords_(new KeywordEditor),
      caption_(new QPlainTextEdit),
      noCaption_(new QCheckBox(tr("Remove all their captions"))),
      date_(new QLineEdit),
      direction_(new Segments({tr("Later"), tr("Earlier")})),
      newDate_(paragraph()),
      place_(new QLineEdit),
      noPlace_(new QCheckBox(tr("Remove all their places"))),
      newPlace_(paragraph()),
      fields_(framed(makeFields())),
      reset_(new QCheckBox(
          tr("Go back to what the file(s) (says|say)", nullptr, static_cast<int>(photos_.size())))),
      problem_(paragraph({}, "warning")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName("details");
    setWindowTitle(tr("Edit details"));
    reset_->setObjectName("resetDetails");
    problem_->setObjectName("detailsProblem");
    problem_->hide();
    QPushButton* cancel = button(tr("Cancel"));
    QPushButton* confirm = button(tr("Save"), "primary");
    confirm->setObjectName("saveDetails");
    setLayout(column(
        {column({label(tr("Details of %1")
                           .arg(PhotoList::of(workspace.session.catalogue(), photos_)->countText()),
                       "heading"),
                 paragraph(tr("Your changes are kept in the library. No file is changed."))},
                2),
         fields_, problem_, Stretch{}, row({reset_, Stretch{}, cancel, confirm})},
        14, {20, 16, 20, 16}));
    confirm->setDefault(true);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(confirm, &QPushButton::clicked, this, &DetailsDialog::save);
    connect(reset_, &QCheckBox::toggled, fields_, &QWidget::setDisabled);
    connect(noCaption_, &QCheckBox::toggled, caption_, &QWidget::setDisabled);
    connect(noPlace_, &QCheckBox::toggled, place_, &QWidget::setDisabled);
    connect(date_, &QLineEdit::textEdited, this, &DetailsDialog::preview);
    connect(place_, &QLineEdit::textChanged, this, &DetailsDialog::preview);
    connect(place_, &QLineEdit::textEdited, this, &DetailsDialog::completePlaces);
    connect(&checking_, &Task::failed, this, &DetailsDialog::showProblem);
    workspace.reportFailuresOf(loading_);

    loading_.start([ids = photos_, catalogue = workspace.session.catalogue()](
                       Job&) { return SharedDetails::of(photosCalled(ids, *catalogue)); },
                   std::bind_front(&DetailsDialog::showDetails, this));
}

QLayout* DetailsDialog::makeFields() {
    caption_->setObjectName("caption");
    caption_->setTabChangesFocus(true);
    caption_->setFixedHeight(62);
    noCaption_->setObjectName("noCaption");
    date_->setObjectName("date");
    place_->setObjectName("place");
    auto* completer = new QCompleter(&places_, place_);
    completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer->popup()->setObjectName("completions");
    place_->setCompleter(completer);

    auto* form = new QFormLayout;
    form->setContentsMargins({});
    form->setHorizontalSpacing(14);
    form->setVerticalSpacing(8);
    const auto add = [form](const QString& name, QWidget* field, QLayout* content) {
        QLabel* title = label(name, "muted");
        title->setAlignment(Qt::AlignTop);
        title->setContentsMargins(0, 5, 0, 0);
        field->setAccessibleName(name);
        form->addRow(title, content);
    };
    add(tr("Keywords"), keywords_, column({keywords_}));
    add(tr("Caption"), caption_, column({caption_, noCaption_}, 4));
    add(tr("Date"), date_, column({date_}));
    add(tr("Shift the clock"), direction_, column({makeShift(), newDate_}, 4));
    add(tr("Place"), place_, column({place_, newPlace_, noPlace_}, 4));
    return form;
}

QLayout* DetailsDialog::makeShift() {
    QBoxLayout* parts = row({}, 6);
    const std::array names{tr("Days"), tr("Hours"), tr("Minutes")};
    const std::array suffixes{tr("d", "short for days"), tr("h", "short for hours"),
                              tr("min", "short for minutes")};
    for (std::size_t i = 0; const ShiftUnit& unit : shiftUnits) {
        QSpinBox* box = shift_.at(i) = new QSpinBox;
        box->setObjectName(unit.name);
        box->setAccessibleName(names.at(i));
        box->setSuffix(" " + suffixes.at(i++));
        box->setRange(0, unit.most);
        connect(box, &QSpinBox::valueChanged, this, &DetailsDialog::preview);
        parts->addWidget(box, 1);
    }
    direction_->setObjectName("shiftDirection");
    connect(direction_, &Segments::changed, this, &DetailsDialog::preview);
    parts->addWidget(direction_);
    return parts;
}

void DetailsDialog::showDetails(const SharedDetails& details) {
    const auto textOf = [](const std::optional<std::string>& shared) {
        return QString::fromStdString(shared.value_or(""));
    };
    const QString differ = tr("They differ. Type to replace them all.");
    keywords_->setKeywords(details.keywords, std::ssize(photos_));
    caption_->setPlainText(textOf(details.caption));
    caption_->setPlaceholderText(details.caption ? "" : differ);
    noCaption_->setVisible(!details.caption);
    date_->setText(textOf(details.taken));
    date_->setPlaceholderText(details.taken ? tr("1984, June 1984 or 2019-07-14 18:30") : differ);
    place_->setText(textOf(details.place));
    place_->setPlaceholderText(details.place ? tr("Type a town, or a latitude and a longitude")
                                             : differ);
    for (QLineEdit* field : {date_, place_}) {
        constexpr int padding = 24;
        field->setMinimumWidth(fontMetrics().horizontalAdvance(field->placeholderText()) + padding);
    }
    noPlace_->setVisible(!details.place);
    reset_->setEnabled(details.areCorrected);
    // They are read back, since a field may tidy what it is given.
    firstCaption_ = caption_->toPlainText();
    firstDate_ = date_->text().trimmed();
    firstPlace_ = place_->text().trimmed();
    preview();
    keywords_->setFocus();
    open();
    loading_.start(
        [catalogue = workspace_->session.catalogue()](Job&) { return keywordsOf(*catalogue); },
        std::bind_front(&KeywordEditor::setCompletions, keywords_));
}

void DetailsDialog::completePlaces() {
    completing_.start(
        [typed = place_->text().toStdString(), catalogue = workspace_->session.catalogue()](Job&) {
            return placeCompletions(typed, *catalogue);
        },
        [this](const std::vector<std::string>& found) {
            QStringList texts(std::ssize(found));
            std::ranges::transform(found, texts.begin(), QString::fromStdString);
            places_.setStringList(texts);
            if (place_->hasFocus() && !texts.isEmpty()) {
                place_->completer()->complete();
            } else {
                place_->completer()->popup()->hide();
            }
        });
}

PhotoEdit DetailsDialog::edit() const {
    PhotoEdit change{.resets = reset_->isChecked()};
    if (change.resets) {
        return change;
    }
    keywords_->addTo(change);
    if (noCaption_->isChecked() || caption_->toPlainText() != firstCaption_) {
        change.caption = noCaption_->isChecked() ? "" : caption_->toPlainText().toStdString();
    }
    if (const QString date = date_->text().trimmed(); date != firstDate_ && !date.isEmpty()) {
        change.taken = typedCaptureTime(date.toStdString());
    }
    for (std::size_t i = 0; i < shift_.size(); ++i) {
        change.shiftSeconds += shift_.at(i)->value() * shiftUnits.at(i).seconds;
    }
    change.shiftSeconds *= direction_->current() == 1 ? -1 : 1;
    if (const QString place = place_->text().trimmed();
        noPlace_->isChecked() || place != firstPlace_) {
        change.place = noPlace_->isChecked() ? "" : place.toStdString();
    }
    return change;
}

void DetailsDialog::preview() {
    problem_->hide();
    newDate_->clear();
    newPlace_->clear();
    PhotoEdit change;
    try {
        change = edit();
    } catch (const UsageError&) {
        previewing_.stop(); // The date may be half typed. Saving says what is wrong with it.
        return;
    }
    previewing_.start(
        [change, first = photos_.front(), collection = workspace_->session.shown()](Job&) {
            return rehearsed(change, {first}, collection);
        },
        [this, change](const Photo& photo) {
            if (change.taken || change.shiftSeconds != 0) {
                newDate_->setText(photos_.size() > 1
                                      ? tr("The first one will be dated %1.").arg(dateText(photo))
                                      : dateText(photo));
            }
            if (change.place) {
                newPlace_->setText(placeOutcome(photo.metadata()));
            }
            resize(size().expandedTo(sizeHint()));
        });
}

void DetailsDialog::save() try {
    const PhotoEdit change = edit();
    if (change == PhotoEdit()) {
        accept();
        return;
    }
    // A mistake is found while the person can still mend it.
    checking_.start([change, ids = photos_, collection = workspace_->session.shown()](
                        Job&) { rehearsed(change, ids, collection); },
                    [this, change] {
                        if (isVisible()) {
                            workspace_->picks.correct(tr("editing the details"), photos_, change);
                            accept();
                        }
                    });
} catch (const UsageError& error) {
    showProblem(asSentence(error.what()));
    date_->setFocus();
}

void DetailsDialog::showProblem(const QString& problem) {
    problem_->setText(problem);
    problem_->show();
    resize(size().expandedTo(sizeHint()));
}

} // namespace semblance::ui
