#include "core/query/duplicates/clean_up.h"

#include "core/base/translate.h"
#include "core/collection/collection.h"
#include "core/platform/file_links.h"

#include <unordered_set>

namespace semblance {

namespace {

namespace fs = std::filesystem;

/// Throws Error with the cause alone.
void checkRemoval(const Photo& going, const Photo& kept, const Catalogue& catalogue) {
    const fs::path file = catalogue.fileOf(going);
    const fs::path keptFile = catalogue.fileOf(kept);
    if (hashOfFile(keptFile) != kept.fileHash) {
        throw Error(translate("The one to keep, {}, is gone or has changed.", keptFile.string()));
    }
    if (isReachedThrough(keptFile, file)) {
        throw Error(
            translate("The one to keep, {}, is only a link to this file.", keptFile.string()));
    }
    if (hashOfFile(file) != going.fileHash) {
        throw Error(translate("It is gone or has changed."));
    }
    std::ignore = trashFor(file);
}

/// A photo's RAW, and the file that stays with the same bytes.
struct RawCopies {
    const Photo* going = nullptr;
    const Photo* kept = nullptr;
};

/// Absent if the one that goes has no RAW, or has the only one.
std::optional<RawCopies> spareRawOf(const Removal& removal, const Catalogue& catalogue) {
    const RawCopies raws{
        catalogue.find(catalogue.pairs.rawOf(removal.photo).value_or(0)),
        catalogue.find(catalogue.pairs.rawOf(removal.kept).value_or(removal.kept))};
    return raws.going != nullptr && raws.going != raws.kept &&
                   raws.going->fileHash == raws.kept->fileHash
               ? std::optional(raws)
               : std::nullopt;
}

/// The one that goes keeps its own picks, in case it is taken out of the trash.
void passOnPicks(const Photo& from, const Photo& to, Collection& collection, CleanUp& done) {
    if (const auto picks = collection.state().picks;
        !picks->hasPicks(from.key.id) && !picks->ratingOf(from) && !picks->isFavourite(from)) {
        return;
    }
    done.undoing.alsoUndo(collection.editPicks([&](Picks& picks) {
        const int best = std::max(picks.ratingOf(from).value_or(0), picks.ratingOf(to).value_or(0));
        picks.passOn(from.key.id, to.key.id);
        // Either file may have stars or a heart of its own.
        if (picks.isFavourite(from)) {
            picks.setFavourite(to, true);
        }
        if (best > 0 && picks.ratingOf(to) != best) {
            picks.marks[to.key.id].stars = best;
        }
    }));
}

std::string stemOf(fs::path file) {
    return file.replace_extension();
}

/// `users` counts the files that stay, by stem.
void addSidecars(const fs::path& file, const std::unordered_multiset<std::string>& users,
                 std::vector<fs::path>& files) {
    for (const std::string& stem : {file.native(), stemOf(file)}) {
        for (const fs::path sidecar : {stem + ".xmp", stem + ".XMP"}) {
            if (std::error_code unknown; !users.contains(stem) && exists(sidecar, unknown) &&
                                         std::ranges::count(files, sidecar) == 0) {
                files.push_back(sidecar);
                break;
            }
        }
    }
}

} // namespace

std::vector<std::vector<fs::path>> filesToTrash(std::span<const Removal> removals,
                                                Companions companions, const Catalogue& catalogue) {
    std::vector<std::vector<fs::path>> files;
    std::unordered_set<PhotoId> going;
    for (const Removal& removal : removals) {
        files.push_back({catalogue.fileOf(*catalogue.find(removal.photo))});
        going.insert(removal.photo);
        if (const auto raws = spareRawOf(removal, catalogue); raws && companions.raws) {
            going.insert(raws->going->key.id);
            files.back().push_back(catalogue.fileOf(*raws->going));
        }
    }
    if (companions.sidecars) {
        std::unordered_multiset<std::string> users;
        for (const Photo& photo : catalogue.photos) {
            if (!going.contains(photo.key.id)) {
                users.insert(stemOf(catalogue.fileOf(photo)));
            }
        }
        for (std::vector<fs::path>& own : files) {
            for (const fs::path& file : std::vector(own)) {
                addSidecars(file, users, own);
            }
        }
    }
    return files;
}

void trashCopies(std::span<const Removal> removals, Companions companions,
                 const Catalogue& catalogue, Collection& collection, CleanUp& done, Job& job) {
    const std::vector<std::vector<fs::path>> files = filesToTrash(removals, companions, catalogue);
    job.begin(translate("Moving to the trash"), std::ssize(removals), Progress::Unit::Photos);
    for (std::size_t i = 0; i < removals.size(); ++i) {
        const Photo& going = *catalogue.find(removals[i].photo);
        const Photo& kept = *catalogue.find(removals[i].kept);
        fs::path current = files[i].front();
        try {
            // A file is kept only if no removal takes it, even a later one.
            if (std::ranges::any_of(
                    removals, [&](const Removal& other) { return other.photo == kept.key.id; })) {
                throw Error(translate("The one to keep would go too."));
            }
            checkRemoval(going, kept, catalogue);
            if (const auto raws = spareRawOf(removals[i], catalogue); raws && companions.raws) {
                checkRemoval(*raws->going, *raws->kept, catalogue);
            }
            done.trashed.push_back(moveToTrash(current));
            passOnPicks(going, kept, collection, done);
            for (const fs::path& file : std::span(files[i]).subspan(1)) {
                current = file;
                if (!isReachedThrough(catalogue.fileOf(kept), file)) {
                    done.trashed.push_back(moveToTrash(file));
                }
            }
        } catch (const Error& error) {
            done.refused.push_back({current, error.what()});
        }
        job.advance();
    }
}

std::vector<SkippedFile> undoCleanUp(const CleanUp& done, Collection& collection) {
    std::vector<SkippedFile> failed;
    for (const TrashedFile& file : done.trashed) {
        try {
            restoreFromTrash(file);
        } catch (const Error& error) {
            failed.push_back({file.original, error.what()});
        }
    }
    if (failed.empty()) {
        collection.editPicks([&](Picks& picks) { picks.apply(done.undoing); });
    }
    return failed;
}

} // namespace semblance
