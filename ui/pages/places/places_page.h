#pragma once

#include "core/query/placed_photos.h"
#include "ui/models/workspace.h"

#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace semblance::ui {

class NoticeOr;
class PhotoGrid;
class TripList;
class WorldView;

/// The photos of the search in force on a map of the world, beside their trips and what is chosen.
class PlacesPage : public QWidget {
    Q_OBJECT

public:
    explicit PlacesPage(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] QWidget* makeTools();
    [[nodiscard]] QWidget* makeChoice();
    [[nodiscard]] QWidget* makeSide();
    /// The photos are only placed for someone who is looking.
    void placeIfSeen();
    void showPlaced(const Query& query, std::shared_ptr<const PlacedPhotos> placed);
    void showQuery();
    void showState();
    void showCluster(const PointCluster& cluster);
    void showTrip(const Trip& trip);
    void showChoice(const QString& title, const QString& note, SharedPhotoList photos);
    void clearChoice();
    /// Takes back the last thing that narrows what is shown.
    void escape();

    Workspace* workspace_;
    WorldView* world_;
    QToolButton* lasso_;
    QLabel* summary_;
    QPushButton* removeArea_;
    QPushButton* everything_;
    QPushButton* browse_;
    TripList* trips_;
    QLabel* noTrips_;
    QLabel* choiceTitle_;
    QLabel* choiceNote_;
    QPushButton* browseTrip_;
    PhotoGrid* grid_;
    QWidget* choice_;
    NoticeOr* notice_;
    /// Those that were last asked to be placed, and the query of those that are shown.
    std::weak_ptr<const Results> asked_;
    Query shown_;
    Task placing_;
    Task listing_;
};

} // namespace semblance::ui
