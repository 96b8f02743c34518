#include "app/cli/commands.h"
#include "app/cli/prepare.h"
#include "app/cli/terminal.h"
#include "core/collection/collection.h"
#include "core/collection/topic_cards.h"

namespace semblance::cli {
namespace {

struct EditArguments {
    int layer = 1;
    int topic = 0;
    int into = 0;
    bool undo = false;
};

CLI::App& addTopicEdit(CommandLine& line, const char* name, const char* help,
                       const std::shared_ptr<EditArguments>& arguments,
                       const std::function<void(Library&, const Insights&, TopicId)>& edit) {
    CLI::App& app = line.addCommand(name, help, [=](const CommonArguments& common, Job& job) {
        Collection collection(common.folder, common.library, job);
        edit(*collection.library(), Insights::of(requiredSnapshot(collection, job), job),
             {arguments->layer - 1, arguments->topic});
        if (common.json) {
            printJson({{"id", arguments->topic}});
        }
    });
    app.add_option("ID", arguments->topic, "The topic, as `topics` lists it")
        ->transform(wholeNumber(0))
        ->required();
    app.add_option("--layer", arguments->layer, "Whose topic; 1 is nearest to the pictures")
        ->type_name("N")
        ->transform(wholeNumber(1, mostLayers))
        ->capture_default_str();
    return app;
}

} // namespace

void addTopicEditCommands(CommandLine& line) {
    const auto arguments = std::make_shared<EditArguments>();
    addTopicEdit(line, "merge", "Make two topics one, by giving them one name", arguments,
                 [=](Library& library, const Insights& insights, TopicId topic) {
                     mergeTopics(library, insights, topic, {topic.layer, arguments->into});
                 })
        .add_option("INTO", arguments->into, "The topic whose name both get")
        ->transform(wholeNumber(0))
        ->required();
    addTopicEdit(line, "hide", "Hide a topic from cards and explanations", arguments,
                 [=](Library& library, const Insights& insights, TopicId topic) {
                     setTopicHidden(library, insights, topic, !arguments->undo);
                 })
        .add_flag("--undo", arguments->undo, "Show it again");
}

} // namespace semblance::cli
