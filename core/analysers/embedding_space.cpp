#include "core/analysers/embedding_space.h"

#include "core/features/options.h"

namespace semblance {

const EmbeddingSpace* embeddingSpaceOf(const DescriptorOptions& descriptor) {
    return descriptor.embedding == EmbeddingKind::Siglip ? &siglipSpace : nullptr;
}

} // namespace semblance
