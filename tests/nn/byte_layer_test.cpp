#include "core/hashing/projection.h"
#include "core/nn/affine.h"
#include "core/nn/attention.h"
#include "core/nn/dense_layer.h"
#include "tests/support/matrices.h"
#include "tests/support/photos.h"
#include "tests/support/test.h"

#include <hwy/targets.h>
#include <numbers>

namespace semblance::test {
namespace {

/// Calls `check` on each path that this processor can take, down to plain code.
void onEveryPath(const std::function<void()>& check) {
    // Taking the best one away each time leaves the next to be chosen.
    for (auto targets = hwy::SupportedTargets(); targets != 0; targets &= targets - 1) {
        hwy::SetSupportedTargetsForTest(targets);
        for (const bool vnni : {false, true}) {
            allowVnni(vnni);
            check();
        }
    }
    hwy::SetSupportedTargetsForTest(0);
}

Bytes convertedLayer(const AffineLayer& affine, SumRun run) {
    TensorWriter out;
    affine.writeTo(out, "layer", run);
    return out.take();
}

} // namespace

class ByteLayerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void isNearTheExactProductWhateverItsShape() {
        Random random(testSeed());
        for (int round = 0; round < 12; ++round) {
            const Index inputs = 40 + static_cast<Index>(random.below(300));
            const Index outputs = bytePanelWidth * (1 + static_cast<Index>(random.below(8)));
            const AffineLayer affine{normalMatrix(outputs, inputs, random),
                                     normalMatrix(1, outputs, random)};
            const Matrix rows =
                normalMatrix(1 + static_cast<Index>(random.below(40)), inputs, random);
            const Matrix exact =
                rows.lazyProduct(affine.weights.transpose()).rowwise() + affine.bias;
            const Bytes file =
                convertedLayer(affine, round % 2 == 0 ? SumRun::Short : SumRun::Long);
            const DenseLayer layer(Tensors(file), "layer");
            onEveryPath([&] {
                VERIFY_THAT((layer(rows) - exact).norm() / exact.norm(), <, 0.03);
                Matrix sum = exact;
                layer.addTo(sum, rows);
                VERIFY_THAT(largestGap(sum, exact + layer(rows)), <, 1e-3);
            });
        }
    }

    // Inputs of 255 are the worst for the 16-bit sums of a processor without VNNI.
    void noSumOfBytesOverflows_data() {
        QTest::addColumn<int>("inputsInRun");
        QTest::addRow("short") << static_cast<int>(SumRun::Short);
        QTest::addRow("long") << static_cast<int>(SumRun::Long);
    }
    void noSumOfBytesOverflows() {
        QFETCH(const int, inputsInRun);
        const auto run = static_cast<SumRun>(inputsInRun);
        constexpr Index depth = rotationBlock;
        Random random(testSeed());
        Matrix weights = normalMatrix(bytePanelWidth, depth, random);
        // These two are of one sign and size once they are rotated.
        weights.topRows(2).setZero().leftCols(depth / rotationSize).colwise() =
            Eigen::Vector2f(1, -1);
        const Bytes file = convertedLayer({weights, Vector::Zero(bytePanelWidth)}, run);
        const std::span strips = Tensors(file).view<std::int8_t>("layer.strips");

        MatrixOf<std::uint8_t> left = MatrixOf<std::uint8_t>::Constant(15, depth, 255);
        std::ranges::generate(elements(left).subspan(depth),
                              [&] { return random.below(2) == 0 ? 255 : random.below(256); });
        Matrix exact = Matrix::Zero(left.rows(), bytePanelWidth);
        for (Index output = 0; output < bytePanelWidth; ++output) {
            for (Index k = 0; k < depth; ++k) {
                exact.col(output) += left.col(k).cast<float>() *
                                     strips[(output / stripWidth * depth + k / 4 * 4) * stripWidth +
                                            output % stripWidth * 4 + k % 4];
            }
        }
        VERIFY_THAT(exact(0, 0), >, depth * 255 * 240.0 / inputsInRun);
        const std::vector<ByteScale> scales(left.rows(), {.lowest = 0, .step = 1});
        Matrix terms = Matrix::Zero(3, bytePanelWidth);
        terms.row(0).setOnes();
        onEveryPath([&] {
            Matrix out(exact.rows(), exact.cols());
            multiplyBytes({.rows = left.rows(),
                           .depth = depth,
                           .left = left.data(),
                           .scales = scales.data(),
                           .panel = strips.data(),
                           .nextPanel = strips.data(),
                           .terms = terms.data(),
                           .out = out.data(),
                           .outStride = out.cols(),
                           .run = run});
            QVERIFY2(out == exact, byteInstructions());
        });
    }

    void bothGelusFollowTheirFormulas() {
        const Vector x = Vector::LinSpaced(1003, -30, 30);
        const Vector exact = x.unaryExpr(
            [](float v) { return v * std::erfc(-v / std::numbers::sqrt2_v<float>) / 2; });
        const Vector byTanh = x.unaryExpr([](float v) {
            return v * (1 + std::tanh(0.79788456F * (v + 0.044715F * v * v * v))) / 2;
        });
        onEveryPath([&] {
            Vector y(x.size());
            activateRow(elements(x), exactGelu, y.data());
            VERIFY_THAT(largestGap(y, exact), <, 1e-4);
            activateRow(elements(x), tanhGelu, y.data());
            VERIFY_THAT(largestGap(y, byTanh), <, 1e-5);
        });
    }

    void attentionFollowsItsFormula() {
        Random random(testSeed());
        for (const auto& [count, size] :
             {std::pair<Index, Index>{1, 64}, {33, 16}, {64, 40}, {101, 64}}) {
            const Matrix queries =
                normalMatrix(1 + static_cast<Index>(random.below(60)), 2 * size, random) / 3;
            const Matrix rest = normalMatrix(count, 4 * size, random);
            Matrix exact(queries.rows(), 2 * size);
            for (const Index first : {Index{0}, size}) {
                Matrix weights = queries.middleCols(first, size)
                                     .lazyProduct(rest.middleCols(first, size).transpose())
                                     .array()
                                     .exp();
                weights.array().colwise() /= weights.rowwise().sum().eval().array();
                exact.middleCols(first, size) =
                    weights.lazyProduct(rest.middleCols(2 * size + first, size));
            }
            // A weight has 15 bits, so a hundred of them on values of up to 4 are off by this much.
            onEveryPath([&] { VERIFY_THAT(largestGap(attend(queries, rest, 2), exact), <, 1e-3); });
        }
    }
};

SEMBLANCE_TEST(ByteLayerTest)

} // namespace semblance::test

#include "byte_layer_test.moc"
