#pragma once

#include "core/media/metadata.h"

#include <filesystem>
#include <functional>

// The JSON files that Google Takeout puts beside photos. Google has published no format for them.
namespace semblance {

/// Empty where it says nothing.
struct TakeoutRecord {
    /// In seconds since 1970.
    std::optional<std::int64_t> taken;
    std::optional<std::int64_t> uploaded;
    std::optional<Position> position;
    std::string caption;
    std::vector<std::string> people;
    bool favourite = false;
};

/// The names of the files that may be a photo's own, the likeliest first. Names are cut, so some
/// may be another photo's.
[[nodiscard]] std::vector<std::string>
takeoutNamesFor(const std::string& photoName,
                const std::function<bool(const std::string&)>& exists);

/// Whether it is the name of the file that makes its folder an album, in any of Takeout's
/// languages.
[[nodiscard]] bool isTakeoutAlbumName(std::string_view name);

/// Absent if it is another program's file, or another photo's. Throws Error with the cause alone.
[[nodiscard]] std::optional<TakeoutRecord> readTakeoutRecord(const std::filesystem::path& json,
                                                             const std::string& photoName);

/// Empty if it is no album, as the folder of a year is not. Other programs have files of its name,
/// so it needs more than a title unless it `isSurelyGoogles`. Throws Error with the cause alone.
[[nodiscard]] std::string readTakeoutAlbum(const std::filesystem::path& json, bool isSurelyGoogles);

} // namespace semblance
