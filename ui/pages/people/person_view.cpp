#include "ui/pages/people/person_view.h"

#include "ui/models/conversions.h"
#include "ui/models/workspace.h"
#include "ui/pages/people/commands.h"
#include "ui/pages/people/face_row.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/person_name_field.h"

#include <QShortcut>

namespace semblance::ui {

PersonView::PersonView(Workspace& workspace, PortraitCache& portraits)
    : workspace_(&workspace),
      actions_(workspace),
      grid_(new PortraitGrid(PortraitGrid::Kind::Faces, portraits,
                             std::bind_front(&PersonView::cardAt, this))),
      portrait_(new FaceRow(portraits, 40, 20)),
      name_(withLook(new PersonNameField, "heading")),
      count_(label({}, "muted")),
      hint_(paragraph({}, "muted")),
      alone_(button(tr("Show photos of them alone"), "quiet")),
      hide_(button({}, "quiet")) {
    grid_->setObjectName("faces");
    grid_->setAccessibleName(tr("The person’s faces"));
    name_->setObjectName("personName");
    addCommands();
    setLayout(column({makeHeader(), makeCommandRow(), Wide{framed(row({grid_}, 0, {12, 0, 0, 0}))},
                      row({hint_}, 0, {16, 6, 16, 8})},
                     0));
    setFocusProxy(grid_);

    connect(grid_, &PortraitGrid::choiceChanged, this, &PersonView::showChoice);
    connect(grid_, &PortraitGrid::opened, this, &PersonView::view);
    connect(&workspace, &Workspace::viewed, this,
            [this](const SharedPhotoList& list, int position) {
                if (grid_->hasFocus() && person_ != nullptr) {
                    returnTo(list->tiles.at(position).match.photo);
                }
            });
    // Leaving the field stores the name.
    connect(name_, &PersonNameField::left, this, &PersonView::rename);
    connect(name_, &PersonNameField::entered, grid_, qOverload<>(&QWidget::setFocus));
    connect(name_, &PersonNameField::cancelled, this, [this] {
        name_->setText(nameOf(*person_));
        grid_->setFocus();
    });
    new QShortcut(Qt::Key_F2, this, [this] {
        name_->setFocus();
        name_->selectAll();
    });
}

void PersonView::addCommands() {
    view_ = addCommand(*grid_, tr("View the photo"), {Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space},
                       [this] { view(grid_->currentIndex().row()); });
    grid_->addAction(QString())->setSeparator(true);
    reject_ = addCommand(*grid_, tr("Not this person"), {Qt::Key_Delete},
                         [this] { actions_.reject(takeChosen()); });
    move_ = addCommand(*grid_, tr("Move to…"), {Qt::Key_M}, [this] {
        const std::vector<FacePlace> faces = takeChosen();
        askWhoItIs(*this,
                   faces.size() == 1 ? tr("Whose face is this?") : tr("Whose faces are these?"),
                   *people_, std::bind_front(&PeopleActions::move, actions_, faces));
    });
    split_ = addCommand(*grid_, tr("Make a new person"), {Qt::Key_S},
                        [this] { actions_.move(takeChosen(), {}); });
    dismiss_ = addCommand(*grid_, tr("Not a face"), {Qt::SHIFT | Qt::Key_Delete},
                          [this] { actions_.dismiss(takeChosen()); });
}

QLayout* PersonView::makeHeader() {
    QToolButton* back = iconButton("left", tr("All people"), Qt::Key_Escape);
    connect(back, &QToolButton::clicked, this, &PersonView::closed);
    QAction* photos = addAction(tr("Show photos"), Qt::CTRL | Qt::Key_Return, this,
                                [this] { actions_.showPhotos(*person_); });
    alone_->setObjectName("showThemAlone");
    connect(alone_, &QPushButton::clicked, this, [this] { actions_.showPhotos(*person_, true); });
    new QShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_Return, alone_, [this] { alone_->click(); });
    hide_->setObjectName("hidePerson");
    connect(hide_, &QPushButton::clicked, this,
            [this] { actions_.hide({person_->id}, !person_->isHidden); });
    return row({back, portrait_, Wide{name_}, count_, 8, alone_,
                buttonFor(photos, "showPersonsPhotos", "primary")},
               6, {8, 8, 16, 0});
}

QLayout* PersonView::makeCommandRow() {
    return row({buttonFor(reject_, "rejectFaces"), buttonFor(move_, "moveFaces"),
                buttonFor(split_, "splitFaces"), buttonFor(dismiss_, "dismissFaces"), Stretch{},
                hide_},
               6, {16, 6, 16, 8});
}

