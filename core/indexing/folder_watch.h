#pragma once

#include "core/collection/collection_state.h"
#include "core/platform/directory_events.h"

namespace semblance {

/// Knows where a collection's folders may have changed since they were last scanned, so that the
/// next scan looks only there. One thread may use it at a time.
class FolderWatch {
public:
    using Duration = std::chrono::milliseconds;

    struct Options {
        /// How long the folders have to be still before a change is taken up.
        Duration quiet{700};
        /// A long import is shown as it goes, and not only at its end.
        Duration longestWait = std::chrono::seconds(10);
        /// Between looks at the photo folders themselves, at drives that are away, and at what
        /// other programs have done to the library.
        Duration glance = std::chrono::seconds(3);
        /// Between looks at every directory, which show a drive mounted on it. Where no events
        /// come, its time also shows that a file was added or removed.
        Duration round = std::chrono::minutes(1);
        /// Where no events come, nothing but reading a directory shows that a file was edited.
        Duration rereading = std::chrono::hours(1);
        /// False treats every directory as one on a network.
        bool listens = true;
    };

    FolderWatch() = default;
    explicit FolderWatch(const Options& options) : options_(options) {}

    [[nodiscard]] const Options& options() const { return options_; }

    /// Whether the folders may have changed. It waits only for a change under way to settle.
    [[nodiscard]] bool seesChange(const Job& job) { return look(Duration::zero(), job); }

    /// Returns once an update would have something to do. It also hears what happens between two
    /// waits.
    void awaitChange(const Collection& collection, const Job& job);

    /// Has the next scan look at everything.
    void suspectEverything() { changed_.reset(); }

    // For the scan.

    /// Where to look; absent for everywhere. Until finishScan(), everything counts as changed.
    [[nodiscard]] std::optional<Places> beginScan(const PhotoFolders& folders,
                                                  const IgnoreList& ignored);
    [[nodiscard]] const Directories& known() const { return known_; }
    /// Before a directory is read, so that no change falls between the two.
    void watch(const std::string& directory);
    /// `away` are the places that are offline.
    void finishScan(const FolderListing& listing, const Places& away);

private:
    using Clock = std::chrono::steady_clock;

    struct Watched {
        std::optional<DirectoryEvents::Watch> watch;
        /// Whether events tell of all its changes.
        bool heard = false;
        std::filesystem::file_time_type modified;
        Clock::time_point read;
    };

    void suspect(std::string place);
    /// Returns whether any event came.
    bool listen(Duration time, const Job& job);
    /// Listens for that long at most, and returns whether any place is suspect.
    bool look(Duration time, const Job& job);
    void glance();
    void goRound(const Job& job);
    void unwatch(const std::string& directory);
    [[nodiscard]] std::filesystem::file_time_type modifiedAt(const std::string& directory) const;

    Options options_;
    DirectoryEvents events_;
    /// What the last scan was of.
    PhotoFolders folders_;
    std::string ignored_;
    /// Absent for everything.
    std::optional<Places> changed_;
    Directories known_;
    std::map<std::string, Watched> watched_;
    std::map<DirectoryEvents::Watch, std::string> byWatch_;
    /// What stands in the place of each drive that is away.
    std::map<std::string, std::optional<DirectoryIdentity>> away_;
    Clock::time_point lastRound_ = Clock::now();
};

} // namespace semblance
