#pragma once

#include "core/platform/file_lock.h"
#include "core/platform/files.h"
#include "core/store/code_store.h"
#include "core/store/encoding_store.h"
#include "core/store/folder_store.h"
#include "core/store/missing_store.h"
#include "core/store/model_store.h"
#include "core/store/name_store.h"
#include "core/store/photo_store.h"
#include "core/store/pick_store.h"
#include "core/store/picture_store.h"
#include "core/store/result_store.h"
#include "core/store/verdict_store.h"

namespace semblance {

/// All that is kept about some photo folders, in two files: the catalogue, which is precious, and
/// the cache, which can be made again. docs/reference/library.md describes them.
class Library {
public:
    /// Opens the library in `folder`, creating or migrating it if need be. Throws Error.
    Library(const std::filesystem::path& folder, Job& job);
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
    /// Backs up any edits.
    ~Library();

    [[nodiscard]] static bool existsIn(const std::filesystem::path& folder);

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    /// False if it has to be opened again before it can be changed.
    [[nodiscard]] bool isWritable() const {
        return catalogue_->isWritable() && cache_->isWritable();
    }

    [[nodiscard]] Database& catalogue() { return *catalogue_; }
    [[nodiscard]] FolderStore folders() { return FolderStore(*catalogue_); }
    [[nodiscard]] PhotoStore photos(PhotoFolders folders) {
        return {*catalogue_, std::move(folders)};
    }
    [[nodiscard]] ModelStore models() { return ModelStore(*catalogue_); }
    [[nodiscard]] PickStore picks() { return PickStore(*catalogue_); }
    [[nodiscard]] MissingStore missing() { return MissingStore(*catalogue_); }
    [[nodiscard]] NameStore names() { return NameStore(*catalogue_); }

    [[nodiscard]] Database& cache() { return *cache_; }
    [[nodiscard]] PictureStore pictures() { return PictureStore(*cache_); }
    [[nodiscard]] ResultStore results() { return ResultStore(*cache_); }
    [[nodiscard]] VerdictStore verdicts() { return VerdictStore(*cache_); }
    [[nodiscard]] EncodingStore encodings() { return EncodingStore(*cache_); }
    [[nodiscard]] CodeStore codes() { return CodeStore(*cache_); }

    /// Mends the cache if any thread has met damage in it. Throws Error if it cannot.
    void mendCacheIfDamaged(Job& job);
    /// Whether any program has mended the cache since noteMends(). What was learned of the cache
    /// before may then be wrong.
    [[nodiscard]] bool wasMendedSinceNoted() const { return lastMend() != notedMend_; }
    void noteMends() { notedMend_ = lastMend(); }
    /// Writes to the cache's `meta`, unless wasMendedSinceNoted().
    void stampCache(const std::string& key, std::string_view value);

    /// Returns what `work` does. If that meets damage in the cache, it is run again after a mend.
    template <typename Work>
    auto withSoundCache(Job& job, const Work& work) {
        // One mend finds all that is damaged, so a third failure has another cause.
        for (int attempt = 1;; ++attempt) {
            try {
                mendCacheIfDamaged(job);
                return work();
            } catch (const DamagedCache&) {
                if (attempt == 3) {
                    throw;
                }
            }
        }
    }

    /// Makes a library of the same content in `folder`, which holds none. `edit` gets its catalogue
    /// before it is there to be opened.
    void copyTo(const std::filesystem::path& folder, const Job& job,
                const std::function<void(Database&)>& edit) const;

private:
    /// Returns false if it has to be tried again.
    [[nodiscard]] bool tryToOpen(Job& job);
    void checkCatalogue() const;
    [[nodiscard]] std::int64_t lastMend() const;
    void migrate(Job& job);
    void openMigratedCopy(Job& job);

    std::filesystem::path folder_;
    FileLock open_;
    /// Holds the migrated files, if the library is of an old format and cannot be migrated where it
    /// is.
    std::optional<ScratchFolder> standIn_;
    std::unique_ptr<Database> catalogue_;
    std::unique_ptr<Database> cache_;
    std::atomic<std::int64_t> notedMend_ = 0;
};

} // namespace semblance
