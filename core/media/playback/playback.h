#pragma once

#include "core/media/image.h"

#include <filesystem>
#include <functional>
#include <memory>
#include <string>

namespace semblance {

/// Plays one video, with its sound. It is decoded in a process of its own, and no call waits for
/// that or for the disk, not even the destructor.
class Playback {
public:
    /// Each is called on another thread, and never once the Playback is gone.
    struct Listener {
        /// The length in seconds, before the first frame.
        std::function<void(double duration, bool hasSound)> onOpened;
        /// An upright frame, when it is due. A pause and a seek give one too.
        std::function<void(Image frame, double second)> onFrame;
        /// It is paused then, and play() starts it from the beginning.
        std::function<void()> onEnd;
        /// The cause alone. Nothing follows it.
        std::function<void(std::string)> onFailure;
    };

    /// It starts paused, at the frame that is shown at `second`. A photo's file gives the video
    /// that is embedded in it. Frames are shrunk to fit `bounds`.
    Playback(std::filesystem::path file, double second, Size bounds, Listener listener);
    Playback(const Playback&) = delete;
    Playback& operator=(const Playback&) = delete;
    ~Playback();

    void play();
    void pause();
    /// Of several in quick succession, only the last has to be shown.
    void seek(double second);
    void setBounds(Size bounds);
    void setMuted(bool muted);

private:
    class Player;

    std::shared_ptr<Player> player_;
};

} // namespace semblance
