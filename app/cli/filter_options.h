#pragma once

#include "core/collection/collection_state.h"
#include "core/query/filter.h"

#include <CLI/CLI.hpp>

namespace semblance::cli {

struct FilterArguments {
    Filter filter;
    /// As it was typed, since a library's seasons depend on where its photos are from.
    std::string taken;
};

void addFilterOptions(CLI::App& app, FilterArguments& arguments);

/// The filter with its folder spelled as the catalogue does, if it was given through a link. Warns
/// of any part of it that no photo passes.
[[nodiscard]] Filter checkedFilter(const FilterArguments& arguments,
                                   const CollectionState& collection);

} // namespace semblance::cli
