#pragma once

#include "core/collection/catalogue.h"
#include "core/query/pipeline.h"

#include <QString>
#include <memory>

namespace semblance::ui {

/// Photos in the order that a grid or the viewer shows them.
struct PhotoList {
    /// What is written on each tile.
    enum class Captions : std::uint8_t { None, RankAndScore, Score, File };

    /// Live is a photo with a video beside it, and Embedded one that has it inside.
    enum class Motion : std::uint8_t { None, Video, Live, Embedded };

    struct Tile {
        /// Points into `catalogue`.
        const Photo* photo = nullptr;
        Match match;
        /// From 1.
        int rank = 0;
        /// How many copies and burst frames lie under it.
        int stacked = 0;
        /// Width over height. It is here so that laying out a million tiles need not visit the
        /// catalogue.
        float aspect = 1;
        bool startsGroup = false;
        Motion motion = Motion::None;

        /// The frame of a video that matched, or else its cover. It is null for a photo.
        [[nodiscard]] const Keyframe* keyframe() const;
        /// The photo with the picture that the tile shows.
        [[nodiscard]] PhotoKey shownKey() const;
        /// A score says nothing of what a name, a written word or a face has found.
        [[nodiscard]] bool isFoundByScore() const {
            return match.group == Group::None || match.group >= Group::Likely;
        }
    };

    std::shared_ptr<const Catalogue> catalogue;
    Captions captions = Captions::None;
    std::vector<Tile> tiles;
    /// By the position of the tile that each stands above, which starts a group.
    std::map<int, QString> headings;
    /// Where each month begins, if the photos are in order of date.
    std::vector<std::pair<int, std::chrono::year_month>> months;
    /// The seconds at which each video matches a search well.
    std::map<PhotoId, std::vector<float>> moments;
    /// The words that a search looked for in the photos' writing.
    std::string soughtWriting;

    /// Each leaves out the photos that the catalogue lacks.
    [[nodiscard]] static std::shared_ptr<PhotoList> of(std::shared_ptr<const Catalogue> catalogue,
                                                       std::span<const Match> matches,
                                                       Captions captions);
    [[nodiscard]] static std::shared_ptr<PhotoList> of(std::shared_ptr<const Catalogue> catalogue,
                                                       std::span<const PhotoId> photos);

    /// With the stacks whose top photos are `spread` laid out in full.
    [[nodiscard]] static std::shared_ptr<PhotoList> of(const Results& results,
                                                       const std::set<PhotoId>& spread);

    [[nodiscard]] static Motion motionOf(const Photo& photo, const Catalogue& catalogue);

    /// `photo` is one of the catalogue's.
    Tile& add(const Photo& photo, const Match& match);

    [[nodiscard]] int size() const { return static_cast<int>(tiles.size()); }
    [[nodiscard]] std::vector<Match> matches() const;
    [[nodiscard]] std::vector<PhotoId> ids() const;
    /// Such as "12 photos and 1 video".
    [[nodiscard]] QString countText() const;
};

using SharedPhotoList = std::shared_ptr<const PhotoList>;

} // namespace semblance::ui
