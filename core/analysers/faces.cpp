#include "core/analysers/table.h"
#include "core/base/translate.h"
#include "core/faces/face_finder.h"
#include "core/media/decoder_requests.h"

namespace semblance {

const Analyser faceAnalyser{
    // Another network needs another version, which is what keeps their vectors apart.
    .kind = {"faces", 1},
    .activity = translatable("Finding faces"),
    .switchName = "faces",
    .bounds = faceSearchBounds(),
    .network = facesNetwork,
    .load = loadFaceNetworks,
    .analyse = [](const AnalyserInput& input, const Job& job) {
        return blobOfFaces(findFaces(
            input.image, [&](Size bounds) { return loadPhotoApart(input.file, bounds, job); },
            job));
    }};

} // namespace semblance
