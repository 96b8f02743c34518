#pragma once

#include "core/platform/file_lock.h"
#include "core/store/code_store.h"
#include "core/store/model_store.h"
#include "core/store/photo_store.h"
#include "core/store/token_store.h"

namespace semblance {

/// Everything that is kept about one photo folder. docs/library.md describes the format.
class Library {
public:
    /// Opens the library in `folder`, creating both if need be. Throws Error.
    explicit Library(const std::filesystem::path& folder, Access access = Access::ReadWrite);

    [[nodiscard]] static bool existsIn(const std::filesystem::path& folder);

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    [[nodiscard]] Database& database() { return database_; }
    [[nodiscard]] PhotoStore photos() { return PhotoStore(database_); }
    [[nodiscard]] TokenStore tokens() { return TokenStore(database_); }
    [[nodiscard]] ModelStore models() { return ModelStore(database_); }
    [[nodiscard]] CodeStore codes() { return CodeStore(database_); }

    [[nodiscard]] std::optional<std::string> meta(const std::string& key) const;
    void setMeta(const std::string& key, std::string_view value);

    /// Becomes a copy of `other`, except for what setMeta() has stored here.
    void copyFrom(const Library& other, Job& job);

private:
    std::filesystem::path folder_;
    std::optional<FileLock> open_;
    Database database_;
};

} // namespace semblance
