#include "app/cli/truth_options.h"

#include "app/cli/terminal.h"
#include "app/cli/values.h"
#include "core/lab/study/truth_source.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace semblance::cli {

void addTruthOptions(CLI::App& app, TruthArguments& arguments) {
    app.add_option("--truth", arguments.source,
                   "folders, holidays, a CSV of labels, TREC qrels or a folder of Oxford's lists")
        ->transform(filePath())
        ->type_name("SOURCE");
    app.add_flag("--skip-missing", arguments.skipMissing,
                 "Skip missing photos that the ground truth names");
}

GroundTruth truthOf(const TruthArguments& arguments, const Catalogue& catalogue) {
    TruthSource source{.skipMissing = arguments.skipMissing};
    if (arguments.source == "holidays") {
        source.kind = TruthSource::Kind::Holidays;
    } else if (arguments.source && arguments.source != "folders") {
        source.kind = TruthSource::Kind::Path;
        source.path = *arguments.source;
    }
    LoadedTruth loaded = loadTruth(source, catalogue);
    if (!loaded.form.empty()) {
        printMessage(fmt::format("{} is read as {}", source.path.string(), loaded.form));
    }
    if (loaded.skipped > 0) {
        printMessage(fmt::format("{}: names of photos that are missing, and were skipped: {}",
                                 source.path.string(), loaded.skipped));
    }
    return std::move(loaded.truth);
}

} // namespace semblance::cli
