#pragma once

#include "core/catalog/snapshot.h"
#include "core/query/browse.h"
#include "core/query/filter.h"
#include "ui/models/photo_list.h"
#include "ui/models/search_state.h"

#include <set>

namespace semblance::ui {

/// Everything that decides what the Photos page lists.
struct Listing {
    std::shared_ptr<const Catalog> catalog;
    std::shared_ptr<const Snapshot> snapshot;
    /// Null for all photos in `order`.
    std::shared_ptr<const Results> results;
    PhotoOrder order = PhotoOrder::NewestFirst;
    ResultFilter filter;
    bool stacking = false;
    /// The top photos of stacks that are spread out all the same.
    std::set<PhotoId> unstacked;

    /// Too slow for the window's thread.
    [[nodiscard]] SharedPhotoList list() const;
};

} // namespace semblance::ui
