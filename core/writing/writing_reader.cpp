#include "core/writing/writing_reader.h"

#include "core/base/parallel.h"
#include "core/writing/fine_print.h"
#include "core/writing/legibility.h"
#include "core/writing/piece_reader.h"
#include "core/writing/reading_order.h"
#include "core/writing/text_finder.h"
#include "core/writing/writing_networks.h"

namespace semblance {
namespace {

/// The same as for faces, so that one decode serves both.
constexpr Size writingBounds{800, 800};

/// How much of a photo the detector is shown. It is never enlarged, which found no more words.
struct TextLook {
    float pixels = 0;
    /// A long photo gets more pixels, so as to keep this many across it.
    float shorterSide = 0;
    float mostPixels = 0;
};

/// With 200,000 pixels it passed over a tenth of the words in street scenes.
constexpr TextLook firstLook{.pixels = 360e3, .shorterSide = 256, .mostPixels = 2e6};
/// Type of six points on a page that fills the photo is then 16 pixels high.
constexpr TextLook closeLook{.pixels = 4e6, .shorterSide = 900, .mostPixels = 12e6};
/// A look that is larger by less than this is not worth a decode or a second search.
constexpr float leastGainOfLook = 1.15F;
/// OpenCV cuts strips only out of pictures whose sides fit 15 bits.
constexpr int longestSideRead = 32'000;

/// In pixels of the close look, which breaks text of more than about this height into parts.
constexpr float heightOfLargeText = 120;
/// Three letters are at least this long for their height.
constexpr float shortestSign = 1.25F;
/// So many of the likeliest signs of text are tried before a photo is taken to have none.
constexpr std::size_t signsTried = 3;
/// More are tried while they are clear, since a page in another script may still have numbers.
constexpr std::size_t clearSignsTried = 8;
constexpr float scoreOfClearSign = 0.85F;
/// The square of the close look that is searched around each of them.
constexpr int peekSide = 256;

int longerSideOfSize(Size size) {
    return size.longestSide();
}

/// By how much a picture of that size would have to grow, or to shrink.
float factorFor(const TextLook& look, Size size) {
    const auto shorter = static_cast<float>(std::min(size.width, size.height));
    const auto longer = static_cast<float>(longerSideOfSize(size));
    const float area = shorter * longer;
    return std::min({std::max(std::sqrt(look.pixels / area), look.shorterSide / shorter),
                     std::sqrt(look.mostPixels / area), longestSideRead / longer});
}

Size boundsFor(const TextLook& look, Size size) {
    const auto side = static_cast<int>(
        std::lround(factorFor(look, size) * static_cast<float>(longerSideOfSize(size))));
    return {side, side};
}

Size sizeFor(const TextLook& look, Size size) {
    return shrunkToFit(size, boundsFor(look, size));
}

std::vector<FoundBox> likeliestSignsAmong(std::vector<FoundBox> found) {
    std::erase_if(
        found, [](const FoundBox& one) { return one.box.length < shortestSign * one.box.height; });
    std::ranges::stable_sort(found, std::greater(), &FoundBox::score);
    const std::size_t clear = std::ranges::count_if(
        found, [](const FoundBox& one) { return one.score >= scoreOfClearSign; });
    found.resize(std::min(found.size(), std::clamp(clear, signsTried, clearSignsTried)));
    return found;
}

/// Small print within the margin of a large box is a text of its own.
bool areOnOneText(const TextBox& read, const TextBox& other) {
    return (read.contains(other.middle) || other.contains(read.middle)) &&
           3 * other.height > read.height;
}

Image peekAround(const Image& picture, TextPoint middle) {
    const auto spanAround = [](float at, int side) {
        const int length = std::min(peekSide, side);
        return std::pair(std::clamp(static_cast<int>(at) - length / 2, 0, side - length), length);
    };
    const auto [x, width] = spanAround(middle.real(), picture.size.width);
    const auto [y, height] = spanAround(middle.imag(), picture.size.height);
    return cropped(picture, {x, y, width, height});
}

/// The reading of one photo.
class PhotoReading {
public:
    PhotoReading(const Image& image, const std::function<Image(Size)>& larger, const Job& job)
        : networks_(loadedWritingNetworks(job)),
          job_(job),
          larger_(larger),
          reader_(networks_.recogniser, job),
          picture_(&image),
          mayHaveMore_(larger && longerSideOfSize(image.size) >= writingBounds.width) {
        if (longerSideOfSize(image.size) > longestSideRead) {
            own_ = resized(image, shrunkToFit(image.size, {longestSideRead, longestSideRead}));
            picture_ = &own_;
        }
    }

