#include "app/cli/evaluate_text.h"

#include "app/cli/prepare.h"
#include "app/cli/terminal.h"
#include "core/base/csv.h"
#include "core/collection/collection.h"

#include <fmt/format.h>

namespace semblance::cli {
namespace {

/// Quoted, and with a blank in front if a spreadsheet would take it for a formula.
std::string textCell(std::string_view text) {
    return csvCell(outputIsTerminal() ? printable(text) : std::string(text),
                   text.find_first_of("=+-@") == 0 ? " " : "");
}

} // namespace

void evaluateText(const CommonArguments& common, const TruthArguments& truth,
                  const TextQuestions& questions, bool csv, Job& job) {
    Collection collection(common.folder, common.library, job);
    requiredSnapshot(collection, job);
    requireEmbeddings(collection);
    const std::vector<TextScore> scores =
        scoreText(collection.state(), truthOf(truth, *collection.catalogue()), questions, job);

    const auto meanOf = [&](double TextScore::* measure) {
        double sum = 0;
        for (const TextScore& score : scores) {
            sum += score.*measure;
        }
        return sum / static_cast<double>(scores.size());
    };
    const double map = meanOf(&TextScore::averagePrecision);
    const double precision = meanOf(&TextScore::precisionAt10);
    const double f1 = meanOf(&TextScore::f1);
    Json result{{"mode", "text"},
                {"map", map},
                {"p@10", precision},
                {"f1", f1},
                {"queries", scores.size()}};
    std::string table = "text,photos,ap,p@10,f1\n";
    for (const TextScore& score : scores) {
        result["texts"].push_back({{"text", score.text},
                                   {"photos", score.photos},
                                   {"ap", score.averagePrecision},
                                   {"p@10", score.precisionAt10},
                                   {"f1", score.f1}});
        table += fmt::format("{},{},{:.4f},{:.4f},{:.4f}\n", textCell(score.text), score.photos,
                             score.averagePrecision, score.precisionAt10, score.f1);
    }
    if (common.json) {
        printJson(result);
    } else {
        printResult(csv ? table
                        : fmt::format("text: mAP {:.3f}, precision@10 {:.3f}, F1 of likely {:.3f}, "
                                      "over {} queries\n",
                                      map, precision, f1, scores.size()));
    }
}

} // namespace semblance::cli
