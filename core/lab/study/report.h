#pragma once

#include "core/lab/study/comparison.h"

// A comparison as a table: a row for each contender, and in each cell a figure over the seeds.
namespace semblance {

struct Figure {
    double mean = 0;
    /// The sample standard deviation; absent for a single value.
    std::optional<double> spread;
};

/// There must be at least one value.
[[nodiscard]] Figure figureOf(std::span<const double> values);

struct TableColumn {
    /// In JSON and CSV.
    std::string_view name;
    std::string_view heading;
    std::string_view meaning;
    int decimals = 0;
    /// Absent where it was not measured.
    std::function<std::optional<double>(const Attempt&)> value;

    [[nodiscard]] std::optional<Figure> figureFor(const Standing& standing) const;
    /// Such as "0.742 ± 0.006", or a dash.
    [[nodiscard]] std::string textFor(const Standing& standing) const;
};

/// Those that any contender has a figure for.
[[nodiscard]] std::vector<TableColumn> columnsOf(const Comparison& comparison);

/// Means over the seeds.
[[nodiscard]] ElevenPoints precisionCurve(const Standing& standing);
[[nodiscard]] std::vector<PerplexityPoint> perplexityCurve(const Standing& standing);

/// Columns of text, the first aligned to the left and the others to the right.
[[nodiscard]] std::string alignedTable(const std::vector<std::vector<std::string>>& rows);

[[nodiscard]] std::string comparisonAsText(const Comparison& comparison);
[[nodiscard]] std::string comparisonAsCsv(const Comparison& comparison);
/// One line. The first contender's figures also stand at the top level.
[[nodiscard]] std::string comparisonAsJson(const Comparison& comparison);

[[nodiscard]] std::string_view nameOf(Mode mode);
/// What the window calls the contender of that name.
[[nodiscard]] std::string labelOfContender(std::string_view name);

} // namespace semblance
