#include "core/writing/writing.h"

#include "core/base/blob.h"

#include <cmath>

namespace semblance {
namespace {

/// A corner is kept in 16 bits, which is finer than a pixel of any photo.
constexpr float cornerSteps = std::numeric_limits<std::uint16_t>::max();
/// It only keeps a damaged count from being believed.
constexpr std::int32_t mostInWriting = 1 << 20;

std::uint16_t stepsOfCorner(float fraction) {
    return static_cast<std::uint16_t>(std::lround(std::clamp(fraction, 0.F, 1.F) * cornerSteps));
}

WrittenWord writtenWordFrom(BlobReader& in) {
    WrittenWord word{std::string(asText(in.bytes()))};
    BlobReader::require(!word.text.empty());
    for (WritingPoint& corner : word.corners) {
        corner.x = static_cast<float>(in.number<std::uint16_t>()) / cornerSteps;
        corner.y = static_cast<float>(in.number<std::uint16_t>()) / cornerSteps;
    }
    return word;
}

} // namespace

std::string Writing::text() const {
    std::string all;
    for (const WrittenLine& line : lines) {
        for (const WrittenWord& word : line) {
            all += word.text;
            all += &word == &line.back() ? '\n' : ' ';
        }
    }
    if (!all.empty()) {
        all.pop_back();
    }
    return all;
}

Bytes Writing::toBlob() const {
    BlobWriter out;
    out.number(static_cast<std::int32_t>(lines.size()));
    for (const WrittenLine& line : lines) {
        out.number(static_cast<std::int32_t>(line.size()));
        for (const WrittenWord& word : line) {
            out.bytes(asBytes(word.text));
            for (const WritingPoint corner : word.corners) {
                out.number(stepsOfCorner(corner.x));
                out.number(stepsOfCorner(corner.y));
            }
        }
    }
    return out.take();
}

Writing Writing::fromBlob(ByteView blob) {
    BlobReader in(blob);
    Writing writing;
    for (int lines = in.integer(0, mostInWriting); lines > 0; --lines) {
        WrittenLine& line = writing.lines.emplace_back();
        for (int words = in.integer(1, mostInWriting); words > 0; --words) {
            line.push_back(writtenWordFrom(in));
        }
    }
    BlobReader::require(in.atEnd());
    return writing;
}

} // namespace semblance
