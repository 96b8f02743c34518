#include "ui/shell/viewer/face_commands.h"

#include "ui/models/workspace.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/person_name_field.h"

#include <QShortcut>

namespace semblance::ui {
namespace {

constexpr auto outlinesKey = "outline_faces";

} // namespace

FaceCommands::FaceCommands(Workspace& workspace, QWidget& viewer,
                           std::function<FacePane&()> activePane)
    : QObject(&viewer),
      workspace_(&workspace),
      actions_(workspace),
      viewer_(&viewer),
      activePane_(std::move(activePane)),
      outlines_(iconButton("face", tr("Outline the faces (P)"))),
      mark_(viewer.addAction(tr("Mark a missed face"), Qt::Key_M, this, [this] {
          if (facesAreOn()) {
              activePane_().showsPhoto()
                  ? activePane_().beginMarking()
                  : Q_EMIT workspace_->message(tr("A face can be marked only on the picture that "
                                                  "stands for this video, before it is played."));
          }
      })) {
    mark_->setShortcutVisibleInContextMenu(true);
    outlines_->setObjectName("outlineFaces");
    outlines_->setCheckable(true);
    outlines_->setChecked(workspace.preferences->value(outlinesKey).toBool());
    outlines_->hide();
    connect(outlines_, &QToolButton::toggled, this,
            [this](bool on) { workspace_->preferences->set(outlinesKey, on); });
    connect(&workspace.session, &Session::catalogueChanged, this,
            [this] { outlines_->setVisible(actions_.current()->areSought()); });
    new QShortcut(Qt::Key_P, &viewer, this, [this] {
        if (facesAreOn()) {
            outlines_->toggle();
        }
    });
    new QShortcut(Qt::SHIFT | Qt::Key_P, &viewer, this, [this] {
        if (facesAreOn()) {
            QMenu* menu = newMenu();
            fill(*menu, std::nullopt);
            menu->popup(activePane_().mapToGlobal(QPoint(12, 12)));
        }
    });
}

bool FaceCommands::facesAreOn() const {
    const bool on = actions_.current()->areSought();
    if (!on) {
        Q_EMIT workspace_->message(
            tr("Semblance is not looking for faces. You can turn that on in the People page."));
    }
    return on;
}

QMenu* FaceCommands::newMenu() const {
    auto* menu = new QMenu(viewer_);
    menu->setObjectName("faceMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

void FaceCommands::serve(FacePane& pane) {
    pane.setOutlinesAll(outlines_->isChecked());
    connect(outlines_, &QToolButton::toggled, &pane, &FacePane::setOutlinesAll);
    connect(&pane, &FacePane::faceClicked, this,
            [this, &pane](const FacePlace& face) { onClicked(pane, face); });
    connect(&pane, &FacePane::marked, this, [this](const FacePlace& face) {
        askWhoItIs(*viewer_, tr("Whose face is this? You may leave the name out."),
                   *actions_.current(), std::bind_front(&PeopleActions::mark, actions_, face),
                   true);
    });
}

void FaceCommands::onClicked(FacePane& pane, const FacePlace& place) {
    const std::shared_ptr<const People> people = actions_.current();
    const SeenFace* face = people->find(place);
    const Person* person = face != nullptr ? people->find(face->person) : nullptr;
    if (person != nullptr && !person->name.empty()) {
        actions_.showPhotos(*person);
    } else if (face != nullptr) {
        QMenu* menu = newMenu();
        fillFor(*menu, *face);
        connect(menu, &QMenu::aboutToHide, &pane, [&pane] { pane.pointOut(std::nullopt); });
        const QRect box = pane.rectOf(face->box).toRect() & pane.rect();
        menu->popup(pane.mapToGlobal(box.bottomLeft() + QPoint(0, 4)));
    }
}

void FaceCommands::fill(QMenu& menu, std::optional<QPoint> point) {
    const std::shared_ptr<const People> people = actions_.current();
    if (!people->areSought()) {
        return;
    }
    FacePane* pane = &activePane_();
    connect(&menu, &QMenu::aboutToHide, pane, [pane] { pane->pointOut(std::nullopt); });
    if (const SeenFace* face = point ? pane->faceAt(pane->mapFromGlobal(*point)) : nullptr) {
        fillFor(menu, *face);
    } else {
        // A crowd would push the photo's own commands out of the menu.
        QMenu* list = point && pane->faces().size() > 4 ? menu.addMenu(tr("Faces")) : &menu;
        for (const SeenFace* each : pane->faces()) {
            const Person* person = people->find(each->person);
            QMenu* own = list->addMenu(person != nullptr && !person->name.empty()
                                           ? plainCaption(nameOf(*person))
                                           : tr("Somebody without a name"));
            fillFor(*own, *each);
            connect(own->menuAction(), &QAction::hovered, pane,
                    [pane, place = FacePlace{each->photo, each->box}] { pane->pointOut(place); });
        }
        menu.addAction(mark_);
    }
    menu.addSeparator();
}

void FaceCommands::fillFor(QMenu& menu, const SeenFace& face) {
    // The commands keep these people, which `face` and `person` point into.
    const std::shared_ptr<const People> people = actions_.current();
    const Person* person = people->find(face.person);
    if (person == nullptr) {
        return;
    }
    const auto add = [&](const QString& text, const std::function<void()>& run) {
        menu.addAction(plainCaption(text), this, [people, run] { run(); });
    };
    const FacePlace place{face.photo, face.box};
    const QString name = nameOf(*person);
    if (name.isEmpty()) {
        add(tr("Name this person…"), [=, this] { askForName(*person); });
        add(tr("Find this face"), [=, this] { actions_.searchFor(place); });
    } else {
        add(tr("Show photos of %1").arg(name), [=, this] { actions_.showPhotos(*person); });
        add(tr("Show photos of only %1").arg(name),
            [=, this] { actions_.showPhotos(*person, true); });
    }
    add(tr("Show all their faces"), [=, this] { Q_EMIT workspace_->personRequested(person->id); });
    menu.addSeparator();
    if (!name.isEmpty() || person->faces.size() > 1) {
        add(name.isEmpty() ? tr("Not the same as their other faces") : tr("Not %1").arg(name),
            [=, this] { actions_.reject({place}); });
    }
    if (!name.isEmpty()) {
        add(tr("This is somebody else…"), [=, this] {
            askWhoItIs(*viewer_, tr("Whose face is this?"), *people,
                       std::bind_front(&PeopleActions::move, actions_, std::vector{place}));
        });
    }
    add(tr("Not a face"), [=, this] { actions_.dismiss({place}); });
}

void FaceCommands::askForName(const Person& person) {
    askWhoItIs(*viewer_,
               person.pictures > 1 ? tr("Who is this? The name goes on all %Ln photo(s) of them.",
                                        nullptr, static_cast<int>(person.pictures))
                                   : tr("Who is this?"),
               *actions_.current(),
               std::bind_front(&PeopleActions::name, actions_, std::vector{person.id}));
}

} // namespace semblance::ui
