#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace semblance {

/// The Morlet wavelets of one scale at every angle, as in Bruna and Mallat, "Invariant Scattering
/// Convolution Networks", with Kymatio's widths and frequencies.
///
/// A wavelet's real part is even and its imaginary part odd, and the wavelet at π − θ mirrors the
/// one at θ. So one quadrant of weights, applied to sums and differences of the four pixels at
/// (±dx, ±dy), gives two angles at an eighth of the multiplications. A pixel on an axis counts as
/// two, and has half the weight.
struct MorletBank {
    static constexpr int mostAngles = 12;
    /// A response is this many times its true size, which fills its 16 bits.
    static constexpr int gain = 4;

    /// In units of 2⁻¹⁵, and repeated so that one load spreads it over a vector.
    struct alignas(16) Weight {
        std::array<std::int16_t, 8> repeated{};
    };

    /// The wavelets at 0 and π/2 are each a wave along one axis times an envelope along the other.
    struct AxisTap {
        Weight envelope;
        Weight real;
        Weight imaginary;
    };

    /// For two angles, the weights of the pixel at +dy plus the one at −dy, and of their
    /// difference.
    struct ObliqueTap {
        int dx = 0;
        int dy = 0;
        std::array<Weight, 2> evenInY;
        std::array<Weight, 2> oddInY;
    };

    /// Two neighbouring angles between 0 and π/2. One that is left over has zeros beside it.
    struct ObliqueCouple {
        std::vector<ObliqueTap> evenInX;
        std::vector<ObliqueTap> oddInX;
    };

    /// `octave` is 0 for the finest wavelets, and 1 for those twice as wide.
    MorletBank(int octave, int angles);

    int angles;
    int radius;
    /// The response is kept at every step-th pixel.
    int step;
    /// By distance from the centre.
    std::vector<AxisTap> axis;
    std::vector<ObliqueCouple> oblique;
};

} // namespace semblance
