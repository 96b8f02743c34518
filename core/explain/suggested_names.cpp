#include "core/explain/suggested_names.h"

#include "core/base/blob.h"
#include "core/base/order.h"
#include "core/base/parallel.h"
#include "core/base/products.h"
#include "core/base/rows.h"
#include "core/features/name_list.h"

#include <fmt/format.h>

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

/// How well each listed name fits one topic's photos, in the embedding's logits.
struct NameFits {
    /// The mean over the photos.
    Vector logits;
    /// What names are chosen by.
    Vector scores;
};

/// Whether one is the other, or begins it, in any of their words: "ski" and "skiing".
bool shareWord(std::string_view one, std::string_view other) {
    constexpr std::size_t stem = 4;
    for (std::size_t start = 0; start < one.size();
         start = std::min(one.find(' ', start), one.size()) + 1) {
        const std::string_view word = one.substr(start, one.find(' ', start) - start);
        if (other.find(word.substr(0, stem)) != std::string_view::npos) {
            return true;
        }
    }
    return false;
}

// The constants were chosen by eye and by Flickr's captions; docs/reference/model.md has the
// figures.
class Namer {
public:
    Namer(BlobReader listed, const Vector& meanEmbedding)
        : listed_(NameVectors::read(listed)),
          vectors_(withUnitRows(listed_.rows.cast<float>())),
          meanings_(withUnitRows(centredOn(vectors_, meanRow(vectors_)))),
          usualLogits_(logitsOf(meanEmbedding)) {}

    /// `height` runs from 0 for the first layer to 1 for the top one.
    [[nodiscard]] NameFits fitsOf(const Matrix& embeddings, float height) const {
        // Without the collection's mean taken off, every name drifts to its commonest subject. With
        // all of it, a collection of dogs could have no topic of that name.
        constexpr float backgroundShare = 0.5F;
        // A name has to fit all of a topic's photos, and not one of them very well.
        constexpr float unevennessCost = 0.25F;
        // By Generality, in the first layer and in the top one.
        const Eigen::Array3f lowBonus(4, 2.5F, 0);
        const Eigen::Array3f highBonus(6.5F, 4, 0);
        constexpr float ruledOut = -1000;

        const Matrix logits = logitsOf(embeddings);
        NameFits fits{.logits = meanRow(logits)};
        fits.scores =
            fits.logits - backgroundShare * usualLogits_ -
            unevennessCost * meanRow(centredOn(logits, fits.logits).cwiseAbs2()).cwiseSqrt();
        const float portraitLogit = fits.logits[portraitName()];
        for (Index name = 0; const ListedName& listed : listedNames()) {
            const bool isFair = isFairName(listed.suitsPortraits, fits.logits[name], portraitLogit);
            const auto level = static_cast<Index>(listed.generality);
            // In the first layer, a sure name need not give way to a broader one.
            const float low = lowBonus[fits.logits[name] >= sureLogit ? 0 : level];
            fits.scores[name] += isFair ? std::lerp(low, highBonus[level], height) : ruledOut;
            ++name;
        }
        return fits;
    }

    /// Such as "mountains" or "dog, snow", and "dog 2" if all that fit are `taken`. It is empty if
    /// none fits.
    [[nodiscard]] std::string nameFor(const NameFits& fits,
                                      const std::set<std::string>& taken) const {
        constexpr Index mostTried = 10;
        // A name whose mean logit is under this is a guess, and a second name has to be surer.
        constexpr float leastLogit = -11;
        constexpr float leastSecondLogit = -8;
        // A second name has to score within this of the first, unless that alone is taken.
        constexpr float closeScore = 3;

        std::vector<Index> best = largestFirst(elements(fits.scores), mostTried);
        // Every word fits a portrait badly, so a guess such as "suit" or "child" would come first.
        if (const auto portrait = std::ranges::find(best, portraitName());
            portrait != best.end() && fits.logits[best.front()] < sureLogit) {
            std::rotate(best.begin(), portrait, portrait + 1);
        }
        std::erase_if(best, [&](Index name) { return fits.logits[name] < leastLogit; });
        if (best.empty()) {
            return {};
        }
        const Index lead = best.front();
        const std::string first(listedNames()[lead].text);
        for (const Index name : std::span(best).subspan(1)) {
            const std::string_view second = listedNames()[name].text;
            if (std::string both = fmt::format("{}, {}", first, second);
                (fits.scores[name] >= fits.scores[lead] - closeScore || taken.contains(first)) &&
                fits.logits[name] >= leastSecondLogit && addsTo(lead, name) &&
                !taken.contains(both) && !taken.contains(fmt::format("{}, {}", second, first))) {
                return both;
            }
        }
        std::string numbered = first;
        for (int number = 2; taken.contains(numbered); ++number) {
            numbered = fmt::format("{} {}", first, number);
        }
        return numbered;
    }

private:
    /// From here on, a name is beyond doubt.
    static constexpr float sureLogit = -2.5F;

    [[nodiscard]] bool addsTo(Index first, Index second) const {
        // Beyond this cosine, two names say the same.
        constexpr float sameMeaning = 0.45F;
        return meanings_.row(first).dot(meanings_.row(second)) < sameMeaning &&
               !shareWord(listedNames()[first].text, listedNames()[second].text);
    }

    [[nodiscard]] Matrix logitsOf(const Matrix& embeddings) const {
        return listed_.logitScale * rowProducts(embeddings, vectors_).array() + listed_.logitBias;
    }

    NameVectors listed_;
    Matrix vectors_;
    /// Without what all names have in common.
    Matrix meanings_;
    Vector usualLogits_;
};

} // namespace

void suggestNames(std::span<LayerSurvey> layers, const PhotoVectors& vectors,
                  const PhotoSource& photos, const EmbeddingSpace& space, const Job& job) {
    constexpr Index sampled = 256;
    std::vector<PhotoId> sample;
    for (const Index row : vectors.sampleRows(sampled)) {
        sample.push_back(vectors.keys()[row].id);
    }
    const Namer namer(BlobReader(space.nameVectors()),
                      meanRow(embeddingsOf(sample, photos, space.width)));

    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        LayerSurvey& survey = layers[layer];
        const float height =
            static_cast<float>(layer) / std::max(1.0F, static_cast<float>(layers.size() - 1));
        std::vector<NameFits> fits(survey.order.size());
        parallelEach(std::ssize(fits), [&](Index place) {
            job.checkpoint();
            const TopicSummary& topic = survey.topics[survey.order[place]];
            // A person reads the name beside the strongest photos, so those count once more.
            std::vector<PhotoId> named = topic.typical;
            std::copy_n(topic.strongest.begin(), topic.ownPhotos, std::back_inserter(named));
            fits[place] = namer.fitsOf(embeddingsOf(named, photos, space.width), height);
        });
        std::set<std::string> taken;
        for (auto own = fits.begin(); const int index : survey.order) {
            TopicSummary& topic = survey.topics[index];
            if (topic.like) {
                topic.suggested = namer.nameFor(*own++, {});
            } else {
                topic.suggested = *taken.insert(namer.nameFor(*own++, taken)).first;
            }
        }
    }
}

} // namespace semblance
