#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/catalog/catalogue_json.h"

namespace semblance::cli {

void addCatalogueCommand(CommandLine& line) {
    line.addCommand("catalogue",
                    "Print the folders, photo ids, topic names, runs and settings as JSON",
                    [](const CommonArguments& common, Job& job) {
                        Collection collection(common.folder, common.library, job);
                        collection.loadCatalog();
                        printResult(catalogueAsJson(collection));
                    });
}

} // namespace semblance::cli
