#include "app/cli/prepare.h"

#include "app/cli/terminal.h"
#include "core/collection/collection.h"
#include "core/collection/locations.h"
#include "core/collection/people/people.h"
#include "core/collection/photo_json.h"
#include "core/search/embedding_index.h"

#include <fmt/format.h>

namespace semblance::cli {
namespace {

void warnOfOffline(const Catalogue& catalogue) {
    for (const Folder& folder : catalogue.folders.all()) {
        if (catalogue.offline.contains(folder.id)) {
            printMessage(fmt::format("{} is offline; its photos are kept as they were",
                                     folder.path.string()));
        }
    }
    if (!catalogue.uncached.empty()) {
        printMessage("the cache lacks some photos, which cannot be searched until their files are "
                     "read again");
    }
}

void warnOfSkipped(const Catalogue& catalogue) {
    for (const auto& [path, reason] : catalogue.skipped) {
        printMessage(fmt::format("skipped {}: {}", path, reason));
    }
}

std::shared_ptr<const Catalogue> catchUp(Collection& collection, Need need, Job& job) {
    const IndexReport report =
        indexCollection(collection, {.storedWillDo = true, .need = need}, job);
    auto catalogue = collection.catalogue();
    if (report.busy || report.unwritable) {
        printMessage(report.unwritable.value_or("another program is changing the library") +
                     "; the answer is from the photos that it has so far");
    }
    warnOfOffline(*catalogue);
    if (report.decoded > 0 || catalogue->photos.empty()) {
        warnOfSkipped(*catalogue);
    }
    if (const std::ptrdiff_t count = catalogue->people->photosToGo();
        count > 0 && need != Need::Files) {
        printMessage(fmt::format("photos that have not been looked at for faces yet: {}; "
                                 "`semblance index FOLDER` goes on with them",
                                 count));
    }
    return catalogue;
}

} // namespace

std::unique_ptr<Collection> openBeside(const CommonArguments& common,
                                       const std::vector<std::optional<std::string>>& targets,
                                       Job& job) {
    const auto check = [&](const PhotoFolders& folders) {
        for (const std::optional<std::string>& target : targets) {
            if (target) {
                checkOutsidePhotoFolders(*target, folders);
                checkReplaceable(*target);
            }
        }
    };
    // As far as possible before any library is made.
    check(PhotoFolders({{.path = canonicalFolder(common.folder)}}));
    auto collection = std::make_unique<Collection>(common.folder, common.library, job);
    check(collection->catalogue()->folders);
    return collection;
}

std::shared_ptr<const Snapshot> currentSnapshot(Collection& collection, Job& job, Need need) {
    return catchUp(collection, need, job)->photos.empty() ? nullptr : collection.snapshot();
}

std::shared_ptr<const Snapshot> requiredSnapshot(Collection& collection, Job& job) {
    auto snapshot = currentSnapshot(collection, job);
    if (!snapshot) {
        throw Error(fmt::format("{} holds no photos", collection.folder().string()));
    }
    return snapshot;
}

std::shared_ptr<const Catalogue> currentCatalogue(Collection& collection, Job& job, Need need) {
    return catchUp(collection, need, job);
}

void requireEmbeddings(Collection& collection) {
    collection.loadEmbeddings();
    const CollectionState state = collection.state();
    if (!state.embeddings) {
        throw Error("search by text is not turned on for this library; `semblance index FOLDER "
                    "--preset recognise` does that");
    }
    if (state.embeddings->size() < state.catalogue->analysedCount()) {
        const std::string coverage =
            fmt::format("{} of the {} photos can be searched by text so far; `semblance index "
                        "FOLDER` goes on with the rest",
                        state.embeddings->size(), state.catalogue->analysedCount());
        if (state.embeddings->size() == 0) {
            throw Error(coverage);
        }
        printMessage(coverage);
    }
}

void indexAndReport(Collection& collection, const IndexOptions& options, bool json, Job& job) {
    const IndexReport report = indexCollection(collection, options, job);
    const auto catalogue = collection.catalogue();
    warnOfOffline(*catalogue);
    Json truncated = Json::array();
    for (const Photo& photo : catalogue->photos) {
        if (photo.facts.truncated) {
            printMessage(
                fmt::format("{} ends early; it is used as far as it goes", photo.file.path));
            setPath(truncated.emplace_back(), "path", photo.file.path);
        }
    }
    warnOfSkipped(*catalogue);
    Json others = Json::array();
    for (const OtherKind& kind : kindsOf(catalogue->others)) {
        printMessage("passed over " + kind.text());
        others.push_back(
            {{"kind", kind.name}, {"count", kind.count()}, {"extensions", kind.extensions}});
    }
    if (!json) {
        printResult(fmt::format("Photos: {}. Decoded now: {}. Skipped: {}.\n",
                                catalogue->analysedCount(), report.decoded,
                                catalogue->skipped.size()));
        return;
    }

    Json skipped = Json::array();
    for (const auto& [path, reason] : catalogue->skipped) {
        setPath(skipped.emplace_back(), "path", path);
        skipped.back()["reason"] = reason;
    }
    printJson({{"photos", catalogue->analysedCount()},
               {"videos", std::ranges::count_if(catalogue->photos,
                                                [&](const Photo& photo) {
                                                    return photo.isVideo() &&
                                                           catalogue->pairs.isShown(photo.key.id);
                                                })},
               {"decoded", report.decoded},
               {"skipped", skipped},
               {"passed_over", others},
               {"truncated", truncated},
               {"trained", report.trained},
               {"offline", report.offline},
               {"folders", foldersAsJson(*catalogue)}});
}

} // namespace semblance::cli
