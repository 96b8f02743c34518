#pragma once

#include "core/base/bytes.h"

#include <array>
#include <string>

namespace semblance {

/// In fractions of the upright photo's width and height.
struct WritingPoint {
    float x = 0;
    float y = 0;

    friend bool operator==(const WritingPoint&, const WritingPoint&) = default;
};

struct WrittenWord {
    /// UTF-8 without spaces, as it was read.
    std::string text;
    /// Clockwise from the top left, as the word is read.
    std::array<WritingPoint, 4> corners{};

    friend bool operator==(const WrittenWord&, const WrittenWord&) = default;
};

using WrittenLine = std::vector<WrittenWord>;

/// All that is written in one photo.
struct Writing {
    /// In the order of reading. None is empty.
    std::vector<WrittenLine> lines;

    /// With a space between words and a line feed between lines.
    [[nodiscard]] std::string text() const;

    /// It takes only a few bytes if nothing is written.
    [[nodiscard]] Bytes toBlob() const;
    /// Throws DamagedLibrary.
    [[nodiscard]] static Writing fromBlob(ByteView blob);

    friend bool operator==(const Writing&, const Writing&) = default;
};

} // namespace semblance
