#include "core/analysers/keypoints.h"

#include "core/analysers/table.h"
#include "core/base/blob.h"
#include "core/base/translate.h"
#include "core/geometry/blobs.h"
#include "core/media/decoder_requests.h"

namespace semblance {
namespace {

Bytes keypointsWithFingerprints(const Image& image) {
    const Keypoints keypoints = findBlobs(image);
    BlobWriter out;
    out.bytes(packKeypoints(keypoints));
    for (const std::uint64_t code : fingerprintsOf(keypoints)) {
        out.number(code);
    }
    return out.take();
}

} // namespace

// Only the search for duplicates asks for these two, which would add a third to a library's size.

const Analyser keypointAnalyser{.kind = {"keypoints", 1},
                                .activity = translatable("Noting the details of each photo"),
                                .analyse = [](const AnalyserInput& input, const Job&) {
                                    return keypointsWithFingerprints(input.image);
                                }};

const Analyser keypointsOnBlackAnalyser{
    .kind = {"keypoints_on_black", 1},
    .activity = translatable("Looking for transparent pictures"),
    .analyse = [](const AnalyserInput& input, const Job& job) {
        return traitsApart(input.file.path, job).transparent
                   ? keypointsWithFingerprints(imageOnBlack(input.file.path, input.image.size, job))
                   : Bytes();
    }};

Keypoints keypointsIn(ByteView result) {
    return unpackKeypoints(BlobReader(result).bytes());
}

Fingerprints fingerprintsIn(ByteView result) {
    BlobReader in(result);
    std::ignore = in.bytes();
    Fingerprints codes;
    while (!in.atEnd()) {
        codes.push_back(in.number<std::uint64_t>());
    }
    return codes;
}

Image imageOnBlack(const std::filesystem::path& file, Size size, const Job& job) {
    constexpr Size ample{512, 512};
    return resized(loadPhotoApart(file, ample, job, Backdrop::Black), size);
}

} // namespace semblance
