#pragma once

#include "core/media/corrections.h"
#include "core/store/photo_trace.h"

#include <map>
#include <unordered_map>

namespace semblance {

/// What a person has said of one photo.
struct Marks {
    bool favourite = false;
    /// From 0 to 5. They take the place of the file's own rating.
    std::optional<int> stars;
    Corrections corrections;

    friend bool operator==(const Marks&, const Marks&) = default;
};

/// The photo that has got the picks of one whose file is gone.
struct Heir {
    PhotoId photo = 0;
    /// It had some of its own, which can no longer be told from those.
    bool hadPicks = false;

    friend bool operator==(const Heir&, const Heir&) = default;
};

/// Some parts of Picks, each as it is to be. An absent album, search or heir is to be gone.
struct PicksChange {
    std::map<PhotoId, Marks> marks;
    std::map<std::string, std::optional<std::vector<PhotoId>>> albums;
    std::map<std::string, std::optional<std::string>> searches;
    std::map<PhotoId, std::optional<Heir>> heirs;

    /// For changes that undo: makes this one also undo an edit that came after its own.
    void alsoUndo(PicksChange later);
};

/// All that a person has picked. It keeps photos whose files are gone, for the day that they are
/// back.
struct Picks {
    std::unordered_map<PhotoId, Marks> marks;
    /// By name, each in its own order.
    std::map<std::string, std::vector<PhotoId>> albums;
    /// By name, each a Query as JSON.
    std::map<std::string, std::string> searches;
    /// By the photos that they stand in for, which keep their own picks unseen.
    std::map<PhotoId, Heir> heirs;
    /// The photos with picks that have neither a file nor an heir, in order of id. It follows from
    /// the rest, so an edit neither sees nor changes it.
    std::vector<MissingPhoto> missing;

    [[nodiscard]] const Marks& marksOf(PhotoId photo) const;
    /// By the person's heart, or by the file's unless they have taken that away.
    [[nodiscard]] bool isFavourite(const Photo& photo) const;
    void setFavourite(const Photo& photo, bool favourite);
    /// The person's stars, or else the file's.
    [[nodiscard]] std::optional<int> ratingOf(const Photo& photo) const;

    /// Whether it has stars, a heart, corrections or an album.
    [[nodiscard]] bool hasPicks(PhotoId photo) const;
    /// The photo itself, or else the last of its heirs.
    [[nodiscard]] PhotoId heirOf(PhotoId photo) const;
    /// Null unless it is missing.
    [[nodiscard]] const MissingPhoto* findMissing(PhotoId photo) const;
    /// In the order of `photos`.
    [[nodiscard]] std::vector<const MissingPhoto*>
    missingAmong(std::span<const PhotoId> photos) const;

    /// Gives a photo the heart of `other`, its stars if those are more, and the corrections that it
    /// lacks.
    void addMarks(PhotoId photo, const Marks& other);
    /// Gives `heir` the marks of a photo whose file is gone, and its place in each album.
    void passOn(PhotoId photo, PhotoId heir);
    /// For a photo whose file is back. If its heir had no picks of its own, it takes over what has
    /// become of them; else both keep theirs.
    void takeBack(PhotoId photo);
    /// Takes its marks from a photo, and takes it out of every album.
    void clear(PhotoId photo);

    /// The album's own spelling of a name, whatever its letter case and accents.
    [[nodiscard]] std::optional<std::string> albumCalled(std::string_view name) const;
    /// The same, but it throws UsageError if there is none.
    [[nodiscard]] std::vector<PhotoId>& album(std::string_view name);
    /// At its end, unless they are in it. It makes the album if need be. Throws UsageError.
    void addToAlbum(std::string_view name, std::span<const PhotoId> photos);
    void removeFromAlbum(std::string_view name, std::span<const PhotoId> photos);
    /// Puts them before `next`, or at the end if that is not in the album.
    void moveInAlbum(std::string_view name, std::span<const PhotoId> photos, PhotoId next);
    void renameAlbum(std::string_view name, std::string_view to);
    void removeAlbum(std::string_view name);

    /// What would make this into `other`.
    [[nodiscard]] PicksChange changeTo(const Picks& other) const;
    void apply(const PicksChange& change);
};

/// Tidied, for an album or a saved search. Throws UsageError if it is blank or too long.
[[nodiscard]] std::string checkedPickName(std::string_view name);

} // namespace semblance
