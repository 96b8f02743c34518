#include "core/features/scattering.h"
#include "core/media/lab.h"
#include "tests/support/matrices.h"
#include "tests/support/photos.h"
#include "tests/support/test.h"

#include <hwy/targets.h>

#include <complex>

namespace semblance::test {
namespace {

using std::numbers::pi;

Index reflected(Index i, Index length) {
    const Index phase = std::abs(i) % (2 * length - 2);
    return std::min(phase, 2 * length - 2 - phase);
}

/// |signal ∗ ψ| at every 2^scale-th pixel, straight from the Morlet wavelet's formula, with no
/// pyramid and no use of symmetry, and out to four deviations.
Matrix directModulus(const Matrix& signal, int scale, int angle, int angles) {
    const Index step = Index{1} << scale;
    const double sigma = 0.8 * static_cast<double>(step);
    const double slant = 4.0 / angles;
    const std::complex<double> turn = std::polar(1.0, -pi * angle / angles);
    const auto radius = static_cast<int>(std::ceil(4 * sigma / std::min(1.0, slant)));
    MatrixOf<std::complex<double>> envelope(2 * radius + 1, 2 * radius + 1);
    MatrixOf<std::complex<double>> wavelet = envelope;
    for (int y = -radius; y <= radius; ++y) {
        for (int x = -radius; x <= radius; ++x) {
            const std::complex<double> u = std::complex<double>(x, y) * turn;
            const double spread = std::pow(u.real(), 2) + std::pow(slant * u.imag(), 2);
            const double g =
                slant * std::exp(-spread / (2 * sigma * sigma)) / (2 * pi * sigma * sigma);
            envelope(y + radius, x + radius) = g;
            wavelet(y + radius, x + radius) = std::polar(g, 0.6 * pi / sigma * u.real());
        }
    }
    const std::complex<double> offset = wavelet.sum() / envelope.sum();
    wavelet -= offset * envelope;
    return Matrix::NullaryExpr(
        signal.rows() / step, signal.cols() / step, [&](Index row, Index col) {
            std::complex<double> sum;
            for (int y = -radius; y <= radius; ++y) {
                for (int x = -radius; x <= radius; ++x) {
                    const double pixel = signal(reflected(row * step + y, signal.rows()),
                                                reflected(col * step + x, signal.cols()));
                    sum += pixel * wavelet(y + radius, x + radius);
                }
            }
            return static_cast<float>(std::abs(sum));
        });
}

Vector directMeans(const Matrix& plane, Index side) {
    const Index across = plane.cols() / side;
    return Vector::NullaryExpr(plane.size() / side / side, [&](Index block) {
        return plane.block(block / across * side, block % across * side, side, side).mean();
    });
}

std::vector<Vector> directScattering(const Matrix& image, const DescriptorOptions& options) {
    std::vector<Vector> coefficients;
    for (int first = 0; first < options.scales * options.angles; ++first) {
        const int j1 = first / options.angles;
        const Matrix modulus = directModulus(image, j1, first % options.angles, options.angles);
        coefficients.push_back(directMeans(modulus, options.block >> j1));
        for (int second = (j1 + 1) * options.angles; second < options.scales * options.angles;
             ++second) {
            const int j2 = second / options.angles;
            coefficients.push_back(directMeans(
                directModulus(modulus, j2 - j1, second % options.angles, options.angles),
                options.block >> j2));
        }
    }
    return coefficients;
}

} // namespace

class ScatteringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void matchesADirectConvolution_data() {
        QTest::addColumn<int>("block");
        QTest::addColumn<int>("scales");
        QTest::addColumn<int>("angles");
        QTest::addRow("default") << 8 << 3 << 6;
        QTest::addRow("few angles") << 4 << 2 << 2;
        QTest::addRow("many scales") << 16 << 4 << 4;
        QTest::addRow("many angles") << 8 << 2 << 12;
    }
    void matchesADirectConvolution() {
        QFETCH(const int, block);
        QFETCH(const int, scales);
        QFETCH(const int, angles);
        const DescriptorOptions options{.block = block, .scales = scales, .angles = angles};
        Random random(1);
        const Matrix image = toLab(texturedImage(1, 0, {10 * block, 8 * block})).lightness +
                             0.1F * randomMatrix(Index{8} * block, Index{10} * block, random);
        const Matrix fast = Scattering(options)(image);
        const std::vector<Vector> direct = directScattering(image, options);
        QCOMPARE(fast.rows(), std::ssize(direct));
        // A halved plane is mirrored about its own last pixel, so the last blocks are left out.
        const auto inner = [](const Vector& blocks) -> Matrix {
            return Matrix::Map(blocks.data(), 8, 10).topLeftCorner(7, 9);
        };
        Column errors(fast.rows());
        for (Index row = 0; row < fast.rows(); ++row) {
            errors[row] = inner(fast.row(row) - direct[row]).norm() / inner(direct[row]).norm();
        }
        // The fast wavelets are cut short, and the coarse ones work on a halved plane.
        VERIFY_THAT(errors.mean(), <, 0.02);
        VERIFY_THAT(errors.maxCoeff(), <, 0.08);
    }

