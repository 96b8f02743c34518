#pragma once

#include "ui/models/workspace.h"
#include "ui/widgets/grid/photo_grid.h"

#include <QComboBox>
#include <QSplitter>
#include <QToolButton>
#include <deque>

namespace semblance::ui {

class Inspector;
class NoticeOr;

/// All photos, or the results of the query, between the folder tree and the inspector.
class PhotosPage : public QSplitter {
    Q_OBJECT

public:
    explicit PhotosPage(Workspace& workspace);

    [[nodiscard]] PhotoGrid& grid() const { return *grid_; }
    void returnTo(const Query& query, const GridPlace& place);

private:
    [[nodiscard]] QWidget* makeFolderPanel();
    [[nodiscard]] QLayout* makeToolRow();
    [[nodiscard]] QWidget* makeSizeSlider();
    [[nodiscard]] QWidget* makeExportButton();
    /// A button that stays as the person left it.
    [[nodiscard]] QToolButton* remembered(QToolButton* toggle, const QString& key, bool atFirst);
    [[nodiscard]] QToolButton* panelToggle(QWidget* panel, QToolButton* toggle, const QString& key);
    void showQuery();
    void relist();
    void inspectChosen();
    void showList(const std::shared_ptr<const Results>& results, SharedPhotoList photos);
    void remember(const Query& query, const GridPlace& place);
    void settle();
    [[nodiscard]] QWidget* makeSaveButton();
    void showState();

    Workspace* workspace_;
    QWidget* folders_;
    PhotoGrid* grid_;
    QWidget* scrubber_;
    NoticeOr* notice_;
    Inspector* inspector_;

    QComboBox* order_;
    QToolButton* stacking_;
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
