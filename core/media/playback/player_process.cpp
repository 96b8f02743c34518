#include "core/media/playback/player_process.h"

namespace semblance {

void playInOwnProcesses(std::string_view) {}

bool programServesAsPlayer() {
    return false;
}

} // namespace semblance
