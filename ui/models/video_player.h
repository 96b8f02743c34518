#pragma once

#include "core/media/image.h"

#include <QImage>
#include <QObject>

#include <filesystem>
#include <memory>

namespace semblance {
class Playback;
}

namespace semblance::ui {

/// The window's side of a Playback. It starts none until it is asked to play or to seek, so
/// stepping past a video costs nothing.
class VideoPlayer : public QObject {
    Q_OBJECT

public:
    /// The preference that turns the sound of all videos off.
    static constexpr auto mutedKey = "mute_videos";

    VideoPlayer();
    ~VideoPlayer() override;

    /// Stops what was there, and stands paused at `second`. An empty path leaves nothing to play.
    void load(std::filesystem::path file, double second, double duration);
    void play();
    void pause();
    void seek(double second);
    /// In pixels, before a person's turn.
    void setBounds(Size bounds);
    void setMuted(bool muted);

    [[nodiscard]] bool isPlaying() const { return isPlaying_; }
    [[nodiscard]] bool isMuted() const { return isMuted_; }
    /// It is true until the file has shown otherwise.
    [[nodiscard]] bool hasSound() const { return hasSound_; }
    [[nodiscard]] double second() const { return second_; }
    [[nodiscard]] double duration() const { return duration_; }
    /// Null until one has been decoded, and after a failure.
    [[nodiscard]] const QImage& frame() const { return frame_; }
    /// With the file's name. Playing or seeking tries again.
    [[nodiscard]] const QString& failure() const { return failure_; }

Q_SIGNALS:
    void changed();
    void ended();

private:
    struct News;
    struct Inbox;

    void start();
    void stop();
    void take(const News& news);

    std::filesystem::path file_;
    double second_ = 0;
    double duration_ = 0;
    Size bounds_{1920, 1080};
    bool isPlaying_ = false;
    bool isAtEnd_ = false;
    bool isMuted_ = false;
    bool hasSound_ = true;
    QImage frame_;
    QString failure_;
    std::shared_ptr<Inbox> inbox_;
    std::unique_ptr<Playback> playback_;
};

} // namespace semblance::ui
