#include "core/nn/vision_transformer.h"

#include "core/base/elementwise.h"
#include "core/base/parallel.h"
#include "core/base/products.h"

#include <cmath>
#include <fmt/core.h>

namespace semblance {
namespace {

struct Affine {
    Matrix weights;
    Vector bias;

    Affine(const Tensors& tensors, const std::string& name) : bias(tensors.vector(name + ".bias")) {
        weights = tensors.matrix(name + ".weight", bias.size());
    }

    Affine& afterNorm(const Tensors& tensors, const std::string& norm) {
        bias += tensors.vector(norm + ".bias") * weights.transpose();
        weights.array().rowwise() *= tensors.vector(norm + ".weight").array();
        return *this;
    }

    Affine& scaledBy(const Vector& scale) {
        weights.array().colwise() *= scale.transpose().array();
        bias.array() *= scale.array();
        return *this;
    }

    [[nodiscard]] DenseLayer layer() const { return {weights, bias}; }
};

/// The three projections as one, with attention's 1/√d in the queries.
DenseLayer queryKeyValueOf(const Tensors& tensors, const std::string& block, int heads) {
    const auto part = [&](const char* name) {
        return Affine(tensors, block + "attention.attention." + name)
            .afterNorm(tensors, block + "norm1");
    };
    const Affine query = part("query");
    const Affine key = part("key");
    const Affine value = part("value");
    const Index width = query.bias.size();
    const float scale = std::sqrt(static_cast<float>(heads) / static_cast<float>(width));
    return {
        (Matrix(3 * width, width) << scale * query.weights, key.weights, value.weights).finished(),
        (Vector(3 * width) << scale * query.bias, key.bias, value.bias).finished()};
}

/// Layer normalisation, without its scale and shift.
Matrix standardisedRows(Matrix rows) {
    constexpr float epsilon = 1e-6F;
    for (auto row : rows.rowwise()) {
        row.array() -= row.mean();
        row *= 1 / std::sqrt(row.squaredNorm() / static_cast<float>(row.size()) + epsilon);
    }
    return rows;
}

/// to × from: the weights of PyTorch's bicubic resampling, without aligned corners.
Matrix bicubicWeights(Index to, Index from) {
    constexpr float a = -0.75F;
    Matrix weights = Matrix::Zero(to, from);
    for (Index i = 0; i < to; ++i) {
        const float source =
            (static_cast<float>(i) + 0.5F) * static_cast<float>(from) / static_cast<float>(to) -
            0.5F;
        const auto left = static_cast<Index>(std::floor(source));
        for (Index tap = left - 1; tap <= left + 2; ++tap) {
            const float x = std::abs(source - static_cast<float>(tap));
            weights(i, std::clamp<Index>(tap, 0, from - 1)) +=
                x <= 1 ? ((a + 2) * x - (a + 3)) * x * x + 1 : ((x - 5) * x + 8) * x * a - 4 * a;
        }
    }
    return weights;
}

/// Patches × (channel, row, column), standardised as ImageNet was for training.
Matrix patchRows(const Image& image, Size grid) {
    constexpr int side = VisionTransformer::patchSide;
    constexpr std::array mean{0.485F, 0.456F, 0.406F};
    constexpr std::array deviation{0.229F, 0.224F, 0.225F};
    Matrix rows(grid.width * grid.height, Image::channels * side * side);
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            for (int c = 0; c < Image::channels; ++c) {
                rows(y / side * grid.width + x / side, (c * side + y % side) * side + x % side) =
                    (static_cast<float>(image.at(x, y)[c]) / 255 - mean.at(c)) / deviation.at(c);
            }
        }
    }
    return rows;
}

} // namespace

VisionTransformer::VisionTransformer(const Tensors& tensors, int heads)
    : heads_(heads),
      classToken_(tensors.vector("embeddings.cls_token")),
      positions_(tensors.vector("embeddings.position_embeddings")
                     .reshaped<Eigen::RowMajor>(Eigen::AutoSize, classToken_.size())),
      patches_(Affine(tensors, "embeddings.patch_embeddings.projection").layer()),
      finalScale_(tensors.vector("layernorm.weight")),
      finalShift_(tensors.vector("layernorm.bias")) {
    const auto nextBlock = [this] { return fmt::format("encoder.layer.{}.", blocks_.size()); };
    for (std::string block = nextBlock(); tensors.has(block + "norm1.weight");
         block = nextBlock()) {
        blocks_.push_back(
            {queryKeyValueOf(tensors, block, heads),
             Affine(tensors, block + "attention.output.dense")
                 .scaledBy(tensors.vector(block + "layer_scale1.lambda1"))
                 .layer(),
             Affine(tensors, block + "mlp.fc1").afterNorm(tensors, block + "norm2").layer(),
             Affine(tensors, block + "mlp.fc2")
                 .scaledBy(tensors.vector(block + "layer_scale2.lambda1"))
                 .layer()});
    }
}

Matrix VisionTransformer::embedded(const Image& image) const {
    const Size grid{image.size.width / patchSide, image.size.height / patchSide};
    const Index width = classToken_.size();
    Matrix tokens(1 + grid.width * grid.height, width);
    tokens << classToken_ + positions_.row(0), patches_(patchRows(image, grid));

    const Index side = std::lround(std::sqrt(positions_.rows() - 1));
    const Matrix bands =
        product(bicubicWeights(grid.height, side),
                Eigen::Map<const Matrix>(positions_.row(1).data(), side, side * width));
    const Matrix across = bicubicWeights(grid.width, side);
    for (Index y = 0; y < grid.height; ++y) {
        tokens.middleRows(1 + y * grid.width, grid.width) +=
            product(across, Eigen::Map<const Matrix>(bands.row(y).data(), side, width));
    }
    return tokens;
}

Matrix VisionTransformer::attended(const Matrix& queryKeyValue) const {
    const Index width = classToken_.size();
    const Index size = width / heads_;
    Matrix result(queryKeyValue.rows(), width);
    parallelFor(heads_, [&](Index head) {
        const auto part = [&](Index n) {
            return queryKeyValue.middleCols(n * width + head * size, size);
        };
        Matrix attention = rowProducts(part(0), part(1));
        for (Index row = 0; row < attention.rows(); ++row) {
            applySoftmax(rowElements(attention, row), 1);
        }
        result.middleCols(head * size, size) = product(attention, part(2));
    });
    return result;
}

Matrix VisionTransformer::tokensOf(const Image& image) const {
    Matrix tokens = embedded(image);
    for (const Block& block : blocks_) {
        tokens += block.mix(attended(block.queryKeyValue(standardisedRows(tokens))));
        Matrix hidden = block.expand(standardisedRows(tokens));
        applyGelu(elements(hidden));
        tokens += block.contract(hidden);
    }
    return (standardisedRows(tokens).array().rowwise() * finalScale_.array()).rowwise() +
           finalShift_.array();
}

} // namespace semblance
