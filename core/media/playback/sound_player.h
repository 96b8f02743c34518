#pragma once

#include "core/media/playback/transport.h"

#include <filesystem>

namespace semblance {

/// The life of a player's thread for sound, which sets the clock by what is heard. It returns only
/// if the sound cannot be decoded, and the video then plays without.
void playSound(const std::filesystem::path& file, Transport& transport) noexcept;

} // namespace semblance
