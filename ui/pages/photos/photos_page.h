#pragma once

#include "ui/models/workspace.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSplitter>
#include <QToolButton>

namespace semblance::ui {

class Inspector;
class NoticeOr;
class PhotoGrid;

/// All photos, or the results of the query, between the folder tree and the inspector.
class PhotosPage : public QSplitter {
    Q_OBJECT

public:
    explicit PhotosPage(Workspace& workspace);

    [[nodiscard]] PhotoGrid& grid() const { return *grid_; }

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
    void showState();

    Workspace* workspace_;
    QWidget* folders_;
    PhotoGrid* grid_;
    NoticeOr* notice_;
    Inspector* inspector_;
    QLineEdit* nameFilter_;
    QComboBox* order_;
    QToolButton* stacking_;
    std::set<PhotoId> unstacked_;
    /// What the grid shows; null at first.
    std::shared_ptr<const Results> shown_;
    Task listing_;
};

} // namespace semblance::ui
