#pragma once

#include "core/base/translate.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace semblance {

/// What backups and salvage have to know of one of the catalogue's tables.
struct CatalogueTable {
    enum class Backup : std::uint8_t {
        /// Only the daily backups have it.
        Daily,
        /// A person made it, so it is also backed up after every edit.
        AfterEdits
    };

    std::string_view name;
    /// What a person calls it, before translation, if its loss costs more than time.
    std::string_view title;
    Backup backup = Backup::Daily;
    /// A column that no backup has. It tells of a photo that may be deleted before the backup is,
    /// and it ends with a checksum of its own.
    std::string_view privateColumn;
};

inline constexpr auto catalogueTables = [] {
    using enum CatalogueTable::Backup;
    return std::to_array<CatalogueTable>(
        {{"sqlite_sequence", ""},
         {"meta", translatable("the settings and the ignore list"), AfterEdits},
         {"folders", translatable("the folders"), AfterEdits},
         {"drives", ""},
         {"photos", translatable("the photos' ids"), Daily, "metadata"},
         {"skipped", ""},
         {"vocabularies", translatable("the visual words")},
         {"models", translatable("the models")},
         {"roles", "", AfterEdits},
         {"topic_names", translatable("the topic names"), AfterEdits},
         {"runs", translatable("the runs")},
         {"marks", translatable("the stars and favourites"), AfterEdits},
         {"corrections",
          translatable("your own keywords, captions, dates, places, turns and people"), AfterEdits},
         {"albums", translatable("the albums' names"), AfterEdits},
         {"album_photos", translatable("the albums' photos"), AfterEdits},
         {"searches", translatable("the saved searches"), AfterEdits},
         {"not_duplicates", translatable("the decisions about duplicates"), AfterEdits},
         {"missing", translatable("the names of missing photos"), AfterEdits, "data"},
         {"heirs", "", AfterEdits}});
}();

} // namespace semblance
