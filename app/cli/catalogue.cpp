#include "app/cli/commands.h"
#include "app/cli/prepare.h"
#include "app/cli/terminal.h"
#include "core/collection/catalogue_json.h"
#include "core/collection/collection.h"
#include "core/indexing/catalogue_import.h"

namespace semblance::cli {
namespace {

void importCatalogue(const CommonArguments& common, const std::filesystem::path& file, Job& job) {
    // A wrong file is refused before any library is made.
    const CatalogueExport exported(file);
    Collection collection(common.folder, common.library, job);
    exported.restoreSetUp(collection, job);
    std::ignore = currentCatalogue(collection, job);
    const ImportReport report = exported.mergeInto(collection);
    if (common.json) {
        printJson({{"found", report.found},
                   {"missing", report.missing},
                   {"albums", report.albums},
                   {"topic_names", report.topicNames}});
    } else {
        printResult(report.inWords() + '\n');
    }
}

} // namespace

void addCatalogueCommand(CommandLine& line) {
    auto file = std::make_shared<std::optional<std::string>>();
    CLI::App& app = line.addCommand(
        "catalogue", "Print your stars, albums, names and settings as JSON, or take them back in",
        [=](const CommonArguments& common, Job& job) {
            if (*file) {
                importCatalogue(common, **file, job);
                return;
            }
            Collection collection(common.folder, common.library, job);
            collection.loadCatalogue();
            printJsonText(catalogueAsJson(collection));
        });
    app.add_option("--import", *file, "Add what such a file holds; nothing is taken away")
        ->transform(filePath())
        ->type_name("FILE.json");
}

} // namespace semblance::cli
