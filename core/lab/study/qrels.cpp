#include "core/lab/study/qrels.h"

#include "core/base/error.h"
#include "core/base/translate.h"
#include "core/lab/study/qrels_layout.h"

#include <fmt/ranges.h>
#include <set>

namespace semblance {

namespace {

/// As in trec_eval, a negative grade is not relevant.
double valueIn(const TextRow& row, std::size_t width) {
    const std::optional<double> value = width > 2 ? numberIn(row.cells.back()) : 1;
    if (row.cells.size() != width || !value) {
        throw Error(translate("line {}: '{:.200}' is not of the form QUERY {}PHOTO{}", row.line,
                              fmt::to_string(fmt::join(row.cells, " ")), width == 4 ? "0 " : "",
                              width > 2 ? " GRADE" : ""));
    }
    return std::max(*value, 0.0);
}

/// TrecExport writes those.
bool holdsGains(const QrelsLayout& layout) {
    std::set<double> values;
    for (const TextRow& row : layout.rows) {
        values.insert(valueIn(row, layout.width));
        if (layout.width == 4 && numberIn(row.cells[1]) == gainOf(bestGrade)) {
            values.insert(gainOf(bestGrade));
        }
    }
    return values.contains(gainOf(bestGrade)) &&
           std::ranges::includes(std::array{0.0, 1.0, 3.0, 7.0}, values);
}

GroundTruth judgementsIn(const QrelsLayout& layout, bool gains, PhotoNames& names) {
    std::map<PhotoId, Question> questions;
    for (const TextRow& row : layout.rows) {
        const double value = gains ? std::round(std::log2(1 + valueIn(row, layout.width)))
                                   : valueIn(row, layout.width);
        if (value > bestGrade || value != std::floor(value)) {
            throw Error(translate("line {}: a grade is 0, 1, 2 or 3, not {}", row.line, value));
        }
        const auto grade = static_cast<Grade>(value);
        const auto photoAt = [&](std::size_t column) {
            const Photo* literal = names.find(row.cells[column]);
            return literal != nullptr ? literal
                                      : names.require(percentDecoded(row.cells[column]), row.line);
        };
        const Photo* query = photoAt(layout.query);
        if (const Photo* photo = photoAt(layout.photo); query != nullptr && photo != nullptr) {
            Question& question = questions[query->key.id];
            question.photo = query->key.id;
            if (question.judgements.try_emplace(photo->key.id, grade).first->second != grade) {
                throw Error(translate("line {}: an earlier line gives '{}' another grade", row.line,
                                      row.cells[layout.photo]));
            }
        }
    }
    if (questions.empty()) {
        throw Error(translate("it judges no photo of the collection"));
    }
    GroundTruth truth;
    for (auto& [photo, question] : questions) {
        truth.addQuestion(std::move(question));
    }
    return truth;
}

} // namespace

std::optional<LoadedTruth> readQrels(std::string_view text, PhotoNames& names, bool known) {
    const std::optional<QrelsLayout> layout = findQrelsLayout(text, names, known);
    if (!layout) {
        return std::nullopt;
    }
    const bool gains = holdsGains(*layout);
    const auto column = [&](std::size_t cell) { return layout->columns[cell] + 1; };
    const std::string grades = gains ? translate("gains in column {}", column(layout->width - 1))
                                     : translate("grades in column {}", column(layout->width - 1));
    return LoadedTruth{.truth = judgementsIn(*layout, gains, names),
                       .form =
                           translate("qrels, with queries in column {}, photos in column {} and {}",
                                     column(layout->query), column(layout->photo),
                                     layout->width > 2 ? grades : translate("no grades"))};
}

} // namespace semblance
