#pragma once

#include "core/base/blob.h"
#include "core/topics/options.h"
#include "core/topics/topic_model.h"

namespace semblance {

/// The way from raw word counts to the documents that a softmax layer sees, and back.
struct DocumentForm {

    WordLayout words;
    InputForm input = InputForm::Roots;
    /// The training photos' mean Σ√count over the patches, which rescaling hides from the model.
    float meanRootSum = 1;
    /// Of every document in the Roots form.
    float length = HdlaOptions().length;

    [[nodiscard]] static DocumentForm fit(const Counts& counts, WordLayout words, InputForm input,
                                          float length = HdlaOptions().length);

    [[nodiscard]] Matrix documents(const Counts& counts) const;
    /// From rows that are distributions over a document's words to distributions over raw words.
    [[nodiscard]] Matrix rawDistributions(Matrix distributions) const;

    void write(BlobWriter& out) const;
    [[nodiscard]] static DocumentForm read(BlobReader& in);
};

} // namespace semblance
