#pragma once

#include "core/base/photo_id.h"
#include "core/media/image.h"

#include <array>
#include <optional>
#include <string>

namespace semblance {

/// From 1 to below 2^53, so that JSON keeps it exact. Zero is nobody.
using PersonId = std::int64_t;

/// The same for every spelling of a name that differs only in letter case.
[[nodiscard]] PersonId personCalled(const std::string& name);
/// One that is as good as random.
[[nodiscard]] PersonId personFromHash(std::uint64_t hash);

/// A face with a name, as other programs write it into a file.
struct NamedFace {
    std::string name;
    /// In fractions of the upright photo.
    Region box;

    friend bool operator==(const NamedFace&, const NamedFace&) = default;
};

/// The start of a face's vector. It is enough to find that face again after its photo was cropped,
/// turned or mirrored.
struct FaceFingerprint {
    /// The version of the analyser that made it. It says nothing under another.
    int model = 0;
    std::array<std::int8_t, 32> values{};

    friend bool operator==(const FaceFingerprint&, const FaceFingerprint&) = default;
};

/// What a person has said of one face in a photo.
struct FaceNote {
    /// In fractions of the picture that the photo then showed, without a person's turn.
    Region box;
    PictureHash picture = 0;
    /// Absent for a face that was not found, but marked.
    std::optional<FaceFingerprint> fingerprint;
    /// The group that it was in, or zero. That keeps its person when the photo is deleted.
    std::int64_t group = 0;
    /// Whose it is. With a name, that is personCalled() it.
    PersonId person = 0;
    std::string name;
    bool isHidden = false;
    /// Whose it is not.
    std::vector<PersonId> isNot;
    bool isNoFace = false;

    friend bool operator==(const FaceNote&, const FaceNote&) = default;
};

/// The area that two boxes share, over the area that either covers.
[[nodiscard]] float overlapOf(Region a, Region b);
/// Whether two programs, or a program and a person, mean the same face by these boxes.
[[nodiscard]] bool frameOneFace(Region a, Region b);
/// Where a box lies after its picture was turned clockwise. The turns may be negative.
[[nodiscard]] Region turnedRegion(Region box, int quarterTurns);
/// Absent if next to nothing of the box lies in its picture.
[[nodiscard]] std::optional<Region> partInPicture(Region box);

} // namespace semblance
