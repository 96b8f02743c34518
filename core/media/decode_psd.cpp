#include "core/base/error.h"
#include "core/base/translate.h"
#include "core/media/decoders.h"

#include <utility>

// The flattened picture at the end of a PSD or PSB, by Adobe's Photoshop File Formats
// Specification.

namespace semblance {

namespace {

class PsdReader {
public:
    explicit PsdReader(ByteView bytes) : rest_(bytes) {}

    ByteView take(std::uint64_t size) {
        if (size > rest_.size()) {
            throw Error(translate("the PSD cannot be read (it ends early)"));
        }
        return std::exchange(rest_, rest_.subspan(size)).first(size);
    }

    /// Big-endian.
    std::uint64_t number(std::size_t size) {
        std::uint64_t value = 0;
        for (const std::uint8_t byte : take(size)) {
            value = value << 8U | byte;
        }
        return value;
    }

    /// After its length.
    ByteView section(std::size_t lengthSize) { return take(number(lengthSize)); }
    [[nodiscard]] bool atEnd() const { return rest_.empty(); }

private:
    ByteView rest_;
};

/// Empty if there is none.
ByteView psdResource(ByteView resources, std::uint64_t wanted) {
    for (PsdReader in(resources); !in.atEnd();) {
        in.take(4);
        const std::uint64_t id = in.number(2);
        // Name and data are each padded to an even length.
        in.take(in.number(1) | 1U);
        const ByteView data = in.section(4);
        if (id == wanted) {
            return data;
        }
        in.take(in.atEnd() ? 0 : data.size() % 2);
    }
    return {};
}

void unpackBits(PsdReader in, Bytes& row, std::size_t length) {
    row.clear();
    while (!in.atEnd() && row.size() < length) {
        if (const std::uint64_t code = in.number(1); code < 128) {
            std::ranges::copy(in.take(code + 1), std::back_inserter(row));
        } else if (code > 128) {
            row.insert(row.end(), 257 - code, in.take(1)[0]);
        }
    }
    row.resize(length);
}

std::pair<VipsInterpretation, int> psdColours(std::uint64_t mode) {
    switch (mode) {
    case 1:
    case 8:
        return {VIPS_INTERPRETATION_B_W, 1};
    case 3:
        return {VIPS_INTERPRETATION_sRGB, 3};
    case 4:
        return {VIPS_INTERPRETATION_CMYK, 4};
    default:
        throw Error(translate("the PSD is not in RGB, CMYK or grey"));
    }
}

} // namespace

vips::VImage readPsd(ByteView file) {
    constexpr std::uint64_t profileResource = 1039;
    constexpr std::uint64_t versionResource = 1057;
    PsdReader in(file.subspan(4));
    const bool large = in.number(2) == 2;
    in.take(6);
    const std::uint64_t channels = in.number(2);
    const auto side = [&] {
        return static_cast<int>(std::min<std::uint64_t>(in.number(4), INT32_MAX));
    };
    const int height = side();
    const int width = side();
    checkPixelLimit({width, height});
    const std::uint64_t sampleBytes = in.number(2) / 8;
    const auto [interpretation, bands] = psdColours(in.number(2));
    in.section(4);
    const ByteView resources = in.section(4);
    in.section(large ? 8 : 4);
    const std::uint64_t compression = in.number(2);
    if (const ByteView version = psdResource(resources, versionResource);
        version.size() > 4 && version[4] == 0) {
        throw Error(
            translate("the PSD has no flattened picture; save it with Maximize Compatibility"));
    }
    if (width == 0 || height == 0 || std::cmp_less(channels, bands) || sampleBytes < 1 ||
        sampleBytes > 2 || compression > 1) {
        throw Error(
            translate("the PSD does not have 8 or 16 bits a channel, plain or run-length encoded"));
    }

    const std::size_t lengthSize = large ? 4 : 2;
    const std::size_t rowBytes = width * sampleBytes;
    PsdReader lengths(in.take(compression * channels * height * lengthSize));
    // Further channels are masks. Transparency is already white in the others.
    const vips::VImage picture = blankPicture({width, height}, bands, interpretation);
    // Photoshop stores the absence of ink.
    const unsigned inversion = interpretation == VIPS_INTERPRETATION_CMYK ? 255 : 0;
    Bytes row;
    for (int line = 0; line < bands * height; ++line) {
        if (compression == 1) {
            unpackBits(PsdReader(in.take(lengths.number(lengthSize))), row, rowBytes);
        }
        const ByteView samples = compression == 1 ? row : in.take(rowBytes);
        for (int x = 0; x < width; ++x) {
            VIPS_IMAGE_ADDR(picture.get_image(), x, line % height)
            [line / height] = samples[x * sampleBytes] ^ inversion;
        }
    }
    if (const ByteView profile = psdResource(resources, profileResource); !profile.empty()) {
        vips_image_set_blob_copy(picture.get_image(), VIPS_META_ICC_NAME, profile.data(),
                                 profile.size());
    }
    return picture;
}

} // namespace semblance
