#include "core/collection/snapshot.h"

namespace semblance {
namespace {

SeenPicture withSignature(Image image, WordMap words, const TopicModel& topics) {
    const Counts counts = countWords({&words, 1}, topics.words().wordCount());
    return {std::move(image), std::move(words), std::move(signaturesOf(counts, topics).front())};
}

} // namespace

SeenPicture Snapshot::see(Image workingImage) const {
    WordMap words = vocabulary().wordsOf(workingImage);
    return withSignature(std::move(workingImage), std::move(words), topics());
}

SeenPicture Snapshot::see(const Picture& picture) const {
    if (const auto* outside = std::get_if<std::shared_ptr<const Image>>(&picture)) {
        return see(**outside);
    }
    const PhotoId photo = std::get<PhotoId>(picture);
    return withSignature(photos->workingImage(photo), photos->wordMap(photo), topics());
}

} // namespace semblance
