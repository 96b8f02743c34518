#include "core/media/video/video_facts.h"

#include "core/base/blob.h"

#include <fmt/format.h>

#include <cmath>

namespace semblance {

Bytes VideoFacts::toBlob() const {
    BlobWriter out;
    out.number(duration);
    out.number(static_cast<std::int32_t>(keyframes.size()));
    out.number<std::int32_t>(cover);
    for (const auto& [second, picture] : keyframes) {
        out.number(second);
        out.number(picture);
    }
    return out.take();
}

VideoFacts VideoFacts::fromBlob(ByteView blob) {
    BlobReader in(blob);
    VideoFacts facts{in.number<float>()};
    const int count = in.integer(1, mostKeyframes);
    facts.cover = static_cast<std::uint8_t>(in.integer(0, count - 1));
    facts.keyframes.resize(count);
    for (Keyframe& keyframe : facts.keyframes) {
        keyframe = {in.number<float>(), in.number<PictureHash>()};
        BlobReader::require(std::isfinite(keyframe.second));
    }
    BlobReader::require(std::isfinite(facts.duration) && in.atEnd());
    return facts;
}

std::string playingTimeText(double seconds) {
    const auto whole = static_cast<std::int64_t>(std::max(seconds, 0.0));
    return whole < 3600 ? fmt::format("{}:{:02}", whole / 60, whole % 60)
                        : fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

} // namespace semblance
