#pragma once

#include "core/collection/catalogue.h"
#include "core/query/query.h"

namespace semblance {

/// A Query as it is kept, in a saved search or over a restart.
struct StoredQuery {
    Query query;
    /// The one that its topics are of.
    std::int64_t model = 0;

    /// JSON.
    [[nodiscard]] std::string text() const;
    /// Throws Error.
    [[nodiscard]] static StoredQuery fromText(const std::string& text);

    /// Without the photos that have left and have no heir, and the topics of another model.
    [[nodiscard]] Query asOf(const Catalogue& catalogue, const Picks& picks,
                             std::int64_t currentModel) const;
};

} // namespace semblance
