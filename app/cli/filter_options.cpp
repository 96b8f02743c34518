#include "app/cli/filter_options.h"

#include "app/cli/terminal.h"
#include "core/catalog/locations.h"

#include <fmt/format.h>

namespace semblance::cli {
namespace {

bool anyPasses(const Filter& filter, const Catalog& catalog) {
    return std::ranges::any_of(catalog.photos,
                               std::bind_front(&PhotoTest::passes, PhotoTest(filter, catalog)));
}

} // namespace

void addFilterOptions(CLI::App& app, Filter& filter) {
    app.add_option("--in", filter.subFolder,
                   "Only photos in or below this sub-folder, or this absolute path")
        ->type_name("SUBFOLDER");
    app.add_option("--name", filter.name,
                   "Only files with this in their name, or that match it if it has * or ?");
}

Filter checkedFilter(Filter filter, const Catalog& catalog) {
    if (filter.passesAll()) {
        return filter;
    }
    const std::string given = filter.subFolder;
    if (!given.empty() && !anyPasses({.subFolder = given}, catalog)) {
        filter.subFolder = canonicalFolder(catalog.folders.home() / given);
        if (!anyPasses({.subFolder = filter.subFolder}, catalog)) {
            printMessage(
                fmt::format("--in {}: the library has no photos in {}", given, filter.subFolder));
            return filter;
        }
    }
    if (!anyPasses(filter, catalog)) {
        printMessage(fmt::format("--name {}: no photo{} has such a name", filter.name,
                                 given.empty() ? "" : " in " + given));
    }
    return filter;
}

} // namespace semblance::cli
