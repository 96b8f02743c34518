#pragma once

#include <cstdint>
#include <span>

namespace semblance {

class Job;
class Sql;

/// What leads from one format to the next. A new file takes every step too.
struct FormatStep {
    const char* statements = "";
    /// Rewrites the rows where SQL cannot, while the old tables and the new are both there.
    void (*convertRows)(Sql&, Job&) = nullptr;
    const char* afterwards = "";
};

/// The tables of one of a library's files. docs/reference/library.md describes them. The statements
/// of a format that has landed never change; a change is one more step.
struct Schema {
    /// SQLite's `application_id`.
    std::int32_t applicationId = 0;
    /// A precious file's commits wait for the disk, and its tables have seals.
    bool precious = false;
    /// The file beside it that is locked for the length of each write.
    const char* lockName = "";
    /// The format that `tables` make.
    int firstFormat = 0;
    const char* tables = "";
    std::span<const FormatStep> steps;

    /// SQLite's `user_version`.
    [[nodiscard]] int format() const { return firstFormat + static_cast<int>(steps.size()); }
    /// As it was in an earlier format.
    [[nodiscard]] Schema upTo(int format) const {
        Schema earlier = *this;
        earlier.steps = steps.first(format - firstFormat);
        return earlier;
    }
};

/// The catalogue's format.
inline constexpr int libraryFormat = 9;
/// The first formats that have a cache apart from the catalogue, and that have seals.
inline constexpr int firstSplitFormat = 3;
inline constexpr int firstSealedFormat = 4;
inline constexpr int firstFormatWithFaces = 8;

/// What a person made or chose, and the photos' ids.
extern const Schema catalogueSchema;
/// What can be made again from the files and the catalogue. It has a format of its own.
extern const Schema cacheSchema;
/// Format 1, which had everything in one file. Format 2 added only derived data to it.
extern const Schema singleFileSchema;

} // namespace semblance
