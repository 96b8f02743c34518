#include "core/topics/boltzmann_layer.h"

#include "core/base/elementwise.h"
#include "core/base/products.h"
#include "core/base/rows.h"

namespace semblance {

Column BoltzmannLayer::biasScale(const Matrix& visible) const {
    if (biasPerWord) {
        return visible.rowwise().sum();
    }
    return Column::Ones(visible.rows());
}

// Equation 28: p(hⱼ = 1 | v) = σ(s·aⱼ + Σᵢ vᵢwᵢⱼ), which with s = 1 is also the RBM's.
Matrix BoltzmannLayer::hiddenGiven(const Matrix& visible) const {
    const Column scale = biasScale(visible);
    Matrix hidden = product(centredOn(visible, visibleCentre), weights);
    for (Index row = 0; row < hidden.rows(); ++row) {
        hidden.row(row) = up * hidden.row(row) + scale[row] * hiddenBias;
    }
    applySigmoid(elements(hidden));
    return hidden;
}

// Equation 27: a sigmoid of bᵢ + Σⱼ hⱼwᵢⱼ for each unit, or one softmax of it over all words.
Matrix BoltzmannLayer::visibleGiven(const Matrix& hidden, const Column& lengths) const {
    Matrix visible = rowProducts(down * centredOn(hidden, hiddenCentre), weights);
    for (Index row = 0; row < visible.rows(); ++row) {
        visible.row(row) += visibleBias;
        if (units == VisibleUnits::Softmax) {
            applySoftmax(rowElements(visible, row), lengths[row]);
        } else {
            applySigmoid(rowElements(visible, row));
        }
    }
    return visible;
}

void BoltzmannLayer::write(BlobWriter& out) const {
    out.number(static_cast<std::int32_t>(units));
    out.number(static_cast<std::int32_t>(biasPerWord));
    out.number(static_cast<std::int32_t>(up));
    out.number(static_cast<std::int32_t>(down));
    out.matrix(weights);
    for (const Vector* vector : {&hiddenBias, &visibleBias, &visibleCentre, &hiddenCentre}) {
        out.matrix(*vector);
    }
}

BoltzmannLayer BoltzmannLayer::read(BlobReader& in) {
    BoltzmannLayer layer{.units = static_cast<VisibleUnits>(in.integer(0, 1)),
                         .biasPerWord = in.integer(0, 1) == 1,
                         .up = static_cast<float>(in.integer(1, 2)),
                         .down = static_cast<float>(in.integer(1, 2)),
                         .weights = in.matrix<Matrix>(),
                         .hiddenBias = in.matrix<Vector>(),
                         .visibleBias = in.matrix<Vector>(),
                         .visibleCentre = in.matrix<Vector>(),
                         .hiddenCentre = in.matrix<Vector>()};
    const Index visible = layer.weights.rows();
    const Index hidden = layer.weights.cols();
    BlobReader::require(layer.weights.size() > 0 && layer.hiddenBias.size() == hidden &&
                        layer.hiddenCentre.size() == hidden &&
                        layer.visibleBias.size() == visible &&
                        layer.visibleCentre.size() == visible);
    return layer;
}

} // namespace semblance
