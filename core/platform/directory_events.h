#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace semblance {

/// What the system reports of changes in directories, each without those inside it.
class DirectoryEvents {
public:
    using Watch = int;

    struct Event {
        /// Absent if events were lost.
        std::optional<Watch> watch;
        /// Of the entry that changed; empty for the directory itself.
        std::string name;
    };

    DirectoryEvents();
    DirectoryEvents(const DirectoryEvents&) = delete;
    DirectoryEvents& operator=(const DirectoryEvents&) = delete;
    ~DirectoryEvents();

    /// Absent if the system will watch no more. A directory keeps its watch when it is renamed.
    [[nodiscard]] std::optional<Watch> add(const std::filesystem::path& directory) const;
    void remove(Watch watch) const;

    /// Empty if nothing happened within `time`.
    [[nodiscard]] std::vector<Event> await(std::chrono::milliseconds time) const;

private:
    int inotify_;
};

/// Whether other computers may change it, which brings no events.
[[nodiscard]] bool isOnNetwork(const std::filesystem::path& directory);

} // namespace semblance
