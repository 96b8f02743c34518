#include "core/writing/writing_reader.h"

namespace semblance {

void loadWritingNetworks(const Job& /*job*/) {}

Size writingSearchBounds() {
    return {800, 800};
}

Writing readWriting(const Image& /*image*/, const std::function<Image(Size)>& /*larger*/,
                    const Job& /*job*/) {
    return {};
}

} // namespace semblance
