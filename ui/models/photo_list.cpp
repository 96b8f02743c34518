#include "ui/models/photo_list.h"

#include "ui/models/counted.h"
#include "ui/models/timeline.h"

#include <QLocale>
#include <QObject>

namespace semblance::ui {

namespace {

QString headingOf(Group group, const GroupSizes& sizes) {
    const auto withSize = [&](const QString& words) {
        return words + " · " + QLocale().toString(qlonglong{sizes.at(group)});
    };
    switch (group) {
    case Group::FileName:
        return withSize(QObject::tr("In the file’s name"));
    case Group::FolderName:
        return withSize(QObject::tr("In the folder’s name"));
    case Group::TopicName:
        return withSize(QObject::tr("In a topic’s name"));
    case Group::Keyword:
        return withSize(QObject::tr("In a keyword or a person’s name"));
    case Group::Details:
        return withSize(QObject::tr("In the title, caption, camera or lens"));
    case Group::Writing:
        return withSize(QObject::tr("Written in the photo"));
    case Group::Likely:
        // Words that are written somewhere are often a name, whose looks can only be guessed.
        return withSize(sizes.contains(Group::Writing) && sizes.at(Group::Writing) > 0
                            ? QObject::tr("Other photos that may show it")
                            : QObject::tr("Likely to show it"));
    default:
        return std::ranges::count_if(sizes, [](const auto& size) { return size.second > 0; }) > 1
                   ? QObject::tr("Less likely")
                   : QObject::tr("No photo is likely to show it, but these come nearest");
    }
}

/// For a search by pictures, whose likely results need one only if others come before them.
QString headingAmongAlike(Group group, Group before, std::span<const Match> matches) {
    if (group == Group::Person) {
        return QObject::tr("The same person · %L1")
            .arg(std::ranges::count(matches, group, &Match::group));
    }
    if (group == Group::Unlikely) {
        return QObject::tr("Less alike");
    }
    return before == Group::Person ? QObject::tr("Other photos that are alike") : "";
}

} // namespace

PhotoList::Motion PhotoList::motionOf(const Photo& photo, const Catalogue& catalogue) {
    using enum Motion;
    if (photo.isVideo()) {
        return Video;
    }
    if (catalogue.pairs.liveVideoOf(photo.key.id)) {
        return Live;
    }
    return photo.fileMetadata().hasMotion ? Embedded : None;
}

const Keyframe* PhotoList::Tile::keyframe() const {
    const auto& video = photo->facts.video;
    return video ? &video->keyframes.at(match.keyframe.value_or(video->cover)) : nullptr;
}

PhotoKey PhotoList::Tile::shownKey() const {
    PhotoKey key = photo->key;
    if (const Keyframe* frame = keyframe()) {
        key.picture = frame->picture;
    }
    return key;
}

std::shared_ptr<PhotoList> PhotoList::of(std::shared_ptr<const Catalogue> catalogue,
                                         std::span<const Match> matches, Captions captions) {
    auto list = std::make_shared<PhotoList>(std::move(catalogue), captions);
    list->tiles.reserve(matches.size());
    for (const Match& match : matches) {
        if (const Photo* photo = list->catalogue->find(match.photo)) {
            list->add(*photo, match);
        }
    }
    return list;
}

std::shared_ptr<PhotoList> PhotoList::of(std::shared_ptr<const Catalogue> catalogue,
                                         std::span<const PhotoId> photos) {
    std::vector<Match> matches(photos.size());
    std::ranges::transform(photos, matches.begin(), [](PhotoId photo) { return Match{photo}; });
    return of(std::move(catalogue), matches, Captions::None);
}

std::shared_ptr<PhotoList> PhotoList::of(const Results& results, const std::set<PhotoId>& spread) {
    auto list = std::make_shared<PhotoList>(
        results.catalogue, results.browses() ? Captions::None : Captions::RankAndScore);
    list->tiles.reserve(results.matches.size());
    list->moments = results.moments;
    list->soughtWriting = results.soughtWriting();
    const auto add = [&](const Match& match) -> Tile& {
        return list->add(*results.catalogue->find(match.photo), match);
    };
    for (Group group = Group::None; const Match& match : results.matches) {
        QString heading;
        if (const Group before = std::exchange(group, match.group); before != group) {
            heading = results.query.like.empty()
                          ? headingOf(group, results.groups)
                          : headingAmongAlike(group, before, results.matches);
        }
        const bool beginsGroup = !heading.isEmpty();
        if (beginsGroup) {
            list->headings[list->size()] = heading;
        }
        Tile& top = add(match);
        top.startsGroup = beginsGroup;
        const auto stack = results.stacked.find(match.photo);
        if (stack == results.stacked.end()) {
            continue;
        }
        if (spread.contains(match.photo)) {
            std::ranges::for_each(stack->second, add);
        } else {
            top.stacked = static_cast<int>(stack->second.size());
        }
    }
    if (const auto& listing = results.listing;
        listing &&
        (listing->order <= PhotoOrder::OldestFirst || listing->order == PhotoOrder::Album)) {
        addTimeline(*list, listing->order == PhotoOrder::OldestFirst);
    }
    return list;
}

PhotoList::Tile& PhotoList::add(const Photo& photo, const Match& match) {
    const auto [width, height] = photo.shownSize();
    return tiles.emplace_back(Tile{.photo = &photo,
                                   .match = match,
                                   .rank = size() + 1,
                                   .aspect = static_cast<float>(width) / static_cast<float>(height),
                                   .motion = motionOf(photo, *catalogue)});
}

std::vector<PhotoId> PhotoList::ids() const {
    std::vector<PhotoId> result(tiles.size());
    std::ranges::transform(tiles, result.begin(),
                           [](const Tile& tile) { return tile.match.photo; });
    return result;
}

std::vector<Match> PhotoList::matches() const {
    std::vector<Match> result(tiles.size());
    std::ranges::transform(tiles, result.begin(), &Tile::match);
    return result;
}

QString PhotoList::countText() const {
    const std::int64_t videos = std::ranges::count(tiles, Motion::Video, &Tile::motion);
    return photosAndVideosText(size() - videos, videos);
}

} // namespace semblance::ui