PortraitGrid::Card PersonView::cardAt(int row) const {
    const SeenFace& face = *faces_.at(row);
    const Photo* photo = workspace_->session.catalogue()->find(face.photo);
    return {whereIs(face), nameOf(*person_),
            photo != nullptr ? toText(photo->file.path) : QString()};
}

void PersonView::open(PersonId person) {
    clear();
    const std::shared_ptr<const People> people = actions_.current();
    if (const Person* found = people->find(person)) {
        showPerson(people, *found);
        grid_->scrollToTop();
    }
}

void PersonView::refresh() {
    const std::shared_ptr<const People> people = actions_.current();
    const Person* found = people->find(person());
    if (const SeenFace* face = found == nullptr && anchor_ ? people->find(*anchor_) : nullptr) {
        found = people->find(face->person);
    }
    if (found != nullptr) {
        showPerson(people, *found);
    } else {
        Q_EMIT closed();
    }
}

void PersonView::clear() {
    grid_->setKeys({});
    faces_.clear();
    places_.clear();
    person_ = nullptr;
    people_.reset();
    anchor_.reset();
    name_->setText({});
    name_->offerNamesOf(People());
    portrait_->setFaces({});
}

void PersonView::showPerson(std::shared_ptr<const People> people, const Person& person) {
    const PersonId before = this->person();
    people_ = std::move(people);
    person_ = &person;
    anchor_ = *person.faces.front();
    listFaces();
    portrait_->setFaces({whereIs(*person.faces.front())});
    if (!name_->isModified()) {
        name_->offerNamesOf(*people_);
        if (name_->text() != nameOf(person)) {
            name_->setText(nameOf(person));
        }
    }
    count_->setText(tr("%Ln photo(s)", nullptr, static_cast<int>(person.pictures)));
    alone_->setVisible(!person.name.empty());
    alone_->setToolTip(plainToolTip(tr("Show photos of only %1").arg(nameOf(person))));
    hide_->setText(person.isHidden ? tr("Bring back") : tr("Hide"));
    showChoice();
    if (person.id != before) {
        Q_EMIT personChanged(person.id);
    }
}

// Each edit changes which faces are the most alike, and they would be shuffled under the pointer.
void PersonView::listFaces() {
    std::vector<std::pair<std::size_t, const SeenFace*>> placed;
    placed.reserve(person_->faces.size());
    for (const SeenFace* face : person_->faces) {
        placed.emplace_back(places_.try_emplace(keyOf(*face), places_.size()).first->second, face);
    }
    std::ranges::sort(placed);
    faces_.clear();
    std::vector<PortraitGrid::Key> keys;
    for (const auto& [place, face] : placed) {
        faces_.push_back(face);
        keys.push_back(keyOf(*face));
    }
    grid_->setKeys(std::move(keys));
}

void PersonView::showChoice() {
    const auto chosen = static_cast<int>(grid_->chosenRows().size());
    for (QAction* command : {reject_, move_, split_, dismiss_}) {
        command->setEnabled(chosen > 0);
    }
    split_->setEnabled(chosen > 0 && chosen < grid_->count());
    hint_->setText(
        chosen > 0 ? tr("%Ln face(s) (is|are) selected.", nullptr, chosen)
                   : tr("Select any faces that are not this person’s. The least alike come last."));
}

std::vector<FacePlace> PersonView::takeChosen() {
    std::vector<FacePlace> faces;
    int staying = 0;
    for (const int row : grid_->chosenRows()) {
        faces.push_back(*faces_.at(row));
        staying += row == staying ? 1 : 0;
    }
    anchor_ =
        staying < grid_->count() ? std::optional<FacePlace>(*faces_.at(staying)) : std::nullopt;
    return faces;
}

void PersonView::rename() {
    const bool changes =
        person_ != nullptr && name_->isModified() && name_->name() != nameOf(*person_);
    name_->setModified(false);
    if (changes) {
        anchor_ = *person_->faces.front();
        actions_.name({person_->id}, name_->name());
        // The field goes back to the old name if the new one is refused.
        actions_.afterEdits(this, [this] {
            if (person_ != nullptr) {
                refresh();
            }
        });
    }
}

void PersonView::returnTo(PhotoId photo) {
    const int current = grid_->currentIndex().row();
    if (current < 0 || faces_.at(current)->photo != photo) {
        grid_->choose(
            static_cast<int>(std::ranges::find(faces_, photo, &SeenFace::photo) - faces_.begin()));
    }
}

void PersonView::view(int row) {
    if (row < 0) {
        return;
    }
    std::vector<PhotoId> photos(faces_.size());
    std::ranges::transform(faces_, photos.begin(), &SeenFace::photo);
    Q_EMIT workspace_->viewerRequested(PhotoList::of(workspace_->session.catalogue(), photos), row);
}

} // namespace semblance::ui
