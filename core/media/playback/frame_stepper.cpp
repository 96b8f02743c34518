#include "core/media/playback/frame_stepper.h"

#include "core/base/error.h"
#include "core/base/translate.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace semblance {
namespace {

/// Matroska rounds its times to this, and a keyframe's second is rounded to a float.
double roundingOf(double second) {
    return 0.001 + second * std::numeric_limits<float>::epsilon();
}

/// Decoding on for this long is quicker than going back to a key frame of a phone's video.
constexpr double nearSeconds = 1;
/// From here, frames that no other depends on are left out.
constexpr double lateSeconds = 0.1;
/// From here, all are left out until the next key frame.
constexpr double hopelesslyLateSeconds = 0.7;

} // namespace

bool isPastEnd(const VideoInput& input, double second) {
    constexpr double margin = 10;
    return input.duration() > 0 && second > input.duration() + margin;
}

FrameStepper::FrameStepper(VideoInput& input, std::function<void()> onPacket)
    : input_(&input), onPacket_(std::move(onPacket)), decoder_(input, input.video(), 0) {}

bool FrameStepper::goTo(double second, const std::function<bool()>& isWanted) {
    const double latest = second + roundingOf(second);
    if (!currentSecond_ || hurried_ || *currentSecond_ > latest ||
        *currentSecond_ + nearSeconds < second) {
        // The rest of the file may be damaged, so each try starts further back.
        double back = 0;
        for (startAt(second); !nextSecond(); startAt(std::max(second - back, 0.0))) {
            if (back >= second) {
                throw Error(translate("none of its frames can be decoded"));
            }
            back = 2 * back + 1;
        }
        advance();
    }
    while (isWanted()) {
        if (const std::optional<double> next = nextSecond(); !next || *next > latest) {
            return true;
        }
        advance();
    }
    return false;
}

void FrameStepper::startAt(double second) {
    if (!std::exchange(atStart_, false) || second > 0) {
        input_->seek(second);
    }
    decoder_.flush();
    decoder_.codec().skip_frame = AVDISCARD_DEFAULT;
    currentSecond_.reset();
    nextSecond_.reset();
    readUntil_ = 0;
    readAll_ = skipsToKeyFrame_ = hurried_ = false;
}

std::optional<double> FrameStepper::nextSecond() {
    while (!nextSecond_) {
        nextSecond_ = decoder_.receive(*next_);
        if (!nextSecond_ && !feedDecoder()) {
            return std::nullopt;
        }
    }
    if (currentSecond_ && isPastEnd(*input_, *nextSecond_)) {
        nextSecond_ = *currentSecond_ + input_->frameSeconds();
    }
    return nextSecond_;
}

bool FrameStepper::feedDecoder() {
    if (readAll_) {
        // A damaged frame among the last ones must not hide those after it.
        return --drainingTries_ > 0;
    }
    while (input_->read(*packet_)) {
        onPacket_();
        const bool isPicture = packet_->stream_index == input_->video().index;
        const AVStream& stream = isPicture ? input_->video() : *input_->audio();
        const double end = input_->secondOf(*packet_) +
                           static_cast<double>(packet_->duration) * av_q2d(stream.time_base);
        if (end > readUntil_ && !isPastEnd(*input_, end)) {
            readUntil_ = end;
        }
        if (isPicture && skipsToKeyFrame_ &&
            (static_cast<unsigned>(packet_->flags) & unsigned{AV_PKT_FLAG_KEY}) != 0) {
            skipsToKeyFrame_ = false;
            decoder_.flush();
        }
        if (isPicture && !skipsToKeyFrame_) {
            decoder_.send(packet_.get());
            return true;
        }
    }
    decoder_.send(nullptr);
    readAll_ = true;
    drainingTries_ = decoder_.codec().thread_count + 2;
    return true;
}

void FrameStepper::advance() {
    std::swap(current_, next_);
    currentSecond_ = std::exchange(nextSecond_, std::nullopt);
}

void FrameStepper::hurry(double secondsLate) {
    // Without times of showing, frames are told apart by counting them.
    const bool thins = secondsLate > lateSeconds && !input_->lacksShowingTimes();
    decoder_.codec().skip_frame = thins ? AVDISCARD_NONREF : AVDISCARD_DEFAULT;
    skipsToKeyFrame_ = secondsLate > hopelesslyLateSeconds;
    hurried_ = hurried_ || thins || skipsToKeyFrame_;
}

double FrameStepper::endSecond() const {
    return std::max(readUntil_, second() + input_->frameSeconds());
}

} // namespace semblance
