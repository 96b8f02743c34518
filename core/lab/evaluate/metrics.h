#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

// The measures of section 6.3.1, for one query. A ranking is complete: it holds every relevant
// photo.
namespace semblance {

/// For each place of a ranking, whether the photo there is relevant.
using Hits = std::vector<bool>;

/// How relevant a photo is, from 0, not at all, to bestGrade.
using Grade = std::uint8_t;
inline constexpr Grade bestGrade = 3;

/// 2^grade − 1, as in equation 60.
[[nodiscard]] constexpr int gainOf(Grade grade) {
    return (1 << grade) - 1;
}

/// A value for each recall of 0, 0.1, …, 1.
using ElevenPoints = std::array<double, 11>;

/// The mean of the precision at each relevant photo; 0 if there is none.
[[nodiscard]] double averagePrecision(const Hits& hits);

/// Equation 52: the share of the first `k` places that are relevant. Places past the end are
/// misses.
[[nodiscard]] double precisionAt(const Hits& hits, std::size_t k);

// The rest need at least one relevant photo.

/// Equation 53: the share of the relevant photos that are in the first `k` places.
[[nodiscard]] double recallAt(const Hits& hits, std::size_t k);

/// Equation 54.
[[nodiscard]] double rPrecision(const Hits& hits);

/// Equation 58 with α = 1.5. Half a place counts as a whole one.
[[nodiscard]] double retrievalRate(const Hits& hits);

/// The best precision at each recall or any higher one, as in trec_eval. Equation 55 looks only as
/// far as the next tenth, which leaves gaps for a query with fewer than ten relevant photos.
[[nodiscard]] ElevenPoints interpolatedPrecision(const Hits& hits);

/// Equations 59 to 61.
[[nodiscard]] double normalisedDcg(std::span<const Grade> grades, std::size_t places);

} // namespace semblance
