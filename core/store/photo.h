#pragma once

#include "core/base/photo_id.h"
#include "core/media/decode.h"
#include "core/media/metadata.h"
#include "core/media/scan.h"
#include "core/platform/local_clock.h"

#include <cstring>
#include <memory>

namespace semblance {

/// Differs between any two states of a catalogue's photos.
using Revision = std::int64_t;

/// What a person points at, with the file that it has now.
struct Photo {
    PhotoKey key;
    /// Its path is as PhotoFolders gives it.
    FileStamp file;
    PhotoFacts facts;
    /// Of the file's bytes.
    std::uint64_t fileHash = 0;

    /// Null if it has none, or that has not been read.
    std::shared_ptr<const Metadata> tags;
    /// Of all that the metadata was read from.
    std::uint64_t metadataStamp = 0;

    [[nodiscard]] const Metadata& metadata() const {
        static const Metadata none;
        return tags ? *tags : none;
    }
    void setMetadata(Metadata read, std::uint64_t stamp) {
        tags = read == Metadata() ? nullptr : std::make_shared<const Metadata>(std::move(read));
        metadataStamp = stamp;
    }

    /// Whether today's decoder may make another picture of its file.
    [[nodiscard]] bool hasOutdatedPicture() const {
        return facts.decoder < decoderVersion &&
               strcasestr(file.path.c_str() + std::min(file.path.rfind('.'), file.path.size()),
                          ".jp") == nullptr;
    }

    /// By its metadata, or by what the decoder found if that is all there is.
    [[nodiscard]] std::optional<CaptureTime> taken() const {
        if (tags && tags->taken && !(tags->taken->fromName && facts.taken)) {
            return tags->taken;
        }
        return facts.taken && dayOf(*facts.taken).year() > std::chrono::year(1800)
                   ? std::optional(CaptureTime{*facts.taken})
                   : std::nullopt;
    }
    /// When it was taken, or else when its file was written.
    [[nodiscard]] ClockTime date() const {
        const std::optional<CaptureTime> time = taken();
        return time ? time->clock : onLocalClock(file.modified / 1'000'000'000);
    }
    /// The same, fine enough to put a burst in order.
    [[nodiscard]] std::int64_t milliseconds() const {
        const std::optional<CaptureTime> time = taken();
        return time ? 1000 * time->clock + time->milliseconds : 1000 * date();
    }
    /// The same, if it is from metadata and not from the file's name or time.
    [[nodiscard]] std::optional<std::int64_t> cameraMilliseconds() const {
        const std::optional<CaptureTime> time = taken();
        return time && !time->fromName ? std::optional(milliseconds()) : std::nullopt;
    }
};

/// Whether two cameraMilliseconds() are of one moment. An export may drop the fraction of a second.
[[nodiscard]] inline bool isSameMoment(std::int64_t a, std::int64_t b) {
    return a == b || (std::abs(a - b) < 1000 && std::min(a, b) % 1000 == 0);
}

/// A file that did not decode. It is tried again when it or the decoder changes.
struct RejectedFile {
    FileStamp file;
    std::string reason;
    std::uint8_t decoder = decoderVersion;
};

} // namespace semblance
