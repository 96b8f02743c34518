#pragma once

#include "ui/models/workspace.h"

#include <QStackedWidget>

namespace semblance::ui {

class FaceOffer;
class LookalikeStrip;
class PeopleOverview;
class PersonView;
class PortraitCache;

/// The offer to look for faces, or else the people in the photos and the faces of one of them.
class PeoplePage : public QWidget {
    Q_OBJECT

public:
    explicit PeoplePage(Workspace& workspace);

    /// Shows the faces of the one with that PersonId.
    void open(std::int64_t person);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showView(QWidget* view);
    void closePerson();
    void review();
    void askToTurnOff();
    void forget();

    Workspace* workspace_;
    PortraitCache* portraits_;
    FaceOffer* offer_;
    FaceOffer* missingWeights_;
    PeopleOverview* overview_;
    PersonView* person_;
    LookalikeStrip* lookalikes_;
    QStackedWidget* views_;
};

} // namespace semblance::ui
