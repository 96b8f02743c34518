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

/// What a person points at, a photo or a video, with the file that it has now.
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

    /// The tags with a person's corrections, if there are any. Collection::publish() sets both.
    std::shared_ptr<const Metadata> corrected;
    std::uint8_t quarterTurns = 0;

    [[nodiscard]] bool isVideo() const { return facts.video != nullptr; }
    /// Its own picture, or all of a video's keyframes.
    template <typename Visit>
    void forEachPicture(const Visit& visit) const {
        if (!isVideo()) {
            visit(key.picture);
            return;
        }
        for (const Keyframe& keyframe : facts.video->keyframes) {
            visit(keyframe.picture);
        }
    }

    [[nodiscard]] const Metadata& fileMetadata() const {
        static const Metadata none;
        return tags ? *tags : none;
    }
    [[nodiscard]] const Metadata& metadata() const {
        return corrected ? *corrected : fileMetadata();
    }
    /// After a person's turn.
    [[nodiscard]] Size shownSize() const {
        return quarterTurns % 2 == 0 ? facts.size : Size{facts.size.height, facts.size.width};
    }
    void setMetadata(Metadata read, std::uint64_t stamp) {
        tags = read == Metadata() ? nullptr : std::make_shared<const Metadata>(std::move(read));
        metadataStamp = stamp;
    }

    /// Whether today's decoder may make another picture of its file.
    [[nodiscard]] bool hasOutdatedPicture() const {
        return (!isVideo() && readsAsVideo(file.path)) ||
               (facts.decoder < 2 && fileMetadata().adobeRgb) ||
               (facts.decoder < 1 &&
                strcasestr(file.path.c_str() + std::min(file.path.rfind('.'), file.path.size()),
                           ".jp") == nullptr);
    }

    /// By its file's metadata, or by what the decoder found if that is all there is. It is what
    /// tells one shot from another.
    [[nodiscard]] std::optional<CaptureTime> takenByFile() const {
        const std::optional<CaptureTime>& tagged = fileMetadata().taken;
        if ((tagged && !tagged->fromName) || !facts.taken || isClockAtZero(*facts.taken) ||
            dayOf(*facts.taken).year() <= std::chrono::year(1800) ||
            (tagged && mayBeClockAtZero(*facts.taken))) {
            return tagged;
        }
        return CaptureTime{*facts.taken};
    }
    [[nodiscard]] bool hasCorrectedDate() const {
        return corrected && corrected->taken != fileMetadata().taken;
    }
    [[nodiscard]] std::optional<CaptureTime> taken() const {
        return hasCorrectedDate() ? corrected->taken : takenByFile();
    }
    /// When it was taken, or else when its file was written.
    [[nodiscard]] CaptureTime time() const {
        const std::optional<CaptureTime> known = taken();
        return known ? *known : CaptureTime{onLocalClock(file.modified / 1'000'000'000)};
    }
    [[nodiscard]] ClockTime date() const { return time().clock; }
    /// The same, fine enough to put a burst in order.
    [[nodiscard]] std::int64_t milliseconds() const {
        const CaptureTime shot = time();
        return 1000 * shot.clock + shot.milliseconds;
    }
    /// The same, if it is from the file's metadata and not from its name or its time.
    [[nodiscard]] std::optional<std::int64_t> cameraMilliseconds() const {
        const std::optional<CaptureTime> shot = takenByFile();
        return shot && !shot->fromName && shot->precision <= Precision::Day
                   ? std::optional(1000 * shot->clock + shot->milliseconds)
                   : std::nullopt;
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
