#pragma once

#include "core/base/error.h"
#include "core/base/job.h"
#include "core/platform/file_lock.h"
#include "core/store/schema.h"
#include "core/store/sql.h"

#include <atomic>
#include <filesystem>
#include <mutex>

namespace semblance {

enum class Access : std::uint8_t {
    /// Only reads, if the disk is full or cannot be written.
    ReadWrite,
    ReadOnly,
    /// A new file that nothing else opens until it is whole and has been renamed.
    Draft
};

struct CacheTable;

/// One of a library's SQLite files. Any thread may use it; each read has a connection to itself, so
/// none waits for another or, except on a network, for a write. Every failure is an Error that
/// names the file: a DamagedLibrary or DamagedCache if its content is to blame, and an
/// UnwritableLibrary if its disk is.
class Database {
public:
    using Work = std::function<void(Sql&)>;
    using DamageListener = std::function<void(const DamagedLibrary&)>;

    /// Gives an empty file the schema's tables, and keeps other users out of it. One of an older
    /// format is left as it is, and one of a newer format is refused.
    Database(std::filesystem::path file, const Schema& schema, Access access = Access::ReadWrite);
    ~Database();

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    /// Zero for an empty file that was opened only to read.
    [[nodiscard]] int format() const { return format_; }
    [[nodiscard]] bool isWritable() const { return writer_ != nullptr; }
    /// Whether this object has changed a catalogue that is no draft.
    [[nodiscard]] bool hasWritten() const { return hasWritten_; }

    /// `work` sees one consistent state.
    void read(const Work& work) const;
    /// Sql::forEach() as a read of its own.
    void forEach(std::string_view query, Sql::Values values, const Sql::Visitor& visit) const;
    [[nodiscard]] std::int64_t integer(std::string_view query, Sql::Values values = {}) const;
    /// The first column of the last row, if there is one.
    [[nodiscard]] std::optional<Bytes> blob(std::string_view query, Sql::Values values) const;
    /// The same for a query whose values are the keys of one row of `table`. The blob comes
    /// without its checksum, which has to be right.
    [[nodiscard]] std::optional<Bytes> verifiedBlob(const CacheTable& table, std::string_view query,
                                                    Sql::Values keys) const;

    /// `work` takes effect whole, or not at all if it throws. It holds the writers' lock.
    void write(const Work& work);
    /// Sql::run() as a write of its own.
    void run(std::string_view statement, Sql::Values values = {});

    [[nodiscard]] std::optional<std::string> meta(const std::string& key) const;
    void setMeta(const std::string& key, std::string_view value);

    /// Empties the write-ahead log into the file, unless a read is under way. Only then does the
    /// disk get back the room of what was deleted.
    void foldLog();
    /// The same, but it waits a while for reads, and leaves nothing of what was deleted in the log.
    void wipeLog();

    /// Writes a new file with all that this holds.
    void copyTo(const std::filesystem::path& file, const Job& job) const;

    /// It hears of all damage, whatever the caller makes of the exception. Set it before other
    /// threads come.
    void setDamageListener(DamageListener listener) { onDamage_ = std::move(listener); }
    /// Throws as if a read had met that damage.
    [[noreturn]] void reportDamage(std::string_view cause) const;
    /// Whether any thread has met damage since the last forgetDamage().
    [[nodiscard]] bool hasMetDamage() const { return hasMetDamage_; }
    void forgetDamage() { hasMetDamage_ = false; }

private:
    void openToWrite(Access access);
    void openToRead();
    void withWriter(const std::function<void()>& work);
    void withReader(const Work& work) const;
    void namingTheFile(const std::function<void()>& work) const;

    std::filesystem::path file_;
    Schema schema_;
    /// What a new reader opens.
    std::string uri_;
    int format_ = 0;
    /// Why there is no writer.
    std::string refusal_;
    DamageListener onDamage_;
    mutable std::atomic<bool> hasMetDamage_ = false;
    bool sealed_ = false;
    std::atomic<bool> hasWritten_ = false;
    std::mutex writing_;
    /// Before 3.51.3, SQLite can lose a commit that one connection makes while another empties the
    /// write-ahead log. So all who do either take turns. A draft has no need of that.
    std::optional<FileLock> writersLock_;
    /// It closes after the readers, since only a writer can clear the log away.
    std::unique_ptr<Sql> writer_;
    mutable std::mutex readersMutex_;
    mutable std::vector<std::unique_ptr<Sql>> idleReaders_;
};

} // namespace semblance
