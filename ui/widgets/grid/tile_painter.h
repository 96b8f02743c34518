#pragma once

#include "ui/models/photo_list.h"
#include "ui/models/picks_model.h"
#include "ui/widgets/tile_cache.h"

#include <QPainter>

namespace semblance::ui {

/// The preference that puts ranks and scores on tiles.
inline constexpr auto showScoresKey = "show_scores";

/// The tick of a photo that is in the album being filled.
void paintAlbumMark(QPainter& painter, QPointF centre);

enum class TileButton : std::uint8_t { FindSimilar, Less, More, Stack };

/// One tile of a PhotoGrid in its place: how it looks, and where its buttons are.
struct TileView {
    const PhotoList::Tile* tile = nullptr;
    QRect rect;
    PhotoList::Captions captions = PhotoList::Captions::None;
    bool showsScore = false;

    void paint(QPainter& painter, TileCache& cache, const QImage& image, bool selected,
               bool focused) const;
    void paintMarks(QPainter& painter, const PicksModel& model) const;
    /// For the tile under the pointer.
    void paintButtons(QPainter& painter, QPoint pointer) const;
    [[nodiscard]] std::optional<TileButton> buttonAt(QPoint point) const;
    /// Empty if the tile has no such button.
    [[nodiscard]] QRect rectOf(TileButton button) const;
};

} // namespace semblance::ui
