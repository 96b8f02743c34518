#include "ui/pages/people/people_overview.h"

#include "ui/pages/people/commands.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/person_name_field.h"
#include "ui/widgets/segments.h"

#include <QShortcut>

namespace semblance::ui {
namespace {

QStringList shelfNames(const std::array<int, 3>& counts) {
    return {PeopleOverview::tr("Familiar · %L1").arg(counts[0]),
            PeopleOverview::tr("Seen once · %L1").arg(counts[1]),
            PeopleOverview::tr("Hidden · %L1").arg(counts[2])};
}

} // namespace

PeopleOverview::PeopleOverview(Workspace& workspace, PortraitCache& portraits)
    : actions_(workspace),
      grid_(new PortraitGrid(PortraitGrid::Kind::People, portraits,
                             std::bind_front(&PeopleOverview::cardAt, this))),
      field_(new PersonNameField(grid_->viewport())),
      shelves_(new Segments(shelfNames({}))),
      search_(new QLineEdit),
      hint_(paragraph({}, "muted")) {
    grid_->setObjectName("people");
    grid_->setAccessibleName(tr("People"));
    field_->setObjectName("cardName");
    field_->setAlignment(Qt::AlignCenter);
    field_->hide();
    addCommands();
    setLayout(column({makeHeader(), Wide{grid_}, makeFooter()}, 0, {8, 0, 0, 0}));
    setFocusProxy(grid_);

    connect(shelves_, &Segments::changed, this, &PeopleOverview::showAfresh);
    connect(search_, &QLineEdit::textChanged, this, &PeopleOverview::showAfresh);
    connect(search_, &QLineEdit::returnPressed, grid_, qOverload<>(&QWidget::setFocus));
    new QShortcut(Qt::Key_Escape, this, [this] {
        search_->clear();
        grid_->setFocus();
    });
    connect(grid_, &PortraitGrid::choiceChanged, this, [this] {
        isUntouched_ = false;
        showChoice();
    });
    connect(grid_, &PortraitGrid::pressed, this, [this] { isUntouched_ = false; });
    connect(this, &PeopleOverview::opened, this, [this] { isUntouched_ = false; });
    connect(grid_, &PortraitGrid::opened, this, [this](int row) {
        // Before somebody has a name, the question is who they are, and their faces answer that.
        cardAt(row).title.isEmpty() ? Q_EMIT opened(listed_.at(row)->id) : showPhotosOf(row, false);
    });
    connect(grid_, &PortraitGrid::typed, this, &PeopleOverview::beginNaming);
    connect(grid_, &PortraitGrid::titleClicked, this, [this](int row) {
        if (cardAt(row).title.isEmpty()) {
            beginNaming();
        }
    });
    connect(grid_, &PortraitGrid::droppedOn, this, [this](int row) {
        std::vector<PersonId> people = chosen();
        people.insert(people.begin(), listed_.at(row)->id);
        grid_->choose(row);
        actions_.merge(people);
    });
    connect(grid_, &PortraitGrid::resized, this, [this] {
        if (!naming_.empty()) {
            field_->setGeometry(grid_->titleRect(leadingRow()));
        }
    });
    connect(field_, &PersonNameField::entered, this, [this] { endNaming(true, true); });
    connect(field_, &PersonNameField::cancelled, this, [this] { endNaming(false, false); });
    connect(field_, &PersonNameField::left, this,
            [this] { endNaming(!field_->name().isEmpty(), false); });
}

void PeopleOverview::addCommands() {
    open_ = addCommand(*grid_, tr("Check the faces"), {Qt::Key_Space},
                       [this] { Q_EMIT opened(listed_.at(leadingRow())->id); });
    photos_ =
        addCommand(*grid_, tr("Show photos"), {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter},
                   [this] { showPhotosOf(leadingRow(), false); });
    alone_ = addCommand(*grid_, {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_Return},
                        [this] { showPhotosOf(leadingRow(), true); });
    grid_->addAction(QString())->setSeparator(true);
    name_ = addCommand(*grid_, tr("Name"), {Qt::Key_F2}, [this] { beginNaming(); });
    merge_ = addCommand(*grid_, tr("Merge"), {Qt::CTRL | Qt::Key_M},
                        [this] { actions_.merge(chosen()); });
    hide_ = addCommand(*grid_, tr("Hide"), {Qt::Key_Delete},
                       [this] { actions_.hide(chosen(), shelf() != Shelf::Hidden); });
    for (const QAction* command : {merge_, hide_}) {
        // Their buttons take no focus, so the field would stay open.
        connect(command, &QAction::triggered, this, [this] { endNaming(false, false); });
    }
    auto* enter = new QShortcut(grid_);
    enter->setKeys({Qt::Key_Return, Qt::Key_Enter});
    enter->setContext(Qt::WidgetShortcut);
    connect(enter, &QShortcut::activated, this, [this] {
        const bool opens = open_->isEnabled() && !cardAt(leadingRow()).title.isEmpty();
        (opens ? photos_ : name_)->trigger();
    });
    review_ = addAction(tr("Review lookalikes"), Qt::CTRL | Qt::Key_L, this,
                        &PeopleOverview::reviewRequested);
}

QLayout* PeopleOverview::makeHeader() {
    shelves_->setObjectName("peopleShelves");
    search_->setObjectName("personSearch");
    search_->setPlaceholderText(tr("Find a name"));
    search_->setAccessibleName(tr("Find a name"));
    search_->setClearButtonEnabled(true);
    search_->setMaximumWidth(200);
    return column(
        {row({label(tr("People"), "heading"), Stretch{}, shelves_, search_}, 10),
         row({buttonFor(photos_, "showTheirPhotos", "primary"), buttonFor(name_, "namePeople"),
              buttonFor(open_, "checkFaces"), buttonFor(merge_, "mergePeople"),
              buttonFor(hide_, "hidePeople"), Stretch{}},
             6)},
        8, {8, 12, 16, 8});
}

QLayout* PeopleOverview::makeFooter() {
    QPushButton* turnOff = button(tr("Turn off faces…"), "quiet");
    turnOff->setObjectName("turnFacesOff");
    turnOff->setToolTip(tr("Stop looking for faces, and keep or delete what is known"));
    connect(turnOff, &QPushButton::clicked, this, &PeopleOverview::turnOffRequested);
    QPushButton* review = buttonFor(review_, "reviewLookalikes", "quiet");
    review->setToolTip(tr("Go through those who may be somebody whom you have named (Ctrl+L)"));
    return row({Wide{hint_}, review, turnOff}, 6, {8, 4, 12, 4});
}

PeopleOverview::Shelf PeopleOverview::shelf() const {
    return static_cast<Shelf>(shelves_->current());
}

PortraitGrid::Card PeopleOverview::cardAt(int row) const {
    const Person& person = *listed_.at(row);
    return {whereIs(*person.faces.front()), entered_.value(person.id, nameOf(person)),
            tr("%Ln photo(s)", nullptr, static_cast<int>(person.pictures))};
}

std::vector<PersonId> PeopleOverview::chosen() const {
    std::vector<PersonId> people;
    for (const int row : grid_->chosenRows()) {
        // Whoever has just been named has another id by the time that an edit is made.
        const QString name = entered_.value(listed_.at(row)->id);
        people.push_back(name.isEmpty() ? listed_.at(row)->id : personCalled(name.toStdString()));
    }
    return people;
}

int PeopleOverview::leadingRow() const {
    if (grid_->selectionModel()->isSelected(grid_->currentIndex())) {
        return grid_->currentIndex().row();
    }
    const std::vector<int> rows = grid_->chosenRows();
    return rows.empty() ? -1 : rows.front();
}

void PeopleOverview::showPhotosOf(int row, bool alone) {
    // A name that has just been typed is on the card before it is in `people_`.
    Person person = *listed_.at(row);
    person.name = cardAt(row).title.toStdString();
    actions_.showPhotos(person, alone);
}

// Cards that swapped as more faces are found would get each other's names.
void PeopleOverview::keepOrderOf(const std::vector<const Person*>& before) {
    std::map<PersonId, std::size_t> rows;
    for (const Person* person : before) {
        if (const SeenFace* face = people_->find(*person->faces.front())) {
            rows.emplace(face->person, rows.size());
        }
    }
    std::ranges::stable_sort(listed_, {}, [&](const Person* person) {
        const auto row = rows.find(person->id);
        return row != rows.end() ? row->second : rows.size();
    });
}

void PeopleOverview::refresh() {
    if (!naming_.empty() || unstoredNames_ > 0) {
        return;
    }
    entered_.clear();
    const std::shared_ptr<const People> earlier = std::exchange(people_, actions_.current());
    const std::vector<const Person*> before = std::exchange(listed_, {});
    const QString wanted = search_->text().simplified();
    std::array<int, 3> counts{};
    for (const Person& person : people_->all()) {
        const Shelf unhidden = person.isStranger() ? Shelf::Strangers : Shelf::Known;
        const Shelf own = person.isHidden ? Shelf::Hidden : unhidden;
        ++counts.at(static_cast<int>(own));
        if (own == shelf() &&
            (wanted.isEmpty() || nameOf(person).contains(wanted, Qt::CaseInsensitive))) {
            listed_.push_back(&person);
        }
    }
    if (!isUntouched_ && earlier && earlier->photosToGo() > 0) {
        keepOrderOf(before);
    }
    std::ranges::stable_partition(listed_, [](const Person* one) { return !one->name.empty(); });
    std::vector<PersonId> ids(listed_.size());
    std::ranges::transform(listed_, ids.begin(), &Person::id);
    // A name gives a person another id, and their best face leads to that.
    grid_->setKeys(std::move(ids), [&](int row) {
        const SeenFace* face = people_->find(*before.at(row)->faces.front());
        return face != nullptr ? face->person : 0;
    });
    if (before.empty() || isUntouched_) {
        // While the order is still settling, typing should begin with the most seen.
        grid_->choose(0, false);
        isUntouched_ = true;
    }
    grid_->setEmptyText(emptyText());
    shelves_->setChoices(shelfNames(counts));
    review_->setEnabled(
        std::ranges::any_of(people_->all(), [](const Person& one) { return !one.name.empty(); }));
    showChoice();
}

void PeopleOverview::clear() {
    endNaming(false, false);
    grid_->setKeys({});
    listed_.clear();
    people_.reset();
    field_->clear();
    field_->offerNamesOf(People());
    const QSignalBlocker quiet(search_);
    search_->clear();
    showChoice();
}

void PeopleOverview::showAfresh() {
    endNaming(!field_->name().isEmpty(), false);
    refresh();
    grid_->choose(0);
}

QString PeopleOverview::emptyText() const {
    if (!search_->text().simplified().isEmpty()) {
        return tr("Nobody here has that in their name.");
    }
    if (shelf() == Shelf::Hidden) {
        return tr(
            "Nobody is hidden. You can hide people whom you do not want to see on this page.");
    }
    if (people_->photosToGo() > 0) {
        return tr("People appear here as their faces are found.");
    }
    if (shelf() == Shelf::Strangers) {
        return tr("Nobody is in just one photo.");
    }
    return people_->all().empty() ? tr("No faces were found in these photos.")
                                  : tr("Everybody who was found is under “Seen once” or “Hidden”.");
}

void PeopleOverview::showChoice() {
    const std::vector<int> rows = grid_->chosenRows();
    const QString name = rows.size() == 1 ? nameOf(*listed_.at(rows.front())) : QString();
    open_->setEnabled(rows.size() == 1);
    photos_->setEnabled(rows.size() == 1);
    alone_->setVisible(!name.isEmpty());
    alone_->setText(tr("Show photos of only %1").arg(plainCaption(name)));
    name_->setEnabled(!rows.empty());
    name_->setText(name.isEmpty() ? tr("Name") : tr("Rename"));
    merge_->setEnabled(rows.size() > 1);
    hide_->setEnabled(!rows.empty());
    hide_->setText(shelf() == Shelf::Hidden ? tr("Bring back") : tr("Hide"));

    QString hint = name.isEmpty() ? tr("Choose a face, type a name and press Enter.")
                                  : tr("Double-click a person to see their photos.");
    if (rows.size() > 1) {
        hint =
            tr("%Ln (person is|people are) selected. If you type a name, they become one person.",
               nullptr, static_cast<int>(rows.size()));
    } else if (people_ && people_->photosToGo() > 0) {
        hint = tr("%Ln photo(s) (has|have) yet to be looked at. You can give names meanwhile.",
                  nullptr, static_cast<int>(people_->photosToGo()));
    }
    hint_->setText(listed_.empty() ? QString() : hint);
}

void PeopleOverview::beginNaming(const QString& typed) {
    const int row = leadingRow();
    if (row < 0 || !naming_.empty()) {
        return;
    }
    isUntouched_ = false;
    naming_ = chosen();
    grid_->scrollTo(grid_->model()->index(row, 0));
    field_->offerNamesOf(*actions_.current());
    field_->setGeometry(grid_->titleRect(row));
    field_->setText(cardAt(row).title);
    field_->show();
    field_->setFocus();
    field_->selectAll();
    if (!typed.isEmpty()) {
        field_->insert(typed);
    }
}

void PeopleOverview::endNaming(bool stores, bool goesOn) {
    const std::vector<PersonId> people = std::exchange(naming_, {});
    if (people.empty()) {
        return;
    }
    if (field_->hasFocus()) {
        grid_->setFocus();
    }
    field_->hide();
    const int row = leadingRow();
    const QString name = field_->name();
    const QString before = row >= 0 ? cardAt(row).title : QString();
    const bool changes = stores && (name != before || (people.size() > 1 && !name.isEmpty()));
    if (changes) {
        for (const int chosenRow : grid_->chosenRows()) {
            entered_[listed_.at(chosenRow)->id] = name;
        }
        actions_.name(people, name);
    }
    if (goesOn && before.isEmpty()) {
        chooseNextUnnamed(row);
    }
    ++unstoredNames_;
    actions_.afterEdits(this, [=, this] {
        --unstoredNames_;
        refresh();
        if (changes && !name.isEmpty()) {
            Q_EMIT named(personCalled(name.toStdString()));
        }
    });
    grid_->viewport()->update();
}

void PeopleOverview::chooseNextUnnamed(int after) {
    for (int row = after + 1; row < grid_->count(); ++row) {
        if (cardAt(row).title.isEmpty()) {
            grid_->choose(row);
            return;
        }
    }
}

} // namespace semblance::ui
