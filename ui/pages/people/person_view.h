#pragma once

#include "ui/models/people_actions.h"
#include "ui/pages/people/portrait_grid.h"

#include <QLabel>
#include <QPushButton>

namespace semblance::ui {

class FaceRow;
class PersonNameField;

/// One person's faces, from which those that are not theirs are taken out.
class PersonView : public QWidget {
    Q_OBJECT

public:
    PersonView(Workspace& workspace, PortraitCache& portraits);

    void open(PersonId person);
    /// Follows the person into the session's people, also under another name. It says that it has
    /// closed if they are gone.
    void refresh();
    /// Lets go of all that it shows.
    void clear();
    /// Zero for nobody.
    [[nodiscard]] PersonId person() const { return person_ != nullptr ? person_->id : 0; }

Q_SIGNALS:
    void closed();
    /// It shows another, or the same one under another id.
    void personChanged(semblance::PersonId person);

private:
    void addCommands();
    [[nodiscard]] QLayout* makeHeader();
    [[nodiscard]] QLayout* makeCommandRow();
    [[nodiscard]] PortraitGrid::Card cardAt(int row) const;
    /// The selected faces, which are about to leave the person.
    [[nodiscard]] std::vector<FacePlace> takeChosen();
    void showPerson(std::shared_ptr<const People> people, const Person& person);
    void listFaces();
    void showChoice();
    void rename();
    /// Selects their face in the photo that the viewer has closed at.
    void returnTo(PhotoId photo);
    void view(int row);

    Workspace* workspace_;
    PeopleActions actions_;
    /// What `person_` points into.
    std::shared_ptr<const People> people_;
    const Person* person_ = nullptr;
    /// Theirs, in the order of `places_`: that in which each was first shown since they were
    /// opened.
    std::vector<const SeenFace*> faces_;
    std::unordered_map<PortraitGrid::Key, std::size_t> places_;
    /// A face that stays with them, and so finds them if their id changes.
    std::optional<FacePlace> anchor_;
    PortraitGrid* grid_;
    FaceRow* portrait_;
    PersonNameField* name_;
    QLabel* count_;
    QLabel* hint_;
    QPushButton* alone_;
    QPushButton* hide_;
    QAction* reject_ = nullptr;
    QAction* move_ = nullptr;
    QAction* split_ = nullptr;
    QAction* dismiss_ = nullptr;
    QAction* view_ = nullptr;
};

} // namespace semblance::ui
