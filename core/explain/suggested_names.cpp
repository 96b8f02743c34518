#include "core/explain/suggested_names.h"

#include "core/base/blob.h"
#include "core/base/order.h"
#include "core/base/parallel.h"
#include "core/base/products.h"
#include "core/base/rows.h"
#include "core/explain/name_list.h"

#include <fmt/format.h>

#include <map>
#include <set>

namespace semblance {
namespace {

Matrix embeddingsOf(std::span<const PhotoId> ids, const PhotoSource& photos, Index width) {
    Matrix embeddings(std::ssize(ids), width);
    for (Index row = 0; const PhotoId photo : ids) {
        const Vector embedding = photos.wordMap(photo).embedding;
        BlobReader::require(embedding.size() == width);
        embeddings.row(row++) = embedding;
    }
    return embeddings;
}

/// A name has to fit all of a topic's photos, and not one of them very well.
void lowerTheUneven(std::span<float> fits, const Matrix& embeddings, const NameList& list) {
    constexpr Index shortlisted = 100;
    constexpr float unevennessCost = 0.7F;
    const std::vector<Index> best = largestFirst(fits, shortlisted);
    const Matrix departures =
        rowProducts(withUnitRows(list.vectors(best, Eigen::indexing::all).cast<float>()),
                    centredOn(embeddings, meanRow(embeddings)));
    const Vector lowered =
        Vector::Map(fits.data(), std::ssize(fits))(best) -
        unevennessCost * departures.cwiseAbs2().rowwise().mean().cwiseSqrt().transpose();
    std::ranges::fill(fits, -1);
    Vector::Map(fits.data(), std::ssize(fits))(best) = lowered;
}

/// Topics × names, for the live topics in their order; -1 for a name that is not worth a look.
Matrix fitsOf(const LayerSurvey& survey, const Vector& background, const PhotoSource& photos,
              const NameList& list, const Job& job) {
    // What each step of rarity costs a name, in cosine, so that a common word wins a tie.
    constexpr float rarityCost = 0.002F;
    std::vector<Matrix> embeddings(survey.order.size());
    Matrix means(std::ssize(embeddings), list.vectors.cols());
    parallelFor(means.rows(), [&](Index row) {
        job.checkpoint();
        const TopicSummary& topic = survey.topics[survey.order[row]];
        embeddings[row] =
            embeddingsOf(std::span(topic.strongest).first(topic.ownPhotos), photos, means.cols());
        means.row(row) = meanRow(embeddings[row]) - background;
    });
    Matrix fits = centredOn(list.productsWith(means), rarityCost * list.rarity);
    parallelEach(fits.rows(),
                 [&](Index row) { lowerTheUneven(rowElements(fits, row), embeddings[row], list); });
    return fits;
}

/// Such as "mountain, snow": with the noun that fits it, and that its namesake lacks.
std::string withSecondNoun(std::string_view first, const Vector& own, const Vector& namesake,
                           const std::set<std::string>& taken, const NameList& list) {
    constexpr Index mostTried = 100;
    const Vector telling = own - 0.5F * namesake.cwiseMax(0);
    for (const Index name : largestFirst(elements(telling), mostTried)) {
        const std::string_view second = list.names[name];
        if (std::string both = fmt::format("{}, {}", first, second);
            second.find(first) == std::string_view::npos &&
            first.find(second) == std::string_view::npos && !taken.contains(both)) {
            return both;
        }
    }
    return fmt::format("{} {}", first, taken.size());
}

} // namespace

void suggestNames(std::span<LayerSurvey> layers, const PhotoVectors& vectors,
                  const PhotoSource& photos, const EmbeddingSpace& space, const Job& job) {
    constexpr Index sampled = 256;
    // Without the collection's mean taken off, names drift to "mammal" and "instrument". With all
    // of it, a collection of dogs could have no topic of that name.
    constexpr float backgroundShare = 0.7F;
    std::vector<PhotoId> sample;
    for (const Index row : vectors.sampleRows(sampled)) {
        sample.push_back(vectors.keys()[row].id);
    }
    const Vector background = backgroundShare * meanRow(embeddingsOf(sample, photos, space.width));
    const NameList list = NameList::in(space);

    for (LayerSurvey& survey : layers) {
        const Matrix fits = fitsOf(survey, background, photos, list, job);
        std::map<Index, Index> firstWith;
        std::set<std::string> taken;
        for (Index row = 0; row < fits.rows(); ++row) {
            TopicSummary& topic = survey.topics[survey.order[row]];
            Index best = 0;
            fits.row(row).maxCoeff(&best);
            topic.suggested = list.names[best];
            if (!topic.like) {
                if (const auto [namesake, isFirst] = firstWith.try_emplace(best, row); !isFirst) {
                    topic.suggested = withSecondNoun(topic.suggested, fits.row(row),
                                                     fits.row(namesake->second), taken, list);
                }
                taken.insert(topic.suggested);
            }
        }
    }
}

} // namespace semblance
