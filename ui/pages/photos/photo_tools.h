#pragma once

#include "ui/models/workspace.h"

#include <QCheckBox>
#include <QComboBox>
#include <QToolButton>

namespace semblance::ui {

class PhotoGrid;

/// The row above the photos, which filters, orders, plays and exports them.
class PhotoTools : public QWidget {
    Q_OBJECT

public:
    PhotoTools(Workspace& workspace, PhotoGrid& grid);

    /// Ranked results have no other order.
    void setRanked(bool ranked);
    [[nodiscard]] bool wantsInspector() const { return inspector_->isChecked(); }

Q_SIGNALS:
    void stackingChanged();
    void inspectorToggled();

private:
    /// A switch that stays as the person left it.
    void remember(QAbstractButton& toggle, const QString& key, bool atFirst);
    void fillOrder();
    [[nodiscard]] QWidget* makeSelectionCount();
    [[nodiscard]] QWidget* makeSaveButton();
    [[nodiscard]] QWidget* makeSlideshowButton();
    [[nodiscard]] QWidget* makeExportButton();
    [[nodiscard]] QWidget* makeViewButton();
    [[nodiscard]] QWidget* makeSizeSlider();
    /// The selection if it holds several photos, and else the whole list.
    [[nodiscard]] SharedPhotoList photosMeant() const;
    void showQuery();

    Workspace* workspace_;
    PhotoGrid* grid_;
    QComboBox* order_;
    QCheckBox* stacking_;
    QToolButton* inspector_;
};

} // namespace semblance::ui
