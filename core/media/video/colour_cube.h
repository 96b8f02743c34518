#pragma once

#include "core/media/coded_colour.h"
#include "core/media/image.h"

namespace semblance {

/// What CodedColourConverter does, as a table that is quick enough for playing.
class ColourCube {
public:
    explicit ColourCube(CodedColour colour);

    [[nodiscard]] bool isFor(CodedColour colour) const {
        return colour.primaries == colour_.primaries && colour.transfer == colour_.transfer;
    }

    /// Takes pixels of that colour to sRGB.
    void apply(Image& image) const;

private:
    CodedColour colour_;
    /// Each has three channels of 16 bits, so that one product weighs them all.
    std::vector<std::uint64_t> corners_;
};

} // namespace semblance
