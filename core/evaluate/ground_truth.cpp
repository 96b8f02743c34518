#include "core/evaluate/ground_truth.h"

namespace semblance {

void GroundTruth::addBySubFolder(PhotoId photo, const std::string& path) {
    if (const std::size_t slash = path.rfind('/'); slash != std::string::npos) {
        const auto next = static_cast<int>(categories_.size());
        categoryOf_[photo] = categories_.try_emplace(path.substr(0, slash), next).first->second;
    }
}

bool GroundTruth::relevant(PhotoId query, PhotoId other) const {
    const auto first = categoryOf_.find(query);
    const auto second = categoryOf_.find(other);
    return first != categoryOf_.end() && second != categoryOf_.end() &&
           first->second == second->second;
}

} // namespace semblance
