#pragma once

#include "core/query/query.h"
#include "core/query/time_zones.h"
#include "core/search/match.h"

namespace semblance {

/// All photos of a catalogue in one order, without the RAWs of pairs. Sorting is the costly part of
/// browsing, so a filter only thins this out.
struct Listing {
    PhotoOrder order = PhotoOrder::NewestFirst;
    std::shared_ptr<const Catalogue> catalogue;
    std::shared_ptr<const Picks> picks;
    std::vector<PhotoId> photos;
    TimeZones zones;

    /// Only the photos that differ from those of `earlier`, which may be null, are sorted. Names go
    /// by path, with numbers in their numerical order.
    [[nodiscard]] static std::shared_ptr<const Listing>
    of(PhotoOrder order, std::shared_ptr<const Catalogue> catalogue,
       std::shared_ptr<const Picks> picks, const std::shared_ptr<const Listing>& earlier);
};

/// Those of `photos` that are in the catalogue and pass, in that order.
[[nodiscard]] std::vector<Match> passing(std::span<const PhotoId> photos, const PhotoTest& test,
                                         const Catalogue& catalogue);

} // namespace semblance
