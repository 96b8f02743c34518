#pragma once

#include "ui/models/workspace.h"
#include "ui/widgets/grid/photo_grid.h"

#include <QSplitter>
#include <QTimer>
#include <deque>

namespace semblance::ui {

class Inspector;
class NoticeOr;
class PhotoTools;

/// All photos, or the results of the query, and the inspector while it has something to say.
class PhotosPage : public QSplitter {
    Q_OBJECT

public:
    explicit PhotosPage(Workspace& workspace);

    [[nodiscard]] PhotoGrid& grid() const { return *grid_; }
    void returnTo(const Query& query, const GridPlace& place);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showQuery();
    void relist();
    void inspectChosen();
    [[nodiscard]] bool inspectorHasNews() const;
    void placeInspector();
    void openInspectorWhenAtRest();
    void setInspectorOpen(bool open);
    void showList(const std::shared_ptr<const Results>& results, SharedPhotoList photos);
    void remember(const Query& query, const GridPlace& place);
    void settle();
    void showState();

    Workspace* workspace_;
    PhotoGrid* grid_;
    QWidget* scrubber_;
    NoticeOr* notice_;
    Inspector* inspector_;
    PhotoTools* tools_;
    QTimer inspectorDelay_;
    std::set<PhotoId> unstacked_;
    /// What the grid shows; null at first.
    std::shared_ptr<const Results> shown_;
    /// Where the person was in the last few queries, the latest first.
    std::deque<std::pair<Query, GridPlace>> places_;
    /// The query that the grid's place belongs to, while it is in force.
    std::optional<Query> settled_;
    Task listing_;
};

} // namespace semblance::ui
