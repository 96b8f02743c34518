#pragma once

#include "core/store/database.h"
#include "core/store/picks.h"

namespace semblance {

/// The catalogue's favourites, stars, albums and saved searches.
class PickStore {
public:
    explicit PickStore(Database& catalogue) : catalogue_(&catalogue) {}

    /// Like edit(), it throws DamagedLibrary unless they are as they were written.
    [[nodiscard]] Picks load() const;
    /// Differs after every edit.
    [[nodiscard]] std::int64_t revision() const;
    static void newRevision(Sql& sql);
    /// Stores what `edit` makes of them as they are now, all or nothing. Returns what would undo
    /// that.
    PicksChange edit(const std::function<void(Picks&)>& edit);

private:
    Database* catalogue_;
};

} // namespace semblance
