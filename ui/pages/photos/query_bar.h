#pragma once

#include "ui/models/workspace.h"
#include "ui/pages/photos/region_picker.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace semblance::ui {

/// The query, with all that refines it; or, without one, the place to drop a picture.
class QueryBar : public QWidget {
    Q_OBJECT

public:
    explicit QueryBar(Workspace& workspace);

Q_SIGNALS:
    void pictureClicked();

private:
    [[nodiscard]] QWidget* makeInvitation();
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
    QWidget* invitation_;
    QWidget* editor_;
    /// The one that the chips were made for.
    Query chipped_;
};

} // namespace semblance::ui
