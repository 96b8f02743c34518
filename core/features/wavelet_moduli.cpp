#include "core/features/wavelet_moduli.h"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/features/wavelet_moduli.cpp"
#include <hwy/foreach_target.h>

#include "core/base/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace semblance::HWY_NAMESPACE {

using std::int16_t;
using std::ptrdiff_t;

/// One vector from each of two rows, which share every weight that is loaded.
struct TwoRows {
    hn::Vec<Shorts> upper;
    hn::Vec<Shorts> lower;

    HWY_INLINE static TwoRows zero() { return {hn::Zero(Shorts()), hn::Zero(Shorts())}; }

    HWY_INLINE static TwoRows load(const int16_t* upper, ptrdiff_t toLower = shortLanes) {
        return {hn::LoadU(Shorts(), upper), hn::LoadU(Shorts(), upper + toLower)};
    }

    HWY_INLINE void store(int16_t* to, ptrdiff_t toLower = shortLanes) const {
        hn::StoreU(upper, Shorts(), to);
        hn::StoreU(lower, Shorts(), to + toLower);
    }

    HWY_INLINE TwoRows operator+(const TwoRows& other) const {
        return {upper + other.upper, lower + other.lower};
    }

    HWY_INLINE TwoRows operator-(const TwoRows& other) const {
        return {upper - other.upper, lower - other.lower};
    }

    HWY_INLINE void add(const MorletBank::Weight& weight, const TwoRows& pixels) {
        const auto factor = hn::LoadDup128(Shorts(), weight.repeated.data());
        upper += hn::MulFixedPoint15(factor, pixels.upper);
        lower += hn::MulFixedPoint15(factor, pixels.lower);
    }
};

/// Runs down the plane in strips of one vector's width. Each row is folded about x once, as it
/// comes into reach, so that the wavelets read it aligned and from the first-level cache.
class StripFilter {
public:
    StripFilter(const FixedPlane& plane, const MorletBank& bank)
        : plane_(&plane),
          bank_(&bank),
          rows_(plane.rows() / bank.step),
          folded_(plane.rows() + 2 * (bank.radius + bank.step), differenceAt(bank.radius + 1)),
          responses_(2 * bank.angles, (rows_ + 1) * shortLanes) {
        for (int dx = 0; dx <= bank.radius; ++dx) {
            columns_.push_back({plane.column(dx), plane.column(-dx)});
        }
        const auto rowsAround = [&](ptrdiff_t centre, int dy) {
            return Mirrored{centre + dy * folded_.stride(), centre - dy * folded_.stride()};
        };
        if (!bank.oblique.empty()) {
            for (const MorletBank::ObliqueTap& tap : bank.oblique.front().evenInX) {
                evenInX_.push_back(rowsAround(sumAt(tap.dx), tap.dy));
            }
            for (const MorletBank::ObliqueTap& tap : bank.oblique.front().oddInX) {
                oddInX_.push_back(rowsAround(differenceAt(tap.dx), tap.dy));
            }
        }
    }

    /// Filters the strip that starts at column x of the responses.
    void respond(ptrdiff_t x) {
        const int radius = bank_->radius;
        ptrdiff_t next = -radius;
        for (ptrdiff_t y = 0; y < rows_; y += 2) {
            for (; next <= (y + 1) * bank_->step + radius; next += 2) {
                fold(plane_->row(next) + x, plane_->row(next + 1) - plane_->row(next),
                     folded_.row(next + radius));
            }
            const int16_t* centre = folded_.row(y * bank_->step + radius);
            respondOnAxes(centre, y);
            for (int couple = 0; couple < std::ssize(bank_->oblique); ++couple) {
                respondObliquely(centre, y, couple);
            }
        }
    }

