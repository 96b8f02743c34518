#pragma once

#include "app/cli/shared_options.h"
#include "core/query/results.h"

namespace semblance::cli {

/// What `search` and `evaluate` both take, so that the one can score any ranking of the other.
struct RankingArguments {
    /// Without pictures.
    Query query;
    Checks checks = Checks::Geometry;
};

inline void addRankingOptions(CLI::App& app, RankingArguments& arguments) {
    addModeOption(app, arguments.query.mode);
    app.add_option("--kind-share", arguments.query.kindShare,
                   "For the mode best: from 0, the same thing, to 1, the same kind")
        ->check(CLI::Range(0.0, 1.0).description("SHARE"))
        ->capture_default_str();
    app.add_flag_callback(
        "--quick", [&arguments] { arguments.checks = Checks::None; },
        "Do not check for copies and the same scene by geometry");
}

} // namespace semblance::cli
