#pragma once

#include "core/store/sql.h"

#include <sqlite3.h>

namespace semblance {

/// A database's own bytes, as https://sqlite.org/fileformat2.html describes them. It goes through
/// SQLite's handle, since closing another would drop all of this process's locks on the file.
class RawFile {
public:
    /// Every library has pages of this size.
    static constexpr std::int64_t pageSize = 4096;

    /// The connection must outlive it.
    explicit RawFile(Sql& sql);

    [[nodiscard]] std::int64_t pageCount() const;
    /// What cannot be read comes as zeros.
    [[nodiscard]] Bytes read(std::int64_t offset, std::int64_t size) const;

    /// Writes the fields of the header that reading depends on, which are the same in every
    /// library. It is for a file that is about to be replaced.
    void mendHeader();

    /// Visits the rows that page `number` holds, if it is a leaf of any table. It needs neither the
    /// statements nor the pages above, so damage there hides nothing. A first column that is NULL
    /// comes as the rowid, which it stands for. The values may be anything in a damaged page.
    void forEachRowOn(std::int64_t number,
                      const std::function<void(std::span<const SqlValue>)>& visit) const;

private:
    [[nodiscard]] Bytes page(std::int64_t number) const;
    [[nodiscard]] Bytes payloadAt(ByteView cell, std::uint64_t size) const;

    sqlite3_file* file_ = nullptr;
};

} // namespace semblance
