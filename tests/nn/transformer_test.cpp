#include "core/base/error.h"
#include "core/nn/dinov2.h"
#include "core/nn/packed_tokens.h"
#include "tests/support/matrices.h"
#include "tests/support/mutation.h"
#include "tests/support/real_weights.h"
#include "tests/support/shared_data.h"
#include "tests/support/test.h"

#include <fmt/core.h>

namespace semblance::test {
namespace {

/// bench/dinov2_fixtures.py made these with Hugging Face Transformers.
Bytes networkFixture(const char* name) {
    return readFile(sourcePath(fmt::format("tests/nn/fixtures/{}.safetensors", name)), 1'000'000);
}

std::string nameOfShape(Size grid) {
    return fmt::format("{}x{}", grid.width, grid.height);
}

/// The picture of that script.
Image pattern(Size grid) {
    Image image(
        {grid.width * VisionTransformer::patchSide, grid.height * VisionTransformer::patchSide});
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            for (int channel = 0; channel < Image::channels; ++channel) {
                image.at(x, y)[channel] =
                    static_cast<std::uint8_t>(x * (channel + 1) + 2 * y + x * y / 50);
            }
        }
    }
    return image;
}

} // namespace

class TransformerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTinyNetworkAgreesWithTransformers() {
        const Bytes file = networkFixture("tiny");
        const Tensors tensors(file);
        const VisionTransformer network(tensors, 2);
        for (const Size grid : {Size{5, 5}, {2, 3}, {9, 4}}) {
            const Matrix tokens = network.tokensOf(pattern(grid));
            VERIFY_THAT(largestGap(tokens, tensors.matrix(nameOfShape(grid), tokens.rows())), <,
                        1e-4);
        }
    }

    void dinov2AgreesWithTransformers() {
        REQUIRE_REAL_WEIGHTS();
        const Bytes file = networkFixture("dinov2-small");
        for (const Size grid : {Size{16, 16}, {20, 13}, {14, 18}, {64, 2}, {4, 64}}) {
            const Matrix tokens = dinov2().tokensOf(pattern(grid));
            const Matrix kept = tokens(
                std::array<Index, 4>{0, 1, tokens.rows() / 2, tokens.rows() - 1}, Eigen::all);
            const Matrix expected = Tensors(file).matrix(nameOfShape(grid), kept.rows());
            for (Index row = 0; row < kept.rows(); ++row) {
                VERIFY_THAT(kept.row(row).normalized().dot(expected.row(row).normalized()), >,
                            0.9999);
            }
        }
    }

    void packedTokensAreSmallAndKeepALowRank() {
        Random random(1);
        const Matrix tokens =
            randomMatrix(257, 30, random).lazyProduct(randomMatrix(30, dinov2Width, random));
        const Bytes packed = packTokens(tokens);
        const Matrix unpacked = unpackTokens(packed);
        QCOMPARE(largestGap(unpacked.row(0), tokens.row(0)), 0);
        VERIFY_THAT((unpacked - tokens).norm() / tokens.norm(), <, 0.02);
        VERIFY_THAT(packTokens(randomMatrix(257, dinov2Width, random)).size(), <, 31'000);
        QCOMPARE(unpackTokens(packTokens(Matrix::Ones(5, 8))), Matrix::Ones(5, 8));
    }

    void anyFileIsReadOrRefused() {
        const Bytes sound = networkFixture("dinov2-small");
        Random random(2);
        int refused = 0;
        for (int round = 0; round < fuzzRounds(3000); ++round) {
            const Bytes file = mutated(sound, random);
            refused +=
                messageOf<Error>([&] { return Tensors(file).vector("16x16"); }).empty() ? 0 : 1;
        }
        QVERIFY(0 < refused && refused < fuzzRounds(3000));
    }
};

SEMBLANCE_TEST(TransformerTest)

} // namespace semblance::test

#include "transformer_test.moc"
