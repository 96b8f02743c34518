#include "core/writing/piece_reader.h"

#include "core/writing/legibility.h"

namespace semblance {
namespace {

/// A full page of small print takes about half of this.
constexpr int mostWidthOfPhoto = 300'000;
/// A longer line is squeezed. This has room for about 250 letters.
constexpr int widestStrip = 4800;
/// A box that is longer than this for its height is not read across.
constexpr float squarestLine = 1.5F;

/// The network was trained with grey after each line, and ends words a little better with some.
constexpr int greyAfterStrip = 4 * LineRecogniser::columnWidth;

/// Below this confidence a box is also read the other way up. Text that is upside down seldom
/// reaches the first, and the second serves once the photo's way up is settled.
constexpr float doubtfulAtFirst = 0.95F;
constexpr float doubtfulOnceSettled = 0.7F;
constexpr float lettersThatSettle = 40;
/// "NO" is also "ON", so the less likely way up has to be the better by this much.
constexpr float marginOfTurning = 0.05F;

/// Of two readings that are equally sure, the longer is the less likely to be chance.
float meritOf(const TextPiece& piece) {
    const auto letters = static_cast<float>(piece.letters);
    return piece.confidence * letters / (letters + 0.5F);
}

Image withGreyAfter(const Image& strip) {
    Image longer({strip.size.width + greyAfterStrip, strip.size.height});
    std::ranges::fill(longer.pixels, 128);
    for (int y = 0; y < strip.size.height; ++y) {
        std::copy_n(strip.at(0, y), strip.stride(), longer.at(0, y));
    }
    return longer;
}

} // namespace

TextPiece PieceReader::read(const Image& picture, const TextBox& box) {
    const auto agreement = [&](const TextBox& way) {
        return (way.direction * std::conj(prevailing_)).real();
    };
    TextBox likeliest = box;
    for (TextBox way = box; const bool isAcross : {true, false, true}) {
        way = way.turned();
        if ((!isAcross || box.length < squarestLine * box.height) &&
            agreement(way) > agreement(likeliest)) {
            likeliest = way;
        }
    }
    TextPiece best = readAsItLies(picture, likeliest);
    const bool isSettled = agreement(likeliest) > lettersThatSettle;
    if (best.confidence < (isSettled ? doubtfulOnceSettled : doubtfulAtFirst)) {
        TextPiece other = readAsItLies(picture, likeliest.turned().turned());
        if (meritOf(other) > meritOf(best) + marginOfTurning && isSure(other)) {
            best = std::move(other);
        }
    }
    if (isSure(best)) {
        prevailing_ += static_cast<float>(best.letters) * best.box.direction;
    }
    return best;
}

TextPiece PieceReader::readAsItLies(const Image& picture, const TextBox& box) {
    constexpr int height = LineRecogniser::stripHeight;
    constexpr int step = LineRecogniser::columnWidth;
    job_.checkpoint();
    if (widthRead_ >= mostWidthOfPhoto) {
        return {box};
    }
    const int width =
        std::clamp(step * static_cast<int>(std::ceil(box.length / box.height * height / step)),
                   4 * step, widestStrip);
    widthRead_ += width + greyAfterStrip;
    return pieceOf(box, recogniser_(withGreyAfter(stripOf(picture, box, {width, height}))), width);
}

} // namespace semblance
