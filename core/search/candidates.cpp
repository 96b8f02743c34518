#include "core/search/candidates.h"

#include "core/base/parallel.h"
#include "core/features/options.h"
#include "core/media/opencv_view.h"
#include "core/media/working_image.h"
#include "core/search/ranking.h"

#include <opencv2/core.hpp>

namespace semblance {
namespace {

/// Cosines of words after the collection's mean is taken from both sides, so that a picture is
/// known by what is unusual in it. That outlasts cropping far better than its profile does.
class CentredWords {
public:
    explicit CentredWords(const PhotoVectors& vectors) : vectors_(&vectors) {
        constexpr Index sampleSize = 256;
        const std::vector<Index> sample = vectors.sampleRows(sampleSize);
        mean_ = Vector::Zero(vectors.words(0).size());
        for (const Index row : sample) {
            mean_ += vectors.words(row) / sample.size();
        }
        lengths_ =
            (1 + mean_.squaredNorm() - 2 * vectors.wordProducts(mean_).array()).max(1e-6F).sqrt();
    }

    [[nodiscard]] Column cosinesWith(const Vector& words) const {
        const Vector direction = (words - mean_).normalized();
        return (vectors_->wordProducts(direction).array() - direction.dot(mean_)) /
               lengths_.array();
    }

private:
    const PhotoVectors* vectors_;
    Vector mean_;
    Column lengths_;
};

/// A crop is enlarged to the working size, so its textures look as they did in the original only
/// when it is made smaller again. This also suits a copy that lost its finest detail.
Image atHalfSize(const Image& image) {
    const auto half = [](int side) {
        return std::max(2, (side / workingSideUnit + 1) / 2) * workingSideUnit;
    };
    return resized(image, {half(image.size.width), half(image.size.height)});
}

/// As it is, mirrored, turned, and both. Half a turn changes no word.
std::array<Image, 4> orientationsOf(const Image& image) {
    const Size turned{image.size.height, image.size.width};
    std::array images{image, Image(image.size), Image(turned), Image(turned)};
    cv::flip(asMat(image), asMat(images[1]), 1);
    cv::transpose(asMat(images[0]), asMat(images[2]));
    cv::transpose(asMat(images[1]), asMat(images[3]));
    return images;
}

} // namespace

std::vector<Index> verificationCandidates(const Image& workingImage, const Signature& signature,
                                          const Vocabulary& vocabulary, const WordLayout& layout,
                                          const PhotoVectors& vectors,
                                          std::span<const Index> excluded, Job& job) {
    constexpr Index candidates = 32;
    const CentredWords centred(vectors);
    std::vector<Column> rankings{vectors.profileProducts(signature.profile),
                                 centred.cosinesWith(signature.words)};
    // A network's words outlast scaling and mirroring as they are.
    if (!vocabulary.descriptorOptions().usesNetwork()) {
        // Only their words are wanted.
        const Vocabulary plain = vocabulary.withEmbedding(EmbeddingKind::None);
        const std::array<Image, 4> views = orientationsOf(atHalfSize(workingImage));
        std::array<Column, 4> byView;
        parallelFor(std::ssize(views), [&](Index i) {
            job.checkpoint();
            const WordMap map = plain.wordsOf(views.at(i));
            const Matrix counts = layout.weighted(countWords({&map, 1}, layout.patchWordCount()));
            byView.at(i) = centred.cosinesWith(counts.cwiseSqrt().normalized());
        });
        rankings.push_back(byView[0]);
        rankings.emplace_back(byView[1].cwiseMax(byView[2]).cwiseMax(byView[3]));
    }
    std::vector<Index> rows(excluded.begin(), excluded.end());
    for (const Column& scores : rankings) {
        // Each ranking adds photos that the earlier ones have not named.
        Column unnamed = scores;
        unnamed(rows).fill(std::numeric_limits<float>::lowest());
        const Index count =
            std::min(candidates / std::ssize(rankings), vectors.size() - std::ssize(rows));
        std::ranges::copy(bestRows(vectors, unnamed, count), std::back_inserter(rows));
    }
    return {rows.begin() + std::ssize(excluded), rows.end()};
}

} // namespace semblance
