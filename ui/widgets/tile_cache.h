#pragma once

#include "ui/widgets/painting.h"

#include <map>

namespace semblance::ui {

/// Keeps a widget's tiles from one frame to the next, since scaling a picture and rounding its
/// corners costs several times as much as copying the result. It holds only the tiles in view.
class TileCache {
public:
    /// Like drawTile(), but the edges fall on whole pixels.
    void draw(QPainter& painter, const QRectF& target, const QImage& image,
              double radius = tileRadius);
    /// Forgets the tiles that were not drawn since the last call.
    void endFrame();

    [[nodiscard]] std::size_t size() const { return drawn_.size() + earlier_.size(); }

private:
    struct Key {
        qint64 image = 0;
        int width = 0;
        int height = 0;
        int radius = 0;

        friend auto operator<=>(const Key&, const Key&) = default;
    };

    std::map<Key, QImage> drawn_;
    std::map<Key, QImage> earlier_;
};

} // namespace semblance::ui
