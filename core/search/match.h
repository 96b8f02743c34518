#pragma once

#include "core/base/photo_id.h"
#include "core/geometry/mark.h"

#include <map>
#include <optional>

namespace semblance {

/// Why a text found a photo: by one of its names, by its metadata, by what is written in it, or by
/// what it shows. Details are its title, caption, camera and lens, or a place or a date. A picture
/// finds only the last three, and Person are the photos of the one whose face it is.
enum class Group : std::uint8_t {
    None,
    FileName,
    FolderName,
    TopicName,
    Keyword,
    Details,
    Writing,
    Person,
    Likely,
    Unlikely
};
inline constexpr std::size_t groupCount = 10;
using GroupSizes = std::map<Group, std::ptrdiff_t>;

struct Match {
    PhotoId photo = 0;
    /// From 0 to 1; higher is better.
    float score = 0;
    Mark mark = Mark::None;
    Group group = Group::None;
    /// For a video that was ranked: which of its VideoFacts::keyframes matched best.
    std::optional<std::uint8_t> keyframe;

    friend bool operator==(const Match&, const Match&) = default;
};

} // namespace semblance
