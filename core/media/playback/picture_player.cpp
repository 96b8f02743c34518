#include "core/media/playback/picture_player.h"

#include "core/platform/decoder_process.h"

#include <algorithm>

namespace semblance {
namespace {

/// A frame that is later than this is dropped, if the next is due too.
constexpr double latestFrameSeconds = 0.03;
/// But a machine that cannot keep up still shows one this often.
constexpr double longestDroppingSeconds = 0.2;
/// A frame that lasts is sent again this often, so that the time that is shown moves on.
constexpr double repeatSeconds = 0.5;
constexpr double signOfLifeSeconds = 1;

double secondsSince(std::chrono::steady_clock::time_point time) {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - time).count();
}

} // namespace

PicturePlayer::PicturePlayer(VideoInput& input, Transport& transport)
    : input_(&input),
      transport_(&transport),
      frames_(input, [this] { showLife(); }),
      converter_(input.video(), FrameConverter::Purpose::Playing) {}

void PicturePlayer::run() {
    while (true) {
        showLife();
        const Transport::State state = transport_->state();
        const PlayerWishes& wishes = state.wishes;
        if (wishes.seeks != served_.seeks) {
            seek(wishes);
        } else if (state.running) {
            play();
        } else if (wishes.pauses != served_.pauses || wishes.bounds != served_.bounds) {
            show(wishes, std::max(state.second, frames_.second()));
        } else {
            transport_->wait(state, signOfLifeSeconds);
        }
    }
}

void PicturePlayer::seek(const PlayerWishes& wishes) {
    const double duration = input_->duration();
    double second = duration > 0 ? std::min(wishes.second, duration) : wishes.second;
    if (!frames_.goTo(second, [&] { return transport_->state().wishes.seeks == wishes.seeks; })) {
        return;
    }
    if (!frames_.nextSecond()) {
        second = std::min(second, frames_.endSecond());
    }
    show(wishes, second);
    transport_->arrive(wishes.seeks, second);
}

void PicturePlayer::play() {
    const std::optional<double> next = frames_.nextSecond();
    // Decoding that frame has taken time.
    const Transport::State state = transport_->state();
    if (!state.running) {
        return;
    }
    const double untilDue =
        next ? *next - showingSeconds_ - state.second : frames_.endSecond() - state.second;
    if (next && untilDue <= 0) {
        frames_.advance();
        frames_.hurry(state.second - *next);
        frameIsShown_ = false;
        if (-untilDue < latestFrameSeconds || secondsSince(lastShown_) > longestDroppingSeconds) {
            show(state.wishes, *next);
        }
    } else if (!frameIsShown_) {
        show(state.wishes, frames_.second());
    } else if (untilDue <= 0) {
        transport_->finish(served_.seeks);
        report({.kind = PlayerReport::Kind::End, .seeks = served_.seeks});
    } else if (secondsSince(lastShown_) >= repeatSeconds) {
        show(state.wishes, state.second);
    } else {
        // The sound may set the clock meanwhile.
        constexpr double longestWait = 0.05;
        transport_->wait(state, std::min(untilDue, longestWait));
    }
}

void PicturePlayer::show(const PlayerWishes& wishes, double second) {
    constexpr double longestLead = 0.05;
    const Clock::time_point start = Clock::now();
    const AVFrame& frame = frames_.frame();
    Image image = converter_.convert(frame, shrunkToFit(converter_.sizeOf(frame), wishes.bounds));
    report({.kind = PlayerReport::Kind::Frame,
            .seeks = wishes.seeks,
            .seconds = std::max(second, 0.0),
            .size = image.size,
            .content = std::move(image.pixels)});
    served_ = wishes;
    frameIsShown_ = true;
    showingSeconds_ = std::min(secondsSince(start), longestLead);
    lastShown_ = Clock::now();
}

void PicturePlayer::report(PlayerReport report) {
    DecoderProcess::tellParent(std::move(report).intoBlob());
    lastReport_ = Clock::now();
}

void PicturePlayer::showLife() {
    if (secondsSince(lastReport_) >= signOfLifeSeconds) {
        report({.kind = PlayerReport::Kind::Alive});
    }
}

} // namespace semblance
