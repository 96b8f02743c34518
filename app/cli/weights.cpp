#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/faces/face_finder.h"
#include "core/networks/networks.h"
#include "core/writing/writing_reader.h"

namespace semblance::cli {
namespace {

struct WeightsArguments {
    std::optional<std::string> network;
    std::optional<std::string> folder;
};

/// Those of the analysers that a person turns on by themselves.
std::array<const Network*, 2> optionalNetworks() {
    return {&facesNetwork(), &writingNetwork()};
}

std::vector<const Network*> obtainAllIn(const std::filesystem::path& folder, Job& job) {
    const auto isThere = [&](const PublishedFile& file) { return file.seemsToBeIn(folder); };
    std::vector<const Network*> optional;
    std::ranges::copy_if(
        optionalNetworks(), std::back_inserter(optional),
        [&](const Network* network) { return std::ranges::all_of(network->files, isThere); });
    const bool hasOthers = std::ranges::any_of(
        allNetworks(), [&](const Network* network) { return isThere(network->files.front()); });
    std::vector<const Network*> found;
    if (hasOthers || optional.empty()) {
        found = obtainNetworksIn(folder, job);
    }
    for (const Network* network : optional) {
        network->obtain(folder, job);
        found.push_back(network);
    }
    return found;
}

std::vector<const Network*> obtainChosen(const WeightsArguments& arguments, Job& job) {
    if (!arguments.network && arguments.folder) {
        return obtainAllIn(*arguments.folder, job);
    }
    const std::string name = arguments.network.value_or("dinov2");
    for (const Network* network : optionalNetworks()) {
        if (name == network->name) {
            network->obtain(arguments.folder, job);
            return {network};
        }
    }
    std::vector<const Network*> chosen;
    for (const Network* network : allNetworks()) {
        if (name == "all" || name == network->name) {
            network->obtain(arguments.folder, job);
            chosen.push_back(network);
        }
    }
    return chosen;
}

void runWeights(const CommonArguments& common, const WeightsArguments& arguments, Job& job) {
    std::vector<const Network*> networks = obtainChosen(arguments, job);
    Json result;
    setPath(result, "file", networks.front()->files.front().path());
    for (const Network* network : networks) {
        Json& entry = result["networks"].emplace_back(Json{{"name", network->name}});
        setPath(entry, "file", network->files.front().path());
    }
    if (common.json) {
        printJson(result);
    } else {
        // With no name it prints one file, as scripts expect.
        for (const Network* network :
             std::span(networks).first(arguments.network ? networks.size() : 1)) {
            printResult(lineOf(network->files.front().path()));
        }
    }
    if (!arguments.network && !siglipNetwork().seemsKept()) {
        printMessage("search by text needs another 813 MB, which `semblance weights all` gets");
    }
}

} // namespace

void addWeightsCommand(CommandLine& line) {
    auto arguments = std::make_shared<WeightsArguments>();
    CLI::App& app = line.addCommandWithoutFolder(
        "weights", "Get the networks for objects, faces and writing, and print where they are kept",
        [=](const CommonArguments& common, Job& job) { runWeights(common, *arguments, job); });
    app.remove_option(app.get_option("--library"));
    app.add_option(
           "NETWORK", arguments->network,
           "By default dinov2, or with --from those that are there. all is dinov2 and siglip")
        ->transform(oneOf({"dinov2", "siglip", "all", "faces", "writing"}));
    app.add_option(
           "--from", arguments->folder,
           "Take the publisher's files from in or below this folder instead of downloading them")
        ->transform(filePath())
        ->type_name("DIR");
}

} // namespace semblance::cli