    // Stripes at a wavelet's own frequency and angle are what comes nearest to overflowing 16 bits.
    void theStarkestStripesDoNotOverflow() {
        for (const int angles : {2, 6, 12}) {
            const Scattering scattering({.scales = 2, .angles = angles});
            for (int wavelet = 0; wavelet < 2 * angles; ++wavelet) {
                const int scale = wavelet / angles;
                const int angle = wavelet % angles;
                const std::complex<double> wave =
                    std::polar(0.75 * pi / (1 << scale), pi * angle / angles);
                const Matrix stripes = Matrix::NullaryExpr(32, 32, [&](Index y, Index x) {
                    return std::cos(wave.real() * static_cast<double>(x) +
                                    wave.imag() * static_cast<double>(y)) > 0
                               ? 1.0F
                               : 0.0F;
                });
                const Index row = scale == 0 ? angle * (1 + angles) : angles * (1 + angles) + angle;
                const Vector direct =
                    directMeans(directModulus(stripes, scale, angle, angles), 8 >> scale);
                VERIFY_THAT(largestGap(scattering(stripes).row(row), direct), <,
                            0.03 * direct.maxCoeff());
            }
        }
    }

    void faintTextureSurvivesBesideStrongContrast() {
        Random random(4);
        const Matrix faint = (0.5F + randomMatrix(64, 192, random).array() / 255).matrix();
        Matrix beside = faint;
        beside.block(0, 176, 32, 16).setZero();
        beside.block(32, 176, 32, 16).setOnes();
        const Scattering scattering({});
        const Matrix gaps = (scattering(beside) - scattering(faint)).cwiseAbs();
        for (Index blockRow = 0; blockRow < 8; ++blockRow) {
            // A tenth of what the descriptor adds before it takes the logarithm.
            VERIFY_THAT(gaps.middleCols(24 * blockRow, 16).maxCoeff(), <, 1e-4);
        }
    }

    void ignoresBrightnessAndFollowsContrast() {
        Random random(2);
        const Scattering scattering({});
        for (int trial = 0; trial < 10; ++trial) {
            const Matrix image = randomMatrix(16 * (2 + random.below<Index>(6)),
                                              16 * (2 + random.below<Index>(6)), random);
            const Matrix changed = (-3 * image).array() + 2;
            // The filters round to 14 bits of a plane's range.
            const float step = (changed.maxCoeff() - changed.minCoeff()) / (1 << 14);
            VERIFY_THAT(largestGap(scattering(changed), 3 * scattering(image)), <, step);
        }
    }

    void everyInstructionSetGivesTheSameAnswer() {
        Random random(3);
        const Matrix image = randomMatrix(48, 112, random);
        const Scattering scattering({});
        const Matrix widest = scattering(image);
        // Taking the best one away each time leaves the next to be chosen.
        for (auto targets = hwy::SupportedTargets(); targets != 0; targets &= targets - 1) {
            hwy::SetSupportedTargetsForTest(targets);
            VERIFY_THAT(largestGap(scattering(image), widest), <, 1e-5);
        }
    }
};

SEMBLANCE_TEST(ScatteringTest)

} // namespace semblance::test

#include "scattering_test.moc"
