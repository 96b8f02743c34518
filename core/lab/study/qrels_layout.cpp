#include "core/lab/study/qrels_layout.h"

#include "core/base/error.h"
#include "core/base/letter_case.h"
#include "core/base/translate.h"
#include "core/lab/study/label_table.h"

#include <charconv>
#include <span>
#include <utility>

namespace semblance {
namespace {

const Photo* judgedPhoto(const std::string& cell, const PhotoNames& names) {
    const Photo* literal = names.find(cell);
    return literal != nullptr ? literal : names.find(percentDecoded(cell));
}

bool headsQuery(const std::string& heading) {
    return lowerCased(heading).starts_with("quer") || lowerCased(heading) == "qid";
}

bool headsGrades(const std::string& heading) {
    return std::ranges::any_of(
        std::array{"grade", "rel", "gain", "judg", "score"},
        [&](const char* word) { return lowerCased(heading).starts_with(word); });
}

/// A label may also be what a photo is called, so a bare name proves nothing by itself.
bool isJudgement(const std::vector<std::string>& cells, const PhotoNames& names, bool bareNamesDo) {
    if (cells.size() < 2 || cells.size() > 4 || (cells.size() > 2 && !numberIn(cells.back()))) {
        return false;
    }
    const std::string& second = cells[cells.size() == 4 ? 2 : 1];
    const Photo* query = judgedPhoto(cells[0], names);
    const Photo* photo = judgedPhoto(second, names);
    return query != nullptr && photo != nullptr && query != photo &&
           (bareNamesDo ||
            (!numberIn(second) && (cells.size() > 2 || second.find('.') != std::string::npos)));
}

QrelsLayout layoutOf(std::vector<TextRow> rows, const PhotoNames& names, bool byBlanks) {
    QrelsLayout layout{std::move(rows)};
    const bool headed =
        !layout.rows.empty() && std::ranges::any_of(layout.rows[0].cells, headsQuery);
    const auto first = std::ranges::find_if(layout.rows, [&](const TextRow& row) {
        return (row.cells.size() == 4 &&
                (row.cells[1] == "Q0" || (byBlanks && row.cells[1] == "0")) &&
                numberIn(row.cells[3])) ||
               isJudgement(row.cells, names, headed);
    });
    if (first == layout.rows.end()) {
        return layout;
    }
    layout.width = first->cells.size();
    layout.photo = layout.width == 4 ? 2 : 1;
    // Titles and headings name no photo. A faulty row stays, to be reported.
    const auto body = std::find_if(layout.rows.begin(), first, [&](const TextRow& row) {
        return numberIn(row.cells.back()) || judgedPhoto(row.cells[0], names) != nullptr;
    });
    if (body != layout.rows.begin() && body[-1].cells.size() == layout.width &&
        headsQuery(body[-1].cells[layout.photo])) {
        std::swap(layout.query, layout.photo);
    }
    layout.rows.erase(layout.rows.begin(), body);
    layout.evidence =
        1 + static_cast<int>(std::ranges::count_if(layout.rows, [&](const TextRow& row) {
            return isJudgement(row.cells, names, true);
        }));
    return layout;
}

/// The first two columns that name different photos, or fewer if there are none.
std::vector<std::size_t> pairIn(const TextRow& row, const PhotoNames& names, bool bareNamesDo) {
    std::vector<std::size_t> pair;
    const Photo* earlier = nullptr;
    for (std::size_t column = 0; column < row.cells.size() && pair.size() < 2; ++column) {
        const std::string& cell = row.cells[column];
        const bool mayName =
            !numberIn(cell) && (bareNamesDo || cell.find('.') != std::string::npos);
        if (const Photo* photo = mayName ? judgedPhoto(cell, names) : nullptr;
            photo != nullptr && std::exchange(earlier, photo) != photo) {
            pair.push_back(column);
        }
    }
    return pair;
}

/// Absent if `row` holds only the `pair` of photos.
std::optional<std::size_t> gradeColumn(const TextRow& row, std::span<const std::string> headings,
                                       std::span<const std::size_t> pair) {
    bool holdsMore = false;
    std::vector<std::size_t> candidates;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        if (column != pair[0] && column != pair[1] && !row.cells[column].empty()) {
            holdsMore = true;
            if (headings.empty() ? numberIn(row.cells[column]).has_value()
                                 : column < headings.size() && headsGrades(headings[column])) {
                candidates.push_back(column);
            }
        }
    }
    if (holdsMore && candidates.size() != 1) {
        throw Error(translate("line {} names two photos, as qrels do, but it is not clear where "
                              "their grade is; head one column 'grade'",
                              row.line));
    }
    return holdsMore ? std::optional(candidates[0]) : std::nullopt;
}

/// For a spreadsheet with further columns, or with them in another order.
std::optional<QrelsLayout> layoutOfSheet(const std::vector<TextRow>& rows,
                                         const PhotoNames& names) {
    const bool headed = !rows.empty() && std::ranges::any_of(rows[0].cells, headsQuery);
    const auto isPair = [&](const TextRow& row) { return pairIn(row, names, headed).size() == 2; };
    const auto first = std::ranges::find_if(rows, isPair);
    if (first == rows.end() || 2 * std::count_if(first, rows.end(), isPair) < rows.end() - first) {
        return std::nullopt;
    }
    // A faulty row stays, to be reported.
    const auto body = std::find_if(rows.begin(), first, [&](const TextRow& row) {
        return !pairIn(row, names, headed).empty();
    });
    std::span<const std::string> headings;
    if (body != rows.begin() && body[-1].cells.size() > 1) {
        headings = body[-1].cells;
    }
    if (2 * (first - body) > rows.end() - body || std::ranges::any_of(headings, headsLabels)) {
        return std::nullopt;
    }
    QrelsLayout layout{.photo = 1, .columns = pairIn(*first, names, headed)};
    if (layout.columns[1] < headings.size() && headsQuery(headings[layout.columns[1]])) {
        std::swap(layout.query, layout.photo);
    }
    if (const std::optional<std::size_t> grades = gradeColumn(*first, headings, layout.columns)) {
        layout.columns.push_back(*grades);
    }
    layout.width = layout.columns.size();
    for (const TextRow& row : std::span(body, rows.end())) {
        layout.rows.push_back({row.line});
        for (const std::size_t column : layout.columns) {
            layout.rows.back().cells.push_back(column < row.cells.size() ? row.cells[column] : "");
        }
    }
    return layout;
}

} // namespace

