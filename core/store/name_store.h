#pragma once

#include "core/store/database.h"
#include "core/store/stored_name.h"

namespace semblance {

class NameStore {
public:
    explicit NameStore(Database& database) : database_(&database) {}

    /// Oldest first. One whose profile is damaged comes with an empty profile.
    [[nodiscard]] std::vector<StoredName> all() const;
    /// The name `replaced`, if there is one, goes in the same step.
    void put(const StoredName& name, NameId replaced = 0);
    /// Stores its profile anew, unless the name has been removed meanwhile.
    void update(const StoredName& name);
    void remove(NameId name);

private:
    Database* database_;
};

} // namespace semblance
