#include "core/catalog/catalogue_json.h"

#include "core/base/blob.h"
#include "core/base/json.h"
#include "core/catalog/photo_json.h"
#include "core/settings/presets.h"

namespace semblance {
namespace {

Json namesAsJson(Library& library) {
    Json names = Json::array();
    for (const StoredName& name : library.names().all()) {
        Json activations = Json::array();
        for (const auto& [photo, activation] : name.profile.activations) {
            activations.push_back({{"photo", photo.id}, {"activation", rounded(activation)}});
        }
        const auto [layer, topic] = name.profile.origin;
        names.push_back({{"name", name.text},
                         {"model", name.model},
                         {"layer", layer + 1},
                         {"topic", topic},
                         {"activations", std::move(activations)}});
    }
    return names;
}

Json runsAsJson(Library& library) {
    Json runs = Json::array();
    library.catalogue().forEach("SELECT id, record FROM runs ORDER BY id", {}, [&](const Row& row) {
        Json record = Json::parse(row.text(1), nullptr, false);
        BlobReader::require(record.is_object());
        record["id"] = row.integer(0);
        runs.push_back(std::move(record));
    });
    return runs;
}

} // namespace

std::string catalogueAsJson(const Collection& collection) {
    const auto catalog = collection.catalog();
    Json document{{"format", libraryFormat},
                  {"folders", foldersAsJson(*catalog)},
                  {"settings", Json::parse(toPreset(collection.settings()))}};
    setPaths(document, "ignored", collection.ignored().patterns());
    document["topic_names"] = namesAsJson(*collection.library());
    document["runs"] = runsAsJson(*collection.library());
    Json& photos = document["photos"] = Json::array();
    for (const Photo& photo : catalog->photos) {
        photos.push_back(photoAsJson(photo));
    }
    return jsonText(document) + '\n';
}

} // namespace semblance
