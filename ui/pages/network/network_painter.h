#pragma once

#include "ui/pages/network/network_layout.h"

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

/// The workspace gives the pictures of topics and photos.
void paintNetwork(QPainter& painter, QSizeF size, const NetworkScene& scene,
                  const NetworkMarks& marks, Workspace& workspace);

} // namespace semblance::ui
