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

SeenPicture Snapshot::see(PhotoId photo) const {
    return withSignature(photos->workingImage(photo), photos->wordMap(photo), topics());
}

} // namespace semblance
