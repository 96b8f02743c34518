#include "core/lab/study/truth_source.h"

#include "core/base/error.h"
#include "core/base/text_decoding.h"
#include "core/base/translate.h"
#include "core/lab/study/label_table.h"
#include "core/lab/study/qrels.h"
#include "core/lab/study/text.h"
#include "core/media/file_kinds.h"

#include <fmt/format.h>

#include <set>

namespace semblance {
namespace {

constexpr std::uintmax_t largestTruthFile = 256'000'000;
constexpr std::string_view oxfordQueryEnding = "_query.txt";

GroundTruth holidaysTruth(const Catalogue& catalogue) {
    GroundTruth truth;
    bool anyQuery = false;
    for (const Photo& photo : catalogue.photos) {
        const std::string stem = std::filesystem::path(photo.file.path).stem();
        if (stem.size() == 6 && stem.find_first_not_of("0123456789") == std::string::npos) {
            truth.addLabel(photo.key.id, stem.substr(0, 4));
            if (stem.ends_with("00")) {
                truth.addQuestion({.photo = photo.key.id});
                anyQuery = true;
            }
        }
    }
    if (!anyQuery) {
        throw Error(
            translate("no photo is named as a Holidays query is: six digits that end in 00"));
    }
    return truth;
}

/// "oxc1_NAME LEFT TOP RIGHT BOTTOM", in pixels. Absent if the photo is skipped.
std::optional<Question> oxfordQuestion(std::string_view text, PhotoNames& names) {
    const std::vector<TextRow> rows = wordRows(text);
    if (rows.size() != 1 || rows[0].cells.size() != 5 ||
        !std::all_of(rows[0].cells.begin() + 1, rows[0].cells.end(),
                     [](const std::string& cell) { return numberIn(cell).has_value(); })) {
        throw Error(translate("a query is one line of the form NAME LEFT TOP RIGHT BOTTOM"));
    }
    const auto& [line, cells] = rows[0];
    constexpr std::string_view prefix = "oxc1_";
    const bool prefixed = cells[0].starts_with(prefix) && names.find(cells[0]) == nullptr;
    const Photo* photo = names.require(cells[0].substr(prefixed ? prefix.size() : 0), line);
    if (photo == nullptr) {
        return std::nullopt;
    }
    const auto [width, height] = photo->facts.size;
    const auto share = [](const std::string& cell, int side) {
        return static_cast<float>(std::clamp(numberIn(cell).value_or(0) / side, 0.0, 1.0));
    };
    Region box{.x = share(cells[1], width), .y = share(cells[2], height)};
    box.width = share(cells[3], width) - box.x;
    box.height = share(cells[4], height) - box.y;
    if (box.width <= 0 || box.height <= 0) {
        throw Error(translate("the box covers none of the photo's {} × {} pixels", width, height));
    }
    return Question{.photo = photo->key.id, .region = box};
}

class TruthReader {
public:
    TruthReader(const Catalogue& catalogue, bool skipMissing) : names_(catalogue, skipMissing) {}

    LoadedTruth read(const std::filesystem::path& path) {
        std::error_code unknown;
        LoadedTruth loaded{.form = translate("Oxford's lists")};
        if (std::filesystem::is_directory(path, unknown)) {
            loaded.truth = readOxford(path);
        } else if (isOxfordList(path) && std::filesystem::exists(path, unknown)) {
            loaded.truth = readOxford(std::filesystem::absolute(path).parent_path());
        } else {
            withText(path, [&](std::string_view text) {
                std::optional<LoadedTruth> qrels =
                    readQrels(text, names_, extensionOf(path.native()) == "qrels");
                loaded = qrels ? std::move(*qrels) : readLabelTable(text, names_);
            });
        }
        loaded.skipped = names_.skipped();
        return loaded;
    }

private:
    static bool isOxfordList(const std::filesystem::path& file) {
        return std::ranges::any_of(
            std::array{"_query.txt", "_good.txt", "_ok.txt", "_junk.txt"},
            [&](const char* ending) { return file.native().ends_with(ending); });
    }

    static void withText(const std::filesystem::path& file,
                         const std::function<void(std::string_view)>& use) {
        try {
            const std::string text = decodedText(readFile(file, largestTruthFile));
            if (text.find('\0') != std::string::npos) {
                throw Error(translate("not text; save it as CSV in UTF-8"));
            }
            use(text);
        } catch (const Error& error) {
            throw Error(fmt::format("{}: {}", file.string(), error.what()));
        }
    }

    void addJudgements(Question& question, const std::string& file, std::optional<Grade> grade) {
        withText(file, [&](std::string_view text) {
            for (const auto& [line, cells] : wordRows(text)) {
                for (const std::string& name : cells) {
                    if (const Photo* photo = names_.require(name, line)) {
                        question.judgements[photo->key.id] = grade;
                    }
                }
            }
        });
    }

    GroundTruth readOxford(const std::filesystem::path& folder) {
        std::set<std::string> stems;
        std::error_code error;
        for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
            const std::string name = entry.path().filename();
            if (name.ends_with(oxfordQueryEnding) && !name.starts_with('.')) {
                stems.insert(name.substr(0, name.size() - oxfordQueryEnding.size()));
            }
        }
        GroundTruth truth;
        bool anyQuery = false;
        for (const std::string& stem : stems) {
            const std::string start = folder / stem;
            std::optional<Question> question;
            withText(start + std::string(oxfordQueryEnding),
                     [&](std::string_view text) { question = oxfordQuestion(text, names_); });
            if (question) {
                question->name = stem;
                addJudgements(*question, start + "_junk.txt", std::nullopt);
                addJudgements(*question, start + "_ok.txt", bestGrade - 1);
                addJudgements(*question, start + "_good.txt", bestGrade);
                truth.addQuestion(std::move(*question));
                anyQuery = true;
            }
        }
        if (!anyQuery) {
            throw Error(fmt::format(
                "{}: {}", folder.string(),
                error ? error.message()
                      : translate("no NAME_query.txt names a photo of the collection")));
        }
        return truth;
    }

    PhotoNames names_;
};

} // namespace

LoadedTruth loadTruth(const TruthSource& source, const Catalogue& catalogue) {
    if (source.kind == TruthSource::Kind::Path) {
        return TruthReader(catalogue, source.skipMissing).read(source.path);
    }
    return {source.kind == TruthSource::Kind::Holidays ? holidaysTruth(catalogue)
                                                       : subFolderTruth(catalogue)};
}

} // namespace semblance
