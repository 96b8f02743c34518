#include "core/media/own_drawings.h"

#include <fstream>

namespace semblance {
namespace {

/// A whole text chunk, with its length and its checksum. libvips 8.14 writes none.
constexpr std::string_view ownDrawingMark("\0\0\0\x12tEXtSoftware\0Semblance\xB5\xB5\x82\xAD", 30);
/// The signature and the header chunk come before it.
constexpr std::size_t placeOfMark = 33;

} // namespace

Bytes markedAsOwnDrawing(ByteView png) {
    Bytes marked(png.begin(), png.end());
    marked.insert(marked.begin() + placeOfMark, ownDrawingMark.begin(), ownDrawingMark.end());
    return marked;
}

bool holdsOwnDrawing(const std::filesystem::path& file) {
    std::string start(placeOfMark + ownDrawingMark.size(), ' ');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    return start.ends_with(ownDrawingMark);
}

} // namespace semblance
