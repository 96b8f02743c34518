#include "app/cli/commands.h"
#include "app/cli/prepare.h"
#include "core/collection/collection.h"
#include "core/collection/membership.h"

namespace semblance::cli {

void addRemoveCommand(CommandLine& line) {
    auto other = std::make_shared<std::string>();
    line.addCommand("remove", "Take another folder out of this folder's library; its files stay",
                    [=](const CommonArguments& common, Job& job) {
                        Collection collection(common.folder, common.library, job);
                        removeFolder(collection, *other);
                        indexAndReport(collection, {.need = Need::Library}, common.json, job);
                    })
        .add_option("OTHER", *other, "The folder that leaves")
        ->transform(filePath())
        ->required();
}

} // namespace semblance::cli
