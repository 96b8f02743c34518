#pragma once

#include "ui/pages/people/portrait_cache.h"

#include <QWidget>

namespace semblance::ui {

/// A few portraits side by side, as many as fit. They are only there to be looked at.
class FaceRow : public QWidget {
public:
    FaceRow(PortraitCache& portraits, int side, double radius);

    void setFaces(std::vector<FacePlace> faces);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    PortraitCache* portraits_;
    double radius_;
    std::vector<FacePlace> faces_;
};

} // namespace semblance::ui
