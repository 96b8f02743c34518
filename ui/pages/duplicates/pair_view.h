#pragma once

#include "ui/models/viewer_images.h"
#include "ui/models/workspace.h"
#include "ui/widgets/zoom_view.h"

#include <QLabel>
#include <QPushButton>

namespace semblance::ui {

/// Two photos side by side, with their zoom in step, and their paths in full.
class PairView : public QWidget {
public:
    explicit PairView(Workspace& workspace);

    struct Side {
        PhotoId photo = 0;
        QString remark;
    };

    void setPair(std::shared_ptr<const Catalogue> catalogue, const std::array<Side, 2>& sides);

private:
    void setZoom(const Zoom& zoom);
    void load();
    void showPictures();

    Workspace* workspace_;
    std::shared_ptr<const Catalogue> catalogue_;
    std::array<const Photo*, 2> photos_{};
    std::array<ZoomView*, 2> panes_{};
    std::array<QLabel*, 2> remarks_{};
    std::array<QLabel*, 2> facts_{};
    QPushButton* differences_;
    /// Null unless the differences are shown.
    QImage drawing_;
    Zoom zoom_;
    ViewerImages images_;
    Task comparing_;
};

} // namespace semblance::ui
