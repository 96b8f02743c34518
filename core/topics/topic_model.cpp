#include "core/topics/topic_model.h"

#include "core/topics/baselines/allocation.h"
#include "core/topics/baselines/orsm.h"
#include "core/topics/baselines/rap.h"
#include "core/topics/hdla.h"
#include "core/topics/sampling.h"

namespace semblance {

Matrix WordLayout::weighted(const Counts& counts) const {
    Matrix result = counts;
    for (const WordGroup& group : groups) {
        result.middleCols(group.first, group.size) *= group.weight;
    }
    return result;
}

float WordLayout::patchShare() const {
    float share = 1;
    for (const WordGroup& group : pictureGroups) {
        share -= group.weight;
    }
    return share;
}

Matrix WordLayout::balanced(Matrix roots) const {
    for (const WordGroup& group : pictureGroups) {
        for (auto row : roots.rowwise()) {
            auto own = row.segment(group.first, group.size);
            own *= group.weight / patchShare() * row.head(patchWordCount()).sum() /
                   std::max(own.sum(), 1e-20F);
        }
    }
    return roots;
}

Matrix TopicModel::encodeAbove(int /*layer*/, const Matrix& /*below*/) const {
    throw std::logic_error("this model has one layer");
}

Matrix TopicModel::drawTop(const Matrix& activations, Random& random) const {
    return drawBinomial(activations, 1, random);
}

std::shared_ptr<const TopicModel> topicModelFromBlob(ByteView blob) {
    BlobReader in(blob);
    switch (in.integer(Hdla::blobTag, Allocation::blobTag)) {
    case Orsm::blobTag:
        return std::make_shared<Orsm>(in);
    case Rap::blobTag:
        return std::make_shared<Rap>(in);
    case Allocation::blobTag:
        return std::make_shared<Allocation>(Allocation::read(in));
    default:
        return std::make_shared<Hdla>(Hdla::read(in));
    }
}

} // namespace semblance
