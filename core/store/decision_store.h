#pragma once

#include "core/base/photo_id.h"
#include "core/store/database.h"
#include "core/store/picks.h"

#include <set>

namespace semblance {

/// The lower id first.
using PhotoPairs = std::set<std::pair<PhotoId, PhotoId>>;

/// What a person has decided about duplicates, in the catalogue.
class DecisionStore {
public:
    explicit DecisionStore(Database& catalogue) : catalogue_(&catalogue) {}

    /// Each photo that has an heir among the picks gives way to that.
    [[nodiscard]] PhotoPairs notDuplicates(const Picks& picks) const {
        PhotoPairs pairs;
        catalogue_->forEach("SELECT photo, other FROM not_duplicates", {}, [&](const Row& row) {
            const PhotoId first = picks.heirOf(row.integer(0));
            if (const PhotoId second = picks.heirOf(row.integer(1)); first != second) {
                pairs.insert(std::minmax(first, second));
            }
        });
        return pairs;
    }

    void setNotDuplicates(const PhotoPairs& pairs, bool apart) {
        catalogue_->write([&](Sql& sql) {
            for (const auto& [photo, other] : pairs) {
                sql.run(apart ? "INSERT OR IGNORE INTO not_duplicates VALUES (?, ?)"
                              : "DELETE FROM not_duplicates WHERE photo = ? AND other = ?",
                        {photo, other});
            }
        });
    }

    /// Whose file is kept, of several that are as good. Absolute, or empty for none.
    [[nodiscard]] std::string preferredFolder() const {
        return catalogue_->meta("preferred").value_or("");
    }
    void setPreferredFolder(const std::string& folder) { catalogue_->setMeta("preferred", folder); }

private:
    Database* catalogue_;
};

} // namespace semblance
