#include "core/media/video/embedded_video.h"

#include "core/media/iso_boxes.h"

#include <algorithm>

namespace semblance {
namespace {

/// Where a video may be. An ordinary photo has no such part, and so need not be read through.
std::string_view roomForVideo(std::string_view photo) {
    if (photo.starts_with("\xFF\xD8")) {
        return photo.ends_with("\xFF\xD9") ? "" : photo;
    }
    ByteCursor in(photo);
    const std::vector<IsoBox> boxes = takeBoxes(in);
    const auto pixels = std::ranges::find(boxes, "mdat", &IsoBox::type);
    if (pixels == boxes.end() || boxes.front().type != "ftyp") {
        return {};
    }
    return {pixels->content.end(), photo.end()};
}

std::string_view firstVideoIn(std::string_view room) {
    // A file may be made of nothing but false starts, each with many boxes after it.
    constexpr int mostStarts = 16;
    constexpr std::size_t beforeType = 4;
    std::size_t type = room.find("ftyp", beforeType);
    for (int start = 0; start < mostStarts && type != std::string_view::npos; ++start) {
        const std::string_view rest = room.substr(type - beforeType);
        ByteCursor in(rest);
        const std::vector<IsoBox> boxes = takeBoxes(in);
        if (std::ranges::count(boxes, "moov", &IsoBox::type) > 0 &&
            std::ranges::count(boxes, "mdat", &IsoBox::type) > 0) {
            return rest.substr(0, rest.size() - in.rest().size());
        }
        type = room.find("ftyp", type + 1);
    }
    return {};
}

} // namespace

ByteView embeddedVideoIn(ByteView photo) {
    try {
        return asBytes(firstVideoIn(roomForVideo(asText(photo))));
    } catch (const Error&) {
        return {};
    }
}

} // namespace semblance
