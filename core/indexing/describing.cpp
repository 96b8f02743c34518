#include "core/indexing/describing.h"

#include "core/analysers/embedding_space.h"
#include "core/analysers/table.h"
#include "core/base/batches.h"
#include "core/base/parallel.h"
#include "core/base/translate.h"
#include "core/collection/stored_photos.h"
#include "core/indexing/analysis.h"

namespace semblance {

DescribedSample describePhotos(Library& library, std::span<const PhotoKey> photos,
                               const Settings& settings, Job& job) {
    for (const Analyser* input : inputsOf(settings.descriptor)) {
        analyse(library, {input}, photos, job);
    }
    return describeSample(
        photos,
        [&](PhotoKey photo) { return subjectOf(library, photo.picture, settings.descriptor); },
        settings.descriptor, job);
}

FittedVocabulary fitVocabulary(const DescribedSample& sample, const Settings& settings, Job& job) {
    const EmbeddingSpace* space = embeddingSpaceOf(settings.descriptor);
    const auto vocabulary = std::make_shared<Vocabulary>(
        Vocabulary::fit(sample, settings.vocabulary, settings.seed, job,
                        space != nullptr ? space->nameVectors() : ByteView()));
    vocabulary->setInputs(inputVersionsOf(settings.descriptor));
    if (sample.thinned) {
        return {.vocabulary = {.words = vocabulary}};
    }
    std::vector<WordMap> maps(sample.photos.size());
    job.begin(translate("Describing each photo"), std::ssize(maps));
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
            maps[i] = vocabulary.words->wordsOf(
                subjectOf(library, photos[i].picture, vocabulary.words->descriptorOptions()));
        }
        job.advance();
    });
    return maps;
}

CountStream streamWords(std::span<const PhotoKey> photos, Library& library,
                        FittedVocabulary& fitted, Job& job) {
    constexpr Index photosAtOnce = 256;
    StoredVocabulary& vocabulary = fitted.vocabulary;
    const Index wordCount = vocabulary.words->wordCount();
    const auto parts = partsOf(std::ssize(photos), wordCount);
    if (vocabulary.id == 0) {
        vocabulary.hash = hashOf(vocabulary.words->toBlob());
    }

    job.begin(translate("Summing up each photo"), std::ssize(photos));
    inBatches(photos, photosAtOnce, [&](std::span<const PhotoKey> batch) {
        std::vector<WordMap> maps = wordMapsOf(batch, library, vocabulary, fitted.maps, job);
        if (parts.size() > 1) {
            library.encodings().addWordMaps(vocabulary, batch, maps);
            return;
        }
        for (std::size_t i = 0; i < batch.size(); ++i) {
            fitted.maps.try_emplace(batch[i].id, std::move(maps[i]));
        }
    });
    return {std::ssize(photos), static_cast<int>(parts.size()),
            [=, &library, &fitted, &job](int part) {
                const auto [first, end] = parts[part];
                Counts counts(end - first, wordCount);
                parallelPieces(end - first, photosAtOnce, [&](Index row, Index size) {
                    job.checkpoint();
                    Job unseen;
                    counts.middleRows(row, size) =
                        countWords(wordMapsOf(photos.subspan(first + row, size), library,
                                              fitted.vocabulary, fitted.maps, unseen),
                                   wordCount);
                });
                return counts;
            }};
}

} // namespace semblance
