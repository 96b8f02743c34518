#include "core/media/file_traits.h"

#include "core/base/blob.h"
#include "core/media/decoders.h"
#include "core/media/heif_file.h"
#include "core/media/tag_inventory.h"

#include <vips/vips8>

namespace semblance {

namespace {

std::uint64_t hashOfFurtherFrames(ByteView file, const vips::VImage& first) {
    const int pages = vips_image_get_n_pages(first.get_image());
    const bool animated = first.get_typeof("delay") != 0;
    BlobWriter hashes;
    // An animation's frames build on each other, so they are read in one pass.
    for (int page = 1; page < (animated ? std::min(pages, 2) : pages); ++page) {
        const vips::VImage frames =
            vips::VImage::new_from_buffer(file.data(), file.size(), "",
                                          vips::VImage::option()
                                              ->set("page", page)
                                              ->set("n", animated ? -1 : 1)
                                              ->set("access", VIPS_ACCESS_SEQUENTIAL));
        const bool isThumbnail =
            2 * frames.width() <= first.width() &&
            std::abs(1.0 * frames.width() * first.height() / first.width() - frames.height()) <= 1;
        if (!isThumbnail) {
            const auto addStrip = [](VipsRegion* region, VipsRect* area, void* to) {
                for (int y = area->top; y < area->top + area->height; ++y) {
                    static_cast<BlobWriter*>(to)->number(hashOf(
                        {VIPS_REGION_ADDR(region, 0, y), VIPS_IMAGE_SIZEOF_LINE(region->im)}));
                }
                return 0;
            };
            if (vips_sink_disc(frames.get_image(), addStrip, &hashes) != 0) {
                throw vips::VError();
            }
        }
    }
    const Bytes all = hashes.take();
    return all.empty() ? 0 : hashOf(all);
}

FileTraits traitsOfPixels(ByteView file) {
    if (isCameraRaw(file)) {
        return {.deep = true};
    }
    // Its frames are not read, so it is like no other file.
    if (HeifFile::isAvifSequence(file)) {
        return {.furtherFrames = hashOf(file)};
    }
    if (!isReadByVips(file)) {
        return {};
    }
    try {
        const vips::VImage first = vips::VImage::new_from_buffer(
            file.data(), file.size(), "",
            vips::VImage::option()->set("access", VIPS_ACCESS_SEQUENTIAL));
        return {hashOfFurtherFrames(file, first),
                first.has_alpha() &&
                    first.colourspace(VIPS_INTERPRETATION_sRGB)[Image::channels].min() < 255,
                first.format() != VIPS_FORMAT_UCHAR};
    } catch (const vips::VError&) {
        // What cannot be read may be anything, so it is like no other file's.
        return {.furtherFrames = hashOf(file)};
    }
}

} // namespace

FileTraits traitsOf(ByteView file) {
    FileTraits traits = traitsOfPixels(file);
    FileParts parts = partsOf(file);
    traits.quality = parts.quality;
    traits.inventory = tagInventoryOf(file, parts);
    traits.inventory.merge(parts.extras);
    // Pictures are compared in 8 bits.
    if (traits.deep) {
        traits.inventory.emplace(Extra::Unlisted, parts.picture);
    }
    return traits;
}

} // namespace semblance
