#pragma once

#include <vector>

namespace semblance {

/// One offset from a filter's centre, standing for the up to four pixels at (±dx, ±dy).
struct MorletTap {
    int dx = 0;
    int dy = 0;
};

/// The Morlet wavelets of one scale at every angle, as in Bruna and Mallat, "Invariant Scattering
/// Convolution Networks", with Kymatio's widths and frequencies.
///
/// A wavelet's real part is even and its imaginary part odd, and the wavelet at π − θ mirrors the
/// one at θ. So one quadrant of weights, applied to sums and differences of four pixels, gives two
/// angles at an eighth of the multiplications. A tap has four weights for each pair of angles:
///
///     0 and π/2:    even·even of 0,  odd·even of 0,  even·even of π/2,  even·odd of π/2
///     θ and π − θ:  even·even,       odd·odd,        odd·even,          even·odd
///
/// where the first word is the symmetry in x and the second in y.
struct MorletBank {
    static constexpr int mostAngles = 12;

    /// `octave` is 0 for the finest wavelets, and 1 for those twice as wide.
    MorletBank(int octave, int angles);

    int angles;
    int radius;
    /// The response is kept at every step-th pixel.
    int step;
    /// First those with dy = 0, then the `radius` with dx = 0, then the rest.
    std::vector<MorletTap> taps;
    /// 2 · angles for each tap.
    std::vector<float> weights;
};

} // namespace semblance
