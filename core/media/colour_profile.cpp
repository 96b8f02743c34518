#include "core/media/colour_profile.h"

#include <lcms2.h>

#include <algorithm>
#include <memory>

namespace semblance {
namespace {

using Profile = std::unique_ptr<void, cmsBool (*)(cmsHPROFILE)>;
using Transform = std::unique_ptr<void, void (*)(cmsHTRANSFORM)>;

Transform transformToSrgb(ByteView profile) {
    const Profile from(cmsOpenProfileFromMem(profile.data(), profile.size()), cmsCloseProfile);
    const Profile to(cmsCreate_sRGBProfile(), cmsCloseProfile);
    return {from ? cmsCreateTransform(from.get(), TYPE_RGB_8, to.get(), TYPE_RGB_8,
                                      INTENT_RELATIVE_COLORIMETRIC, 0)
                 : nullptr,
            cmsDeleteTransform};
}

} // namespace

bool convertToSrgb(Image& image, ByteView profile) {
    // Preparing a transform costs more than applying it, and one camera's photos share a profile.
    thread_local Bytes lastProfile;
    thread_local Transform transform(nullptr, cmsDeleteTransform);
    if (!std::ranges::equal(profile, lastProfile)) {
        transform = transformToSrgb(profile);
        lastProfile.assign(profile.begin(), profile.end());
    }
    if (transform) {
        cmsDoTransform(transform.get(), image.pixels.data(), image.pixels.data(),
                       image.pixels.size() / Image::channels);
    }
    return transform != nullptr;
}

} // namespace semblance
