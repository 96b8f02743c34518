#include "core/store/raw_file.h"

#include "core/base/blob.h"

#include <SQLiteCpp/Database.h>

namespace semblance {
namespace {

// The take functions shorten `rest`, and throw DamagedLibrary rather than pass its end.

ByteView takeBytes(ByteView& rest, std::uint64_t size) {
    BlobReader::require(size <= rest.size());
    return std::exchange(rest, rest.subspan(size)).first(size);
}

std::uint64_t takeBigEndian(ByteView& rest, std::uint64_t size) {
    std::uint64_t value = 0;
    for (const std::uint8_t byte : takeBytes(rest, size)) {
        value = value << 8U | byte;
    }
    return value;
}

/// Up to eight bytes of seven bits, and then one of eight.
std::uint64_t takeVarint(ByteView& rest) {
    std::uint64_t value = 0;
    for (int place = 0; place < 8; ++place) {
        const std::uint64_t byte = takeBigEndian(rest, 1);
        value = value << 7U | (byte & 0x7fU);
        if (byte < 0x80) {
            return value;
        }
    }
    return value << 8U | takeBigEndian(rest, 1);
}

/// By its serial type. A library holds no floating-point numbers.
SqlValue takeValue(ByteView& rest, std::uint64_t type) {
    constexpr std::array<unsigned, 7> integerSizes{0, 1, 2, 3, 4, 6, 8};
    if (type >= 12) {
        const ByteView bytes = takeBytes(rest, (type - 12) / 2);
        return type % 2 == 0 ? SqlValue(bytes) : SqlValue(std::string(asText(bytes)));
    }
    if (type == 8 || type == 9) {
        return static_cast<std::int64_t>(type - 8);
    }
    BlobReader::require(type < integerSizes.size());
    if (type == 0) {
        return {};
    }
    const unsigned spareBits = 64 - 8 * integerSizes.at(type);
    return static_cast<std::int64_t>(takeBigEndian(rest, integerSizes.at(type)) << spareBits) >>
           spareBits;
}

std::vector<SqlValue> valuesOfRecord(ByteView record) {
    ByteView body = record;
    ByteView types = takeBytes(body, takeVarint(record));
    std::ignore = takeVarint(types);
    std::vector<SqlValue> values;
    while (!types.empty()) {
        values.push_back(takeValue(body, takeVarint(types)));
    }
    return values;
}

} // namespace

RawFile::RawFile(Sql& sql) {
    sqlite3_file_control(sql.connection().getHandle(), "main", SQLITE_FCNTL_FILE_POINTER,
                         static_cast<void*>(&file_));
}

std::int64_t RawFile::pageCount() const {
    sqlite3_int64 size = 0;
    file_->pMethods->xFileSize(file_, &size);
    return (size + pageSize - 1) / pageSize;
}

Bytes RawFile::read(std::int64_t offset, std::int64_t size) const {
    Bytes bytes(size);
    file_->pMethods->xRead(file_, bytes.data(), static_cast<int>(size), offset);
    return bytes;
}

void RawFile::mendHeader() {
    using namespace std::string_view_literals;
    const bool hasJournal = asText(read(18, 2)) == "\1\1";
    const auto fields = std::to_array<std::pair<int, std::string_view>>({
        {0, "SQLite format 3\0"sv},
        {16, "\x10\0"sv},                       // Pages have 4,096 bytes.
        {18, hasJournal ? "\1\1"sv : "\2\2"sv}, // It has a journal, or else a write-ahead log.
        {20, "\0@  "sv},                        // Pages have the usual shape.
        {28, "\0\0\0\0"sv},                     // The file's size says how many pages there are.
        {44, "\0\0\0\4"sv},                     // The statements have the usual form.
        {52, "\0\0\0\0\0\0\0\1"sv}              // No map of pages is heeded; texts are in UTF-8.
    });
    for (const auto& [place, bytes] : fields) {
        file_->pMethods->xWrite(file_, bytes.data(), static_cast<int>(bytes.size()), place);
    }
}

Bytes RawFile::page(std::int64_t number) const {
    BlobReader::require(number >= 1);
    return read((number - 1) * pageSize, pageSize);
}

/// A cell holds the start of a large payload, and a chain of overflow pages the rest.
Bytes RawFile::payloadAt(ByteView cell, std::uint64_t size) const {
    constexpr std::uint64_t mostInCell = pageSize - 35;
    constexpr std::uint64_t leastInCell = (pageSize - 12) * 32 / 255 - 23;
    constexpr std::uint64_t onOverflowPage = pageSize - 4;
    // No row of a library is longer, and a damaged chain may go round in a circle.
    constexpr std::uint64_t longestRow = 256'000'000;
    BlobReader::require(size <= longestRow);
    std::uint64_t inCell = size;
    if (size > mostInCell) {
        inCell = leastInCell + (size - leastInCell) % onOverflowPage;
        inCell = inCell <= mostInCell ? inCell : leastInCell;
    }
    const ByteView start = takeBytes(cell, inCell);
    Bytes payload(start.begin(), start.end());
    for (std::uint64_t next = size > inCell ? takeBigEndian(cell, 4) : 0; payload.size() < size;) {
        const Bytes overflow = page(static_cast<std::int64_t>(next));
        ByteView rest = overflow;
        next = takeBigEndian(rest, 4);
        rest = rest.first(std::min<std::uint64_t>(onOverflowPage, size - payload.size()));
        payload.insert(payload.end(), rest.begin(), rest.end());
    }
    return payload;
}

void RawFile::forEachRowOn(std::int64_t number,
                           const std::function<void(std::span<const SqlValue>)>& visit) const {
    constexpr std::uint8_t leafOfTable = 13;
    const Bytes bytes = page(number);
    if (bytes.front() != leafOfTable) {
        return;
    }
    ByteView header = ByteView(bytes).subspan(3);
    ByteView pointers = ByteView(bytes).subspan(8);
    for (std::uint64_t cells = takeBigEndian(header, 2); cells > 0 && !pointers.empty(); --cells) {
        Bytes payload;
        std::vector<SqlValue> values;
        try {
            ByteView cell = bytes;
            std::ignore = takeBytes(cell, takeBigEndian(pointers, 2));
            const std::uint64_t size = takeVarint(cell);
            const auto rowid = static_cast<std::int64_t>(takeVarint(cell));
            payload = payloadAt(cell, size);
            values = valuesOfRecord(payload);
            if (!values.empty() && std::holds_alternative<std::monostate>(values.front())) {
                values.front() = rowid;
            }
        } catch (const DamagedLibrary&) {
            continue;
        }
        visit(values);
    }
}

} // namespace semblance
