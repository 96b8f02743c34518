#pragma once

#include "core/search/neighbour_graph.h"
#include "core/search/photo_vectors.h"

namespace semblance {

/// Two or more photos with the graph of their profiles.
struct Neighbourhood {
    /// One for each node.
    std::vector<Index> rows;
    NeighbourGraph graph;

    Neighbourhood(const PhotoVectors& vectors, std::vector<Index> chosen)
        : rows(std::move(chosen)), graph(vectors.profiles(rows)) {}
};

} // namespace semblance
