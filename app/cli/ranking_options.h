#pragma once

#include "app/cli/shared_options.h"
#include "app/cli/values.h"
#include "core/query/query.h"

namespace semblance::cli {

/// What `search` and `evaluate` both take, so that the one can score any ranking of the other.
inline void addRankingOptions(CLI::App& app, Query& query) {
    addModeOption(app, query.mode);
    app.add_option("--kind-share", query.kindShare,
                   "For the mode best: from 0, the same thing, to 1, the same kind")
        ->type_name("SHARE")
        ->transform(decimalNumber(0.0, 1.0))
        ->capture_default_str();
    app.add_flag_callback(
        "--quick", [&query] { query.verify = false; },
        "Do not check for copies and the same scene by geometry");
}

} // namespace semblance::cli
