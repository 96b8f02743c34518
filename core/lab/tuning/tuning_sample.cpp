#include "core/lab/tuning/tuning_sample.h"

#include "core/base/translate.h"
#include "core/collection/stored_photos.h"

namespace semblance {
namespace {

/// The library's photos, with the word maps of some in memory.
class RememberedPhotos final : public PhotoSource {
public:
    RememberedPhotos(StoredPhotos stored, KnownWordMaps maps)
        : stored_(std::move(stored)), maps_(std::move(maps)) {}

    [[nodiscard]] Image workingImage(PhotoId photo) const override {
        return stored_.workingImage(photo);
    }

    [[nodiscard]] Subject subject(PhotoId photo) const override { return stored_.subject(photo); }

    [[nodiscard]] std::optional<WordMap> findWordMap(PhotoId photo) const override {
        const auto found = maps_.find(photo);
        return found != maps_.end() ? found->second : stored_.findWordMap(photo);
    }

private:
    StoredPhotos stored_;
    KnownWordMaps maps_;
};

} // namespace

std::vector<PhotoKey> tuningKeys(const Catalogue& catalogue) {
    return catalogue.keys(tuningSampleSize);
}

TuningSample TuningSample::of(const std::shared_ptr<Library>& library, std::vector<PhotoKey> keys,
                              FittedVocabulary fitted, Job& job) {
    StoredPhotos stored(library, fitted.vocabulary);
    job.begin(translate("Counting words"), std::ssize(keys));
    TuningSample sample{.vocabulary = fitted.vocabulary,
                        .maps = wordMapsOf(keys, *library, fitted.vocabulary, fitted.maps, job)};
    sample.counts = countWords(sample.maps, sample.vocabulary.words->wordCount());
    for (std::size_t i = 0; i < keys.size(); ++i) {
        fitted.maps.try_emplace(keys[i].id, sample.maps[i]);
    }
    sample.keys = std::move(keys);
    sample.photos = std::make_shared<RememberedPhotos>(std::move(stored), std::move(fitted.maps));
    return sample;
}

Index TuningSample::trainingRows() const {
    return counts.rows() - counts.rows() / 16;
}

Counts TuningSample::heldOut() const {
    return counts.bottomRows(std::max<Index>(1, counts.rows() - trainingRows()));
}

Snapshot TuningSample::snapshotUnder(StoredModel model, Settings settings, Index count) const {
    count = std::min(count, counts.rows());
    PhotoVectors vectors(*model.topics);
    vectors.append(std::span(keys).first(count),
                   packedSignaturesOf(counts.topRows(count), *model.topics));
    return {std::move(model), std::make_shared<Settings>(std::move(settings)), std::move(vectors),
            photos};
}

} // namespace semblance
