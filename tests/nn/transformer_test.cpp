#include "core/analysers/embedding_space.h"
#include "core/base/error.h"
#include "core/media/jpeg.h"
#include "core/networks/packed_tokens.h"
#include "core/networks/siglip_tokens.h"
#include "tests/support/matrices.h"
#include "tests/support/real_weights.h"
#include "tests/support/shared_data.h"
#include "tests/support/test.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace semblance::test {
namespace {

/// bench/network_fixtures.py made these with Hugging Face Transformers.
Bytes networkFixture(const char* name) {
    return readFile(sourcePath(fmt::format("tests/nn/fixtures/{}", name)), 1'000'000);
}

std::string nameOfShape(Size grid) {
    return fmt::format("{}x{}", grid.width, grid.height);
}

/// The picture of that script: the top left of a sample photo, repeated if need be.
Image fixturePicture(Size grid, int side, Index number = 71) {
    const Image photo = decodeJpeg(
        readFile(sourcePath(fmt::format("resources/sample/{:03}.jpg", number)), 1'000'000));
    Image image({grid.width * side, grid.height * side});
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            std::copy_n(photo.at(2 * x % photo.size.width, 2 * y % photo.size.height),
                        Image::channels, image.at(x, y));
        }
    }
    return image;
}

Column cosinesOfRows(const Matrix& a, const Matrix& b) {
    return a.rowwise().normalized().cwiseProduct(b.rowwise().normalized()).rowwise().sum();
}

} // namespace

class TransformerTest : public QObject {
    Q_OBJECT

    Job job_;

private Q_SLOTS:
    void theTimeOfAPhotoIsMeasuredWithoutWeights() {
        const Bytes weights = Transformer::blankBlock(dinov2Width);
        const Matrix tokens = Matrix::Ones(3, dinov2Width);
        QCOMPARE(Transformer(Tensors(weights), {.heads = 6})(tokens, Job()), tokens);
        VERIFY_THAT(measureSecondsPerPhoto(), >, 0);
    }

    void aTinyNetworkThatIsOnlyDescribedAgreesWithTransformers() {
        constexpr PatchLayout patches{.side = 4,
                                      .mean = {0.4F, 0.5F, 0.6F},
                                      .deviation = {0.2F, 0.3F, 0.25F},
                                      .projection = "embeddings.patch_embeddings.projection",
                                      .positions = "embeddings.position_embeddings",
                                      .classToken = "embeddings.cls_token"};
        constexpr TransformerLayout layout{2,
                                           exactGelu,
                                           "encoder.layer.",
                                           "norm1",
                                           "attention.attention.query",
                                           "attention.attention.key",
                                           "attention.attention.value",
                                           "attention.output.dense",
                                           "norm2",
                                           "mlp.fc1",
                                           "mlp.fc2",
                                           "layer_scale1.lambda1",
                                           "layer_scale2.lambda1"};
        const Bytes file = networkFixture("tiny.safetensors");
        const Tensors published(file);
        TensorWriter out;
        PatchEmbedding::convert(published, patches, out);
        Transformer::convert(published, layout, out);
        const Bytes converted = out.take();
        const Transformer encoder(Tensors(converted), layout);

        for (const Size grid : {Size{5, 5}, {2, 3}, {9, 4}}) {
            const Matrix input =
                PatchEmbedding(Tensors(converted), patches)(fixturePicture(grid, patches.side));
            VERIFY_THAT(
                largestGap(input, published.matrix("in " + nameOfShape(grid), input.rows())), <,
                1e-4);
            const Matrix tokens = encoder(input, job_);
            // What the blocks add, which the input would drown.
            const Matrix added =
                published.matrix("out " + nameOfShape(grid), tokens.rows()) - input;
            VERIFY_THAT((tokens - input - added).norm() / added.norm(), <, 0.04);
            VERIFY_THAT(largestGap(encoder(input, job_, 3), tokens.bottomRows(tokens.rows() - 3)),
                        <, 1e-4);
        }
    }

    void dinov2AgreesWithTransformers() {
        REQUIRE_WEIGHTS_OF(dinov2Network());
        const Bytes file = networkFixture("networks.safetensors");
        for (const Size grid : {Size{16, 16}, {20, 13}, {14, 18}, {64, 2}, {4, 64}}) {
            const Matrix tokens =
                loadedTower<Dinov2>(job_).tokensOf(fixturePicture(grid, Dinov2::patchSide), job_);
            const Matrix kept =
                tokens(std::array<Index, 4>{0, 1, tokens.rows() / 2, tokens.rows() - 1},
                       Eigen::indexing::all);
            VERIFY_THAT(
                cosinesOfRows(kept, Tensors(file).matrix(nameOfShape(grid), kept.rows())).mean(), >,
                0.99);
        }
    }

    void bothOfSiglipsTowersAndItsTokensAgreeWithTransformers() {
        REQUIRE_WEIGHTS_OF(siglipNetwork());
        const Bytes file = networkFixture("networks.safetensors");
        const Tensors expected(file);
        // One picture's cosine moves by 0.002 with any change of rounding, as on another processor.
        Matrix pictures(11, siglipWidth);
        for (Index row = 0; row < pictures.rows(); ++row) {
            pictures.row(row) =
                loadedTower<SiglipVision>(job_)(fixturePicture({14, 14}, 16, 1 + 7 * row), job_);
        }
        const Column cosines =
            cosinesOfRows(pictures, expected.matrix("pictures", pictures.rows()));
        VERIFY_THAT(cosines.mean(), >, 0.997);
        VERIFY_THAT(cosines.minCoeff(), >, 0.99);
        VERIFY_NEAR(siglipSpace.logitScale, expected.vector("logit")[0], 0.01);
        VERIFY_NEAR(siglipSpace.logitBias, expected.vector("logit")[1], 0.01);

        const auto cases = nlohmann::json::parse(networkFixture("siglip-tokens.json"));
        const Matrix vectors = expected.matrix("texts", std::ssize(cases));
        for (Index row = 0; const auto& each : cases) {
            const SiglipTokens tokens = siglipTokensOf(each["text"].get<std::string>(), job_);
            QVERIFY2(tokens == each["tokens"].get<SiglipTokens>(), each["text"].dump().c_str());
            VERIFY_THAT(loadedTower<SiglipText>(job_)(tokens, job_).dot(vectors.row(row++)), >,
                        0.998);
        }
        // Bytes that are no UTF-8 are a character that it does not know.
        QCOMPARE(siglipTokensOf("a \xff dog", job_), siglipTokensOf("a \uFFFD dog", job_));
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
};

SEMBLANCE_TEST(TransformerTest)

} // namespace semblance::test

#include "transformer_test.moc"
