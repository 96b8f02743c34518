#include "core/media/video/frame_index.h"

#include "core/base/causes.h"
#include "core/base/error.h"
#include "core/media/video/video_input.h"

#include <algorithm>
#include <cmath>

namespace semblance {
namespace {

/// That is 37 hours at 30 frames a second. FFmpeg's index and this one then take some 300 MB.
constexpr std::size_t mostFrames = 4'000'000;
/// A byte of H.264 takes about as long to decode as this many pixels.
constexpr double workOfByte = 100;

/// How long the file says that the picture lasts, or failing that the whole; 0 if it does not.
double promisedSeconds(const VideoInput& input) {
    const AVStream& video = input.video();
    if (input.container().is("avi")) {
        // FFmpeg shortens the duration of a cut AVI by itself, but not its count of frames.
        return static_cast<double>(video.nb_frames) * av_q2d(video.time_base);
    }
    return input.container().is("mov") && video.duration > 0
               ? std::min(input.duration(),
                          static_cast<double>(video.duration) * av_q2d(video.time_base))
               : input.duration();
}

/// Two frames would have one second, and neither a search nor a player could say which it means.
void refuseJoinedRecordings(const std::vector<CodedFrame>& frames) {
    // No codec reorders frames that far, and damage spoils fewer times than this in a row.
    constexpr std::size_t framesApart = 30;
    constexpr int fewestInARow = 10;
    int inARow = 0;
    for (std::size_t i = 0; i + framesApart < frames.size(); ++i) {
        inARow = frames[i + framesApart].second + 1 < frames[i].second ? inARow + 1 : 0;
        if (inARow == fewestInARow) {
            throw Error(translate(
                "its clock starts again on the way, as in recordings that were joined end to end; "
                "`ffmpeg -i FILE -c copy NEW.mkv` makes one video of them"));
        }
    }
}

} // namespace

FrameIndex FrameIndex::of(VideoInput& input) {
    std::vector<CodedFrame> frames;
    const double usual = input.frameSeconds();
    double end = 0;
    bool endsInPacket = false;
    for (const OwnedPacket packet = newPacket(); input.read(*packet);) {
        const bool isPicture = packet->stream_index == input.video().index;
        const AVStream& stream = isPicture ? input.video() : *input.audio();
        double second = input.secondOf(*packet);
        if (isPicture && std::isnan(second)) {
            second = frames.empty() ? 0 : frames.back().second + usual;
        }
        const double length = static_cast<double>(packet->duration) * av_q2d(stream.time_base);
        const bool isShown = !hasFlag(packet->flags, AV_PKT_FLAG_DISCARD);
        end = isShown ? std::fmax(end, second + std::max(length, isPicture ? usual : 0)) : end;
        endsInPacket = hasFlag(packet->flags, AV_PKT_FLAG_CORRUPT);
        if (isPicture) {
            frames.push_back(
                {second, packet->size, hasFlag(packet->flags, AV_PKT_FLAG_KEY), isShown});
        }
        if (frames.size() > mostFrames) {
            throw Error(translate(causes::tooManyFrames, mostFrames / 1'000'000));
        }
    }
    refuseJoinedRecordings(frames);
    // Headers round, and some count a few frames that the encoder held back.
    const double slack = std::max(0.5, 3 * usual);
    const bool truncated = endsInPacket || end < promisedSeconds(input) - slack;
    // An MPEG stream states no length. FFmpeg goes by its last time stamp, which small frames
    // share.
    const bool isGuessed =
        input.container().format().duration_estimation_method == AVFMT_DURATION_FROM_PTS;
    const double stated = isGuessed ? 0 : input.duration();
    const AVCodecParameters& coding = *input.video().codecpar;
    return {std::move(frames), std::int64_t{coding.width} * coding.height,
            truncated || stated == 0 || stated < end - slack ? end : stated, truncated};
}

FrameIndex::FrameIndex(std::vector<CodedFrame> frames, std::int64_t pixels, double duration,
                       bool truncated)
    : frames_(std::move(frames)), pixels_(pixels), duration_(duration), truncated_(truncated) {
    for (int place = 0; const CodedFrame& frame : frames_) {
        if (frame.isShown) {
            shown_.push_back(place);
        }
        if (frame.isKey || place == 0) {
            keys_.push_back(place);
        }
        workBefore_.push_back(workBefore_.back() + static_cast<double>(pixels) +
                              workOfByte * frame.bytes);
        ++place;
    }
    if (shown_.empty()) {
        throw Error(translate("it ends before its first frame"));
    }
    for (std::vector<int>* places : {&shown_, &keys_}) {
        std::ranges::sort(*places, {},
                          [&](int place) { return std::pair(frames_[place].second, place); });
    }
}

std::vector<int>::const_iterator FrameIndex::firstAfter(const std::vector<int>& places,
                                                        double second) const {
    return std::ranges::upper_bound(places, second + sameMomentSeconds, {},
                                    [&](int place) { return frames_[place].second; });
}

int FrameIndex::shownAt(double second) const {
    const auto next = firstAfter(shown_, second);
    return next == shown_.begin() ? *next : *(next - 1);
}

int FrameIndex::keyFor(int frame) const {
    const auto next = firstAfter(keys_, frames_[frame].second);
    return next == keys_.begin() ? *next : *(next - 1);
}

double FrameIndex::endOfFrameAt(double second) const {
    const auto next = firstAfter(shown_, second);
    return next == shown_.end() ? std::max(second, duration_) : frames_[*next].second;
}

double FrameIndex::workFor(int frame, int reached) const {
    // A frame may come before one that is shown earlier, and is then decoded already.
    return std::max(0.0,
                    workBefore_[frame + 1] - workBefore_[std::max(keyFor(frame), reached + 1)]);
}

} // namespace semblance
