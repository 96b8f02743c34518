#include "core/writing/reading_order.h"

#include <algorithm>
#include <optional>

namespace semblance {
namespace {

/// Pieces from the left to the right.
using PieceRow = std::vector<const TextPiece*>;

/// Two pieces whose directions have a smaller cosine, that of 20 degrees, are not on one row.
constexpr float leastParallel = 0.94F;
/// Nor are two whose middles lie further apart than this share of the lower one's height. Boxes are
/// taller than their letters, and those of close lines overlap by a third.
constexpr float mostOffRow = 0.45F;
/// A piece of running text has about five words or more, which a receipt's price never has.
constexpr int fewestLettersOfProse = 24;
/// Fewer rows of such pieces side by side are more likely a form than columns.
constexpr std::ptrdiff_t fewestRowsOfColumns = 3;

/// A frame in which most of the text is upright. Long pieces have the most exact directions.
TextBox pageFrameOf(const std::vector<TextPiece>& pieces) {
    const auto sumNear = [&](TextPoint direction, float leastCosine) {
        TextPoint sum = 1e-3F * direction;
        for (const TextPiece& piece : pieces) {
            if ((piece.box.direction * std::conj(direction)).real() >= leastCosine) {
                sum += piece.box.direction * std::pow(piece.box.length / piece.box.height, 2.F);
            }
        }
        return sum / std::abs(sum);
    };
    return {.direction = sumNear(sumNear({1, 0}, -2), leastParallel)};
}

/// How far `next` is from going on where `last` ends, in heights. Past mostOffRow it does not.
float offRowBy(const TextBox& last, const TextBox& next, const TextBox& page) {
    if ((last.direction * std::conj(next.direction)).real() < leastParallel) {
        return 1;
    }
    // A page may be bent, so long pieces have a say in where the row goes.
    constexpr float weightOfPage = 100;
    const auto weighted = [](const TextBox& box) {
        return box.direction * std::pow(box.length / box.height, 2.F);
    };
    const bool followsPage = (last.direction * std::conj(page.direction)).real() >= leastParallel;
    const TextPoint way =
        weighted(last) + weighted(next) + (followsPage ? weightOfPage : 0) * page.direction;
    const TextPoint gap = (next.at(-next.length / 2, 0) - last.at(last.length / 2, 0)) *
                          std::conj(way / std::abs(way));
    const float height = std::min(last.height, next.height);
    return gap.real() < -2 * height ? 1 : std::abs(gap.imag()) / height;
}

std::vector<PieceRow> rowsOfPieces(const std::vector<TextPiece>& fromTheLeft, const TextBox& page) {
    std::vector<PieceRow> rows;
    for (const TextPiece& piece : fromTheLeft) {
        const auto offBy = [&](const PieceRow& row) {
            return offRowBy(row.back()->box, piece.box, page);
        };
        const auto nearest = std::ranges::min_element(rows, {}, offBy);
        if (nearest != rows.end() && offBy(*nearest) <= mostOffRow) {
            nearest->push_back(&piece);
        } else {
            rows.push_back({&piece});
        }
    }
    std::ranges::stable_sort(rows, {}, [&](const PieceRow& row) {
        return page.placeOf(row.front()->box.middle).imag();
    });
    return rows;
}

/// From the left to the right of the page.
std::pair<float, float> extentOnPage(const TextPiece& piece, const TextBox& page) {
    // Without the box's margin, which may reach into a narrow gutter.
    const float half = std::max(0.F, piece.box.length - piece.box.height) / 2;
    const float first = page.placeOf(piece.box.at(-half, 0)).real();
    const float last = page.placeOf(piece.box.at(half, 0)).real();
    return {std::min(first, last), std::max(first, last)};
}

/// The place just left of the second of two pieces of running text that stand side by side.
std::optional<float> gutterIn(const PieceRow& row, const TextBox& page) {
    const auto left = std::ranges::adjacent_find(row, [](const TextPiece* a, const TextPiece* b) {
        return std::min(a->letters, b->letters) >= fewestLettersOfProse;
    });
    if (left == row.end()) {
        return std::nullopt;
    }
    return extentOnPage(*left[1], page).first - left[1]->box.height / 2;
}

/// Puts the rows of each column of running text before those of the next.
void separateColumns(std::vector<PieceRow>& rows, const TextBox& page) {
    for (std::ptrdiff_t i = 0; i < std::ssize(rows); ++i) {
        const std::optional<float> gutter = gutterIn(rows[i], page);
        if (!gutter) {
            continue;
        }
        const auto end = std::find_if(rows.begin() + i, rows.end(), [&](const PieceRow& row) {
            return std::ranges::any_of(row, [&](const TextPiece* piece) {
                const auto [left, right] = extentOnPage(*piece, page);
                return left < *gutter && *gutter < right;
            });
        });
        if (std::count_if(rows.begin() + i, end, [&](const PieceRow& row) {
                return gutterIn(row, page).has_value();
            }) < fewestRowsOfColumns) {
            continue;
        }
        std::vector<PieceRow> rightOfGutter;
        for (PieceRow& row : std::span(rows.begin() + i, end)) {
            const auto right = std::ranges::find_if(row, [&](const TextPiece* piece) {
                return extentOnPage(*piece, page).first >= *gutter;
            });
            rightOfGutter.emplace_back(right, row.end());
            row.erase(right, row.end());
        }
        rows.insert(end, rightOfGutter.begin(), rightOfGutter.end());
    }
    std::erase(rows, PieceRow());
}

WrittenWord writtenWordOf(const TextPiece& piece, const PlacedWord& word, Size picture) {
    WrittenWord written{word.text};
    std::ranges::transform(piece.boxOf(word).corners(), written.corners.begin(), [&](TextPoint at) {
        return WritingPoint{std::clamp(at.real() / static_cast<float>(picture.width), 0.F, 1.F),
                            std::clamp(at.imag() / static_cast<float>(picture.height), 0.F, 1.F)};
    });
    return written;
}

} // namespace

Writing inReadingOrder(std::vector<TextPiece> pieces, Size picture) {
    std::erase_if(pieces, [](const TextPiece& piece) { return piece.words.empty(); });
    const TextBox page = pageFrameOf(pieces);
    std::ranges::stable_sort(
        pieces, {}, [&](const TextPiece& piece) { return page.placeOf(piece.box.middle).real(); });
    std::vector<PieceRow> rows = rowsOfPieces(pieces, page);
    separateColumns(rows, page);
    Writing writing;
    for (const PieceRow& row : rows) {
        WrittenLine& line = writing.lines.emplace_back();
        for (const TextPiece* piece : row) {
            for (const PlacedWord& word : piece->words) {
                line.push_back(writtenWordOf(*piece, word, picture));
            }
        }
    }
    return writing;
}

} // namespace semblance
