#pragma once

#include "ui/shell/viewer/face_pane.h"

#include <QCoreApplication>
#include <QMenu>
#include <QToolButton>

namespace semblance::ui {

/// What the viewer does with faces: its button and keys for them, their menus, and their clicks.
class FaceCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(FaceCommands)

public:
    /// `activePane` gives the one that keys act on.
    FaceCommands(Workspace& workspace, QWidget& viewer, std::function<FacePane&()> activePane);

    /// For the viewer's bar. It outlines all faces, and is there while faces are turned on.
    [[nodiscard]] QToolButton* outlinesButton() const { return outlines_; }
    void serve(FacePane& pane);
    /// With the commands for the face at a point of the screen, or else with a menu for each face.
    void fill(QMenu& menu, std::optional<QPoint> point);

private:
    /// Tells the person if they are not.
    [[nodiscard]] bool facesAreOn() const;
    [[nodiscard]] QMenu* newMenu() const;
    void fillFor(QMenu& menu, const SeenFace& face);
    void askForName(const Person& person);
    void onClicked(FacePane& pane, const FacePlace& place);

    Workspace* workspace_;
    PeopleActions actions_;
    QWidget* viewer_;
    std::function<FacePane&()> activePane_;
    QToolButton* outlines_;
    QAction* mark_;
};

} // namespace semblance::ui
