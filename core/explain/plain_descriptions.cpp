#include "core/explain/plain_descriptions.h"

#include "core/base/rows.h"
#include "core/base/translate.h"
#include "core/media/lab.h"

#include <fmt/format.h>

#include <map>
#include <numbers>

namespace semblance {
namespace {

/// What some words are called; empty for one that was not seen.
struct WordLabels {
    Index first = 0;
    std::vector<std::string> labels;

    /// The label with the most `evidence`, or two if the second comes close.
    [[nodiscard]] std::vector<std::string> leading(const Vector& evidence) const {
        constexpr float close = 0.6F;
        std::map<std::string_view, float> votes;
        for (Index word = first; const std::string& label : labels) {
            votes[label] += label.empty() ? -1 : evidence[word];
            ++word;
        }
        std::vector<std::pair<std::string_view, float>> order(votes.begin(), votes.end());
        std::ranges::stable_sort(order, std::greater(), &decltype(order)::value_type::second);
        std::vector<std::string> found{std::string(order[0].first)};
        if (order.size() > 1 && order[1].second > close * order[0].second) {
            found.emplace_back(order[1].first);
        }
        return found;
    }
};

template <typename Label>
WordLabels labelled(const Codebook& codebook, const Label& labelOf) {
    WordLabels words{codebook.first};
    for (Index word = codebook.first; word < codebook.first + codebook.size(); ++word) {
        words.labels.push_back(labelOf(word));
    }
    return words;
}

struct Shades {
    const char* dark;
    const char* middle;
    const char* light;
};

constexpr Shades greyShades{translatable("dark grey"), translatable("grey"),
                            translatable("light grey")};
constexpr Shades greenShades{translatable("dark green"), translatable("green"),
                             translatable("light green")};
constexpr Shades turquoiseShades{translatable("dark turquoise"), translatable("turquoise"),
                                 translatable("light turquoise")};
constexpr Shades blueShades{translatable("dark blue"), translatable("blue"),
                            translatable("light blue")};
constexpr Shades purpleShades{translatable("dark purple"), translatable("purple"),
                              translatable("light purple")};

std::string shaded(float lightness, const Shades& shades, float dark, float light) {
    if (lightness < dark) {
        return shades.dark;
    }
    return lightness > light ? shades.light : shades.middle;
}

/// `tones` are one or two. `texture` may be empty.
std::string plainDescription(const std::vector<std::string>& tones, const std::string& texture) {
    const std::string colour = tones.size() > 1 ? translate("{} and {}", translated(tones.front()),
                                                            translated(tones.back()))
                                                : translated(tones.front());
    return texture.empty() ? colour : fmt::format("{}, {}", colour, translated(texture));
}

/// From pink over red to yellow.
std::string warmName(float hue, float chroma, float lightness) {
    // Without a network nothing tells skin from sand or wood, so none of its tones gets a name of
    // its own.
    if (chroma < 0.55F && hue < 345) {
        return translatable("warm tones");
    }
    if (hue >= 345 || hue < 48) {
        const char* red = lightness < 0.3F ? translatable("dark red") : translatable("red");
        return lightness > 0.62F ? translatable("rose") : red;
    }
    return hue < 78 ? translatable("orange") : translatable("golden");
}

} // namespace

std::string colourName(const Eigen::RowVector3f& lab) {
    const float lightness = lab[0];
    const float chroma = lab.tail<2>().norm();
    if (lightness < 0.12F) {
        return translatable("shadow");
    }

    if (chroma < 0.08F) {
        return lightness > 0.88F ? translatable("bright light")
                                 : shaded(lightness, greyShades, 0.35F, 0.68F);
    }
    // In CIE L*a*b*, sRGB's red lies at 40°, yellow at 103°, green at 136°, cyan at 196° and blue
    // at 306°.
    const float hue =
        std::fmod(std::atan2(lab[2], lab[1]) * 180 / std::numbers::pi_v<float> + 360, 360.0F);
    if (hue >= 345 || hue < 105) {
        return warmName(hue, chroma, lightness);
    }
    if (hue < 225) {
        return shaded(lightness, hue < 180 ? greenShades : turquoiseShades, 0.35F, 0.72F);
    }
    return shaded(lightness, hue < 310 ? blueShades : purpleShades, 0.3F, 0.68F);
}

std::string textureName(const Matrix& lightness) {
    const Index side = lightness.rows() - 1;
    const auto corner = lightness.topLeftCorner(side, side);
    const Matrix across = lightness.topRightCorner(side, side) - corner;
    const Matrix down = lightness.bottomLeftCorner(side, side) - corner;
    const float steps =
        (across.squaredNorm() + down.squaredNorm()) / static_cast<float>(across.size());
    const float variance = (lightness.array() - lightness.mean()).square().mean();
    // The limits were set by eye, on the words of Corel-5K.
    if (steps < 0.025F * 0.025F) {
        return translatable("smooth");
    }
    if (across.squaredNorm() > 3 * down.squaredNorm()) {
        return translatable("upright lines");
    }
    if (down.squaredNorm() > 4 * across.squaredNorm()) {
        return translatable("level lines");
    }
    if (steps < 0.35F * variance) {
        return translatable("bold shapes");
    }
    return steps > variance ? translatable("fine texture") : translatable("coarse texture");
}

void describePlainly(std::span<LayerSurvey> layers, const PhotoVectors& vectors,
                     const Vocabulary& vocabulary, const WordAtlas& atlas, const Job& job) {
    const WordLabels textures = labelled(vocabulary.codebooks().front(), [&](Index word) {
        return atlas.patch(word).pixels.empty() ? ""
                                                : textureName(toLab(atlas.patch(word)).lightness);
    });
    // Without colour words, these are the texture words in their patches' tones.
    const WordLabels colours = labelled(vocabulary.codebooks().back(),
                                        [&](Index word) { return colourName(atlas.colour(word)); });
    for (LayerSurvey& survey : layers) {
        std::map<std::string, int> uses;
        for (const int index : survey.order) {
            job.checkpoint();
            TopicSummary& topic = survey.topics[index];
            const Vector evidence = (meanRow(vectors.words(ownRowsOf(topic, vectors))).cwiseAbs2() -
                                     survey.meanWords.cwiseAbs2())
                                        .cwiseMax(0);
            topic.suggested =
                plainDescription(colours.leading(evidence), textures.leading(evidence).front());
            if (const int use = topic.like ? 1 : ++uses[topic.suggested]; use > 1) {
                topic.suggested += fmt::format(" {}", use);
            }
        }
    }
}

} // namespace semblance
