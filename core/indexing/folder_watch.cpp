#include "core/indexing/folder_watch.h"

#include "core/collection/collection.h"

namespace semblance {

void FolderWatch::suspect(std::string place) {
    // Past this many, one walk through everything is quicker than a look at each.
    constexpr std::size_t mostPlaces = 20'000;
    if (changed_ && changed_->size() < mostPlaces) {
        changed_->insert(std::move(place));
    } else {
        changed_.reset();
    }
}

std::filesystem::file_time_type FolderWatch::modifiedAt(const std::string& directory) const {
    std::error_code gone;
    return last_write_time(folders_.home() / directory, gone);
}

bool FolderWatch::listen(Duration time, const Job& job) {
    constexpr Duration slice{100};
    const Clock::time_point end = Clock::now() + time;
    std::vector<DirectoryEvents::Event> events;
    do {
        job.checkpoint();
        events = events_.await(std::min(time, slice));
    } while (events.empty() && Clock::now() < end);

    for (const auto& [watch, name] : events) {
        if (!watch) {
            suspectEverything();
        } else if (const auto known = byWatch_.find(*watch); known != byWatch_.end()) {
            suspect(name.empty() ? known->second
                                 : (std::filesystem::path(known->second) / name).native());
        }
    }
    return !events.empty();
}

void FolderWatch::glance() {
    for (const auto& [place, identity] : away_) {
        if (identityOfDirectory(folders_.home() / place) != identity) {
            suspect(place);
        }
    }
    for (const Folder& folder : folders_.all()) {
        const auto top = known_.find(folders_.topOf(folder));
        if (top != known_.end() && identityOfDirectory(folder.path) != top->second) {
            suspect(top->first);
        }
    }
}

void FolderWatch::goRound(const Job& job) {
    lastRound_ = Clock::now();
    for (const auto& [directory, identity] : known_) {
        job.checkpoint();
        const Watched& watched = watched_.at(directory);
        if (identityOfDirectory(folders_.home() / directory) != identity ||
            (!watched.heard && (modifiedAt(directory) != watched.modified ||
                                lastRound_ - watched.read >= options_.rereading))) {
            suspect(directory);
        }
    }
}

bool FolderWatch::look(Duration time, const Job& job) {
    if (listen(time, job)) {
        const Clock::time_point latest = Clock::now() + options_.longestWait;
        while (listen(options_.quiet, job) && Clock::now() < latest) {
        }
    }
    glance();
    if (Clock::now() - lastRound_ >= options_.round) {
        goRound(job);
    }
    return !changed_ || !changed_->empty();
}

void FolderWatch::awaitChange(const Collection& collection, const Job& job) {
    // If the last update did not get to its scan, the next comes after one glance and not at once.
    while (!look(options_.glance, job) && !collection.isBehindLibrary() &&
           collection.ignored().text() == ignored_) {
    }
}

std::optional<Places> FolderWatch::beginScan(const PhotoFolders& folders,
                                             const IgnoreList& ignored) {
    const bool sameFolders =
        std::ranges::equal(folders.all(), folders_.all(), {}, &Folder::path, &Folder::path);
    if (!sameFolders || ignored.text() != ignored_) {
        changed_.reset();
    }
    folders_ = folders;
    ignored_ = ignored.text();
    if (!changed_) {
        known_.clear();
        away_.clear();
    }
    return std::exchange(changed_, std::nullopt);
}

void FolderWatch::watch(const std::string& directory) {
    const std::filesystem::path path = folders_.home() / directory;
    const auto watch = options_.listens ? events_.add(path) : std::nullopt;
    if (const auto before = watched_.find(directory);
        before != watched_.end() && before->second.watch != watch) {
        unwatch(directory);
    }
    watched_[directory] = {watch, watch && !isOnNetwork(path), modifiedAt(directory), Clock::now()};
    if (watch) {
        byWatch_[*watch] = directory;
    }
}

void FolderWatch::unwatch(const std::string& directory) {
    // A renamed directory has taken its watch along.
    if (const auto watch = watched_.at(directory).watch) {
        if (const auto known = byWatch_.find(*watch);
            known != byWatch_.end() && known->second == directory) {
            events_.remove(*watch);
            byWatch_.erase(known);
        }
    }
}

void FolderWatch::finishScan(const FolderListing& listing, const Places& away) {
    const auto isOutdated = [&](const auto& entry) {
        return listing.covers(entry.first) ||
               std::ranges::any_of(
                   away, [&](const std::string& place) { return placeHolds(place, entry.first); });
    };
    std::erase_if(known_, isOutdated);
    known_.insert(listing.directories.begin(), listing.directories.end());
    for (auto entry = watched_.begin(); entry != watched_.end();) {
        if (known_.contains(entry->first)) {
            ++entry;
        } else {
            unwatch(entry->first);
            entry = watched_.erase(entry);
        }
    }

    std::erase_if(away_, isOutdated);
    for (const std::string& place : away) {
        // What has come back since the scan has to differ from this.
        const auto standIn = known_.find(place);
        away_[place] = standIn != known_.end() ? std::optional(standIn->second) : std::nullopt;
    }
    changed_.emplace();
}

} // namespace semblance
