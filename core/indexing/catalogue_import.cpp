#include "core/indexing/catalogue_import.h"

#include "core/analysers/table.h"
#include "core/base/json.h"
#include "core/base/text_decoding.h"
#include "core/base/translate.h"
#include "core/collection/collection.h"
#include "core/collection/membership.h"
#include "core/collection/topic_names.h"
#include "core/media/written_dates.h"
#include "core/settings/presets.h"
#include "core/store/library.h"

#include <charconv>

namespace semblance {
namespace {

namespace fs = std::filesystem;

/// An export of a million photos has about 400 MB.
constexpr std::uintmax_t largestExport = 2'000'000'000;

/// A part that an export may lack is an empty list.
const Json& listIn(const Json& document, const char* field) {
    static const Json none = Json::array();
    if (document.contains(field) && !document[field].is_array()) {
        throw Error(translate("'{}' is no list", field));
    }
    return document.contains(field) ? document[field] : none;
}

std::int64_t wholeNumber(const Json& value, std::int64_t lowest = 0,
                         std::int64_t highest = std::numeric_limits<std::int64_t>::max()) {
    if (!value.is_number_integer() || value < lowest || value > highest) {
        throw Error(translate("{:.60} is not a whole number in the range that its field has",
                              jsonText(value)));
    }
    return value;
}

int smallNumber(const Json& value, int lowest = 0, int highest = std::numeric_limits<int>::max()) {
    return static_cast<int>(wholeNumber(value, lowest, highest));
}

/// Zero if it is absent.
std::uint64_t hashIn(const Json& entry, const char* field) {
    const std::string text = entry.value(field, "0");
    std::uint64_t hash = 0;
    const char* last = text.c_str() + text.size();
    if (const auto [end, error] = std::from_chars(text.c_str(), last, hash, 16);
        error != std::errc() || end != last) {
        throw Error(translate("'{:.60}' is no hash", text));
    }
    return hash;
}

PhotoTrace traceIn(const Json& entry) {
    PhotoTrace trace{{hashIn(entry, "picture"), wholeNumber(entry.at("id"))},
                     pathIn(entry, "path"),
                     wholeNumber(entry.at("bytes")),
                     hashIn(entry, "hash"),
                     {smallNumber(entry.at("width")), smallNumber(entry.at("height"))}};
    if (const auto time = dateInTag(entry.value("taken", ""));
        time && entry.value("taken_from", "metadata") == "metadata") {
        trace.taken =
            1000 * time->clock + smallNumber(entry.value("taken_milliseconds", Json(0)), 0, 999);
    }
    return trace;
}

ForeignPicks picksIn(const Json& document) {
    ForeignPicks theirs{.starsMayBeFiles = document.at("format") < firstSealedFormat};
    for (const char* list : {"photos", "missing"}) {
        for (const Json& entry : listIn(document, list)) {
            const PhotoTrace trace = traceIn(entry);
            theirs.photos[trace.key.id] = trace;
            Marks marks{.favourite = entry.value("favourite", false)};
            // A file's own rating is -1 if the photo was rejected.
            if (const char* field = theirs.starsMayBeFiles ? "rating" : "stars";
                entry.contains(field) && entry[field] != -1) {
                marks.stars = smallNumber(entry[field], 0, 5);
            }
            if (entry.contains("corrections")) {
                marks.corrections = Corrections::fromText(jsonText(entry["corrections"]));
            }
            theirs.picks.addMarks(trace.key.id, marks);
        }
    }
    for (const Json& album : listIn(document, "albums")) {
        std::vector<PhotoId> members;
        for (const Json& id : listIn(album, "photos")) {
            members.push_back(wholeNumber(id));
        }
        theirs.picks.addToAlbum(album.at("name").get<std::string>(), members);
    }
    for (const Json& search : listIn(document, "searches")) {
        const std::string name = checkedPickName(search.at("name").get<std::string>());
        theirs.picks.searches[name] = search.at("query");
        if (!Json::parse(theirs.picks.searches[name]).is_object()) {
            throw Error(translate("the search '{}' has no query", name));
        }
    }
    for (const Json& pair : listIn(document, "not_duplicates")) {
        theirs.notDuplicates.emplace(wholeNumber(pair.at(0)), wholeNumber(pair.at(1)));
    }
    return theirs;
}

/// Their photos have only the export's ids.
std::vector<StoredName> namesIn(const Json& document) {
    std::vector<StoredName> names;
    for (const char* list : {"topic_names", "hidden_topics"}) {
        for (const Json& entry : listIn(document, list)) {
            StoredName& name = names.emplace_back(StoredName{.text = entry.at("name")});
            name.profile.origin = {smallNumber(entry.at("layer"), 1) - 1,
                                   smallNumber(entry.at("topic"))};
            for (const Json& photo : listIn(entry, "activations")) {
                name.profile.activations.emplace_back(
                    PhotoKey{.id = wholeNumber(photo.at("photo"))},
                    std::clamp(photo.at("activation").get<float>(), 0.0F, 1.0F));
            }
            for (const Json& photo : listIn(entry, "photos")) {
                name.profile.members.push_back({.id = wholeNumber(photo)});
            }
        }
    }
    return names;
}

} // namespace

struct CatalogueExport::Content {
    /// The paths of its photos are as the export has them.
    ForeignPicks picks;
    std::vector<StoredName> names;
    std::vector<std::string> runs;
    /// The one that those paths are relative to comes first.
    std::vector<fs::path> folders;
    std::optional<Settings> settings;
    std::optional<IgnoreList> ignored;
    std::string preferred;

