#include "core/nn/byte_layer.h"
#include "core/nn/convolution.h"
#include "tests/support/matrices.h"
#include "tests/support/test.h"

namespace semblance::test {

/// Against plain loops.
class ConvolutionLayersTest : public QObject {
    Q_OBJECT

    static FeatureMaps randomMaps(Index width, Index height, Index channels, Random& random) {
        FeatureMaps maps(width, height, channels);
        maps.cells = randomMatrix(width * height, channels, random);
        return maps;
    }

    static OnnxLayer randomLayer(Index outputs, Index inputs, Random& random) {
        return {randomMatrix(outputs, inputs, random) / std::sqrt(inputs),
                randomMatrix(1, outputs, random)};
    }

    /// A layer with weights for one input is depthwise.
    static Matrix plainlyConvolved(const FeatureMaps& in, const OnnxLayer& layer, Index size,
                                   DepthwiseConvolution::Stride stride) {
        const Index taps = size * size;
        const Index inputs = layer.weights.cols() / taps;
        const Index width = (in.width - 1) / stride.across + 1;
        Matrix out = layer.bias.replicate(width * ((in.height - 1) / stride.down + 1), 1);
        for (Index i = 0; i < out.size(); ++i) {
            const auto [cell, output] = std::div(i, out.cols());
            for (Index weight = 0; weight < inputs * taps; ++weight) {
                const Index x = cell % width * stride.across + weight % size - (size - 1) / 2;
                const Index y = cell / width * stride.down + weight % taps / size - (size - 1) / 2;
                if (x >= 0 && x < in.width && y >= 0 && y < in.height) {
                    out(cell, output) += layer.weights(output, weight) *
                                         in.at(x, y)[inputs == 1 ? output : weight / taps];
                }
            }
        }
        return out;
    }

    static FeatureMaps gathered(RollingRows& rows) {
        FeatureMaps maps(rows.width(), rows.height(), rows.channels());
        for (Index y = 0; y < maps.height; ++y) {
            std::copy_n(rows.row(y), maps.width * maps.channels(), maps.at(0, y).data());
        }
        return maps;
    }

private Q_SLOTS:
    void aLayerInFloatsHasAnyWidth() {
        Random random(1);
        for (const Index outputs : {1, 12, 16, 24, 48, 96, 120}) {
            const OnnxLayer layer = randomLayer(outputs, 27, random);
            const Matrix in = randomMatrix(101, 27, random);
            const Matrix exact = in.lazyProduct(layer.weights.transpose()).rowwise() + layer.bias;
            VERIFY_THAT(largestGap(FloatLayer(layer)(in), exact), <, 1e-4);
            VERIFY_THAT(
                largestGap(FloatLayer(layer, FloatLayer::Then::Rectify)(in), exact.cwiseMax(0)), <,
                1e-4);
        }
    }

    void aLayerInBytesIsNearAndOutlivesItsOriginal() {
        Random random(2);
        const OnnxLayer layer = randomLayer(70, 120, random);
        const Matrix in = randomMatrix(37, 120, random);
        const std::vector copies(2, ByteLayer(layer));
        const Matrix out = copies.back()(in);
        QCOMPARE(out.cols(), 96);
        VERIFY_THAT(largestGap(out.leftCols(70), FloatLayer(layer)(in)), <, 0.15);
        QVERIFY(out.rightCols(26).isZero(1e-6F));
    }

    void convolutionsFollowOneAnother() {
        Random random(3);
        for (const auto& [width, height] : {std::pair(1, 1), {9, 4}, {110, 7}}) {
            for (const auto& [size, stride] : {std::pair(3, 1), {3, 2}, {2, 1}}) {
                const FeatureMaps in = randomMaps(width, height, 3, random);
                const OnnxLayer first = randomLayer(24, Index{3} * size * size, random);
                const OnnxLayer second = randomLayer(12, Index{24} * 9, random);
                const Convolution one(first, size, stride, FloatLayer::Then::Rectify);
                const Convolution two(second, 3, 1, FloatLayer::Then::Nothing);
                RollingRows input(in, size);
                RollingRows between = one(input, 3);
                RollingRows output = two(between, 1);

                FeatureMaps exact(between.width(), between.height(), 24);
                exact.cells = plainlyConvolved(in, first, size, {stride, stride}).cwiseMax(0);
                VERIFY_THAT(
                    largestGap(gathered(output).cells, plainlyConvolved(exact, second, 3, {})), <,
                    1e-4);
            }
        }
    }

    void eachChannelIsFilteredByItself() {
        using Form = std::pair<Index, DepthwiseConvolution::Stride>;
        Random random(4);
        for (const auto& [width, height] : {std::pair(1, 1), {8, 3}, {37, 10}}) {
            for (const auto& [size, stride] :
                 {Form{3, {1, 1}}, Form{3, {2, 2}}, Form{3, {1, 2}}, Form{7, {1, 1}}}) {
                const FeatureMaps in = randomMaps(width, height, 48, random);
                const OnnxLayer layer = randomLayer(48, size * size, random);
                VERIFY_THAT(largestGap(DepthwiseConvolution(layer, stride)(in).cells,
                                       plainlyConvolved(in, layer, size, stride)),
                            <, 1e-4);
            }
        }
    }
};

SEMBLANCE_TEST(ConvolutionLayersTest)

} // namespace semblance::test

#include "layers_test.moc"
