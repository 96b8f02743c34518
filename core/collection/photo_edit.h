#pragma once

#include "core/store/picks.h"

namespace semblance {

/// A change to the corrections of any number of photos. What is absent stays as it is.
struct PhotoEdit {
    /// Takes back all earlier corrections first, but for what was said of faces.
    bool resets = false;
    std::vector<std::string> keywords;
    std::vector<std::string> removedKeywords;
    std::optional<std::string> caption;
    std::optional<CaptureTime> taken;
    /// For a camera whose clock was wrong. It moves only a date that has a time.
    std::int64_t shiftSeconds = 0;
    /// A name such as "Venice" or "Paris, Texas", which may be one that no map has; or a latitude
    /// and a longitude; or empty, for no place.
    std::optional<std::string> place;
    /// Clockwise.
    int quarterTurns = 0;

    /// Throws UsageError for a text that is blank or too long, and then changes nothing.
    void applyTo(Picks& picks, std::span<const Photo* const> photos) const;

    friend bool operator==(const PhotoEdit&, const PhotoEdit&) = default;
};

/// A year, a month or a day as readDate() takes it; a day may be followed by a time such as 18:30
/// or 18:30:05+02:00. Throws UsageError for anything else.
[[nodiscard]] CaptureTime typedCaptureTime(const std::string& text);

} // namespace semblance
