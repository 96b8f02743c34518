#include "core/media/video/read_video.h"

#include "core/base/causes.h"
#include "core/base/error.h"
#include "core/media/video/frame_converter.h"
#include "core/media/video/frame_index.h"
#include "core/media/video/frame_reader.h"
#include "core/media/video/keyframe_choice.h"
#include "core/media/video/video_survey.h"

#include <fmt/format.h>

namespace semblance {
namespace {

/// 4K fits. A decoder may hold 17 frames.
constexpr std::int64_t mostFramePixelsAlongside = 9'000'000;

/// Rounding cannot take this into another frame.
float middleOf(const FrameLook& look) {
    return static_cast<float>(std::max(0.0, (look.from + look.until) / 2));
}

/// Gives a cover a comment that depends on all of its video, so that videos which only share that
/// frame have different pictures.
void markCover(Bytes& jpeg, const VideoFacts& facts) {
    const std::string text = fmt::format("video {:016x}", hashOf(facts.toBlob()));
    Bytes segment{0xFF, 0xFE, 0, static_cast<std::uint8_t>(text.size() + 2)};
    std::ranges::copy(text, std::back_inserter(segment));
    // JFIF's own segment has to stay the first. Its length follows the two markers.
    jpeg.insert(jpeg.begin() + 4 + jpeg.at(5), segment.begin(), segment.end());
}

ReadPhoto keyframesOf(VideoInput& input) {
    const FrameIndex index = FrameIndex::of(input);
    const VideoSurvey survey = surveyVideo(input, index);
    const KeyframeChoice choice = chooseKeyframes(survey.looks, index.duration());
    VideoFacts facts{.duration = static_cast<float>(index.duration()),
                     .cover = static_cast<std::uint8_t>(choice.cover)};
    ReadPhoto video;
    for (const FrameLook* look : choice.keyframes) {
        facts.keyframes.push_back({middleOf(*look), hashOf(look->jpeg)});
        (look == choice.keyframes[facts.cover] ? video.working.jpeg
                                               : video.furtherJpegs.emplace_back()) = look->jpeg;
    }
    markCover(video.working.jpeg, facts);
    facts.keyframes[facts.cover].picture = hashOf(video.working.jpeg);
    video.working.facts = {.size = survey.size,
                           .truncated = index.truncated(),
                           .video = std::make_shared<const VideoFacts>(std::move(facts))};
    return video;
}

} // namespace

ReadOutcome readVideo(const std::filesystem::path& file, ReadMode mode) {
    std::error_code error;
    if (const std::uintmax_t size = file_size(file, error); error || size > maxVideoBytes) {
        return ReadFailure{
            error ? error.message()
                  : fmt::format(causes::tooManyGigabytes, maxVideoBytes / 1'000'000'000)};
    }
    // Once all of it has been read, any failure is the fault of its content.
    const std::optional<std::uint64_t> fileHash = hashOfFile(file);
    if (!fileHash) {
        return ReadFailure{std::generic_category().message(errno)};
    }
    try {
        VideoInput input(file);
        const AVCodecParameters& coding = *input.video().codecpar;
        if (mode == ReadMode::Alongside &&
            std::int64_t{coding.width} * coding.height > mostFramePixelsAlongside) {
            return ReadAlone();
        }
        ReadPhoto video = keyframesOf(input);
        video.fileHash = *fileHash;
        return video;
    } catch (const Error& failure) {
        return ReadFailure{failure.what(), true};
    }
}

Image decodeVideoFrame(const std::filesystem::path& file, std::optional<float> second,
                       Size bounds) {
    VideoInput input(file);
    if (!second) {
        const std::shared_ptr<const VideoFacts> facts = keyframesOf(input).working.facts.video;
        second = facts->keyframes[facts->cover].second;
    }
    FrameReader reader(input);
    if (!reader.findShownAt(*second)) {
        throw Error(translate(causes::undecodableFrame, playingTimeText(*second)));
    }
    FrameConverter converter(input.video());
    return converter.convert(reader.frame(), shrunkToFit(converter.sizeOf(reader.frame()), bounds));
}

} // namespace semblance
