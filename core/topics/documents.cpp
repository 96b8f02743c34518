#include "core/topics/documents.h"

namespace semblance {
namespace {

constexpr float leastSum = 1e-20F;
/// A blob gives the length only if it is not this one, and then has another number for its form.
constexpr float usualLength = 64;
constexpr std::int32_t rootsOfOwnLength = 2;
/// Added to the number of the form if picture groups follow the others.
constexpr std::int32_t withPictureGroups = 3;

void writeGroups(const std::vector<WordGroup>& groups, BlobWriter& out) {
    out.number(static_cast<std::int32_t>(groups.size()));
    for (const WordGroup& group : groups) {
        out.number(static_cast<std::int32_t>(group.size));
        out.number(group.weight);
    }
}

std::vector<WordGroup> readGroups(BlobReader& in, Index first) {
    std::vector<WordGroup> groups(in.integer(1, 8));
    for (WordGroup& group : groups) {
        group = {first, in.integer(1, 1 << 16), in.number<float>()};
        BlobReader::require(std::isfinite(group.weight) && group.weight > 0);
        first += group.size;
    }
    return groups;
}

} // namespace

DocumentForm DocumentForm::fit(const Counts& counts, WordLayout words, InputForm input,
                               float length) {
    const float meanRootSum =
        words.weighted(counts).leftCols(words.patchWordCount()).cwiseSqrt().rowwise().sum().mean();
    return {std::move(words), input, meanRootSum, length};
}

Matrix DocumentForm::documents(const Counts& counts) const {
    Matrix result = words.weighted(counts);
    if (input == InputForm::Roots) {
        result = words.balanced(result.cwiseSqrt());
        for (auto row : result.rowwise()) {
            row *= length / std::max(row.sum(), leastSum);
        }
    }
    return result;
}

Matrix DocumentForm::rawDistributions(Matrix distributions) const {
    const auto groupShare =
        1 / static_cast<float>(words.groups.size() + words.pictureGroups.size());
    const auto normalise = [groupShare](auto part) {
        for (auto row : part.rowwise()) {
            row *= groupShare / std::max(row.sum(), leastSum);
        }
    };
    for (const WordGroup& group : words.pictureGroups) {
        auto part = distributions.middleCols(group.first, group.size);
        if (input == InputForm::Roots) {
            part = part.cwiseAbs2();
        }
        normalise(part);
    }
    for (const WordGroup& group : words.groups) {
        auto part = distributions.middleCols(group.first, group.size);
        if (input == InputForm::Roots) {
            // The model gives m = E√c. A rare word has Ec ≈ m, since its count is 0 or 1, and a
            // frequent one Ec ≈ m²; the sum serves both, where the square alone starves rare words.
            part *= meanRootSum / words.patchShare() / std::sqrt(group.weight);
            part.array() += part.array().square();
        }
        normalise(part);
    }
    return distributions;
}

void DocumentForm::write(BlobWriter& out) const {
    const bool ownLength = input == InputForm::Roots && length != usualLength;
    out.number((ownLength ? rootsOfOwnLength : static_cast<std::int32_t>(input)) +
               (words.pictureGroups.empty() ? 0 : withPictureGroups));
    if (ownLength) {
        out.number(length);
    }
    out.number(meanRootSum);
    writeGroups(words.groups, out);
    if (!words.pictureGroups.empty()) {
        writeGroups(words.pictureGroups, out);
    }
}

DocumentForm DocumentForm::read(BlobReader& in) {
    const std::int32_t number = in.integer(0, withPictureGroups + rootsOfOwnLength);
    const std::int32_t kind = number % withPictureGroups;
    const float length = kind == rootsOfOwnLength ? in.number<float>() : usualLength;
    DocumentForm form{.input = kind == rootsOfOwnLength ? InputForm::Roots
                                                        : static_cast<InputForm>(kind),
                      .meanRootSum = in.number<float>(),
                      .length = length};
    BlobReader::require(std::isfinite(form.meanRootSum) && std::isnormal(length) && length > 0);
    form.words.groups = readGroups(in, 0);
    if (number >= withPictureGroups) {
        form.words.pictureGroups = readGroups(in, form.words.patchWordCount());
        BlobReader::require(form.words.patchShare() > 0);
    }
    return form;
}

} // namespace semblance
