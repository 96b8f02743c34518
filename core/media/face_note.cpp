#include "core/media/face_note.h"

#include "core/base/letter_case.h"

#include <algorithm>
#include <utility>

namespace semblance {
namespace {

float areaOf(Region box) {
    return box.width * box.height;
}

float sharedAreaOf(Region a, Region b) {
    return std::max(0.0F, std::min(a.x + a.width, b.x + b.width) - std::max(a.x, b.x)) *
           std::max(0.0F, std::min(a.y + a.height, b.y + b.height) - std::max(a.y, b.y));
}

} // namespace

PersonId personFromHash(std::uint64_t hash) {
    constexpr std::uint64_t exactInJson = 1ULL << 53;
    return static_cast<PersonId>(1 + hash % (exactInJson - 1));
}

PersonId personCalled(const std::string& name) {
    return personFromHash(hashOf(asBytes(folded(name))));
}

float overlapOf(Region a, Region b) {
    const float shared = sharedAreaOf(a, b);
    return shared > 0 ? shared / (areaOf(a) + areaOf(b) - shared) : 0;
}

bool frameOneFace(Region a, Region b) {
    // Picasa and people frame the whole head, which has up to five times the detector's area.
    constexpr float leastOverlap = 0.15F;
    constexpr float leastShareOfSmaller = 0.6F;
    return overlapOf(a, b) > leastOverlap &&
           sharedAreaOf(a, b) > leastShareOfSmaller * std::min(areaOf(a), areaOf(b));
}

Region turnedRegion(Region box, int quarterTurns) {
    for (int turn = 0; turn < (quarterTurns & 3); ++turn) {
        box = {1 - box.y - box.height, box.x, box.height, box.width};
    }
    return box;
}

std::optional<Region> partInPicture(Region box) {
    constexpr float leastSide = 1e-3F;
    const auto cut = [](float& start, float& length) {
        if (start < 0) {
            length += std::exchange(start, 0);
        }
        length = start + length > 1 ? 1 - start : length;
        return start >= 0 && length >= leastSide;
    };
    return cut(box.x, box.width) && cut(box.y, box.height) ? std::optional(box) : std::nullopt;
}

} // namespace semblance
