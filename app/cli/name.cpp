#include "app/cli/commands.h"
#include "app/cli/prepare.h"
#include "app/cli/terminal.h"
#include "core/collection/collection.h"
#include "core/collection/topic_names.h"

namespace semblance::cli {
namespace {

struct NameArguments {
    int layer = 1;
    int topic = 0;
    std::string text;
};

void runName(const CommonArguments& common, const NameArguments& arguments, Job& job) {
    Collection collection(common.folder, common.library, job);
    const auto snapshot = requiredSnapshot(collection, job);
    const TopicId topic{arguments.layer - 1, arguments.topic};
    nameTopic(*collection.library(), *snapshot, topic, arguments.text);

    const TopicNames names = TopicNames::load(*collection.library(), *snapshot);
    if (!arguments.text.empty() && !names.placed.contains(topic)) {
        printMessage("that topic is the same in every photo, so the name is kept apart");
    }
    if (common.json) {
        printJson({{"id", topic.index}, {"name", arguments.text}});
    }
}

} // namespace

void addNameCommand(CommandLine& line) {
    auto arguments = std::make_shared<NameArguments>();
    CLI::App& app =
        line.addCommand("name", "Name a topic", [=](const CommonArguments& common, Job& job) {
            runName(common, *arguments, job);
        });
    app.add_option("ID", arguments->topic, "The topic, as `topics` lists it")
        ->transform(wholeNumber(0))
        ->required();
    app.add_option("TEXT", arguments->text, "An empty one removes its name")->required();
    app.add_option("--layer", arguments->layer, "Whose topic; 1 is nearest to the pictures")
        ->type_name("N")
        ->transform(wholeNumber(1, mostLayers))
        ->capture_default_str();
}

} // namespace semblance::cli
