#pragma once

#include <array>
#include <chrono>
#include <filesystem>
#include <string_view>
#include <vector>

// The files in a library's folder.
namespace semblance {

inline constexpr const char* catalogueName = "library.sqlite";
inline constexpr const char* cacheName = "cache.sqlite";
/// Copies of the catalogue, the latest first.
inline constexpr std::array backupNames{"backup-1.sqlite", "backup-2.sqlite"};
/// Starts the name of a catalogue that a rebuild took the place of.
inline constexpr std::string_view replacedPrefix = "replaced-";
/// The file of format 1 or 2 that the library was migrated from.
inline constexpr const char* unmigratedName = "before-migration.sqlite";
inline constexpr std::chrono::days unmigratedKeptFor{30};
/// Starts the name of a file in the making.
inline constexpr std::string_view draftPrefix = "draft-";

/// Shared by all who have the library open, so that none replaces or forgets it under them.
inline constexpr const char* openLockName = "open.lock";
inline constexpr const char* writerLockName = "writer.lock";

/// Those in the folder that are Semblance's.
[[nodiscard]] std::vector<std::filesystem::path> libraryFiles(const std::filesystem::path& library);

/// Deletes a database with the files that SQLite keeps beside it.
void removeDatabase(const std::filesystem::path& file);

/// A database that takes the place of another in one step, or else leaves no trace. Nothing may
/// have either open at that step. Its members throw Error.
class DraftFile {
public:
    explicit DraftFile(std::filesystem::path target);
    DraftFile(const DraftFile&) = delete;
    DraftFile& operator=(const DraftFile&) = delete;
    ~DraftFile();

    [[nodiscard]] const std::filesystem::path& path() const { return draft_; }

    /// The file that it replaces stays as `keptAs`, unless that is empty.
    void commit(const std::filesystem::path& keptAs = {}) const;

private:
    std::filesystem::path target_;
    std::filesystem::path draft_;
};

} // namespace semblance