    void writeModuli(int angle, ptrdiff_t x, Plane& moduli) const {
        const Floats d;
        const ptrdiff_t rowsPerMean = rows_ / moduli.rows();
        const Lanes unit =
            hn::Set(d, plane_->scale().unit / static_cast<float>(MorletBank::gain * rowsPerMean));
        const int16_t* reals = responses_.row(2 * angle);
        const int16_t* imaginaries = responses_.row(2 * angle + 1);
        float* out = moduli.row(0) + x;
        const ptrdiff_t stride = moduli.stride();
        for (ptrdiff_t y = 0, rows = moduli.rows(); y < rows; ++y) {
            for (ptrdiff_t i = 0; i < shortLanes; i += lanes) {
                Lanes sum = hn::Zero(d);
                for (ptrdiff_t row = y * rowsPerMean; row < (y + 1) * rowsPerMean; ++row) {
                    const Lanes real = loadAsFloats(d, reals + row * shortLanes + i);
                    const Lanes imaginary = loadAsFloats(d, imaginaries + row * shortLanes + i);
                    sum += hn::Sqrt(hn::MulAdd(real, real, imaginary * imaginary));
                }
                hn::Store(unit * sum, d, out + y * stride + i);
            }
        }
    }

private:
    /// The offsets of two pixels on either side of an axis.
    struct Mirrored {
        ptrdiff_t after;
        ptrdiff_t before;
    };

    /// The responses of two rows to the weights of ObliqueTap.
    struct Halves {
        using Response = std::array<int16_t, 2 * shortLanes>;
        std::array<Response, 2> evenInY;
        std::array<Response, 2> oddInY;
    };

    // A folded row holds its responses to the three parts of AxisTap, then the sum of the pixels at
    // ±dx for each dx from 0, then their difference for each dx from 1.
    static constexpr ptrdiff_t envelopeAt = 0;
    static constexpr ptrdiff_t realAt = shortLanes;
    static constexpr ptrdiff_t imaginaryAt = 2 * shortLanes;
    [[nodiscard]] static ptrdiff_t sumAt(ptrdiff_t dx) { return (3 + dx) * shortLanes; }
    [[nodiscard]] ptrdiff_t differenceAt(ptrdiff_t dx) const { return sumAt(bank_->radius + dx); }

    // Inlined, the loops below would compete for registers.
    HWY_NOINLINE void fold(const int16_t* pixels, ptrdiff_t toLower,
                           int16_t* HWY_RESTRICT folded) const {
        const ptrdiff_t stride = folded_.stride();
        const MorletBank::AxisTap* axis = bank_->axis.data();
        const TwoRows centre = TwoRows::load(pixels + columns_[0].after, toLower);
        TwoRows envelope = TwoRows::zero();
        TwoRows real = TwoRows::zero();
        TwoRows imaginary = TwoRows::zero();
        envelope.add(axis[0].envelope, centre + centre);
        real.add(axis[0].real, centre + centre);
        (centre + centre).store(folded + sumAt(0), stride);
        for (ptrdiff_t dx = 1; dx <= bank_->radius; ++dx) {
            const TwoRows right = TwoRows::load(pixels + columns_[dx].after, toLower);
            const TwoRows left = TwoRows::load(pixels + columns_[dx].before, toLower);
            envelope.add(axis[dx].envelope, right + left);
            real.add(axis[dx].real, right + left);
            imaginary.add(axis[dx].imaginary, right - left);
            (right + left).store(folded + sumAt(dx), stride);
            (right - left).store(folded + differenceAt(dx), stride);
        }
        envelope.store(folded + envelopeAt, stride);
        real.store(folded + realAt, stride);
        imaginary.store(folded + imaginaryAt, stride);
    }

    HWY_INLINE void keep(ptrdiff_t angle, ptrdiff_t y, const TwoRows& real,
                         const TwoRows& imaginary) {
        int16_t* reals = responses_.row(2 * angle) + y * shortLanes;
        real.store(reals);
        imaginary.store(reals + responses_.stride());
    }

    HWY_NOINLINE void respondOnAxes(const int16_t* centre, ptrdiff_t y) {
        const ptrdiff_t toLower = bank_->step * folded_.stride();
        TwoRows realAlongX = TwoRows::zero();
        TwoRows imaginaryAlongX = TwoRows::zero();
        TwoRows realAlongY = TwoRows::zero();
        TwoRows imaginaryAlongY = TwoRows::zero();
        for (ptrdiff_t down = 0; const MorletBank::AxisTap& tap : bank_->axis) {
            const auto below = [&](ptrdiff_t at)
                                   HWY_ATTR { return TwoRows::load(centre + down + at, toLower); };
            const auto above = [&](ptrdiff_t at)
                                   HWY_ATTR { return TwoRows::load(centre - down + at, toLower); };
            realAlongX.add(tap.envelope, below(realAt) + above(realAt));
            imaginaryAlongX.add(tap.envelope, below(imaginaryAt) + above(imaginaryAt));
            realAlongY.add(tap.real, below(envelopeAt) + above(envelopeAt));
            imaginaryAlongY.add(tap.imaginary, below(envelopeAt) - above(envelopeAt));
            down += folded_.stride();
        }
        keep(0, y, realAlongX, imaginaryAlongX);
        keep(bank_->angles / 2, y, realAlongY, imaginaryAlongY);
    }

