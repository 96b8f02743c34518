#include "core/collection/catalogue_json.h"

#include "core/base/blob.h"
#include "core/base/json.h"
#include "core/collection/collection.h"
#include "core/collection/photo_json.h"
#include "core/settings/presets.h"
#include "core/store/decision_store.h"
#include "core/store/library.h"

#include <fmt/format.h>

namespace semblance {
namespace {

Json namesAsJson(const Collection& collection, bool hiding) {
    // A name from another library knows its photos by their pictures alone.
    std::unordered_map<PictureHash, PhotoId> byPicture;
    for (const auto catalogue = collection.catalogue(); const Photo& photo : catalogue->photos) {
        byPicture.emplace(photo.key.picture, photo.key.id);
    }
    const auto idOf = [&](PhotoKey photo) {
        return photo.id != 0 ? photo.id : byPicture[photo.picture];
    };
    Json names = Json::array();
    for (const StoredName& name : collection.library()->names().all()) {
        if (name.hides() != hiding) {
            continue;
        }
        Json activations = Json::array();
        for (const auto& [photo, activation] : name.profile.activations) {
            activations.push_back({{"photo", idOf(photo)}, {"activation", rounded(activation)}});
        }
        const auto [layer, topic] = name.profile.origin;
        names.push_back({{"name", name.text},
                         {"model", name.model},
                         {"layer", layer + 1},
                         {"topic", topic},
                         {"activations", std::move(activations)}});
        if (!hiding) {
            Json& photos = names.back()["photos"] = Json::array();
            std::ranges::transform(name.profile.members, std::back_inserter(photos), idOf);
        }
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

/// With what an import needs to find the photo again, and to tell its own stars from the file's.
Json withIdentity(Json entry, PhotoKey key, std::uint64_t fileHash, const Picks& picks) {
    entry["hash"] = fmt::format("{:016x}", fileHash);
    entry["picture"] = fmt::format("{:016x}", key.picture);
    if (const std::optional<int> stars = picks.marksOf(key.id).stars) {
        entry["stars"] = *stars;
    }
    if (const Corrections& own = picks.marksOf(key.id).corrections; !own.empty()) {
        entry["corrections"] = Json::parse(own.text());
    }
    return entry;
}

} // namespace

std::string catalogueAsJson(const Collection& collection) {
    const auto catalogue = collection.catalogue();
    Json document{{"format", libraryFormat},
                  {"folders", foldersAsJson(*catalogue)},
                  {"settings", Json::parse(toPreset(collection.settings()))}};
    setPaths(document, "ignored", collection.ignored().patterns());
    document["topic_names"] = namesAsJson(collection, false);
    document["hidden_topics"] = namesAsJson(collection, true);
    document["runs"] = runsAsJson(*collection.library());
    const Picks picks = collection.library()->picks().load();
    Json& albums = document["albums"] = Json::array();
    for (auto [name, members] : picks.albums) {
        std::erase_if(members, [&](PhotoId photo) { return picks.heirs.contains(photo); });
        albums.push_back({{"name", name}, {"photos", members}});
    }
    Json& searches = document["searches"] = Json::array();
    for (const auto& [name, query] : picks.searches) {
        searches.push_back({{"name", name}, {"query", query}});
    }
    const DecisionStore decisions(collection.library()->catalogue());
    document["not_duplicates"] = decisions.notDuplicates(picks);
    if (const std::string preferred = decisions.preferredFolder(); !preferred.empty()) {
        setPath(document, "preferred", preferred);
    }
    Json& photos = document["photos"] = Json::array();
    for (const Photo& photo : catalogue->photos) {
        photos.push_back(withIdentity(photoAsJson(photo, picks), photo.key, photo.fileHash, picks));
    }
    Json& missing = document["missing"] = Json::array();
    for (const MissingPhoto& photo : picks.missing) {
        missing.push_back(withIdentity(missingAsJson(photo, *catalogue, picks), photo.key,
                                       photo.fileHash, picks));
    }
    return jsonText(document) + '\n';
}

} // namespace semblance
