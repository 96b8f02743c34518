#pragma once

#include "ui/models/viewer_images.h"
#include "ui/models/workspace.h"
#include "ui/widgets/zoom_view.h"

#include <QCheckBox>
#include <QLabel>

namespace semblance::ui {

/// Two photos side by side, with their zoom in step, and their paths in full.
class PairView : public QWidget {
    Q_OBJECT

public:
    explicit PairView(Workspace& workspace);

    struct Side {
        PhotoId photo = 0;
        QString remark;
    };

    void setPair(std::shared_ptr<const Catalogue> catalogue, const std::array<Side, 2>& sides);
    /// Shows whether the second photo is ticked.
    void setTicked(bool ticked) { tick_->setChecked(ticked); }

Q_SIGNALS:
    void closed();
    void tickToggled();
    /// The next pair is wanted, or for -1 the one before.
    void stepped(int direction);

private:
    [[nodiscard]] QLayout* makeHeader();
    void setZoom(const Zoom& zoom);
    void load();
    void showPictures();

    Workspace* workspace_;
    std::shared_ptr<const Catalogue> catalogue_;
    std::array<const Photo*, 2> photos_{};
    std::array<ZoomView*, 2> panes_{};
    std::array<QLabel*, 2> remarks_{};
    std::array<QLabel*, 2> facts_{};
    QCheckBox* differences_;
    QCheckBox* tick_;
    QLabel* hint_;
    /// Null unless the differences are shown.
    QImage drawing_;
    Zoom zoom_;
    ViewerImages images_;
    Task comparing_;
};

} // namespace semblance::ui
