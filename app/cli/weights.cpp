#include "core/nn/weights.h"
#include "app/cli/commands.h"
#include "app/cli/terminal.h"

namespace semblance::cli {

void addWeightsCommand(CommandLine& line) {
    auto folder = std::make_shared<std::optional<std::string>>();
    CLI::App& app = line.addCommandWithoutFolder(
        "weights", "Get the network that recognises objects, and print where it is kept",
        [=](const CommonArguments& common, Job& job) {
            dinov2Weights.obtain(*folder, job);
            Json result;
            setPath(result, "file", dinov2Weights.file());
            common.json ? printJson(result) : printResult(dinov2Weights.file().string() + '\n');
        });
    app.remove_option(app.get_option("--library"));
    app.add_option("--from", *folder,
                   "Take model.safetensors from this folder instead of downloading it")
        ->type_name("DIR");
}

} // namespace semblance::cli
