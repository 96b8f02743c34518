#include "core/lab/study/report.h"

#include "core/base/csv.h"
#include "core/base/translate.h"
#include "core/settings/choice_labels.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <map>

namespace semblance {
namespace {

using Report = nlohmann::ordered_json;

double sixDecimals(double value) {
    return std::round(value * 1e6) / 1e6;
}

/// Characters, not bytes.
std::size_t widthOf(const std::string& text) {
    return std::ranges::count_if(asBytes(text), [](std::uint8_t byte) { return byte >> 6U != 2; });
}

/// Only a preset's file can start like a formula, and "./" in front still names it.
std::string csvName(const std::string& name) {
    return csvCell(name, name.find_first_of("=+-@\t\r") == 0 ? "./" : "");
}

Report figuresAsJson(const Standing& standing, std::span<const TableColumn> columns) {
    Report figures = Report::object();
    for (const TableColumn& column : columns) {
        if (const std::optional<Figure> figure = column.figureFor(standing)) {
            figures[std::string(column.name)] = sixDecimals(figure->mean);
            if (figure->spread) {
                figures[fmt::format("{}_sd", column.name)] = sixDecimals(*figure->spread);
            }
        }
    }
    for (const double precision : precisionCurve(standing)) {
        figures["precision_by_recall"].push_back(sixDecimals(precision));
    }
    for (const auto& [step, perplexity, completion] : perplexityCurve(standing)) {
        figures["perplexity_by_step"].push_back(
            {{"step", step},
             {"perplexity", sixDecimals(perplexity)},
             {"completion_perplexity", sixDecimals(completion)}});
    }
    return figures;
}

} // namespace

Figure figureOf(std::span<const double> values) {
    const Eigen::Map<const Eigen::ArrayXd> all(values.data(), std::ssize(values));
    Figure figure{all.mean()};
    if (all.size() > 1) {
        figure.spread =
            std::sqrt((all - figure.mean).square().sum() / static_cast<double>(all.size() - 1));
    }
    return figure;
}

std::optional<Figure> TableColumn::figureFor(const Standing& standing) const {
    std::vector<double> values;
    for (const Attempt& attempt : standing.attempts) {
        if (const std::optional<double> measured = value(attempt)) {
            values.push_back(*measured);
        }
    }
    return values.empty() ? std::nullopt : std::optional(figureOf(values));
}

std::string TableColumn::textFor(const Standing& standing) const {
    const std::optional<Figure> figure = figureFor(standing);
    if (!figure) {
        return "–";
    }
    const std::string mean = fmt::format("{:.{}f}", figure->mean, decimals);
    return figure->spread ? fmt::format("{} ± {:.{}f}", mean, *figure->spread, decimals) : mean;
}

std::vector<TableColumn> columnsOf(const Comparison& comparison) {
    std::vector<TableColumn> columns;
    columns.reserve(retrievalMeasures.size() + generalisationMeasures.size() + 1);
    for (const auto& measure : retrievalMeasures) {
        columns.push_back({measure.name, measure.heading, measure.meaning, 3,
                           [measure](const Attempt& one) { return one.retrieval.*measure.value; }});
    }
    for (const auto& measure : generalisationMeasures) {
        columns.push_back(
            {measure.name, measure.heading, measure.meaning, 1, [measure](const Attempt& one) {
                 return one.generalisation ? std::optional((*one.generalisation).*measure.value)
                                           : std::nullopt;
             }});
    }
    columns.push_back(
        {"live_topics", translatable("Live topics"),
         translatable("This many topics differ from photo to photo, and so are of use."), 0,
         [](const Attempt& one) { return static_cast<double>(one.liveTopics); }});
    std::erase_if(columns, [&](const TableColumn& column) {
        return std::ranges::none_of(comparison.standings, [&](const Standing& standing) {
            return column.figureFor(standing).has_value();
        });
    });
    return columns;
}

ElevenPoints precisionCurve(const Standing& standing) {
    ElevenPoints curve{};
    for (const Attempt& attempt : standing.attempts) {
        for (std::size_t level = 0; level < curve.size(); ++level) {
            curve.at(level) += attempt.retrieval.precisionByRecall.at(level) /
                               static_cast<double>(standing.attempts.size());
        }
    }
    return curve;
}

std::vector<PerplexityPoint> perplexityCurve(const Standing& standing) {
    const auto seeds = static_cast<double>(standing.attempts.size());
    std::vector<PerplexityPoint> curve;
    for (const Attempt& attempt : standing.attempts) {
        const auto points = attempt.generalisation.value_or(Generalisation{}).curve;
        curve.resize(points.size());
        for (std::size_t i = 0; i < points.size(); ++i) {
            curve[i].step = points[i].step;
            curve[i].perplexity += points[i].perplexity / seeds;
            curve[i].completionPerplexity += points[i].completionPerplexity / seeds;
        }
    }
    return curve;
}

std::string alignedTable(const std::vector<std::vector<std::string>>& rows) {
    std::vector<std::size_t> widths(rows.front().size());
    for (const auto& row : rows) {
        for (std::size_t i = 0; i < widths.size(); ++i) {
            widths[i] = std::max(widths[i], widthOf(row[i]));
        }
    }
    std::string text;
    for (const auto& row : rows) {
        for (std::size_t i = 0; i < widths.size(); ++i) {
            const std::string gap(widths[i] - widthOf(row[i]), ' ');
            text += i == 0 ? row[i] + gap : "  " + gap + row[i];
        }
        text += '\n';
    }
    return text;
}

std::string comparisonAsText(const Comparison& comparison) {
    std::vector<std::vector<std::string>> rows{{"Model"}};
    for (const Standing& standing : comparison.standings) {
        rows.push_back({standing.name});
    }
    for (const TableColumn& column : columnsOf(comparison)) {
        rows[0].emplace_back(column.heading);
        for (std::size_t row = 1; const Standing& standing : comparison.standings) {
            rows[row++].push_back(column.textFor(standing));
        }
    }
    return alignedTable(rows);
}

std::string comparisonAsCsv(const Comparison& comparison) {
    const std::vector<TableColumn> columns = columnsOf(comparison);
    std::string text = "model,mode,seeds,queries";
    for (const TableColumn& column : columns) {
        text += fmt::format(",{0},{0}_sd", column.name);
    }
    for (int tenths = 0; tenths <= 10; ++tenths) {
        text += fmt::format(",precision_at_recall_{:.1f}", tenths / 10.0);
    }
    text += "\r\n";
    const auto cell = [](std::optional<double> value) {
        return value ? fmt::format(",{:.6f}", *value) : ",";
    };
    for (const Standing& standing : comparison.standings) {
        text += fmt::format("{},{},{},{}", csvName(standing.name), nameOf(comparison.mode),
                            standing.attempts.size(), standing.attempts[0].retrieval.queries);
        for (const TableColumn& column : columns) {
            const std::optional<Figure> figure = column.figureFor(standing);
            text += figure ? cell(figure->mean) + cell(figure->spread) : ",,";
        }
        text += fmt::format(",{:.6f}\r\n", fmt::join(precisionCurve(standing), ","));
    }
    return text;
}

std::string comparisonAsJson(const Comparison& comparison) {
    const std::vector<TableColumn> columns = columnsOf(comparison);
    const Standing& first = comparison.standings.front();
    const RetrievalScores& scores = first.attempts.front().retrieval;
    Report report = figuresAsJson(first, columns);
    report.update({{"queries", scores.queries},
                   {"marked", scores.marked},
                   {"marked_across", scores.markedAcross},
                   {"mode", nameOf(comparison.mode)}});
    for (const Standing& standing : comparison.standings) {
        Report row{{"model", standing.name}};
        row.update(figuresAsJson(standing, columns));
        for (const Attempt& attempt : standing.attempts) {
            Report run{{"seed", attempt.seed}};
            run.update(figuresAsJson({.attempts = {attempt}}, columns));
            row["runs"].push_back(std::move(run));
        }
        report["models"].push_back(std::move(row));
    }
    return report.dump(-1, ' ', false, Report::error_handler_t::replace) + '\n';
}

std::string labelOfContender(std::string_view name) {
    static const std::map<std::string_view, std::string_view> variants{
        {"hdla, no nonnegativity", translatable("HDLA, no nonnegativity")},
        {"hdla, no sparsity", translatable("HDLA, no sparsity")},
        {"hdla, neither", translatable("HDLA with neither")},
        {"paper", translatable("HDLA as in the paper")},
        {"words", translatable("Words alone")}};
    const auto variant = variants.find(name);
    return variant != variants.end() ? translated(variant->second) : labelOfChoice(name);
}

std::string_view nameOf(Mode mode) {
    return std::ranges::find(modeNames, mode, &decltype(modeNames)::value_type::second)->first;
}

} // namespace semblance