    explicit Content(const Json& document) {
        if (!document.is_object() || !document.contains("format") || !document.contains("photos")) {
            throw Error(translate("it is not what `semblance catalogue` prints"));
        }
        if (const std::int64_t format = wholeNumber(document["format"]); format > libraryFormat) {
            throw Error(translate("it has format {}, from a newer Semblance", format));
        }
        picks = picksIn(document);
        names = namesIn(document);
        for (Json run : listIn(document, "runs")) {
            run.erase("id");
            runs.push_back(jsonText(run));
        }
        for (const Json& folder : listIn(document, "folders")) {
            folders.emplace_back(pathIn(folder, "folder"));
        }
        if (document.contains("settings")) {
            checkCombination(settings.emplace(fromPreset(jsonText(document["settings"]))));
        }
        if (document.contains("ignored")) {
            ignored.emplace(pathsIn(document, "ignored"));
        }
        preferred = document.contains("preferred") ? pathIn(document, "preferred") : "";
    }
};

std::string ImportReport::inWords() const {
    std::string words = translateCount("Found {} photo(s) with stars or albums.", found);
    if (missing > 0) {
        words += ' ' + translateCount("{} more (is|are) missing.", missing);
    }
    if (albums > 0) {
        words += ' ' + translateCount("Imported {} album(s).", albums);
    }
    if (topicNames > 0) {
        words += ' ' + translateCount("Imported {} topic name(s).", topicNames);
    }
    return words;
}

CatalogueExport::CatalogueExport(const fs::path& file) {
    try {
        // JSON that is nested without end would overflow the stack of whatever copies it.
        const Json::parser_callback_t refuseDepth = [](int depth, auto, Json&) {
            constexpr int deepest = 16;
            if (depth > deepest) {
                throw Error(translate("it is nested more deeply than any catalogue"));
            }
            return true;
        };
        content_ = std::make_shared<Content>(
            Json::parse(decodedText(readFile(file, largestExport)), refuseDepth));
    } catch (const Json::exception& error) {
        const std::string_view cause = error.what();
        throw Error(translate("cannot import {}: {:.200}", file.string(),
                              cause.substr(cause.find("] ") + 2)));
    } catch (const Error& error) {
        throw Error(translate("cannot import {}: {}", file.string(), error.what()));
    }
}

void CatalogueExport::restoreSetUp(Collection& collection, Job& job) const {
    const Content& content = *content_;
    Database& catalogue = collection.library()->catalogue();
    if (content.ignored && !catalogue.meta("ignored")) {
        collection.setIgnored(*content.ignored);
    }
    if (content.settings && !catalogue.meta("settings")) {
        if (hasWeights(*content.settings)) {
            collection.setSettings(*content.settings);
        } else {
            job.notify(
                translate("the export's settings are left out, since they need the weights of "
                          "recognition; `semblance index FOLDER --preset recognise` gets those"));
        }
    }
    if (DecisionStore decisions(catalogue);
        !content.preferred.empty() && decisions.preferredFolder().empty()) {
        decisions.setPreferredFolder(content.preferred);
    }
    if (catalogue.integer("SELECT count(*) FROM photos") > 0 ||
        std::ranges::count(content.folders, collection.folder()) == 0) {
        return;
    }
    for (const fs::path& folder : content.folders) {
        try {
            addFolder(collection, folder, std::nullopt, job);
        } catch (const UnwritableLibrary&) {
            throw;
        } catch (const Error& error) {
            job.notify(translate("a folder of the export is not added: {}", error.what()));
        }
    }
}

ImportReport CatalogueExport::mergeInto(Collection& collection) const {
    const Content& content = *content_;
    const auto catalogue = collection.catalogue();
    const bool hasItsHome =
        !content.folders.empty() &&
        std::ranges::count(catalogue->folders.all(), content.folders.front(), &Folder::path) > 0;
    ForeignPicks theirs = content.picks;
    for (auto& [id, trace] : theirs.photos) {
        if (!trace.file.empty()) {
            trace.file = (hasItsHome ? content.folders.front() : collection.folder()) / trace.file;
        }
    }
    ImportReport report{mergePicks(theirs, {}, collection), std::ssize(theirs.picks.albums)};

    const PhotoFinder finder(*catalogue);
    std::vector<StoredName> names = content.names;
    const auto findHere = [&](PhotoKey& key) {
        if (const auto trace = theirs.photos.find(key.id); trace != theirs.photos.end()) {
            const Photo* photo = finder.find(trace->second);
            key = photo != nullptr ? photo->key : trace->second.key;
        }
    };
    for (StoredName& name : names) {
        for (auto& [key, activation] : name.profile.activations) {
            findHere(key);
        }
        std::ranges::for_each(name.profile.members, findHere);
        report.topicNames += name.hides() ? 0 : 1;
    }
    addNames(std::move(names), *collection.library());

    collection.library()->catalogue().write([&](Sql& sql) {
        for (const std::string& record : content.runs) {
            sql.run("INSERT INTO runs (record) SELECT ?1 WHERE ?1 NOT IN (SELECT record FROM runs)",
                    {record});
        }
    });
    return report;
}

} // namespace semblance
