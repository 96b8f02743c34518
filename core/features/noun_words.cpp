#include "core/features/noun_words.h"

#include "core/base/elementwise.h"
#include "core/base/order.h"
#include "core/base/products.h"
#include "core/base/rows.h"

namespace semblance {

NounWords::NounWords(std::vector<Noun> nouns, NameVectors vectors, Vector background)
    : nouns_(std::move(nouns)),
      vectors_(std::move(vectors)),
      unitVectors_(withUnitRows(vectors_.rows.cast<float>())),
      background_(std::move(background)) {}

NounWords NounWords::among(const std::vector<Index>& names, const NameVectors& listed,
                           const Vector& meanEmbedding) {
    // With all of the mean taken off, photos of one subject would be left with noise for nouns.
    constexpr float backgroundShare = 0.5F;
    std::vector<Noun> nouns;
    nouns.reserve(names.size());
    for (const Index name : names) {
        nouns.push_back(
            {std::string(listedNames().at(name).text), listedNames()[name].suitsPortraits});
    }
    NounWords words(std::move(nouns),
                    {listed.rows(names, Eigen::indexing::all), listed.logitScale, listed.logitBias},
                    {});
    words.background_ = backgroundShare * meanEmbedding * words.unitVectors_.transpose();
    return words;
}

NounWords NounWords::fit(const Matrix& embeddings, const NameVectors& listed, Index count) {
    std::vector<Index> names(listedNames().size());
    std::iota(names.begin(), names.end(), 0);
    std::swap(names.front(), names[portraitName()]);
    const Vector mean = meanRow(embeddings);
    const NounWords all = among(names, listed, mean);
    Matrix shares = rowProducts(embeddings, all.unitVectors_);
    for (Index photo = 0; photo < shares.rows(); ++photo) {
        all.shareOut(rowElements(shares, photo));
    }
    // Squares favour a name that fits a few photos well over one that fits all a little.
    Vector use = columnSums(shares.cwiseAbs2());
    use[0] = std::numeric_limits<float>::max();
    std::vector<Index> chosen = largestFirst(elements(use), count);
    std::ranges::transform(chosen, chosen.begin(), [&](Index noun) { return names[noun]; });
    return among(chosen, listed, mean);
}

void NounWords::shareOut(std::span<float> cosines) const {
    // Multiplies a cosine before the softmax. At 50, Caltech's mAP by nouns alone is 0.01 lower.
    constexpr float sharpness = 70;
    constexpr float ruledOut = -0.5F;
    const auto logitOf = [this](float cosine) {
        return vectors_.logitScale * cosine + vectors_.logitBias;
    };
    const float portraitLogit = logitOf(cosines.front());
    for (Index noun = 0; float& cosine : cosines) {
        const bool isFair = isFairName(nouns_[noun].suitsPortraits, logitOf(cosine), portraitLogit);
        cosine = sharpness * (isFair ? cosine - background_[noun] : ruledOut);
        ++noun;
    }
    applySoftmax(cosines, 1);
}

Vector NounWords::sharesIn(const Vector& embedding) const {
    BlobReader::require(embedding.size() == unitVectors_.cols());
    Vector shares = embedding * unitVectors_.transpose();
    shareOut(elements(shares));
    return shares;
}

void NounWords::write(BlobWriter& out) const {
    vectors_.write(out);
    out.matrix(background_);
    for (const auto& [text, suitsPortraits] : nouns_) {
        out.bytes(asBytes(text));
        out.number<std::int32_t>(suitsPortraits ? 1 : 0);
    }
}

NounWords NounWords::read(BlobReader& in) {
    NameVectors vectors = NameVectors::read(in);
    auto background = in.matrix<Vector>();
    BlobReader::require(vectors.rows.rows() == background.size());
    std::vector<Noun> nouns(background.size());
    for (Noun& noun : nouns) {
        noun = {std::string(asText(in.bytes())), in.integer(0, 1) == 1};
    }
    return {std::move(nouns), std::move(vectors), std::move(background)};
}

} // namespace semblance
