#pragma once

#include "core/media/decode.h"

#include <filesystem>

namespace semblance {

/// Both sides of a working image are multiples of this.
inline constexpr int workingSideUnit = 16;
inline constexpr int workingArea = 256 * 256;

/// The small JPEG that stands for a photo everywhere: descriptors come from it, for a query as
/// well, and it is the thumbnail.
struct WorkingImage {
    Bytes jpeg;
    PhotoFacts facts;
};

/// About workingArea pixels, as near to the photo's shape as whole blocks allow.
[[nodiscard]] Size workingSize(Size photo);

/// Throws Error with the cause alone.
[[nodiscard]] WorkingImage makeWorkingImage(ByteView file);
[[nodiscard]] WorkingImage makeWorkingImage(const Image& image);
/// For a photo that was decoded at its workingSize().
[[nodiscard]] WorkingImage makeWorkingImage(const DecodedPhoto& photo);
/// Throws Error that names the file.
[[nodiscard]] WorkingImage loadWorkingImage(const std::filesystem::path& file);

} // namespace semblance
