#include "core/search/suspects.h"

#include "core/base/parallel.h"
#include "core/image/opencv_view.h"
#include "core/image/working_image.h"
#include "core/search/ranking.h"

#include <opencv2/core.hpp>

namespace semblance {

std::vector<Index> suspectsFor(const Image&, const Signature& signature, const Vocabulary&,
                               const PhotoVectors& vectors, Job&) {
    return bestRows(vectors, vectors.wordProducts(signature.words), 24);
}

} // namespace semblance
