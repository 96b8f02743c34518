#pragma once

#include <cstdint>

namespace semblance {

/// The tables of one of a library's files. docs/library.md describes them.
struct Schema {
    /// SQLite's `application_id` and `user_version`.
    std::int32_t applicationId = 0;
    int format = 0;
    /// Whether a commit waits for the disk.
    bool durable = false;
    const char* tables = "";
};

inline constexpr int libraryFormat = 3;

/// What a person made or chose, and the photos' ids.
extern const Schema catalogueSchema;
/// What can be made again from the files and the catalogue.
extern const Schema cacheSchema;
/// Format 1, which had everything in one file. Format 2 added only derived data to it.
extern const Schema singleFileSchema;

} // namespace semblance
