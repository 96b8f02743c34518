#pragma once

#include "core/base/bytes.h"
#include "core/media/capture_time.h"
#include "core/media/face_note.h"
#include "core/places/place.h"

#include <cmath>

namespace semblance {

// Longer texts are cut, and further keywords and people are left out.
inline constexpr int longestTagText = 200;
inline constexpr int longestCaption = 2000;
inline constexpr std::size_t mostKeywords = 500;

/// A level above a keyword in its hierarchy, as Birds is above Heron.
struct KeywordParent {
    std::string keyword;
    std::string parent;

    friend bool operator==(const KeywordParent&, const KeywordParent&) = default;
};

/// Whether it is on the globe, and is not the 0, 0 that stands for none.
[[nodiscard]] inline bool isKnown(Position at) {
    return isOnEarth(at) && at != Position();
}

/// Zero is unknown.
struct Exposure {
    float seconds = 0;
    float aperture = 0;
    float focalMillimetres = 0;
    float iso = 0;

    friend bool operator==(const Exposure&, const Exposure&) = default;
};

/// What a file and its sidecars say of a photo. Texts are UTF-8, and empty where they are unknown.
struct Metadata {
    std::optional<CaptureTime> taken;
    std::string camera;
    std::string lens;
    Exposure exposure;
    std::optional<Position> position;
    /// As it is written, or else that of the position.
    Place place;
    /// Stars from 0 to 5, or -1 for a photo that was rejected.
    std::optional<int> rating;
    std::vector<std::string> keywords;
    std::string caption;
    std::string title;
    std::vector<KeywordParent> keywordParents;
    std::vector<std::string> people;
    /// Those of the people whose place in the photo is written too.
    std::vector<NamedFace> faces;
    /// A colour label, such as "Red".
    std::string label;
    /// Another program's pick or heart.
    bool favourite = false;
    /// The one that Google Takeout has put it in.
    std::string album;
    /// It is a JPEG whose EXIF says so.
    bool adobeRgb = false;
    /// A short video is embedded in the photo's own file.
    bool hasMotion = false;
    /// Apple's content identifier, which the photo and the video of one Live Photo share.
    std::string livePhotoId;

    [[nodiscard]] Bytes toBlob() const;
    /// Throws DamagedLibrary.
    [[nodiscard]] static Metadata fromBlob(ByteView blob);

    friend bool operator==(const Metadata&, const Metadata&) = default;
};

} // namespace semblance
