#pragma once

#include "core/query/stored_query.h"

namespace semblance::test {

/// With something of every part.
inline StoredQuery richQuery() {
    return {{.like = {{.picture = PhotoId{3}, .region = Region{0, 0.25F, 0.5F, 0.5F}}},
             .unlike = {{PhotoId{4}}},
             .pushes = {{{0, 2}, true}},
             .text = "“boats” \\ -\"red\"",
             .filter = {.subFolder = "caf\xe9",
                        .topics = {{1, 0}},
                        .keywords = {"Été"},
                        .taken = Period::of(2019, 7),
                        .camera = {"X100V", true},
                        .near = Surroundings{{0, 9.2}, 2},
                        .shape = Shape::Landscape,
                        .rating = 4,
                        .album = "Book",
                        .people = {"Zoë"},
                        .label = "Red",
                        .days = DaysOfYear{1201, 231},
                        .area = Area{{{0, 9}, {1, 10}, {-1, 190}}},
                        .says = "Total",
                        .videos = true},
             .order = PhotoOrder::Album},
            7};
}

} // namespace semblance::test
