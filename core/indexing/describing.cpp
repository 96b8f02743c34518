#include "core/indexing/describing.h"

#include "core/base/parallel.h"
#include "core/media/jpeg.h"

#include <unordered_set>

namespace semblance {
namespace {

Subject subjectOf(Library& library, PictureHash picture, bool withTokens) {
    PictureStore store = library.pictures();
    Subject subject{decodeJpeg(store.jpeg(picture)), withTokens ? store.tokens(picture) : Bytes()};
    if (withTokens && subject.tokens.empty()) {
        subject.tokens = packedTokensOf(subject.image);
        store.addTokens(picture, subject.tokens);
    }
    return subject;
}

} // namespace

void recognisePhotos(Library& library, std::span<const PhotoKey> photos, Job& job) {
    std::vector<PictureHash> lacking;
    std::unordered_set<PictureHash> listed;
    for (const PhotoKey& photo : photos) {
        job.checkpoint();
        if (!library.pictures().hasTokens(photo.picture) && listed.insert(photo.picture).second) {
            lacking.push_back(photo.picture);
        }
    }
    if (!lacking.empty()) {
        job.begin("Recognising objects", std::ssize(lacking));
    }
    parallelEach(std::ssize(lacking), [&](Index i) {
        subjectOf(library, lacking[i], true);
        job.advance();
    });
}

DescribedSample describePhotos(Library& library, std::span<const PhotoKey> photos,
                               const Settings& settings, Job& job) {
    const bool withTokens = settings.descriptor.usesNetwork();
    if (withTokens) {
        recognisePhotos(library, photos, job);
    }
    return describeSample(
        photos, [&](PhotoKey photo) { return subjectOf(library, photo.picture, withTokens); },
        settings.descriptor, job);
}

FittedVocabulary fitVocabulary(const DescribedSample& sample, const Settings& settings, Job& job) {
    const auto vocabulary = std::make_shared<Vocabulary>(
        Vocabulary::fit(sample, settings.vocabulary, settings.seed, job));
    std::vector<WordMap> maps(sample.photos.size());
    job.begin("Finding each photo's words", std::ssize(maps));
    parallelFor(std::ssize(maps), [&](Index i) {
        maps[i] = vocabulary->wordsOf(sample.descriptions[i]);
        job.advance();
    });
    FittedVocabulary fitted{.vocabulary = {.words = vocabulary}};
    for (std::size_t i = 0; i < maps.size(); ++i) {
        fitted.maps.emplace(sample.photos[i].id, std::move(maps[i]));
    }
    return fitted;
}

std::vector<WordMap> wordMapsOf(std::span<const PhotoKey> photos, Library& library,
                                const StoredVocabulary& vocabulary, const KnownWordMaps& known,
                                Job& job) {
    std::vector<WordMap> maps(photos.size());
    parallelEach(std::ssize(photos), [&](Index i) {
        if (const auto found = known.find(photos[i].id); found != known.end()) {
            maps[i] = found->second;
        } else if (auto stored = library.encodings().wordMap(vocabulary, photos[i].picture)) {
            maps[i] = std::move(*stored);
        } else {
            const auto [image, tokens] = subjectOf(
                library, photos[i].picture, vocabulary.words->descriptorOptions().usesNetwork());
            maps[i] = vocabulary.words->wordsOf(image, tokens);
        }
        job.advance();
    });
    return maps;
}

} // namespace semblance
