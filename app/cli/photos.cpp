#include "app/cli/commands.h"
#include "app/cli/filter_options.h"
#include "app/cli/prepare.h"
#include "app/cli/terminal.h"
#include "core/collection/collection.h"
#include "core/collection/photo_json.h"
#include "core/query/pipeline.h"

namespace semblance::cli {
namespace {

void runPhotos(const CommonArguments& common, Query query, const FilterArguments& filters,
               Job& job) {
    Collection collection(common.folder, common.library, job);
    AnswerOptions options;
    if (filters.filter.topics.empty()) {
        currentCatalogue(collection, job,
                         filters.filter.people.empty() && filters.filter.says.empty()
                             ? Need::Files
                             : Need::Switched);
    } else {
        options.topicNames = std::make_shared<TopicNames>(
            TopicNames::load(*collection.library(), *requiredSnapshot(collection, job)));
    }
    const auto catalogue = collection.catalogue();
    query.filter = checkedFilter(filters, collection.state());

    if (query.order == PhotoOrder::Album && query.filter.album.empty()) {
        query.order = PhotoOrder::ByName;
    }
    const bool forPerson = outputIsTerminal();
    Json photos = Json::array();
    std::string text;
    for (const Results results = answer(query, collection.state(), job, options);
         const Match& match : results.matches) {
        const Photo& photo = *catalogue->find(match.photo);
        if (common.json) {
            photos.push_back(photoAsJson(photo, *collection.state().picks));
            if (const std::optional<PhotoId> raw = catalogue->pairs.rawOf(match.photo)) {
                setPath(photos.back(), "raw", catalogue->find(*raw)->file.path);
            }
            if (catalogue->motionOf(photo)) {
                photos.back()["motion"] = true;
            }
            if (const std::optional<PhotoId> video = catalogue->pairs.liveVideoOf(match.photo)) {
                setPath(photos.back(), "video", catalogue->find(*video)->file.path);
            }
        } else if (forPerson) {
            text += fmt::format(
                "{:7}  {:6} × {:<6}  {}{}\n", photo.key.id, photo.shownSize().width,
                photo.shownSize().height, printable(photo.file.path),
                photo.isVideo()
                    ? fmt::format("  ({})", playingTimeText(photo.facts.video->duration))
                    : "");
        } else {
            text += lineOf(common.folder / photo.file.path);
        }
    }
    common.json ? printJson({{"photos", std::move(photos)}}) : printResult(text);
}

} // namespace

void addPhotosCommand(CommandLine& line) {
    auto query = std::make_shared<Query>(Query{.order = PhotoOrder::Album});
    auto filters = std::make_shared<FilterArguments>();
    CLI::App& app = line.addCommand(
        "photos", "List the library's photos",
        [=](const CommonArguments& common, Job& job) { runPhotos(common, *query, *filters, job); });
    addFilterOptions(app, *filters);
    const std::map<std::string, PhotoOrder> orders{
        {"name", PhotoOrder::ByName},        {"newest", PhotoOrder::NewestFirst},
        {"oldest", PhotoOrder::OldestFirst}, {"rating", PhotoOrder::BestRated},
        {"added", PhotoOrder::LastAdded},    {"size", PhotoOrder::Largest}};
    app.add_option_function<std::string>(
           "--order", [=](const std::string& name) { query->order = orders.at(name); },
           "By name, or in an album's own order, unless told otherwise")
        ->transform(oneOfKeys(orders));
}

} // namespace semblance::cli
