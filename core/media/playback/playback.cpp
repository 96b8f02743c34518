#include "core/media/playback/playback.h"

#include "core/base/causes.h"
#include "core/base/error.h"
#include "core/media/playback/player_messages.h"
#include "core/media/playback/player_process.h"
#include "core/platform/decoder_process.h"

#include <atomic>
#include <cmath>
#include <mutex>
#include <thread>

namespace semblance {
namespace {

/// A healthy process reports every second. This leaves time for a sleeping disk to spin up.
constexpr std::chrono::seconds longestSilence{20};

void wishToSeek(PlayerWishes& wishes, double second) {
    ++wishes.seeks;
    wishes.second = std::isfinite(second) ? std::max(second, 0.0) : 0;
}

} // namespace

/// Passes wishes to the process, and its reports to the listener. Its thread keeps it alive until
/// the process has ended.
class Playback::Player {
public:
    explicit Player(Listener listener)
        : listener_(std::make_shared<Listener>(std::move(listener))) {}

    template <typename Change>
    void wish(const Change& change) {
        const std::scoped_lock lock(wishesMutex_);
        change(wishes_);
    }

    void play() {
        wish([this](PlayerWishes& wishes) {
            if (wishes.seeks == endedAfterSeeks_) {
                wishToSeek(wishes, 0);
            }
            wishes.playing = true;
        });
    }

    void close() {
        closed_ = true;
        const std::scoped_lock lock(listenerMutex_);
        listener_.reset();
    }

    void run(const std::filesystem::path& file) {
        try {
            converse(file);
        } catch (const Cancelled&) {
            return;
        } catch (const std::exception& error) {
            tell(&Listener::onFailure, error.what());
        }
    }

private:
    /// Tells a process that hangs from one that works.
    class Watchdog {
    public:
        void reset() { silence_ = {}; }

        /// Throws Error once the silence is too long.
        void check() {
            const Clock::time_point now = Clock::now();
            // A long gap means that this program was suspended too.
            silence_ += std::min<Clock::duration>(now - lastCheck_, std::chrono::seconds(1));
            lastCheck_ = now;
            if (silence_ > longestSilence) {
                throw Error(
                    translate("its decoder has not answered for {} s", longestSilence.count()));
            }
        }

    private:
        using Clock = std::chrono::steady_clock;

        Clock::time_point lastCheck_ = Clock::now();
        Clock::duration silence_{};
    };

    /// Ends only by an exception.
    void converse(const std::filesystem::path& file) {
        if (!programServesAsPlayer()) {
            throw Error(translate("this program cannot play videos"));
        }
        DecoderProcess process(playerProcessName);
        Watchdog watchdog;
        bool fileIsSent = false;
        std::optional<PlayerWishes> sent;
        const auto meanwhile = [&] {
            if (closed_) {
                throw Cancelled();
            }
            watchdog.check();
            fileIsSent = fileIsSent || process.offer(asBytes(file.native()));
            const PlayerWishes wanted = wishes();
            if (fileIsSent && wanted != sent && process.offer(wanted.toBlob())) {
                sent = wanted;
            }
        };
        while (true) {
            DecoderAnswer answer = process.listen(meanwhile);
            if (const auto* end = std::get_if<DecoderEnd>(&answer)) {
                throw Error(translatedCause(end->reason));
            }
            passOn(PlayerReport::fromBlob(std::move(std::get<Bytes>(answer))));
            watchdog.reset();
        }
    }

    void passOn(PlayerReport report) {
        using enum PlayerReport::Kind;
        if (report.kind == Failure) {
            throw Error(translatedCause(asText(report.content)));
        }
        if (report.kind == Opened) {
            tell(&Listener::onOpened, report.seconds, report.hasSound);
        } else if (report.kind == Frame && report.seeks == wishes().seeks) {
            Image frame;
            frame.size = report.size;
            frame.pixels = std::move(report.content);
            tell(&Listener::onFrame, std::move(frame), report.seconds);
        } else if (report.kind == End && endAfter(report.seeks)) {
            tell(&Listener::onEnd);
        }
    }

    /// Returns false if a later seek has left that end behind.
    bool endAfter(std::int32_t seeks) {
        const std::scoped_lock lock(wishesMutex_);
        if (seeks != wishes_.seeks) {
            return false;
        }
        endedAfterSeeks_ = seeks;
        wishes_.playing = false;
        return true;
    }

    PlayerWishes wishes() {
        const std::scoped_lock lock(wishesMutex_);
        return wishes_;
    }

    template <typename Function, typename... Arguments>
    void tell(Function Listener::* function, Arguments&&... arguments) {
        const std::scoped_lock lock(listenerMutex_);
        // The call may destroy the Playback, and so needs its own hold on the listener.
        if (const std::shared_ptr<Listener> listener = listener_; listener && *listener.*function) {
            (*listener.*function)(std::forward<Arguments>(arguments)...);
        }
    }

    std::mutex wishesMutex_;
    PlayerWishes wishes_;
    std::optional<std::int32_t> endedAfterSeeks_;

    std::recursive_mutex listenerMutex_;
    std::shared_ptr<Listener> listener_;
    std::atomic<bool> closed_ = false;
};

Playback::Playback(std::filesystem::path file, double second, Size bounds, Listener listener)
    : player_(std::make_shared<Player>(std::move(listener))) {
    seek(second);
    setBounds(bounds);
    // The thread uses nothing static, so the program may exit while it runs.
    std::thread([player = player_, file = std::move(file)] { player->run(file); }).detach();
}

Playback::~Playback() {
    player_->close();
}

void Playback::play() {
    player_->play();
}

void Playback::pause() {
    player_->wish([](PlayerWishes& wishes) {
        wishes.playing = false;
        ++wishes.pauses;
    });
}

void Playback::seek(double second) {
    player_->wish([=](PlayerWishes& wishes) { wishToSeek(wishes, second); });
}

void Playback::setBounds(Size bounds) {
    player_->wish([=](PlayerWishes& wishes) {
        wishes.bounds = {std::max(bounds.width, 1), std::max(bounds.height, 1)};
    });
}

void Playback::setMuted(bool muted) {
    player_->wish([=](PlayerWishes& wishes) { wishes.muted = muted; });
}

} // namespace semblance
