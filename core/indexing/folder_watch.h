#pragma once

#include "core/catalog/catalog.h"

#include <chrono>
#include <set>

namespace semblance {

/// Tells when a photo folder is worth scanning again. It also hears what happens between two waits.
class FolderWatch {
public:
    explicit FolderWatch(std::filesystem::path folder);
    FolderWatch(const FolderWatch&) = delete;
    FolderWatch& operator=(const FolderWatch&) = delete;
    ~FolderWatch();

    /// Returns once the folders of the catalog's scan have changed and then been quiet for a
    /// moment. It also returns now and then without that, for what the system does not report: a
    /// network share, a drive that is back, or more folders than it will watch.
    void awaitChange(const Catalog& catalog, const Job& job);

private:
    /// Returns whether any of them is new to the watch.
    bool watch(const std::vector<std::string>& subFolders, const Job& job);
    [[nodiscard]] bool hearsWithin(std::chrono::milliseconds time, const Job& job) const;

    std::filesystem::path folder_;
    int inotify_;
    std::set<int> watches_;
};

} // namespace semblance
