#pragma once

#include "ui/pages/network/network_layout.h"
#include "ui/widgets/tile_cache.h"

#include <QPainter>

namespace semblance::ui {

class Workspace;

/// What lies under each column.
enum class NetworkBand : std::uint8_t { Reconstructions, Weights };

/// All of the figure that is not the scene's own.
struct NetworkMarks {
    NetworkBand band = NetworkBand::Reconstructions;
    std::optional<UnitPlace> pointed;
    /// The photo with that unit lit; null until it is made.
    QImage lit;
    std::vector<PhotoId> results;
};

/// What is slow to paint, from the frame before.
struct NetworkCache {
    TileCache tiles;
    /// Its owner clears it when the scene, the pointed unit, the size or the look changes.
    QImage links;
};

/// The workspace gives the pictures of topics and photos.
void paintNetwork(QPainter& painter, QSizeF size, const NetworkScene& scene,
                  const NetworkMarks& marks, Workspace& workspace, NetworkCache& cache);

} // namespace semblance::ui
