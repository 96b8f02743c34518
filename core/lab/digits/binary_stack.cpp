#include "core/lab/digits/binary_stack.h"

#include "core/topics/layer_trainer.h"
#include "core/topics/sampling.h"

namespace semblance {

BinaryStack BinaryStack::train(Matrix data, std::span<const int> sizes, Constraints constraints,
                               const LearningOptions& learning, std::uint64_t seed, Job& job) {
    BinaryStack stack;
    for (std::size_t index = 0; index < sizes.size(); ++index) {
        // Section 3.3.1: the weights count double towards each side that has a further layer.
        const LayerPlan plan{.hidden = sizes[index],
                             .up = index + 1 == sizes.size() ? 1.0F : 2.0F,
                             .down = index == 0 ? 1.0F : 2.0F,
                             .constraints = constraints};
        LayerTrainer trainer(std::move(data), plan, learning, Random(seed, index + 1));
        while (!trainer.finished()) {
            trainer.step();
            job.advance();
        }
        data = stack.layers.emplace_back(trainer.layer()).hiddenGiven(trainer.data());
    }
    return stack;
}

Matrix BinaryStack::reconstruct(Matrix visible, Random& random) const {
    const Column unused = Column::Ones(visible.rows());
    Matrix units = std::move(visible);
    for (const BoltzmannLayer& layer : layers) {
        units = layer.hiddenGiven(units);
    }
    units = drawBinomial(std::move(units), 1, random);
    for (std::size_t index = layers.size(); index-- > 0;) {
        units = layers[index].visibleGiven(units, unused);
    }
    return drawBinomial(std::move(units), 1, random);
}

double reconstructionError(const Matrix& original, const Matrix& reconstructed) {
    return (original.array() != reconstructed.array()).cast<double>().mean();
}

} // namespace semblance