    [[nodiscard]] HWY_NOINLINE static Halves
    sumTaps(const int16_t* upper, const int16_t* lower,
            const std::vector<MorletBank::ObliqueTap>& taps, const Mirrored* rows) {
        const auto at = [&](ptrdiff_t offset) HWY_ATTR {
            return TwoRows{hn::Load(Shorts(), upper + offset), hn::Load(Shorts(), lower + offset)};
        };
        TwoRows firstEven = TwoRows::zero();
        TwoRows secondEven = TwoRows::zero();
        TwoRows firstOdd = TwoRows::zero();
        TwoRows secondOdd = TwoRows::zero();
        for (const MorletBank::ObliqueTap& tap : taps) {
            const TwoRows sum = at(rows->after) + at(rows->before);
            const TwoRows difference = at(rows->after) - at(rows->before);
            firstEven.add(tap.evenInY[0], sum);
            secondEven.add(tap.evenInY[1], sum);
            firstOdd.add(tap.oddInY[0], difference);
            secondOdd.add(tap.oddInY[1], difference);
            ++rows;
        }
        Halves halves; // NOLINT(cppcoreguidelines-pro-type-member-init): all of it is stored next
        firstEven.store(halves.evenInY[0].data());
        secondEven.store(halves.evenInY[1].data());
        firstOdd.store(halves.oddInY[0].data());
        secondOdd.store(halves.oddInY[1].data());
        return halves;
    }

    HWY_INLINE void respondObliquely(const int16_t* centre, ptrdiff_t y, int couple) {
        const int16_t* lower = centre + bank_->step * folded_.stride();
        alignas(64) const Halves evenInX =
            sumTaps(centre, lower, bank_->oblique[couple].evenInX, evenInX_.data());
        alignas(64) const Halves oddInX =
            sumTaps(centre, lower, bank_->oblique[couple].oddInX, oddInX_.data());
        for (int i = 0, angle = 2 * couple + 1; i < 2 && angle < bank_->angles / 2; ++i, ++angle) {
            const TwoRows evenEven = TwoRows::load(evenInX.evenInY[i].data());
            const TwoRows evenOdd = TwoRows::load(evenInX.oddInY[i].data());
            const TwoRows oddEven = TwoRows::load(oddInX.evenInY[i].data());
            const TwoRows oddOdd = TwoRows::load(oddInX.oddInY[i].data());
            keep(angle, y, evenEven + oddOdd, evenOdd + oddEven);
            keep(bank_->angles - angle, y, evenEven - oddOdd, evenOdd - oddEven);
        }
    }

    const FixedPlane* plane_;
    const MorletBank* bank_;
    ptrdiff_t rows_;
    PlaneOf<int16_t> folded_;
    /// The real and then the imaginary part of each angle, all down the strip.
    PlaneOf<int16_t> responses_;
    /// For each dx, in a row of the plane.
    std::vector<Mirrored> columns_;
    /// For each oblique tap, from the start of the centre's folded row.
    std::vector<Mirrored> evenInX_;
    std::vector<Mirrored> oddInX_;
};

void waveletKernel(const FixedPlane& plane, const MorletBank& bank, std::vector<Plane>& moduli) {
    StripFilter filter(plane, bank);
    for (ptrdiff_t x = 0; x < moduli[0].cols(); x += shortLanes) {
        filter.respond(x);
        for (int angle = 0; angle < bank.angles; ++angle) {
            filter.writeModuli(angle, x, moduli[angle]);
        }
    }
}

} // namespace semblance::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace semblance {

HWY_EXPORT(waveletKernel);

std::vector<Plane> waveletModuli(const FixedPlane& plane, const MorletBank& bank, int rowsPerMean) {
    std::vector<Plane> moduli;
    moduli.reserve(bank.angles);
    for (int angle = 0; angle < bank.angles; ++angle) {
        moduli.emplace_back(plane.rows() / bank.step / rowsPerMean, plane.cols() / bank.step);
    }
    HWY_DYNAMIC_DISPATCH(waveletKernel)(plane, bank, moduli);
    return moduli;
}

} // namespace semblance
#endif
