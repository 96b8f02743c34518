#pragma once

#include "core/base/job.h"
#include "core/faces/face.h"

#include <functional>

namespace semblance {

struct Network;

/// The weights of the detector and of the network that tells faces apart.
[[nodiscard]] const Network& facesNetwork();

/// Loads both. Throws Error if their weights are absent or damaged.
void loadFaceNetworks(const Job& job);

/// Gives the same picture within larger bounds. It may throw Error.
using LargerPicture = std::function<Image(Size bounds)>;

/// The bounds that findFaces() wants its picture in.
[[nodiscard]] Size faceSearchBounds();

/// The faces in a picture, the largest first. `larger` may be empty; it is asked only for a
/// panorama, or if a face is too small in `picture` to be told from others. Safe to call from
/// several threads.
[[nodiscard]] std::vector<Face> findFaces(const Image& picture, const LargerPicture& larger,
                                          const Job& job);

/// About how long that takes for each photo of a family, on this computer's cores together. It
/// needs no weights, and takes a fraction of a second.
[[nodiscard]] double measureFaceSecondsPerPhoto();

} // namespace semblance
