#pragma once

#include "core/base/matrix.h"
#include "core/media/image.h"

namespace semblance {

/// CIE L*a*b* under D65, divided by 100. Each plane is height × width.
struct LabImage {
    Matrix lightness;
    Matrix a;
    Matrix b;
};

[[nodiscard]] LabImage toLab(const Image& image);
[[nodiscard]] Image toImage(const LabImage& lab);

} // namespace semblance