std::optional<QrelsLayout> findQrelsLayout(std::string_view text, const PhotoNames& names,
                                           bool known) {
    QrelsLayout layout = layoutOf(wordRows(text), names, true);
    for (const char delimiter : tableDelimiters) {
        if (QrelsLayout other = layoutOf(delimitedRows(text, delimiter), names, false);
            other.evidence > layout.evidence) {
            layout = std::move(other);
        }
    }
    // In a label table, a label may happen to be what some photo is called.
    const bool fewFit = layout.width < 4 && std::cmp_less(2 * layout.evidence, layout.rows.size());
    if (layout.evidence > 0 && !fewFit) {
        return layout;
    }
    for (const char delimiter : tableDelimiters) {
        if (std::optional<QrelsLayout> sheet =
                layoutOfSheet(delimitedRows(text, delimiter), names)) {
            return sheet;
        }
    }
    return known ? std::optional(std::move(layout)) : std::nullopt;
}

std::string percentDecoded(std::string_view name) {
    std::string decoded;
    for (std::size_t at = 0; at < name.size(); ++at) {
        const std::string_view digits = name.substr(at + 1, 2);
        std::uint8_t byte = 0;
        const bool escape =
            name[at] == '%' && digits.size() == 2 &&
            std::from_chars(digits.begin(), digits.end(), byte, 16).ptr == digits.end();
        decoded += escape ? static_cast<char>(byte) : name[at];
        at += escape ? 2 : 0;
    }
    return decoded;
}

} // namespace semblance
