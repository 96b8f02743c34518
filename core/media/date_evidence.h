#pragma once

#include "core/media/capture_time.h"

namespace semblance {

class TagReader;

/// All that says when a photo was taken. Sources disagree, and some lie.
struct DateEvidence {
    /// What a camera or a person has written as the time of the shot.
    std::optional<CaptureTime> original;
    /// What that was before a sidecar replaced it.
    std::optional<CaptureTime> overruled;
    /// When the file was made, which for a scan is much later.
    std::optional<CaptureTime> digitised;
    // These are true times, in seconds since 1970.
    std::optional<std::int64_t> satellites;
    std::optional<std::int64_t> google;
    /// Google knew no better than the time of the upload.
    bool isGoogleGuessing = false;

    [[nodiscard]] static DateEvidence of(const TagReader& file);
    /// A sidecar's date is a person's correction, unless it only repeats the file's.
    void addSidecar(const TagReader& sidecar);
    /// `name` is the file's.
    [[nodiscard]] std::optional<CaptureTime> verdict(std::string_view name,
                                                     std::optional<Position> position) const;
};

} // namespace semblance
