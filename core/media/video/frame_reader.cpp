#include "core/media/video/frame_reader.h"

#include "core/media/video/frame_index.h"

#include <limits>
#include <utility>

namespace semblance {

FrameReader::FrameReader(VideoInput& input) : input_(&input), decoder_(input, input.video()) {}

bool FrameReader::readPicturePacket() {
    while (input_->read(*packet_)) {
        if (packet_->stream_index == input_->video().index) {
            return true;
        }
    }
    return false;
}

void FrameReader::startAt(double keySecond) {
    input_->seek(keySecond);
    decoder_.flush();
    ended_ = false;
    holdsPacket_ = readPicturePacket();
    // A seek may land on an earlier key frame.
    while (holdsPacket_ && input_->secondOf(*packet_) < keySecond - sameMomentSeconds) {
        holdsPacket_ = readPicturePacket();
    }
}

std::optional<double> FrameReader::decodeNext(double skipsBefore) {
    // HEVC's upper layers may be predicted from frames that it marks as unused.
    const bool maySkip =
        decoder_.codec().codec_id != AV_CODEC_ID_HEVC && !input_->lacksShowingTimes();
    std::optional<double> second = decoder_.receive(*frame_);
    for (; !second && !ended_; second = decoder_.receive(*frame_)) {
        ended_ = !std::exchange(holdsPacket_, false) && !readPicturePacket();
        const bool skips = maySkip && !ended_ && packet_->pts != AV_NOPTS_VALUE &&
                           input_->secondOf(*packet_) < skipsBefore;
        decoder_.codec().skip_frame = skips ? AVDISCARD_NONREF : AVDISCARD_DEFAULT;
        decoder_.send(ended_ ? nullptr : packet_.get());
    }
    return second;
}

std::optional<double> FrameReader::advanceTo(double second) {
    const double earliest = second - sameMomentSeconds;
    std::optional<double> found = decodeNext(earliest);
    while (found && *found < earliest) {
        found = decodeNext(earliest);
    }
    return found;
}

std::optional<double> FrameReader::takeKeyFrame() {
    // Without the frames that follow, it might not be known when this one is shown.
    if ((input_->lacksShowingTimes() && input_->video().codecpar->video_delay > 0) ||
        !std::exchange(holdsPacket_, false)) {
        return std::nullopt;
    }
    ended_ = true;
    decoder_.codec().skip_frame = AVDISCARD_DEFAULT;
    decoder_.send(packet_.get());
    if (const std::optional<double> second = decoder_.receive(*frame_)) {
        return second;
    }
    decoder_.send(nullptr);
    return decoder_.receive(*frame_);
}

bool FrameReader::findShownAt(double second) {
    input_->seek(second);
    decoder_.flush();
    ended_ = false;
    holdsPacket_ = false;
    OwnedFrame shown;
    while (const std::optional<double> next = decodeNext(std::numeric_limits<double>::lowest())) {
        if (shown && *next > second + sameMomentSeconds) {
            break;
        }
        shown = std::exchange(frame_, newFrame());
    }
    if (!shown) {
        return false;
    }
    frame_ = std::move(shown);
    return true;
}

} // namespace semblance
