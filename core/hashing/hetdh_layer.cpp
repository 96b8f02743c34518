#include "core/hashing/hetdh_layer.h"

#include "core/base/elementwise.h"
#include "core/base/products.h"
#include "core/base/rows.h"

namespace semblance {
namespace {

/// Takes a gradient by tanh x back to x.
Matrix throughTanh(const Matrix& gradient, const Matrix& tanh) {
    return gradient.array() * (1 - tanh.array().square());
}

} // namespace

Matrix BitPenalties::gradient(const Matrix& h) const {
    const auto n = static_cast<float>(h.rows());
    Matrix gradient = (2 * balance / (n * n) * columnSums(h)).replicate(h.rows(), 1);
    if (decorrelation > 0) {
        gradient += 4 * decorrelation / n * (product(h, columnProducts(h, h)) / n - h);
    }
    return gradient;
}

Matrix HashLayer::up(const Matrix& visible) const {
    return product(visible, weights).rowwise() + hiddenBias;
}

Matrix HashLayer::down(const Matrix& hidden) const {
    return rowProducts(hidden, weights).rowwise() + visibleBias;
}

Matrix tanhOf(Matrix values) {
    values *= 2;
    applySigmoid(elements(values));
    return 2 * values.array() - 1;
}

HashLayer autoencoderGradient(const HashLayer& layer, const Matrix& clean, const Matrix& noisy,
                              BitPenalties penalties) {
    const Matrix h = tanhOf(layer.up(noisy));
    const Matrix rebuilt = tanhOf(layer.down(h));
    const Matrix byOutput = throughTanh((rebuilt - clean) / clean.rows(), rebuilt);
    const Matrix byHidden =
        throughTanh(product(byOutput, layer.weights) + penalties.gradient(h), h);
    return {columnProducts(noisy, byHidden) + columnProducts(byOutput, h), columnSums(byHidden),
            columnSums(byOutput)};
}

HashLayer rbmGradient(const HashLayer& layer, const Matrix& data, const Matrix& dreamed,
                      BitPenalties penalties, float beta) {
    const Matrix input = layer.up(data);
    const Matrix smoothSigns = tanhOf(beta * input);
    const Matrix byData = beta * throughTanh(penalties.gradient(smoothSigns), smoothSigns) -
                          tanhOf(input) / data.rows();
    const Matrix byDream = tanhOf(layer.up(dreamed)) / data.rows();
    return {columnProducts(data, byData) + columnProducts(dreamed, byDream),
            columnSums(byData + byDream), columnSums(dreamed - data) / data.rows()};
}

} // namespace semblance
