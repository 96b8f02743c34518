#include "core/lab/study/label_table.h"

#include "core/base/error.h"
#include "core/base/letter_case.h"
#include "core/base/translate.h"
#include "core/lab/study/text.h"

#include <fmt/ranges.h>

namespace semblance {
namespace {

const std::string& cellAt(const TextRow& row, std::size_t column) {
    static const std::string none;
    return column < row.cells.size() ? row.cells[column] : none;
}

/// The text as one delimiter splits it.
struct Sheet {
    std::vector<TextRow> rows;
    /// The column that names most photos, and how many.
    std::size_t pathColumn = 0;
    int photos = 0;
};

Sheet sheetOf(std::string_view text, char delimiter, const PhotoNames& names) {
    Sheet sheet{delimitedRows(text, delimiter)};
    // Photos, and those of them with an extension: a column of row numbers may fit 1.jpg, 2.jpg…
    std::map<std::size_t, std::pair<int, int>> found;
    for (const TextRow& row : sheet.rows) {
        for (std::size_t column = 0; column < row.cells.size() && row.cells.size() > 1; ++column) {
            if (names.find(row.cells[column]) != nullptr) {
                ++found[column].first;
                found[column].second += row.cells[column].find('.') != std::string::npos ? 1 : 0;
            }
        }
    }
    const auto best = std::ranges::max_element(found, {}, [](const auto& column) {
        return std::pair(column.second.second, column.second.first);
    });
    if (best != found.end()) {
        sheet.pathColumn = best->first;
        sheet.photos = best->second.first;
    }
    return sheet;
}

/// Tells the name of a missing photo from a title, a heading or a total.
bool hasExtension(const std::string& cell) {
    const std::string extension = lowerCased(std::filesystem::path(cell).extension().native());
    return extension.size() >= 4 && extension.size() <= 5 && extension[1] >= 'a' &&
           !cell.starts_with('#');
}

/// The columns that are headed as labels, with any unheaded ones after them; or else all.
std::vector<std::size_t> labelColumns(const TextRow& header, std::size_t width,
                                      std::size_t pathColumn) {
    const bool headed = std::ranges::any_of(header.cells, headsLabels);
    std::vector<std::size_t> columns;
    bool labels = !headed;
    for (std::size_t column = 0; column < width; ++column) {
        if (const std::string& heading = cellAt(header, column); headed && !heading.empty()) {
            labels = headsLabels(heading);
        }
        if (labels && column != pathColumn) {
            columns.push_back(column);
        }
    }
    return columns;
}

/// Absent unless the cell is a yes or a no.
std::optional<bool> tickIn(const std::string& cell) {
    const std::string lower = lowerCased(cell);
    if (numberIn(cell) == 1 || lower == "x" || lower == "true" || lower == "yes") {
        return true;
    }
    if (numberIn(cell) == 0 || lower.empty() || lower == "false" || lower == "no") {
        return false;
    }
    return std::nullopt;
}

using PhotoRows = std::vector<std::pair<PhotoId, const TextRow*>>;

GroundTruth labelsIn(const PhotoRows& rows, std::vector<std::size_t> columns) {
    const auto everyCell = [&rows](std::size_t column, const auto& holds) {
        return std::ranges::all_of(
            rows, [&](const auto& row) { return holds(cellAt(*row.second, column)); });
    };
    std::erase_if(columns, [&](std::size_t column) {
        return everyCell(column, [](const std::string& cell) { return cell.empty(); });
    });
    const bool ticks = columns.size() > 1 && std::ranges::all_of(columns, [&](std::size_t column) {
                           return everyCell(column, [](const std::string& cell) {
                               return tickIn(cell).has_value();
                           });
                       });
    GroundTruth truth;
    for (const auto& [photo, row] : rows) {
        for (const std::size_t column : columns) {
            const std::string& cell = cellAt(*row, column);
            if (!ticks) {
                for (const std::string& label : piecesOf(cell, ",;|\n")) {
                    truth.addLabel(photo, folded(label));
                }
            } else if (tickIn(cell) == true) {
                truth.addLabel(photo, std::to_string(column));
            }
        }
    }
    return truth;
}

} // namespace

bool headsLabels(const std::string& heading) {
    const std::string lower = lowerCased(heading);
    return std::ranges::any_of(std::array{"label", "class", "categor", "tag", "keyword"},
                               [&](const char* word) { return lower.starts_with(word); });
}

LoadedTruth readLabelTable(std::string_view text, PhotoNames& names) {
    Sheet sheet;
    for (const char delimiter : tableDelimiters) {
        if (Sheet other = sheetOf(text, delimiter, names); other.photos > sheet.photos) {
            sheet = std::move(other);
        }
    }
    if (sheet.photos == 0) {
        throw Error(translate(
            "no row has a photo of the collection beside a label. Each needs a path in the "
            "photo folder, or a file name that only one photo has"));
    }
    TextRow header;
    PhotoRows rows;
    std::size_t width = 0;
    bool bareNames = false;
    for (const TextRow& row : sheet.rows) {
        const std::string& name = cellAt(row, sheet.pathColumn);
        if (names.find(name) != nullptr || hasExtension(name) || (bareNames && !name.empty())) {
            if (const Photo* photo = names.require(name, row.line)) {
                rows.emplace_back(photo->key.id, &row);
                width = std::max(width, row.cells.size());
                bareNames = !hasExtension(name);
            }
        } else if (rows.empty() && !name.empty() &&
                   std::ranges::count(row.cells, "") + 1 < std::ssize(row.cells)) {
            header = row;
        }
    }
    std::vector<std::size_t> columns = labelColumns(header, width, sheet.pathColumn);
    LoadedTruth loaded{labelsIn(rows, columns)};
    for (std::size_t& column : columns) {
        ++column;
    }
    loaded.form = translate("a label table, with photos in column {} and labels in {}",
                            sheet.pathColumn + 1, fmt::to_string(fmt::join(columns, ", ")));
    return loaded;
}

} // namespace semblance
