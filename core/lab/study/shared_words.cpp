#include "core/lab/study/shared_words.h"

#include "core/base/translate.h"
#include "core/collection/collection.h"

#include <fmt/format.h>

namespace semblance {
namespace {

using ByteRow = Eigen::RowVectorX<std::uint8_t>;

void writeBlob(BlobWriter& out, const Bytes& blob) {
    out.matrix(Eigen::Map<const ByteRow>(blob.data(), std::ssize(blob)));
}

Bytes readBlob(BlobReader& in) {
    const auto blob = in.matrix<ByteRow>();
    return {blob.begin(), blob.end()};
}

} // namespace

std::string recipeOf(const Settings& settings, Stage last) {
    std::string recipe;
    for (const Setting& setting : settingsTable()) {
        if (setting.outdates <= last && setting.affects(settings)) {
            recipe += fmt::format("{}={} ", setting.name, setting.text(settings));
        }
    }
    return recipe;
}

SharedWords::SharedWords(const Collection& collection, ResumeFolder kept)
    : library_(collection.library()),
      own_(collection.snapshot()),
      keys_(own_->vectors.keys()),
      kept_(std::move(kept)) {
    std::ranges::sort(keys_);
    BlobWriter out;
    for (const auto& [picture, id] : keys_) {
        out.number(picture);
        out.number(id);
    }
    photosRecipe_ = fmt::format("photos={} ", hashOf(out.take()));
}

FittedVocabulary SharedWords::fit(const Settings& settings, Job& job) {
    if (!described_ || described_->space.options != settings.descriptor) {
        described_.reset();
        described_ = describePhotos(*library_, keys_, settings, job);
    }
    FittedVocabulary fitted = fitVocabulary(*described_, settings, job);
    job.begin(translate("Counting words"), std::ssize(keys_));
    std::vector<WordMap> maps = wordMapsOf(keys_, *library_, fitted.vocabulary, fitted.maps, job);
    for (std::size_t i = 0; i < keys_.size(); ++i) {
        fitted.maps.try_emplace(keys_[i].id, std::move(maps[i]));
    }
    return fitted;
}

const TuningSample& SharedWords::under(const Settings& settings, Job& job) {
    const auto write = [this](BlobWriter& out, const FittedVocabulary& fitted) {
        writeBlob(out, fitted.vocabulary.words->toBlob());
        for (const PhotoKey& photo : keys_) {
            writeBlob(out, fitted.maps.at(photo.id).toBlob());
        }
    };
    const auto read = [this](BlobReader& in) {
        const auto words = std::make_shared<Vocabulary>(Vocabulary::fromBlob(readBlob(in)));
        FittedVocabulary fitted{.vocabulary = {.words = words}};
        for (const PhotoKey& photo : keys_) {
            fitted.maps.emplace(photo.id, WordMap::fromBlob(readBlob(in), words->wordCount()));
        }
        return fitted;
    };
    if (const std::string recipe = recipeOf(settings, Stage::Vocabulary); recipe != recipe_) {
        FittedVocabulary fitted = recipe == recipeOf(*own_->settings, Stage::Vocabulary)
                                      ? FittedVocabulary{own_->model.vocabulary}
                                      : kept_.fetch(
                                            "word maps " + photosRecipe_ + recipe,
                                            [&] { return fit(settings, job); }, write, read);
        words_ = TuningSample::of(library_, keys_, std::move(fitted), job);
        recipe_ = recipe;
    }
    return words_;
}

} // namespace semblance
