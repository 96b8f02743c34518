#pragma once

#include "core/lab/study/resume_folder.h"
#include "core/lab/tuning/tuning_sample.h"

namespace semblance {

/// The values of the settings that bear on the stages up to `last` of the chosen model.
[[nodiscard]] std::string recipeOf(const Settings& settings, Stage last);

/// A whole collection as visual words, made once for all the models that can share them.
class SharedWords {
public:
    SharedWords(const Collection& collection, ResumeFolder kept);

    /// Valid until the next call.
    [[nodiscard]] const TuningSample& under(const Settings& settings, Job& job);
    /// Differs between collections, and between two states of one.
    [[nodiscard]] const std::string& photosRecipe() const { return photosRecipe_; }

private:
    [[nodiscard]] FittedVocabulary fit(const Settings& settings, Job& job);

    std::shared_ptr<Library> library_;
    std::shared_ptr<const Snapshot> own_;
    std::vector<PhotoKey> keys_;
    std::string photosRecipe_;
    ResumeFolder kept_;
    std::optional<DescribedSample> described_;
    std::string recipe_;
    TuningSample words_;
};

} // namespace semblance
