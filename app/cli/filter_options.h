#pragma once

#include "core/collection/collection_state.h"
#include "core/query/filter.h"

#include <CLI/CLI.hpp>

namespace semblance::cli {

void addFilterOptions(CLI::App& app, Filter& filter);

/// The filter with its folder spelled as the catalogue does, if it was given through a link. Warns
/// of any part of it that no photo passes.
[[nodiscard]] Filter checkedFilter(Filter filter, const CollectionState& collection);

} // namespace semblance::cli
