#include "core/analysers/subject.h"

#include "core/analysers/embedding_space.h"
#include "core/analysers/table.h"
#include "core/base/recent_results.h"
#include "core/features/embedding.h"
#include "core/features/options.h"

namespace semblance {
namespace {

Bytes resultOf(const Analyser& analyser, const Image& image, const StoredResult& stored) {
    static RecentResults<std::pair<const Analyser*, std::uint64_t>, Bytes> recent;
    if (std::optional<Bytes> kept = stored ? stored(analyser.kind) : std::nullopt) {
        return std::move(*kept);
    }
    return recent.recall({&analyser, hashOf(image.pixels) + image.size.width},
                         [&] { return analyser.analyse({image}, Job()); });
}

} // namespace

Subject subjectOf(Image workingImage, const DescriptorOptions& descriptor,
                  const StoredResult& stored) {
    Subject subject{std::move(workingImage)};
    if (descriptor.usesNetwork()) {
        subject.tokens = resultOf(dinov2Analyser, subject.image, stored);
    }
    if (const EmbeddingSpace* space = embeddingSpaceOf(descriptor)) {
        subject.embedding = embeddingOf(subject.image, *space, stored);
    }
    return subject;
}

Vector embeddingOf(const Image& workingImage, const EmbeddingSpace& space,
                   const StoredResult& stored) {
    return Embedding::fromBlob(resultOf(*space.analyser, workingImage, stored), space.width)
        .vector();
}

} // namespace semblance
