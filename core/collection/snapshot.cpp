#include "core/collection/snapshot.h"

#include "core/analysers/subject.h"

namespace semblance {
namespace {

SeenPicture withSignature(Image image, WordMap words, const Snapshot& snapshot) {
    Signature signature = std::move(snapshot.signaturesOf({&words, 1}).front());
    return {std::move(image), std::move(words), std::move(signature)};
}

} // namespace

std::vector<Signature> Snapshot::signaturesOf(std::span<const WordMap> maps) const {
    std::vector<Signature> signatures =
        semblance::signaturesOf(countWords(maps, topics().words().wordCount()), topics());
    if (model.profiles) {
        const Matrix profiles = model.profiles->profilesOf(maps);
        for (Index row = 0; row < profiles.rows(); ++row) {
            signatures[row].profile = profiles.row(row);
        }
    }
    return signatures;
}

SeenPicture Snapshot::see(Image workingImage) const {
    WordMap words = vocabulary().wordsOf(subjectOf(workingImage, vocabulary().descriptorOptions()));
    return withSignature(std::move(workingImage), std::move(words), *this);
}

SeenPicture Snapshot::see(const Picture& picture) const {
    if (const auto* outside = std::get_if<std::shared_ptr<const Image>>(&picture)) {
        return see(**outside);
    }
    const PhotoId photo = std::get<PhotoId>(picture);
    Image image = photos->workingImage(photo);
    std::optional<WordMap> stored = photos->findWordMap(photo);
    WordMap words = stored ? std::move(*stored) : vocabulary().wordsOf(photos->subject(photo));
    return withSignature(std::move(image), std::move(words), *this);
}

} // namespace semblance
