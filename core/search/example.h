#pragma once

#include "core/base/photo_id.h"
#include "core/media/image.h"
#include "core/topics/topic_id.h"

#include <filesystem>
#include <memory>
#include <optional>
#include <variant>

namespace semblance {

/// A photo of the collection, or the working image of a picture from anywhere.
using Picture = std::variant<PhotoId, std::shared_ptr<const Image>>;

/// What tells whether a picture from anywhere is one of the collection's own.
struct SourceFile {
    /// Empty for one that came without a name, as from the clipboard.
    std::filesystem::path path;
    std::uint64_t fileHash = 0;
    PictureHash picture = 0;
    /// Upright, in pixels.
    Size size;

    friend bool operator==(const SourceFile&, const SourceFile&) = default;
};

/// More or less of one topic than the examples have.
struct TopicPush {
    TopicId topic;
    bool more = true;

    friend bool operator==(const TopicPush&, const TopicPush&) = default;
};

struct Example {
    Picture picture;
    /// The whole picture if absent.
    std::optional<Region> region;
    /// Only for a picture from anywhere.
    std::optional<SourceFile> source;
    /// Topics that are switched off or fully on in it.
    std::vector<TopicPush> changes;
    /// The region's working image, if that has been cut from the file itself.
    std::shared_ptr<const Image> sharpPart;

    friend bool operator==(const Example&, const Example&) = default;
};

} // namespace semblance
