#pragma once

#include "core/features/noun_words.h"
#include "core/features/scene_words.h"
#include "core/features/word_map.h"

#include <optional>

namespace semblance {

struct VocabularyOptions;

/// The words that belong to a whole picture, and have no place in it: the nouns, and then the
/// scenes. They are numbered after the patches' words.
class PictureWords {
public:
    /// The numbers of the patches' words end at `first`, and the last `colours` of them are colour
    /// words.
    struct Numbering {
        Index first = 0;
        Index colours = 0;
    };

    PictureWords() = default;

    /// `sample` needs only the maps' vectors and colour words. It makes no nouns without
    /// `nameVectors`, no scenes without a network's vector, and neither for a handful of photos.
    [[nodiscard]] static PictureWords fit(std::span<const WordMap> sample, Numbering numbering,
                                          ByteView nameVectors, const VocabularyOptions& options,
                                          Random& random, Job& job);
    [[nodiscard]] static PictureWords read(BlobReader& in, Numbering numbering);
    void write(BlobWriter& out) const;

    [[nodiscard]] Index nounCount() const { return nouns_ ? nouns_->size() : 0; }
    [[nodiscard]] Index sceneCount() const { return scenes_ ? scenes_->size() : 0; }
    [[nodiscard]] Index size() const { return nounCount() + sceneCount(); }

    /// Gives a map that has its patches' words these too.
    void addTo(WordMap& map) const;

    /// Such as "dog" or "scene 12", for a word's number.
    [[nodiscard]] std::string textOf(Index word) const;
    /// Up to `count` nouns that stand out in `amounts`, which has a value for every word.
    [[nodiscard]] std::vector<std::string> nounsIn(const Vector& amounts, Index count) const;

    /// See SceneWords. It is zero without scenes.
    [[nodiscard]] Index countUnfamiliar(std::span<const WordMap> maps) const;

private:
    [[nodiscard]] SceneParts partsOf(std::span<const WordMap> maps) const;

    Numbering numbering_;
    std::optional<NounWords> nouns_;
    std::optional<SceneWords> scenes_;
};

} // namespace semblance
