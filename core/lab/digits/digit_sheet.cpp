#include "core/lab/digits/digit_sheet.h"

#include "core/explain/canvas.h"

namespace semblance {
namespace {

/// White for 0, dark for the strongest positive value and red for negative ones.
Image tileOf(const Vector& values, Size size) {
    const Eigen::Array3f toInk(235, 230, 220);
    const Eigen::Array3f toRed(35, 205, 215);
    const float strongest = std::max(values.cwiseAbs().maxCoeff(), 1e-20F);
    Image tile(size);
    for (Index pixel = 0; pixel < values.size(); ++pixel) {
        const float value = values[pixel] / strongest;
        Eigen::Map<Eigen::Array3<std::uint8_t>>(&tile.pixels[pixel * Image::channels]) =
            (255 - std::abs(value) * (value > 0 ? toInk : toRed)).cast<std::uint8_t>();
    }
    return tile;
}

struct Strip {
    std::string title;
    const Matrix* pictures = nullptr;
    int rows = 1;
};

} // namespace

Bytes digitSheet(const DigitStudy& study, Size digitSize) {
    constexpr int across = 20;
    constexpr int side = 56;
    constexpr int pitch = side + 3;
    constexpr int margin = 16;
    constexpr int titleHeight = 36;
    const std::string layout = layoutName(digitSize, study.results.back().layout);
    const std::array<Strip, 5> strips{
        {{"Held-out digits", &study.digits},
         {"Reconstructed by HDLA, " + layout, &study.constrained.reconstructions},
         {"Reconstructed without the constraints", &study.unconstrained.reconstructions},
         {"Parts that HDLA learned; red weights are negative", &study.constrained.parts, 3},
         {"Parts without the constraints", &study.unconstrained.parts, 3}}};
    int height = margin;
    for (const Strip& strip : strips) {
        height += titleHeight + strip.rows * pitch;
    }
    Canvas canvas({2 * margin + across * pitch, height}, {232, 233, 236});
    for (int top = 0; const auto& [title, pictures, rows] : strips) {
        canvas.write({margin, top + 12, across * pitch, titleHeight - 12}, title, "sans bold 15",
                     {30, 32, 36});
        top += titleHeight;
        for (int i = 0; i < rows * across && i < pictures->rows(); ++i) {
            canvas.draw({margin + i % across * pitch, top + i / across * pitch, side, side},
                        tileOf(pictures->row(i), digitSize));
        }
        top += rows * pitch;
    }
    return canvas.toPng();
}

} // namespace semblance
