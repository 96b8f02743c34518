#include "core/lab/evaluate/ground_truth.h"

#include "core/base/blob.h"

namespace semblance {

void GroundTruth::addLabel(PhotoId photo, const std::string& label) {
    const auto next = static_cast<int>(labelNumbers_.size());
    const int number = labelNumbers_.try_emplace(label, next).first->second;
    if (std::vector<int>& labels = labelsOf_[photo]; std::ranges::count(labels, number) == 0) {
        labels.push_back(number);
    }
}

void GroundTruth::addBySubFolder(PhotoId photo, const std::string& path) {
    if (const std::size_t slash = path.rfind('/'); slash != std::string::npos) {
        addLabel(photo, path.substr(0, slash));
    }
}

std::vector<Question> GroundTruth::questions(std::span<const PhotoKey> photos) const {
    std::vector<Question> all = questions_;
    if (all.empty()) {
        for (const PhotoKey& photo : photos) {
            all.push_back({.photo = photo.id});
        }
    }
    return all;
}

std::optional<Grade> GroundTruth::gradeOf(const Question& question, PhotoId photo) const {
    if (photo == question.photo) {
        return std::nullopt;
    }
    if (question.judgements.empty()) {
        return static_cast<Grade>(std::min<int>(sharedLabels(question.photo, photo), bestGrade));
    }
    const auto found = question.judgements.find(photo);
    return found != question.judgements.end() ? found->second : Grade{0};
}

int GroundTruth::sharedLabels(PhotoId one, PhotoId other) const {
    const auto first = labelsOf_.find(one);
    const auto second = labelsOf_.find(other);
    int shared = 0;
    if (first != labelsOf_.end() && second != labelsOf_.end()) {
        for (const int label : first->second) {
            shared += static_cast<int>(std::ranges::count(second->second, label));
        }
    }
    return shared;
}

std::map<std::string, std::vector<PhotoId>> GroundTruth::photosByLabel() const {
    std::map<std::string, std::vector<PhotoId>> byLabel;
    std::vector<std::vector<PhotoId>*> byNumber(labelNumbers_.size());
    for (const auto& [label, number] : labelNumbers_) {
        byNumber[number] = &byLabel[label];
    }
    for (const auto& [photo, labels] : labelsOf_) {
        for (const int label : labels) {
            byNumber[label]->push_back(photo);
        }
    }
    return byLabel;
}

std::uint64_t GroundTruth::fingerprint() const {
    BlobWriter out;
    for (const auto& [photo, labels] : std::map(labelsOf_.begin(), labelsOf_.end())) {
        for (const int label : labels) {
            out.number(photo);
            out.number(label);
        }
    }
    for (const Question& question : questions_) {
        out.number(question.photo);
        const auto [x, y, width, height] = question.region.value_or(Region{});
        out.matrix(Eigen::RowVector4f(x, y, width, height));
        for (const auto& [photo, grade] : question.judgements) {
            out.number(photo);
            out.number(grade.value_or(bestGrade + 1));
        }
    }
    return hashOf(out.take());
}

GroundTruth subFolderTruth(const Catalogue& catalogue) {
    GroundTruth truth;
    for (const Photo& photo : catalogue.photos) {
        truth.addBySubFolder(photo.key.id, photo.file.path);
    }
    return truth;
}

} // namespace semblance
