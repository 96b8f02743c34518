#pragma once

#include "core/collection/catalogue.h"
#include "core/lab/evaluate/metrics.h"

#include <map>
#include <string>
#include <unordered_map>

namespace semblance {

/// A query whose answers are known.
struct Question {
    PhotoId photo = 0;
    /// The whole photo if absent.
    std::optional<Region> region;
    /// Empty where the photo's own name serves.
    std::string name;
    /// If there are none, labels decide. A photo without a grade is junk, which neither helps nor
    /// harms a ranking; one that is not listed has grade 0.
    std::map<PhotoId, std::optional<Grade>> judgements;
};

/// What is relevant to what: by the labels that photos share, or by judgements for set questions.
class GroundTruth {
public:
    /// Two photos have a grade for each label that they share, up to bestGrade.
    void addLabel(PhotoId photo, const std::string& label);
    /// Labels a photo with the sub-folder that holds it. One that lies directly in the photo folder
    /// gets no label: it is ranked, but is no query and relevant to none.
    void addBySubFolder(PhotoId photo, const std::string& path);
    void addQuestion(Question question) { questions_.push_back(std::move(question)); }

    /// The set questions, or if there are none, one for each of `photos`.
    [[nodiscard]] std::vector<Question> questions(std::span<const PhotoKey> photos) const;
    /// Absent for junk and for the question's own photo, which are left out of its ranking.
    [[nodiscard]] std::optional<Grade> gradeOf(const Question& question, PhotoId photo) const;
    /// Whether the two share a label.
    [[nodiscard]] bool relevant(PhotoId query, PhotoId other) const {
        return sharedLabels(query, other) > 0;
    }
    [[nodiscard]] std::map<std::string, std::vector<PhotoId>> photosByLabel() const;

    /// Differs between truths that would score a ranking differently.
    [[nodiscard]] std::uint64_t fingerprint() const;

private:
    [[nodiscard]] int sharedLabels(PhotoId one, PhotoId other) const;

    std::unordered_map<std::string, int> labelNumbers_;
    std::unordered_map<PhotoId, std::vector<int>> labelsOf_;
    std::vector<Question> questions_;
};

/// With sub-folders as categories.
[[nodiscard]] GroundTruth subFolderTruth(const Catalogue& catalogue);

} // namespace semblance
