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
    };

    std::shared_ptr<const Catalogue> catalogue;
    Captions captions = Captions::None;
    std::vector<Tile> tiles;
    /// By the position of the tile that each stands above, which starts a group.
    std::map<int, QString> headings;
    /// Where each month begins, if the photos are in order of date.
    std::vector<std::pair<int, std::chrono::year_month>> months;

    /// Each leaves out the photos that the catalogue lacks.
    [[nodiscard]] static std::shared_ptr<PhotoList> of(std::shared_ptr<const Catalogue> catalogue,
                                                       std::span<const Match> matches,
                                                       Captions captions);
    [[nodiscard]] static std::shared_ptr<PhotoList> of(std::shared_ptr<const Catalogue> catalogue,
                                                       std::span<const PhotoId> photos);

    /// With the stacks whose top photos are `spread` laid out in full.
    [[nodiscard]] static std::shared_ptr<PhotoList> of(const Results& results,
                                                       const std::set<PhotoId>& spread);

    /// `photo` is one of the catalogue's.
    Tile& add(const Photo& photo, const Match& match);

    [[nodiscard]] int size() const { return static_cast<int>(tiles.size()); }
    [[nodiscard]] std::vector<Match> matches() const;
    [[nodiscard]] std::vector<PhotoId> ids() const;
};

using SharedPhotoList = std::shared_ptr<const PhotoList>;

} // namespace semblance::ui
