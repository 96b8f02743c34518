#include "core/topics/documents.h"

namespace semblance {
namespace {

constexpr float leastSum = 1e-20F;

} // namespace

DocumentForm DocumentForm::fit(const Counts& counts, WordLayout words, InputForm input) {
    const float meanRootSum = words.weighted(counts).cwiseSqrt().rowwise().sum().mean();
    return {std::move(words), input, meanRootSum};
}

Matrix DocumentForm::documents(const Counts& counts) const {
    Matrix result = words.weighted(counts);
    if (input == InputForm::Roots) {
        result = result.cwiseSqrt();
        for (auto row : result.rowwise()) {
            row *= rootsLength / std::max(row.sum(), leastSum);
        }
    }
    return result;
}

Matrix DocumentForm::rawDistributions(Matrix distributions) const {
    const auto groupShare = 1 / static_cast<float>(words.groups.size());
    for (const WordGroup& group : words.groups) {
        auto part = distributions.middleCols(group.first, group.size);
        if (input == InputForm::Roots) {
            // The model gives m = E√c. A rare word has Ec ≈ m, since its count is 0 or 1, and a
            // frequent one Ec ≈ m²; the sum serves both, where the square alone starves rare words.
            part *= meanRootSum / std::sqrt(group.weight);
            part.array() += part.array().square();
        }
        for (auto row : part.rowwise()) {
            row *= groupShare / std::max(row.sum(), leastSum);
        }
    }
    return distributions;
}

void DocumentForm::write(BlobWriter& out) const {
    out.number(static_cast<std::int32_t>(input));
    out.number(meanRootSum);
    out.number(static_cast<std::int32_t>(words.groups.size()));
    for (const WordGroup& group : words.groups) {
        out.number(static_cast<std::int32_t>(group.size));
        out.number(group.weight);
    }
}

DocumentForm DocumentForm::read(BlobReader& in) {
    DocumentForm form{.input = static_cast<InputForm>(in.integer(0, 1)),
                      .meanRootSum = in.number<float>()};
    BlobReader::require(std::isfinite(form.meanRootSum));
    Index first = 0;
    for (int groups = in.integer(1, 8); groups > 0; --groups) {
        const WordGroup group{first, in.integer(1, 1 << 16), in.number<float>()};
        BlobReader::require(std::isfinite(group.weight) && group.weight > 0);
        form.words.groups.push_back(group);
        first += group.size;
    }
    return form;
}

} // namespace semblance
