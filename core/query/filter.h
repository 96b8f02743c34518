#pragma once

#include "core/base/calendar.h"
#include "core/collection/catalogue.h"
#include "core/places/area.h"
#include "core/store/picks.h"
#include "core/topics/topic_id.h"

#include <unordered_map>

namespace semblance {

/// Letter case and accents never matter.
struct WantedText {
    std::string text;
    /// Or else any part will do. A place always goes by Terms::photosAt().
    bool whole = false;

    friend bool operator==(const WantedText&, const WantedText&) = default;
};

struct Surroundings {
    Position centre;
    double kilometres = 0;

    friend bool operator==(const Surroundings&, const Surroundings&) = default;
};

enum class Shape : std::uint8_t { Landscape, Portrait, Square, Panorama };
inline constexpr std::array<std::string_view, 4> shapeNames{"landscape", "portrait", "square",
                                                            "panorama"};
[[nodiscard]] Shape shapeOf(Size size);

/// Which photos a query is about. An empty field lets everything through.
struct Filter {
    /// Relative to the library's home, or absolute. The folders below it pass too.
    std::string subFolder;
    /// Part of the file's name, or a pattern for all of it if it holds `*` or `?`.
    std::string name;
    /// A photo has to have each of these, and each of the keywords.
    std::vector<TopicId> topics;
    std::vector<std::string> keywords;
    std::optional<Period> taken;
    WantedText camera;
    WantedText lens;
    WantedText place;
    std::optional<Surroundings> near;
    std::optional<Shape> shape;
    /// At least so many stars.
    int rating = 0;
    bool favourites = false;
    std::string album;
    /// A photo has to show each of them.
    std::vector<std::string> people;
    /// A colour label.
    std::string label;
    std::optional<DaysOfYear> days;
    std::optional<Area> area;
    /// A photo shows nobody but `people`.
    bool nobodyElse = false;
    /// Words that all have to be written in a photo.
    std::string says;
    /// Only videos pass.
    bool videos = false;

    [[nodiscard]] bool passesAll() const { return *this == Filter(); }

    friend bool operator==(const Filter&, const Filter&) = default;
};

/// A Filter made ready for the photos of one catalogue. That and the picks must outlive it, and one
/// thread may use it at a time.
class PhotoTest {
public:
    /// It knows nothing of topics, of writing or of typed words: `within`, in rising order, are the
    /// only photos that may pass.
    PhotoTest(const Filter& filter, const Catalogue& catalogue, const Picks& picks,
              std::optional<std::vector<PhotoId>> within = {});

    /// The hidden file of a pair passes or fails with the one that is shown.
    [[nodiscard]] bool passes(const Photo& photo) const;
    [[nodiscard]] bool passesAll() const { return !within_ && filter_.passesAll(); }

private:
    void narrowTo(PhotoIds photos);
    [[nodiscard]] bool liesInFolder(const std::string& path) const;
    [[nodiscard]] bool hasName(const std::string& path) const;
    [[nodiscard]] bool hasMetadata(const Metadata& metadata) const;
    [[nodiscard]] const std::string& unaccentedOnce(const std::string& text) const;

    const Catalogue* catalogue_;
    const Picks* picks_;
    std::optional<std::vector<PhotoId>> within_;
    /// With its texts unaccented.
    Filter filter_;
    bool anywhere_;
    /// The folder, for absolute paths and for those in the home; the second is absent if it holds
    /// none.
    std::string absolute_;
    std::optional<std::string> relative_;
    mutable std::unordered_map<std::string, std::string> unaccented_;
};

/// The photos without a file that belong in a view of an album, the favourites or the starred.
/// Nothing else is known of them, so any other filter lets none through.
[[nodiscard]] std::vector<const MissingPhoto*> missingPhotosFor(const Filter& filter,
                                                                const Picks& picks);

/// Every folder inside the photo folders with a photo in or below it, in order of path.
[[nodiscard]] std::vector<std::string> subFoldersOf(const Catalogue& catalogue);

} // namespace semblance
