#pragma once

#include "core/collection/catalogue.h"

// What a form needs for editing the details of several photos at once.
namespace semblance {

/// What some photos have in common. A value is absent if they differ in it.
struct SharedDetails {
    struct Keyword {
        std::string text;
        Index photos = 0;
    };

    /// All that any of them has, the commonest first.
    std::vector<Keyword> keywords;
    std::optional<std::string> caption;
    /// As typedCaptureTime() reads it; empty if none has a date.
    std::optional<std::string> taken;
    std::optional<std::string> place;
    /// Whether the person has corrected any of them.
    bool areCorrected = false;

    [[nodiscard]] static SharedDetails of(std::span<const Photo* const> photos);
};

/// The catalogue's keywords, the commonest first.
[[nodiscard]] std::vector<std::string> keywordsOf(const Catalogue& catalogue);

/// The world's places of that name, and then the catalogue's that begin so. Each text is one that
/// a PhotoEdit takes for just that place.
[[nodiscard]] std::vector<std::string> placeCompletions(const std::string& typed,
                                                        const Catalogue& catalogue);

} // namespace semblance
