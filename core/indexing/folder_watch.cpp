#include "core/indexing/folder_watch.h"

#include <poll.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <array>

namespace semblance {

FolderWatch::FolderWatch(std::filesystem::path folder)
    : folder_(std::move(folder)), inotify_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {}

FolderWatch::~FolderWatch() {
    close(inotify_);
}

bool FolderWatch::watch(const std::vector<std::string>& subFolders, const Job& job) {
    constexpr std::uint32_t changes =
        IN_CREATE | IN_MODIFY | IN_ATTRIB | IN_DELETE | IN_MOVE | IN_DELETE_SELF | IN_MOVE_SELF;
    const std::size_t before = watches_.size();
    for (const std::string& subFolder : subFolders) {
        job.checkpoint();
        if (const int watch = inotify_add_watch(inotify_, (folder_ / subFolder).c_str(), changes);
            watch >= 0) {
            watches_.insert(watch);
        }
    }
    return watches_.size() > before;
}

bool FolderWatch::hearsWithin(std::chrono::milliseconds time, const Job& job) const {
    constexpr int sliceMilliseconds = 50;
    const auto end = std::chrono::steady_clock::now() + time;
    for (pollfd wanted{inotify_, POLLIN, 0}; poll(&wanted, 1, sliceMilliseconds) <= 0;) {
        job.checkpoint();
        if (std::chrono::steady_clock::now() >= end) {
            return false;
        }
    }
    // Which files they are about is for the scan to find out.
    for (std::array<char, 16'384> events{}; read(inotify_, events.data(), events.size()) > 0;) {
        job.checkpoint();
    }
    return true;
}

void FolderWatch::awaitChange(const Catalog& catalog, const Job& job) {
    using namespace std::chrono_literals;
    // A folder may have changed between its scan and the start of its watch.
    const bool unheard = watch(catalog.folders, job);
    if (unheard || hearsWithin(catalog.offline ? 3s : 300s, job)) {
        // A long import is shown as it goes, and not only at its end.
        const auto latest = std::chrono::steady_clock::now() + 10s;
        while (hearsWithin(700ms, job) && std::chrono::steady_clock::now() < latest) {
        }
    }
}

} // namespace semblance
