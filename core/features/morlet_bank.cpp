#include "core/features/morlet_bank.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

namespace semblance {
namespace {

using std::numbers::pi;

bool inDisc(int x, int y, int radius) {
    return x * x + y * y <= radius * (radius + 1);
}

/// ψ(u) = g(u) (e^{iξ·u} − κ), with κ such that ψ sums to zero over the taps that are kept: a
/// square of them at angle 0, and else a disc.
class Morlet {
public:
    Morlet(const MorletBank& bank, int angle)
        : sigma_(0.8 * bank.step),
          frequency_(0.75 * pi / bank.step),
          slant_(4.0 / bank.angles),
          theta_(pi * angle / bank.angles) {
        double wave = 0;
        double total = 0;
        for (int y = -bank.radius; y <= bank.radius; ++y) {
            for (int x = -bank.radius; x <= bank.radius; ++x) {
                if (angle == 0 || inDisc(x, y, bank.radius)) {
                    wave += envelope(x, y) * std::cos(frequency_ * along(x, y));
                    total += envelope(x, y);
                }
            }
        }
        kappa_ = wave / total;
    }

    std::complex<double> operator()(int x, int y) const {
        return envelope(x, y) * (std::polar(1.0, frequency_ * along(x, y)) - kappa_);
    }

private:
    [[nodiscard]] double along(int x, int y) const {
        return x * std::cos(theta_) + y * std::sin(theta_);
    }

    [[nodiscard]] double envelope(int x, int y) const {
        const double across = slant_ * (y * std::cos(theta_) - x * std::sin(theta_));
        const double variance = sigma_ * sigma_;
        const double squaredDistance = along(x, y) * along(x, y) + across * across;
        return slant_ * std::exp(-squaredDistance / (2 * variance)) / (2 * pi * variance);
    }

    double sigma_;
    double frequency_;
    double slant_;
    double theta_;
    double kappa_ = 0;
};

double shareAt(int distance) {
    return distance == 0 ? 0.5 : 1;
}

MorletBank::Weight fixedWeight(double weight) {
    MorletBank::Weight fixed;
    fixed.repeated.fill(static_cast<std::int16_t>(std::lround(std::ldexp(weight, 15))));
    return fixed;
}

/// Makes up at the centre for the rounding of all taps, so that brightness does not leak through.
template <typename Taps, typename Part>
void balance(Taps& taps, const Part& partOf) {
    int excess = 0;
    for (auto& tap : taps) {
        excess += partOf(tap).repeated[0];
    }
    auto& centre = partOf(taps.front()).repeated;
    centre.fill(static_cast<std::int16_t>(centre[0] - excess));
}

/// Each of the two passes has the root of the gain.
std::vector<MorletBank::AxisTap> axisTaps(const MorletBank& bank) {
    const Morlet wavelet(bank, 0);
    const auto envelope = [&](int y) { return (wavelet(0, y) / wavelet(0, 0)).real(); };
    double envelopeSum = 0;
    for (int y = -bank.radius; y <= bank.radius; ++y) {
        envelopeSum += envelope(y);
    }
    std::vector<MorletBank::AxisTap> taps;
    for (int distance = 0; distance <= bank.radius; ++distance) {
        const double share = shareAt(distance) * std::sqrt(MorletBank::gain);
        const std::complex<double> wave = share * envelopeSum * wavelet(distance, 0);
        taps.push_back({fixedWeight(share * envelope(distance) / envelopeSum),
                        fixedWeight(wave.real()), fixedWeight(wave.imag())});
    }
    balance(taps, [](auto& tap) -> auto& { return tap.real; });
    return taps;
}

MorletBank::ObliqueCouple obliqueCouple(const MorletBank& bank, int firstAngle) {
    MorletBank::ObliqueCouple couple;
    for (int dy = 0; dy <= bank.radius; ++dy) {
        for (int dx = 0; inDisc(dx, dy, bank.radius); ++dx) {
            couple.evenInX.push_back({dx, dy});
            if (dx > 0) {
                couple.oddInX.push_back({dx, dy});
            }
        }
    }
    for (int i = 0; i < 2 && firstAngle + i < bank.angles / 2; ++i) {
        const Morlet wavelet(bank, firstAngle + i);
        const auto part = [&](const MorletBank::ObliqueTap& tap, double mirrorSign) {
            return shareAt(tap.dx) * shareAt(tap.dy) * MorletBank::gain / 2 *
                   (wavelet(tap.dx, tap.dy) + mirrorSign * wavelet(-tap.dx, tap.dy));
        };
        for (MorletBank::ObliqueTap& tap : couple.evenInX) {
            tap.evenInY[i] = fixedWeight(part(tap, 1).real());
            tap.oddInY[i] = fixedWeight(part(tap, 1).imag());
        }
        for (MorletBank::ObliqueTap& tap : couple.oddInX) {
            tap.evenInY[i] = fixedWeight(part(tap, -1).imag());
            tap.oddInY[i] = fixedWeight(part(tap, -1).real());
        }
        balance(couple.evenInX, [i](auto& tap) -> auto& { return tap.evenInY[i]; });
    }
    return couple;
}

} // namespace

// The envelope's longer axis has a deviation of 0.2 · angles · step, and is cut at about 2.7 times
// that.
MorletBank::MorletBank(int octave, int angles)
    : angles(angles),
      radius((angles << octave) / 2 + (angles < 6 ? 1 : 0)),
      step(1 << octave),
      axis(axisTaps(*this)) {
    for (int angle = 1; angle < angles / 2; angle += 2) {
        oblique.push_back(obliqueCouple(*this, angle));
    }
}

} // namespace semblance
