#include "core/media/iso_boxes.h"

namespace semblance {

std::vector<IsoBox> takeBoxes(ByteCursor& in) {
    std::vector<IsoBox> boxes;
    for (ByteCursor next = in; next.rest().size() >= 8; in = next) {
        std::uint64_t size = next.bigEndian(4);
        const std::string_view type = next.take(4);
        if (size == 0) {
            size = next.rest().size();
        } else {
            size = size == 1 ? next.bigEndian(8) - 16 : size - 8;
        }
        if (size > next.rest().size()) {
            break;
        }
        boxes.push_back({type, next.take(size)});
    }
    return boxes;
}

} // namespace semblance
