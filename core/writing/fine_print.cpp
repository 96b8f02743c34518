#include "core/writing/fine_print.h"

#include <algorithm>

namespace semblance {
namespace {

/// It holds a few lines, and they stay in their rows if the page is a few degrees askew.
constexpr int stripeBlock = 24;
// Drawn pages and screens of tiny type pass these two, and so does one holiday photo in twelve.
constexpr float leastStripes = 5;
constexpr float leastStripedShare = 0.3F;
/// On a screen's even background, one faint line in a block is enough.
constexpr float leastStripesOnScreen = 2;

/// In levels of green: by how much neighbouring rows differ more than columns do, or the reverse.
float stripesInBlock(const Image& picture, int left, int top) {
    std::array<int, stripeBlock> rows{};
    std::array<int, stripeBlock> columns{};
    for (int y = 0; y < stripeBlock; ++y) {
        for (int x = 0; x < stripeBlock; ++x) {
            const int green = picture.at(left + x, top + y)[1];
            rows[y] += green;
            columns[x] += green;
        }
    }
    int down = 0;
    int across = 0;
    for (int i = 1; i < stripeBlock; ++i) {
        down += std::abs(rows[i] - rows[i - 1]);
        across += std::abs(columns[i] - columns[i - 1]);
    }
    return static_cast<float>(std::abs(down - across)) / (stripeBlock * (stripeBlock - 1));
}

/// Whether most pixels are exactly like the one below, as a camera's seldom are.
bool isLikeScreen(const Image& picture) {
    const std::ptrdiff_t compared = std::ssize(picture.pixels) - picture.stride();
    std::ptrdiff_t alike = 0;
    for (std::ptrdiff_t i = 0; i < compared; ++i) {
        alike += picture.pixels[i] == picture.pixels[i + picture.stride()] ? 1 : 0;
    }
    return 2 * alike > compared;
}

} // namespace

std::optional<TextPoint> placeOfFinePrint(const Image& picture) {
    const float least = isLikeScreen(picture) ? leastStripesOnScreen : leastStripes;
    float blocks = 0;
    float striped = 0;
    float clearest = 0;
    TextPoint place;
    for (int top = 0; top + stripeBlock <= picture.size.height; top += stripeBlock) {
        for (int left = 0; left + stripeBlock <= picture.size.width; left += stripeBlock) {
            const float stripes = stripesInBlock(picture, left, top);
            ++blocks;
            striped += stripes >= least ? 1 : 0;
            if (stripes > clearest) {
                clearest = stripes;
                place = {static_cast<float>(left) + stripeBlock / 2.F,
                         static_cast<float>(top) + stripeBlock / 2.F};
            }
        }
    }
    return striped > leastStripedShare * blocks ? std::optional(place) : std::nullopt;
}

} // namespace semblance
