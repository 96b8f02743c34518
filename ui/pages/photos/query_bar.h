#pragma once

#include "ui/models/workspace.h"
#include "ui/pages/photos/region_picker.h"

#include <QBoxLayout>
#include <QLabel>
#include <QShortcut>
#include <QSlider>
#include <QToolButton>

namespace semblance::ui {

/// The search field, and under it the query's picture and all that refines it.
class QueryBar : public QWidget {
    Q_OBJECT

public:
    explicit QueryBar(Workspace& workspace);

Q_SIGNALS:
    void pictureClicked();
    void fieldLeft();

private:
    [[nodiscard]] QWidget* makeFieldRow();
    [[nodiscard]] QWidget* makeEditor();
    void showQuery();
    void showPicture();
    void showChips(const Query& query);
    void addChip(const QString& text, bool wanted, std::function<QImage()> picture,
                 const std::function<void(Query&)>& removal);

    Workspace* workspace_;
    QToolButton* back_;
    QToolButton* forward_;
    RegionPicker* picture_;
    QSlider* slider_;
    QBoxLayout* chips_;
    QLabel* hint_;
    /// What only a query with a picture has.
    QWidget* pictureControls_ = nullptr;
    QShortcut* escape_;
    QWidget* editor_;
    QToolButton* sketching_;
    QWidget* pad_;
    /// The one that the chips were made for.
    Query chipped_;
};

} // namespace semblance::ui
