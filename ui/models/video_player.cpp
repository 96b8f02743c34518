#include "ui/models/video_player.h"

#include "core/media/playback/playback.h"
#include "ui/async/background.h"
#include "ui/models/conversions.h"

#include <mutex>

namespace semblance::ui {

/// What a Playback has told since the window last looked.
struct VideoPlayer::News {
    std::optional<double> duration;
    bool hasSound = false;
    QImage frame;
    std::optional<double> second;
    bool hasEnded = false;
    std::optional<std::string> failure;
};

/// A newer frame takes the place of one that the window has not fetched, so none pile up.
struct VideoPlayer::Inbox : std::enable_shared_from_this<Inbox> {
    /// Only the window's thread touches it. It is null once the player has moved on.
    VideoPlayer* reader = nullptr;
    std::mutex mutex;
    std::optional<News> news;

    void add(const std::function<void(News&)>& write) {
        const std::scoped_lock lock(mutex);
        if (!news) {
            onWindowThread([self = shared_from_this()] { self->deliver(); });
        }
        write(news ? *news : news.emplace());
    }

    /// What waits here from before a seek would pull the bar back.
    void forgetPlace() {
        const std::scoped_lock lock(mutex);
        if (news) {
            news->second.reset();
            news->hasEnded = false;
        }
    }

    void deliver() {
        std::unique_lock lock(mutex);
        const std::optional<News> taken = std::exchange(news, std::nullopt);
        lock.unlock();
        if (reader != nullptr && taken) {
            reader->take(*taken);
        }
    }
};

VideoPlayer::VideoPlayer() = default;

VideoPlayer::~VideoPlayer() {
    stop();
}

void VideoPlayer::start() {
    failure_.clear();
    inbox_ = std::make_shared<Inbox>();
    inbox_->reader = this;
    Playback::Listener listener{
        .onOpened =
            [inbox = inbox_](double duration, bool hasSound) {
                inbox->add([=](News& news) {
                    news.duration = duration;
                    news.hasSound = hasSound;
                });
            },
        .onFrame =
            [inbox = inbox_](const Image& frame, double second) {
                inbox->add([image = toQImage(frame), second](News& news) {
                    news.frame = image;
                    news.second = second;
                });
            },
        .onEnd = [inbox = inbox_] { inbox->add([](News& news) { news.hasEnded = true; }); },
        .onFailure =
            [inbox = inbox_](const std::string& cause) {
                inbox->add([&](News& news) { news.failure = cause; });
            }};
    playback_ = std::make_unique<Playback>(file_, second_, bounds_, std::move(listener));
    playback_->setMuted(isMuted_);
}

void VideoPlayer::stop() {
    if (inbox_) {
        inbox_->reader = nullptr;
    }
    playback_.reset();
    inbox_.reset();
    isPlaying_ = isAtEnd_ = false;
    frame_ = {};
}

void VideoPlayer::load(std::filesystem::path file, double second, double duration) {
    stop();
    file_ = std::move(file);
    second_ = second;
    duration_ = duration;
    hasSound_ = true;
    failure_.clear();
    Q_EMIT changed();
}

void VideoPlayer::play() {
    if (file_.empty()) {
        return;
    }
    if (!playback_) {
        start();
    }
    if (std::exchange(isAtEnd_, false)) {
        second_ = 0;
    }
    playback_->play();
    isPlaying_ = true;
    Q_EMIT changed();
}

void VideoPlayer::pause() {
    if (std::exchange(isPlaying_, false)) {
        playback_->pause();
        Q_EMIT changed();
    }
}

void VideoPlayer::seek(double second) {
    if (file_.empty()) {
        return;
    }
    second_ = std::clamp(second, 0.0, duration_);
    isAtEnd_ = false;
    if (playback_) {
        playback_->seek(second_);
        inbox_->forgetPlace();
    } else {
        start();
    }
    Q_EMIT changed();
}

void VideoPlayer::setBounds(Size bounds) {
    if (std::exchange(bounds_, bounds) != bounds && playback_) {
        playback_->setBounds(bounds);
    }
}

void VideoPlayer::setMuted(bool muted) {
    isMuted_ = muted;
    if (playback_) {
        playback_->setMuted(muted);
    }
    Q_EMIT changed();
}

void VideoPlayer::take(const News& news) {
    if (news.duration) {
        duration_ = *news.duration > 0 ? *news.duration : duration_;
        hasSound_ = news.hasSound;
    }
    if (!news.frame.isNull()) {
        frame_ = news.frame;
    }
    // While it is paused, the place is the one that was asked for.
    if (news.second && isPlaying_) {
        second_ = *news.second;
    }
    if (news.failure) {
        stop();
        failure_ = tr("%1 cannot be played: %2")
                       .arg(toText(file_.filename()), QString::fromStdString(*news.failure));
    } else if (news.hasEnded) {
        isPlaying_ = false;
        isAtEnd_ = true;
        second_ = duration_;
        Q_EMIT ended();
    }
    Q_EMIT changed();
}

} // namespace semblance::ui
