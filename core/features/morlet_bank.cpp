#include "core/features/morlet_bank.h"

#include <cmath>
#include <complex>
#include <numbers>

namespace semblance {
namespace {

using std::numbers::pi;

/// ψ(u) = g(u) (e^{iξ·u} − κ), with κ such that ψ sums to zero over the taps that are kept.
class Morlet {
public:
    Morlet(const MorletBank& bank, int angle)
        : sigma_(0.8 * bank.step),
          frequency_(0.75 * pi / bank.step),
          slant_(4.0 / bank.angles),
          theta_(pi * angle / bank.angles) {
        double wave = 0;
        double total = 0;
        for (const auto [dx, dy] : bank.taps) {
            const double copies = (dx == 0 ? 1 : 2) * (dy == 0 ? 1 : 2);
            for (const int x : {dx, -dx}) {
                wave += copies * envelope(x, dy) * std::cos(frequency_ * along(x, dy));
                total += copies * envelope(x, dy);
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

std::vector<MorletTap> quadrantOfDisc(int radius) {
    std::vector<MorletTap> taps;
    for (int dx = 0; dx <= radius; ++dx) {
        taps.push_back({dx, 0});
    }
    for (int dy = 1; dy <= radius; ++dy) {
        taps.push_back({0, dy});
    }
    for (int dy = 1; dy <= radius; ++dy) {
        for (int dx = 1; dx * dx + dy * dy <= radius * (radius + 1); ++dx) {
            taps.push_back({dx, dy});
        }
    }
    return taps;
}

} // namespace

// The envelope's longer axis has a deviation of 0.2 · angles · step; it is cut at about 2.7 of
// them.
MorletBank::MorletBank(int octave, int angles)
    : angles(angles),
      radius((angles << octave) / 2 + (angles < 6 ? 1 : 0)),
      step(1 << octave),
      taps(quadrantOfDisc(radius)) {
    std::vector<Morlet> wavelets;
    for (int angle = 0; angle <= angles / 2; ++angle) {
        wavelets.emplace_back(*this, angle);
    }
    for (const auto [dx, dy] : taps) {
        // The centre is read as two pixels, like the other taps with dy = 0.
        const double share = dx == 0 && dy == 0 ? 0.5 : 1;
        const auto add = [&](double weight) {
            weights.push_back(static_cast<float>(share * weight));
        };
        for (const Morlet& onAxis : {wavelets.front(), wavelets.back()}) {
            add(onAxis(dx, dy).real());
            add(onAxis(dx, dy).imag());
        }
        for (int angle = 1; angle < angles / 2; ++angle) {
            const auto even = (wavelets[angle](dx, dy) + wavelets[angle](-dx, dy)) / 2.0;
            const auto odd = (wavelets[angle](dx, dy) - wavelets[angle](-dx, dy)) / 2.0;
            add(even.real());
            add(odd.real());
            add(odd.imag());
            add(even.imag());
        }
    }
}

} // namespace semblance