    Writing read() {
        fetchFor(firstLook);
        const Size firstSize = sizeFor(firstLook, picture_->size);
        signs_ = findTextBoxes(networks_.detector, *picture_, firstSize, job_);
        if (!canReadOneOf(signs_, *picture_) && !findsTextOnPeeking(firstSize)) {
            return {};
        }
        fetchFor(closeLook);
        return inReadingOrder(
            legiblePartOf(showsMoreThan(firstSize) ? readClosely() : readEachOf(signs_)),
            picture_->size);
    }

private:
    /// Takes a larger picture, if there is one and the look has use for it.
    void fetchFor(const TextLook& look) {
        const Size before = picture_->size;
        if (!mayHaveMore_ || factorFor(look, before) < leastGainOfLook) {
            return;
        }
        const Size bounds = boundsFor(look, before);
        Image fetched = larger_(bounds);
        mayHaveMore_ = longerSideOfSize(fetched.size) >= bounds.width;
        if (fetched.pixels.size() > picture_->pixels.size()) {
            own_ = std::move(fetched);
            picture_ = &own_;
            for (FoundBox& sign : signs_) {
                sign.box = sign.box.moved(before, own_.size);
            }
        }
    }

    [[nodiscard]] bool showsMoreThan(Size firstSize) const {
        return static_cast<float>(longerSideOfSize(sizeFor(closeLook, picture_->size))) >=
               leastGainOfLook * static_cast<float>(longerSideOfSize(firstSize));
    }

    bool canReadOneOf(const std::vector<FoundBox>& found, const Image& picture) {
        return std::ranges::any_of(likeliestSignsAmong(found), [&](const FoundBox& sign) {
            return isSure(reader_.read(picture, sign.box));
        });
    }

    /// Where there may be text that is too small for the first look.
    [[nodiscard]] std::vector<TextBox> placesToPeekAt() const {
        std::vector<TextBox> places;
        for (const FoundBox& sign : likeliestSignsAmong(signs_)) {
            places.push_back(sign.box);
        }
        if (const std::optional<TextPoint> place = placeOfFinePrint(*picture_)) {
            places.push_back({.middle = *place});
        }
        return places;
    }

    /// Whether a close look at a small square around one of those places finds text.
    bool findsTextOnPeeking(Size firstSize) {
        const Size before = picture_->size;
        const std::vector<TextBox> places = placesToPeekAt();
        if (!places.empty()) {
            fetchFor(closeLook);
        }
        return showsMoreThan(firstSize) && std::ranges::any_of(places, [&](const TextBox& place) {
                   const Image part =
                       peekAround(*picture_, place.moved(before, picture_->size).middle);
                   return canReadOneOf(findTextBoxes(networks_.detector, part, part.size, job_),
                                       part);
               });
    }

    std::vector<TextPiece> readEachOf(const std::vector<FoundBox>& found) {
        std::vector<TextPiece> pieces;
        pieces.reserve(found.size());
        for (const FoundBox& one : found) {
            pieces.push_back(reader_.read(*picture_, one.box));
        }
        return pieces;
    }

    /// Adds what is read in those of the boxes that no sure piece has covered yet.
    void readUncovered(const std::vector<FoundBox>& found, std::vector<TextPiece>& pieces) {
        std::vector<FoundBox> uncovered = found;
        std::erase_if(uncovered, [&](const FoundBox& one) {
            return std::ranges::any_of(pieces, [&](const TextPiece& piece) {
                return isSure(piece) && areOnOneText(piece.box, one.box);
            });
        });
        std::ranges::move(readEachOf(uncovered), std::back_inserter(pieces));
    }

    /// Large text comes from the first look, and the rest from the close one. What that has passed
    /// over gets another chance from the first.
    std::vector<TextPiece> readClosely() {
        const Size closeSize = sizeFor(closeLook, picture_->size);
        std::vector<FoundBox> large;
        std::vector<FoundBox> small;
        for (const FoundBox& sign : signs_) {
            const float height = sign.box.moved(picture_->size, closeSize).height;
            (height >= heightOfLargeText ? large : small).push_back(sign);
        }
        std::vector<TextPiece> pieces = readEachOf(large);
        std::erase_if(pieces, std::not_fn(isSure));
        readUncovered(findTextBoxes(networks_.detector, *picture_, closeSize, job_), pieces);
        readUncovered(small, pieces);
        return pieces;
    }

    const WritingNetworks& networks_;
    const Job& job_;
    const std::function<Image(Size)>& larger_;
    PieceReader reader_;
    Image own_;
    /// The largest so far.
    const Image* picture_;
    bool mayHaveMore_;
    /// What the first look took for text, in the pixels of picture_.
    std::vector<FoundBox> signs_;
};

} // namespace

void loadWritingNetworks(const Job& job) {
    std::ignore = loadedWritingNetworks(job);
}

Size writingSearchBounds() {
    return writingBounds;
}

Writing readWriting(const Image& image, const std::function<Image(Size)>& larger, const Job& job) {
    Writing writing;
    // The layers are too small to gain by more cores.
    parallelEach(1, [&](Index) { writing = PhotoReading(image, larger, job).read(); });
    return writing;
}

} // namespace semblance
