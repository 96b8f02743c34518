#include "ui/pages/photos/inspector/inspection.h"

#include "core/query/examples.h"
#include "ui/models/conversions.h"

namespace semblance::ui {

InspectedPicture InspectedPicture::of(const Snapshot& snapshot, const Example& example,
                                      int quarterTurns) {
    SeenPicture seen = seeExample(snapshot, example);
    // Twice the size keeps the outline of the heat fine.
    Image shown = resized(seen.image, {2 * seen.image.size.width, 2 * seen.image.size.height});
    return {std::move(seen), std::move(shown), quarterTurns};
}

QImage InspectedPicture::lit(const HeatMap& heat) const {
    return asShown(spotlit(shown, heat));
}

QImage InspectedPicture::asShown(const Image& image) const {
    return turned(toQImage(image), quarterTurns);
}

} // namespace semblance::ui
