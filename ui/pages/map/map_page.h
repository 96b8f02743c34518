#pragma once

#include "ui/models/workspace.h"

#include <QCheckBox>
#include <QLabel>
#include <QStackedWidget>

namespace semblance::ui {

class MapView;
class NoticeOr;
class PhotoGrid;
struct MapScene;

/// The whole collection laid out by topic similarity, beside its legend or what is selected.
class MapPage : public QWidget {
    Q_OBJECT

public:
    explicit MapPage(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] QLayout* makeMapTools();
    /// Whether the model has any photo to lay out.
    [[nodiscard]] bool hasPhotos() const;
    /// The map is only made for someone who is looking.
    void layOutIfSeen();
    void showScene(std::shared_ptr<const MapScene> scene);
    void showSelection(const std::vector<PhotoId>& photos);
    void showRegions();
    void showResults();
    void showState();

    Workspace* workspace_;
    MapView* map_;
    QCheckBox* coloured_;
    QStackedWidget* side_;
    QLayout* legendSlot_;

    QLabel* selectionTitle_;
    PhotoGrid* selection_;
    NoticeOr* notice_;
    /// Those that the map was last asked for.
    std::shared_ptr<const Insights> insights_;
    Task layingOut_;
};

} // namespace semblance::ui
