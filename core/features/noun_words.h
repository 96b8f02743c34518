#pragma once

#include "core/features/name_list.h"

#include <string>
#include <vector>

namespace semblance {

/// Words for what a picture shows: the listed names that set one collection's photos apart. It
/// keeps them itself, so a stored model outlasts a change of the list.
class NounWords {
public:
    /// Chooses `count` names. `embeddings` is photos × width, and `listed` has a row for each of
    /// listedNames().
    [[nodiscard]] static NounWords fit(const Matrix& embeddings, const NameVectors& listed,
                                       Index count);
    [[nodiscard]] static NounWords read(BlobReader& in);
    void write(BlobWriter& out) const;

    [[nodiscard]] Index size() const { return std::ssize(nouns_); }
    [[nodiscard]] const std::string& text(Index noun) const { return nouns_[noun].text; }
    /// A distribution over the nouns.
    [[nodiscard]] Vector sharesIn(const Vector& embedding) const;

private:
    struct Noun {
        std::string text;
        bool suitsPortraits = false;
    };

    NounWords(std::vector<Noun> nouns, NameVectors vectors, Vector background);
    /// With those of listedNames(), of which "portrait" has to be the first.
    [[nodiscard]] static NounWords among(const std::vector<Index>& names, const NameVectors& listed,
                                         const Vector& meanEmbedding);
    /// Turns a picture's cosines with the nouns into their shares.
    void shareOut(std::span<float> cosines) const;

    std::vector<Noun> nouns_;
    NameVectors vectors_;
    Matrix unitVectors_;
    /// What is taken off each noun's cosine, for how well it fits any photo of the collection.
    Vector background_;
};

} // namespace semblance
