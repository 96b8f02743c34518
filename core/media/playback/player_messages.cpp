#include "core/media/playback/player_messages.h"

#include "core/base/blob.h"
#include "core/base/translate.h"

namespace semblance {
namespace {

/// A report's numbers follow its content.
constexpr std::size_t reportNumbersBytes = 5 * sizeof(std::int32_t) + sizeof(double);

} // namespace

Bytes PlayerWishes::toBlob() const {
    BlobWriter out;
    out.number(seeks);
    out.number(pauses);
    out.number(second);
    for (const int number : {bounds.width, bounds.height, playing ? 1 : 0, muted ? 1 : 0}) {
        out.number(number);
    }
    return out.take();
}

PlayerWishes PlayerWishes::fromBlob(ByteView blob) {
    BlobReader in(blob);
    return {.seeks = in.number<std::int32_t>(),
            .pauses = in.number<std::int32_t>(),
            .second = in.number<double>(),
            .bounds = {in.number<int>(), in.number<int>()},
            .playing = in.number<int>() != 0,
            .muted = in.number<int>() != 0};
}

Bytes PlayerReport::intoBlob() && {
    BlobWriter out;
    for (const int number :
         {static_cast<int>(kind), seeks, hasSound ? 1 : 0, size.width, size.height}) {
        out.number(number);
    }
    out.number(seconds);
    const Bytes numbers = out.take();
    content.reserve(content.size() + numbers.size());
    content.insert(content.end(), numbers.begin(), numbers.end());
    return std::move(content);
}

PlayerReport PlayerReport::fromBlob(Bytes blob) {
    const auto require = [](bool sound) {
        if (!sound) {
            throw Error(translate("its decoder gives answers that cannot be right"));
        }
    };
    require(blob.size() >= reportNumbersBytes);
    BlobReader in(ByteView(blob).last(reportNumbersBytes));
    PlayerReport report;
    report.kind = static_cast<Kind>(in.number<int>());
    report.seeks = in.number<int>();
    report.hasSound = in.number<int>() != 0;
    report.size = {in.number<int>(), in.number<int>()};
    report.seconds = in.number<double>();
    blob.resize(blob.size() - reportNumbersBytes);
    report.content = std::move(blob);
    const auto [width, height] = report.size;
    require(report.kind != Kind::Frame ||
            (width > 0 && height > 0 &&
             std::ssize(report.content) / Image::channels == std::int64_t{width} * height));
    return report;
}

} // namespace semblance
