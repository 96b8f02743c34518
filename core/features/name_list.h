#pragma once

#include "core/base/blob.h"

#include <string_view>
#include <vector>

namespace semblance {

/// Such as "animals", "horse" and "foal".
enum class Generality : std::uint8_t { Broad, Everyday, Specific };

struct ListedName {
    std::string_view text;
    /// What its vector is made of: the text, or words that leave no doubt of its sense.
    std::string_view sense;
    Generality generality = Generality::Broad;
    /// It would offend nobody, and guesses nothing, if it stood under their portrait.
    bool suitsPortraits = false;
};

/// The words that people write under a photo: resources/names/names.txt, built into the program.
[[nodiscard]] const std::vector<ListedName>& listedNames();

/// The position of "portrait" among them.
[[nodiscard]] Index portraitName();

/// Vectors of names in one embedding's space, and how their cosines with a picture become logits.
struct NameVectors {
    /// Names × the space's width, each row at a scale of its own.
    MatrixOf<std::int8_t> rows;
    float logitScale = 1;
    float logitBias = 0;

    [[nodiscard]] static NameVectors read(BlobReader& in);
    void write(BlobWriter& out) const;
};

/// The network has no word for a face that it does not know, and comes up with animals, trades and
/// religions instead. So a portrait gets any other name only if that is beyond doubt.
[[nodiscard]] bool isFairName(bool suitsPortraits, float logit, float portraitLogit);

} // namespace semblance
