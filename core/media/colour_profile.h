#pragma once

#include "core/media/image.h"

namespace semblance {

/// Takes the pixels from an ICC profile's colours to sRGB. Returns false, and leaves them as they
/// are, unless it is a sound profile of an RGB space.
[[nodiscard]] bool convertToSrgb(Image& image, ByteView profile);

/// The same from Adobe RGB (1998), which cameras name without giving its profile.
void convertFromAdobeRgb(Image& image);

/// The reverse of convertToSrgb(), for showing the picture on a screen with that profile.
[[nodiscard]] bool convertFromSrgb(Image& image, ByteView profile);

} // namespace semblance
