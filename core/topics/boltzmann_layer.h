#pragma once

#include "core/base/blob.h"
#include "core/base/matrix.h"

namespace semblance {

enum class VisibleUnits : std::uint8_t {
    /// A restricted Boltzmann machine (section 3.1).
    Bernoulli,
    /// A replicated softmax model (section 3.2): a row is a document's word counts.
    Softmax
};

/// One layer of Arun and Govindan, "A Hybrid Deep Learning Architecture for Latent Topic-based
/// Image Retrieval" (2018), whose sections and equations the comments in this folder cite.
///
/// Its units are centred: the energy is −(v − μ)ᵀW(h − λ) − bᵀv − s·aᵀh. For documents of one
/// length that is the paper's model with other biases. s is 1, or the document's length N where
/// `biasPerWord` is set.
struct BoltzmannLayer {
    VisibleUnits units = VisibleUnits::Bernoulli;
    bool biasPerWord = false;
    /// 2 where the weights count double, in place of a missing neighbour (section 3.3.1).
    float up = 1;
    float down = 1;
    /// W, visible × hidden.
    Matrix weights;
    /// a
    Vector hiddenBias;
    /// b
    Vector visibleBias;
    /// μ
    Vector visibleCentre;
    /// λ
    Vector hiddenCentre;

    /// s for each row.
    [[nodiscard]] Column biasScale(const Matrix& visible) const;
    /// Rows × hidden: p(hⱼ = 1 | v).
    [[nodiscard]] Matrix hiddenGiven(const Matrix& visible) const;
    /// Rows × visible: the expected v given h. Softmax rows sum to their entry in `lengths`.
    [[nodiscard]] Matrix visibleGiven(const Matrix& hidden, const Column& lengths) const;

    void write(BlobWriter& out) const;
    [[nodiscard]] static BoltzmannLayer read(BlobReader& in);
};

} // namespace semblance
