#pragma once

#include "core/base/job.h"
#include "core/writing/text_piece.h"

namespace semblance {

/// Reads the boxes of one photo. It learns which way up the text is, and tries that way first.
class PieceReader {
public:
    PieceReader(const LineRecogniser& recogniser, const Job& job)
        : recogniser_(recogniser), job_(job) {}

    /// The best reading, however poor. It has no words once the photo has had its share of work.
    [[nodiscard]] TextPiece read(const Image& picture, const TextBox& box);

private:
    [[nodiscard]] TextPiece readAsItLies(const Image& picture, const TextBox& box);

    const LineRecogniser& recogniser_;
    const Job& job_;
    /// The sum of the directions of all that was read well, by its letters. It starts as upright,
    /// and a little downwards, as on the spine of a book.
    TextPoint prevailing_{1, 0.1F};
    /// The widths of all strips so far.
    int widthRead_ = 0;
};

} // namespace semblance
