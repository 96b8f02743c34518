#include "core/topics/topic_model.h"

#include "core/topics/hdla.h"

namespace semblance {

Matrix WordLayout::weighted(const Counts& counts) const {
    Matrix result = counts.cast<float>();
    for (const WordGroup& group : groups) {
        result.middleCols(group.first, group.size) *= group.weight;
    }
    return result;
}

std::shared_ptr<const TopicModel> topicModelFromBlob(ByteView blob) {
    BlobReader in(blob);
    BlobReader::require(in.number<std::int32_t>() == Hdla::blobTag);
    return std::make_shared<Hdla>(Hdla::read(in));
}

} // namespace semblance
