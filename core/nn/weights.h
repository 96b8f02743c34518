#pragma once

#include "core/base/bytes.h"
#include "core/base/job.h"

#include <filesystem>
#include <optional>
#include <string_view>

namespace semblance {

/// A file of weights on the model hub, which is only ever used if it is exactly this one.
struct PublishedWeights {
    std::string_view repository;
    std::size_t size = 0;
    std::string_view sha256;

    /// Where it is kept, under the user's data folder.
    [[nodiscard]] std::filesystem::path file() const;
    /// Throws Error, which says how to get the file, if it is absent or damaged.
    [[nodiscard]] Bytes read() const;

    /// Unless a sound copy is kept already, gets one from `folder`, or else from the hub. Throws
    /// Error, and then leaves no file.
    void obtain(const std::optional<std::filesystem::path>& folder, Job& job) const;
    [[nodiscard]] bool isKept() const;
};

inline constexpr PublishedWeights dinov2Weights{
    "facebook/dinov2-small", 88'249'960,
    "ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1"};

} // namespace semblance
