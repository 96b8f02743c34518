#include "ui/inspector/inspection.h"

#include "ui/bridge/conversions.h"

namespace semblance::ui {

Specimen Specimen::of(const Snapshot& snapshot, const Picture& picture) {
    SeenPicture seen = snapshot.see(picture);
    // Twice the size keeps the outline of the heat fine.
    Image shown = resized(seen.image, {2 * seen.image.size.width, 2 * seen.image.size.height});
    return {std::move(seen), std::move(shown)};
}

QImage Specimen::lit(const HeatMap& heat) const {
    return toQImage(spotlit(shown, heat));
}

} // namespace semblance::ui
