#include "core/features/wavelet_moduli.h"

#include <array>
#include <span>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/features/wavelet_moduli.cpp"
#include <hwy/foreach_target.h>

#include "core/base/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace semblance::HWY_NAMESPACE {

using std::int16_t;
using std::ptrdiff_t;

using StoredRows = std::array<int16_t, 2 * shortLanes>;

/// One vector from each of two rows, which share every weight that is loaded.
struct TwoRows {
    hn::Vec<Shorts> upper;
    hn::Vec<Shorts> lower;

    HWY_INLINE static TwoRows zero() { return {hn::Zero(Shorts()), hn::Zero(Shorts())}; }

    HWY_INLINE static TwoRows load(const int16_t* upper, const int16_t* lower, ptrdiff_t offset) {
        return {hn::LoadU(Shorts(), upper + offset), hn::LoadU(Shorts(), lower + offset)};
    }

    HWY_INLINE static TwoRows load(const StoredRows& rows) {
        return load(rows.data(), rows.data() + shortLanes, 0);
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

/// Turns the responses of two rows into moduli, and stores them or adds them to their row's mean.
class ModulusWriter {
public:
    /// For the strip at column x and rows y and y + 1. `unit` is the value of a response of 1.
    ModulusWriter(std::vector<Plane>& moduli, ptrdiff_t rowsPerMean, float unit, ptrdiff_t x,
                  ptrdiff_t y)
        : moduli_(moduli.data()),
          at_(y / rowsPerMean * moduli_->stride() + x),
          toLower_(rowsPerMean == 1 ? moduli_->stride() : 0),
          adds_(y % rowsPerMean != 0),
          unit_(unit / static_cast<float>(rowsPerMean)) {}

    HWY_INLINE void operator()(int angle, const TwoRows& real, const TwoRows& imaginary) const {
        const Floats d;
        HWY_ALIGN StoredRows reals;
        HWY_ALIGN StoredRows imaginaries;
        real.store(reals.data());
        imaginary.store(imaginaries.data());
        const auto modulus = [&](ptrdiff_t i) HWY_ATTR {
            const Lanes a = loadAsFloats(d, &reals[i]);
            const Lanes b = loadAsFloats(d, &imaginaries[i]);
            return hn::Sqrt(hn::MulAdd(a, a, b * b));
        };
        const Lanes unit = hn::Set(d, unit_);
        float* out = moduli_[angle].row(0) + at_;
        for (ptrdiff_t i = 0; i < shortLanes; i += lanes) {
            const Lanes upper = modulus(i);
            const Lanes lower = modulus(shortLanes + i);
            if (toLower_ != 0) {
                hn::Store(unit * upper, d, out + i);
                hn::Store(unit * lower, d, out + toLower_ + i);
            } else {
                hn::Store(
                    hn::MulAdd(unit, upper + lower, adds_ ? hn::Load(d, out + i) : hn::Zero(d)), d,
                    out + i);
            }
        }
    }

private:
    Plane* moduli_;
    ptrdiff_t at_;
    ptrdiff_t toLower_;
    bool adds_;
    float unit_;
};

/// Runs down the plane in strips of one vector's width. Each row is folded about x once, as it
/// comes into reach, so that the wavelets read it aligned and from the first-level cache.
class StripFilter {
public:
    StripFilter(const FixedPlane& plane, const MorletBank& bank)
        : plane_(&plane),
          bank_(&bank),

          folded_(plane.rows() + 2 * ptrdiff_t{bank.radius + bank.step},
                  differenceAt(bank.radius + 1)) {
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
    void respond(ptrdiff_t x, std::vector<Plane>& moduli) {
        const int radius = bank_->radius;
        const ptrdiff_t rows = plane_->rows() / bank_->step;
        const ptrdiff_t rowsPerMean = rows / moduli[0].rows();
        const float unit = plane_->scale().unit / MorletBank::gain;
        for (ptrdiff_t y = 0, next = -radius; y < rows; y += 2) {
            for (; next <= (y + 1) * bank_->step + radius; next += 2) {
                fold(plane_->row(next) + x, plane_->row(next + 1) + x, folded_.row(next + radius));
            }
            const int16_t* centre = folded_.row(y * bank_->step + radius);
            const ModulusWriter write(moduli, rowsPerMean, unit, x, y);
            respondOnAxes(centre, write);
            for (int couple = 0; couple < std::ssize(bank_->oblique); ++couple) {
                respondObliquely(centre, couple, write);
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
    struct alignas(64) Halves {
        std::array<StoredRows, 2> evenInY;
        std::array<StoredRows, 2> oddInY;
    };

    // A folded row holds its responses to the three parts of AxisTap, then the sum of the pixels at
    // ±dx for each dx from 0, then their difference for each dx from 1.
    static constexpr ptrdiff_t envelopeAt = 0;
    static constexpr ptrdiff_t realAt = shortLanes;
    static constexpr ptrdiff_t imaginaryAt = 2 * shortLanes;
    [[nodiscard]] static ptrdiff_t sumAt(ptrdiff_t dx) { return (3 + dx) * shortLanes; }
    [[nodiscard]] ptrdiff_t differenceAt(ptrdiff_t dx) const { return sumAt(bank_->radius + dx); }

    // Inlined, the loops below would compete for registers.
    HWY_NOINLINE void fold(const int16_t* upper, const int16_t* lower, int16_t* folded) const {
        const ptrdiff_t stride = folded_.stride();
        const TwoRows centre = TwoRows::load(upper, lower, columns_[0].after);
        TwoRows envelope = TwoRows::zero();
        TwoRows real = TwoRows::zero();
        TwoRows imaginary = TwoRows::zero();
        envelope.add(bank_->axis[0].envelope, centre + centre);
        real.add(bank_->axis[0].real, centre + centre);
        int16_t* sum = folded + sumAt(0);
        int16_t* difference = folded + differenceAt(0);
        (centre + centre).store(sum, stride);
        for (const Mirrored* column = &columns_[1];
             const MorletBank::AxisTap& tap : std::span(bank_->axis).subspan(1)) {
            const TwoRows right = TwoRows::load(upper, lower, column->after);
            const TwoRows left = TwoRows::load(upper, lower, column->before);
            envelope.add(tap.envelope, right + left);
            real.add(tap.real, right + left);
            imaginary.add(tap.imaginary, right - left);
            (right + left).store(sum += shortLanes, stride);
            (right - left).store(difference += shortLanes, stride);
            ++column;
        }
        envelope.store(folded + envelopeAt, stride);
        real.store(folded + realAt, stride);
        imaginary.store(folded + imaginaryAt, stride);
    }

    HWY_NOINLINE void respondOnAxes(const int16_t* centre, const ModulusWriter& write) const {
        const int16_t* lower = centre + bank_->step * folded_.stride();
        TwoRows realAlongX = TwoRows::zero();
        TwoRows imaginaryAlongX = TwoRows::zero();
        TwoRows realAlongY = TwoRows::zero();
        TwoRows imaginaryAlongY = TwoRows::zero();
        for (ptrdiff_t down = 0; const MorletBank::AxisTap& tap : bank_->axis) {
            const auto below = [&](ptrdiff_t at)
                                   HWY_ATTR { return TwoRows::load(centre, lower, at + down); };
            const auto above = [&](ptrdiff_t at)
                                   HWY_ATTR { return TwoRows::load(centre, lower, at - down); };
            realAlongX.add(tap.envelope, below(realAt) + above(realAt));
            imaginaryAlongX.add(tap.envelope, below(imaginaryAt) + above(imaginaryAt));
            realAlongY.add(tap.real, below(envelopeAt) + above(envelopeAt));
            imaginaryAlongY.add(tap.imaginary, below(envelopeAt) - above(envelopeAt));
            down += folded_.stride();
        }
        write(0, realAlongX, imaginaryAlongX);
        write(bank_->angles / 2, realAlongY, imaginaryAlongY);
    }

    [[nodiscard]] HWY_NOINLINE static Halves
    sumTaps(const int16_t* upper, const int16_t* lower,
            const std::vector<MorletBank::ObliqueTap>& taps, const Mirrored* rows) {
        const auto at = [&](ptrdiff_t offset)
                            HWY_ATTR { return TwoRows::load(upper, lower, offset); };
        TwoRows firstEven = TwoRows::zero();
        TwoRows secondEven = TwoRows::zero();
        TwoRows firstOdd = TwoRows::zero();
        TwoRows secondOdd = TwoRows::zero();
        auto onAxis = taps.begin();
        for (; onAxis->dy == 0; ++onAxis, ++rows) {
            const TwoRows sum = at(rows->after) + at(rows->after);
            firstEven.add(onAxis->evenInY[0], sum);
            secondEven.add(onAxis->evenInY[1], sum);
        }
        for (const MorletBank::ObliqueTap& tap : std::span(onAxis, taps.end())) {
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

    HWY_INLINE void respondObliquely(const int16_t* centre, int couple,
                                     const ModulusWriter& write) const {
        const int16_t* lower = centre + bank_->step * folded_.stride();
        const Halves evenInX =
            sumTaps(centre, lower, bank_->oblique[couple].evenInX, evenInX_.data());
        const Halves oddInX = sumTaps(centre, lower, bank_->oblique[couple].oddInX, oddInX_.data());
        for (int i = 0, angle = 2 * couple + 1; i < 2 && angle < bank_->angles / 2; ++i, ++angle) {
            const TwoRows evenEven = TwoRows::load(evenInX.evenInY[i]);
            const TwoRows evenOdd = TwoRows::load(evenInX.oddInY[i]);
            const TwoRows oddEven = TwoRows::load(oddInX.evenInY[i]);
            const TwoRows oddOdd = TwoRows::load(oddInX.oddInY[i]);
            write(angle, evenEven + oddOdd, evenOdd + oddEven);
            write(bank_->angles - angle, evenEven - oddOdd, evenOdd - oddEven);
        }
    }

    const FixedPlane* plane_;
    const MorletBank* bank_;

    PlaneOf<int16_t> folded_;

    /// For each dx, in a row of the plane.
    std::vector<Mirrored> columns_;
    /// For each oblique tap, from the start of the centre's folded row.
    std::vector<Mirrored> evenInX_;
    std::vector<Mirrored> oddInX_;
};

void waveletKernel(const FixedPlane& plane, const MorletBank& bank, std::vector<Plane>& moduli) {
    StripFilter filter(plane, bank);
    for (ptrdiff_t x = 0; x < moduli[0].cols(); x += shortLanes) {
        filter.respond(x, moduli);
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
