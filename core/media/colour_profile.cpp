#include "core/media/colour_profile.h"

#include "core/base/parallel.h"

#include <lcms2.h>

#include <algorithm>
#include <array>
#include <memory>

namespace semblance {
namespace {

using Profile = std::unique_ptr<void, cmsBool (*)(cmsHPROFILE)>;
using Transform = std::unique_ptr<void, void (*)(cmsHTRANSFORM)>;

/// Null if it cannot be read.
Profile parsedProfile(ByteView profile) {
    return {profile.empty() ? nullptr : cmsOpenProfileFromMem(profile.data(), profile.size()),
            cmsCloseProfile};
}

Profile srgbProfile() {
    return {cmsCreate_sRGBProfile(), cmsCloseProfile};
}

Transform transformBetween(const Profile& from, const Profile& to, cmsUInt32Number flags = 0) {
    return {from && to ? cmsCreateTransform(from.get(), TYPE_RGB_8, to.get(), TYPE_RGB_8,
                                            INTENT_RELATIVE_COLORIMETRIC, flags)
                       : nullptr,
            cmsDeleteTransform};
}

} // namespace

bool convertToSrgb(Image& image, ByteView profile) {
    // Preparing a transform costs more than applying it, and one camera's photos share a profile.
    thread_local Bytes lastProfile;
    thread_local Transform transform(nullptr, cmsDeleteTransform);
    if (!std::ranges::equal(profile, lastProfile)) {
        transform = transformBetween(parsedProfile(profile), srgbProfile());
        lastProfile.assign(profile.begin(), profile.end());
    }
    if (transform) {
        cmsDoTransform(transform.get(), image.pixels.data(), image.pixels.data(),
                       image.pixels.size() / Image::channels);
    }
    return transform != nullptr;
}

void convertFromAdobeRgb(Image& image) {
    thread_local const Transform transform = [] {
        const cmsCIExyY d65{0.3127, 0.3290, 1};
        const cmsCIExyYTRIPLE primaries{{0.64, 0.33, 1}, {0.21, 0.71, 1}, {0.15, 0.06, 1}};
        const std::unique_ptr<cmsToneCurve, void (*)(cmsToneCurve*)> gamma(
            cmsBuildGamma(nullptr, 563.0 / 256), cmsFreeToneCurve);
        const std::array curves{gamma.get(), gamma.get(), gamma.get()};
        return transformBetween(
            {cmsCreateRGBProfile(&d65, &primaries, curves.data()), cmsCloseProfile}, srgbProfile());
    }();
    cmsDoTransform(transform.get(), image.pixels.data(), image.pixels.data(),
                   image.pixels.size() / Image::channels);
}

bool convertFromSrgb(Image& image, ByteView profile) {
    // A real screen's black is not quite dark, and would otherwise swallow the shadows.
    const Transform transform =
        transformBetween(srgbProfile(), parsedProfile(profile), cmsFLAGS_BLACKPOINTCOMPENSATION);
    if (transform) {
        parallelFor(image.size.height, [&](std::ptrdiff_t y) {
            std::uint8_t* row = image.at(0, static_cast<int>(y));
            cmsDoTransform(transform.get(), row, row, image.size.width);
        });
    }
    return transform != nullptr;
}

} // namespace semblance
