#pragma once

#include "core/store/catalogue_tables.h"
#include "core/store/library_files.h"
#include "core/store/sql.h"

namespace semblance {

/// A catalogue, a backup of one, or an old cache, that may be damaged anywhere or be absent. It is
/// read through a copy with a sound header, and is itself left as it is.
class SalvageSource {
public:
    explicit SalvageSource(const std::filesystem::path& file);

    [[nodiscard]] bool has(std::string_view table) const;
    [[nodiscard]] bool isSingleFile() const { return has("images"); }
    /// Zero if it does not say.
    [[nodiscard]] std::int64_t lastChange() const;

    /// Whether the table can be read to its end and, in a format that has seals, is as it was
    /// written.
    [[nodiscard]] bool isSound(std::string_view table) const;

    /// Adds the rows that can be read and that `to` lacks.
    void copyRows(std::string_view table, Sql& to) const;
    /// Fills in the private column of the rows that `to` has, wherever its checksum is right.
    void copyPrivateColumn(const CatalogueTable& table, Sql& to) const;

private:
    /// Returns whether the query ran to its end.
    [[nodiscard]] bool tryForEach(const std::string& query, const Sql::Visitor& visit) const;
    /// Coming from both ends reaches the rows on either side of a bad page.
    void forEachReadable(std::string_view table, std::string_view columns,
                         const Sql::Visitor& visit) const;

    DraftFile copy_;
    /// Null if nothing can be read.
    std::unique_ptr<Sql> sql_;
};

} // namespace semblance
