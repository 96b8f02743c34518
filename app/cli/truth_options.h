#pragma once

#include "core/collection/catalogue.h"
#include "core/lab/evaluate/ground_truth.h"

#include <CLI/CLI.hpp>
#include <optional>
#include <string>

namespace semblance::cli {

struct TruthArguments {
    std::optional<std::string> source;
    bool skipMissing = false;
};

void addTruthOptions(CLI::App& app, TruthArguments& arguments);
[[nodiscard]] GroundTruth truthOf(const TruthArguments& arguments, const Catalogue& catalogue);

} // namespace semblance::cli
