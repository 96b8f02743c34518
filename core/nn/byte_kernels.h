#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace semblance {

// The inner loops of a dense layer in 8 bits. docs/reference/recognition.md gives the reasons for
// its form.

/// Rows are padded with zeros to a multiple of this many values, which are rotated together.
inline constexpr std::ptrdiff_t rotationBlock = 128;
/// Each rotated value is a sum of this many, and rotating twice multiplies by it.
inline constexpr int rotationSize = 8;

/// Four bytes in a row stand for inputs that lie this far apart, so that packing them moves nothing
/// across a vector's lanes.
inline constexpr std::ptrdiff_t quadStride = 16;

/// Weights lie in strips of this many outputs, with four inputs of each output side by side.
inline constexpr std::ptrdiff_t stripWidth = 16;
inline constexpr std::ptrdiff_t bytePanelWidth = 2 * stripWidth;

/// Without VNNI, products are summed in 16 bits over a run of inputs before they are widened: those
/// of inputs 0, 1, 4, 5 and so on, and those of the others. A long run saves an eighth of the time,
/// and leaves the weights half a bit less.
enum class SumRun : std::uint8_t { Short = 8, Long = 16 };

/// Neither sum can overflow if its weights of one sign sum to no more than this.
inline constexpr int largestWeightSum = 128;

/// A byte b stands for lowest + step · b.
struct ByteScale {
    float lowest = 0;
    float step = 0;
};

/// x · σ(x · (linear + cubic · x² + quintic · x⁴))
struct Gelu {
    float linear = 0;
    float cubic = 0;
    float quintic = 0;
};

/// Within 1e-4 of x · Φ(x).
inline constexpr Gelu exactGelu{1.59501577F, 0.07401129F, -0.00070303F};
/// Hendrycks and Gimpel's form with tanh, exactly.
inline constexpr Gelu tanhGelu{1.59576912F, 0.07135481F, 0};

/// Layer normalisation without its shift: out = gain · (in − mean) / deviation.
void standardiseRow(std::span<const float> in, const float* gain, float* out);

void activateRow(std::span<const float> in, Gelu gelu, float* out);

/// A Walsh-Hadamard transform, which spreads each outlier over rotationSize values.
void rotateRow(std::span<float> row);

/// Rotates a row whose length is a multiple of rotationBlock, and writes it as bytes in the order
/// that quadStride gives. `scratch` is as long as the row, and may be the row itself.
[[nodiscard]] ByteScale quantiseRow(std::span<const float> row, float* scratch, std::uint8_t* out);

/// out = left · panel + bias, in the values that the bytes stand for.
struct ByteProduct {
    std::ptrdiff_t rows = 0;
    std::ptrdiff_t depth = 0;
    /// rows × depth, and a scale for each row.
    const std::uint8_t* left = nullptr;
    const ByteScale* scales = nullptr;
    /// Two strips, each depth / 4 × stripWidth × 4.
    const std::int8_t* panel = nullptr;
    /// It is fetched into the cache meanwhile.
    const std::int8_t* nextPanel = nullptr;
    /// 3 × bytePanelWidth: each output's step, the sum of its bytes, and its bias.
    const float* terms = nullptr;
    float* out = nullptr;
    std::ptrdiff_t outStride = 0;
    /// Whether the product is added to what `out` holds.
    bool accumulates = false;
    /// What the weights were scaled for.
    SumRun run = SumRun::Short;
};

void multiplyBytes(const ByteProduct& product);

/// Lets tests and benchmarks take the path of a processor that lacks those instructions.
void allowVnni(bool allowed);

/// Such as "AVX2 with VNNI".
[[nodiscard]] const char* byteInstructions();

} // namespace semblance
