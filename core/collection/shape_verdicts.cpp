#include "core/collection/shape_verdicts.h"

#include "core/base/batches.h"
#include "core/base/parallel.h"
#include "core/base/translate.h"
#include "core/collection/stored_photos.h"
#include "core/geometry/near_duplicate.h"

namespace semblance {
namespace {

constexpr ResultKind shapeRule{"same_shapes", 1};

/// Throws PhotoGone.
bool haveSameShapes(Library& library, HashPair pictures) {
    const LocalFeatures first = withBlobs(workingImageOf(library, pictures.first));
    const LocalFeatures second = withBlobs(workingImageOf(library, pictures.second));
    return alignByFrames(*first.keypoints, *second.keypoints) || matchNearDuplicate(first, second);
}

} // namespace

std::optional<bool> storedShapeVerdict(Library& library, HashPair pictures) {
    if (pictures.first == pictures.second) {
        return true;
    }
    const std::optional<Bytes> blob = library.verdicts().find(shapeRule, pictures.first, pictures);
    return blob ? std::optional(*blob == Bytes{1}) : std::nullopt;
}

bool judgeShapes(Library& library, std::span<const HashPair> pairs, Job& job) {
    constexpr std::ptrdiff_t pairsPerCommit = 256;
    bool any = false;
    job.begin(translate("Finding files that belong together"), std::ssize(pairs));
    inBatches(pairs, pairsPerCommit, [&](std::span<const HashPair> batch) {
        std::vector<VerdictStore::Verdict> verdicts(batch.size());
        parallelEach(std::ssize(batch), [&](Index i) {
            job.advance();
            try {
                const std::uint8_t same = haveSameShapes(library, batch[i]) ? 1 : 0;
                verdicts[i] = {batch[i].first, batch[i], {same}};
            } catch (const PhotoGone&) {
                return; // They are judged once its drive is back.
            }
        });
        std::erase_if(verdicts, [](const auto& verdict) { return verdict.blob.empty(); });
        library.verdicts().add(shapeRule, verdicts);
        any = any || !verdicts.empty();
    });
    return any;
}

} // namespace semblance
