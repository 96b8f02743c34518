#include "core/media/jpeg.h"

#include "core/base/error.h"
#include "core/base/translate.h"

#include <turbojpeg.h>

#include <memory>

namespace semblance {
namespace {

using Codec = std::unique_ptr<void, int (*)(tjhandle)>;

void checkCodec(int status, const Codec& codec) {
    if (status != 0) {
        throw DamagedLibrary(
            translate("a stored picture is damaged: {}", tjGetErrorStr2(codec.get())));
    }
}

} // namespace

Bytes encodeJpeg(const Image& image, int quality) {
    const Codec codec(tjInitCompress(), tjDestroy);
    const auto [width, height] = image.size;
    Bytes buffer(tjBufSize(width, height, TJSAMP_420));
    unsigned char* data = buffer.data();
    unsigned long size = 0;
    checkCodec(tjCompress2(codec.get(), image.pixels.data(), width, 0, height, TJPF_RGB, &data,
                           &size, TJSAMP_420, quality, TJFLAG_NOREALLOC | TJFLAG_ACCURATEDCT),
               codec);
    return {data, data + size};
}

Image decodeJpeg(ByteView jpeg) {
    const Codec codec(tjInitDecompress(), tjDestroy);
    Size size;
    int subsampling = 0;
    int colourSpace = 0;
    checkCodec(tjDecompressHeader3(codec.get(), jpeg.data(), jpeg.size(), &size.width, &size.height,
                                   &subsampling, &colourSpace),
               codec);
    Image image(size);
    checkCodec(tjDecompress2(codec.get(), jpeg.data(), jpeg.size(), image.pixels.data(), size.width,
                             0, size.height, TJPF_RGB, 0),
               codec);
    return image;
}

} // namespace semblance
