#pragma once

#include "core/query/placed_photos.h"
#include "ui/async/task.h"
#include "ui/pages/places/world_camera.h"

#include <QFont>
#include <QImage>

namespace semblance::ui {

/// The land, the water and the towns under the pins. They are drawn in the background, for a little
/// more than the view, so a frame only has to copy a picture.
class Backdrop : public QObject {
    Q_OBJECT

public:
    /// All that the picture depends on.
    struct Wish {
        WorldCamera camera;
        /// The names of towns keep clear of its pins.
        std::shared_ptr<const PlacedPhotos> photos;
        bool dark = false;
        double pixelRatio = 1;
        QFont font;
    };

    /// Has it drawn, unless what is at hand will do or another is under way.
    void want(const Wish& wish);
    /// With what is at hand, stretched if need be.
    void paint(QPainter& painter, const WorldCamera& camera, bool dark) const;
    [[nodiscard]] bool busy() const { return drawing_.busy(); }

Q_SIGNALS:
    void arrived();

private:
    struct Drawn {
        /// Its camera takes in the margin.
        Wish wish;
        QImage image;
    };

    Drawn latest_;
    /// It fills in around the latest while the view zooms.
    Drawn earlier_;
    Task drawing_;
};

} // namespace semblance::ui
