#pragma once

#include "core/media/metadata.h"

namespace semblance {

/// What a person has said of a photo in the place of its file.
struct Corrections {
    std::vector<std::string> keywords;
    std::vector<std::string> removedKeywords;
    /// An empty one takes the file's away, as does an empty place.
    std::optional<std::string> caption;
    std::optional<CaptureTime> taken;
    std::optional<Place> place;
    /// With a place, it stands for the file's even if it is absent.
    std::optional<Position> position;
    /// Clockwise, from 0 to 3.
    int quarterTurns = 0;
    /// The file's own heart does not count.
    bool notFavourite = false;
    /// People puts their names into the metadata, since only it knows which still have a face.
    std::vector<FaceNote> faces;

    [[nodiscard]] bool empty() const { return *this == Corrections(); }
    /// Whether it is one of the removedKeywords, whatever its letter case.
    [[nodiscard]] bool removes(const std::string& keyword) const;
    void addKeyword(const std::string& keyword);
    void removeKeyword(const std::string& keyword);
    /// Takes from `other` what it does not say itself, but for the turn, which is of one file.
    void add(const Corrections& other);
    [[nodiscard]] Metadata appliedTo(Metadata metadata) const;

    /// As JSON, which docs/reference/library.md describes.
    [[nodiscard]] std::string text() const;
    /// Throws Error with the cause.
    [[nodiscard]] static Corrections fromText(const std::string& text);

    friend bool operator==(const Corrections&, const Corrections&) = default;
};

} // namespace semblance
