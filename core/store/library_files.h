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
/// What a person made, as of the last edit.
inline constexpr const char* editsBackupName = "backup-edits.sqlite";
/// Starts the name of a catalogue that a rebuild took the place of.
inline constexpr std::string_view replacedPrefix = "replaced-";
/// The catalogue of an earlier format that the library was migrated from.
inline constexpr const char* unmigratedName = "before-migration.sqlite";
/// How long a catalogue is kept once it has been migrated, replaced or forgotten.
inline constexpr std::chrono::days retiredKeptFor{30};
/// Starts the name of a file in the making.
inline constexpr std::string_view draftPrefix = "draft-";

/// Shared by all who have the library open, so that none replaces or forgets it under them.
inline constexpr const char* openLockName = "open.lock";
/// Each is held for the length of one write, to the catalogue or to the cache.
inline constexpr const char* writerLockName = "writer.lock";
inline constexpr const char* cacheWriterLockName = "cache-writer.lock";
/// Tells other writers that the cache's lock is held for a mend, which may take minutes.
inline constexpr const char* mendLockName = "mend.lock";
inline constexpr const char* updateLockName = "update.lock";
inline constexpr const char* backupLockName = "backup.lock";

/// Those in the folder that are Semblance's.
[[nodiscard]] std::vector<std::filesystem::path> libraryFiles(const std::filesystem::path& library);

/// Deletes a database with the files that SQLite keeps beside it.
void removeDatabase(const std::filesystem::path& file);

/// A name in the folder, for a catalogue that is replaced, which is not taken yet.
[[nodiscard]] std::filesystem::path nextReplacedFile(const std::filesystem::path& library);

/// Whether its time of modification is longer ago than that. False if it is not there.
[[nodiscard]] bool isOlderThan(const std::filesystem::path& file, std::chrono::seconds age);
/// Sets that time to now, from when the days that it is kept for are then counted.
void markAsRetired(const std::filesystem::path& file);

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
