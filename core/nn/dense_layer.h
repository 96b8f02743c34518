#pragma once

#include "core/nn/byte_kernels.h"
#include "core/nn/safetensors.h"

#include <optional>

namespace semblance {

/// x ↦ x · Wᵀ + b in 8 bits, over weights that AffineLayer wrote and that stay where they are.
class DenseLayer {
public:
    /// `activation` is applied to its input.
    DenseLayer(const Tensors& tensors, const std::string& name,
               std::optional<Gelu> activation = {});

    [[nodiscard]] Index outputs() const { return std::ssize(terms_) / 3; }

    [[nodiscard]] Matrix operator()(const MatrixView& rows) const;

    /// sum += (*this)(rows)
    void addTo(Matrix& sum, const MatrixView& rows) const { multiply(rows, sum, true); }

private:
    [[nodiscard]] Index depth() const { return std::ssize(strips_) / outputs(); }
    [[nodiscard]] ByteScale quantise(std::span<const float> row, Vector& scratch,
                                     std::uint8_t* out) const;
    void multiply(const MatrixView& rows, Matrix& out, bool accumulates) const;

    std::span<const std::int8_t> strips_;
    std::span<const float> terms_;
    std::span<const float> gain_;
    SumRun run_;
    std::optional<Gelu> activation_;
};

} // namespace semblance
