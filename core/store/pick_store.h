#pragma once

#include "core/store/database.h"
#include "core/store/picks.h"

namespace semblance {

/// Picks as they were stored at one revision.
struct StoredPicks {
    /// Null if none are known.
    std::shared_ptr<const Picks> picks;
    std::int64_t revision = 0;
};

/// The catalogue's favourites, stars, corrections, albums and saved searches.
class PickStore {
public:
    struct Edit {
        PicksChange undoing;
        StoredPicks after;
    };

    explicit PickStore(Database& catalogue) : catalogue_(&catalogue) {}

    /// Throws DamagedLibrary unless they are as they were written.
    [[nodiscard]] Picks load() const;
    /// Differs after every edit.
    [[nodiscard]] std::int64_t revision() const;
    static void newRevision(Sql& sql);
    /// Stores what `edit` makes of them as they are now, all or nothing. It reads them only if they
    /// are no longer those that are `known`.
    Edit edit(const StoredPicks& known, const std::function<void(Picks&)>& edit);

private:
    Database* catalogue_;
};

} // namespace semblance
