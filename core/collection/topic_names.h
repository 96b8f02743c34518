#pragma once

#include "core/collection/snapshot.h"
#include "core/search/match.h"
#include "core/store/stored_name.h"

#include <map>
#include <unordered_set>

namespace semblance {

class Library;

inline constexpr std::size_t longestTopicName = 80;

/// The photos that a name was given to. Each is known by its picture, or else by its id.
class NamedPhotos {
public:
    explicit NamedPhotos(std::span<const PhotoKey> photos);

    [[nodiscard]] bool has(PhotoKey photo) const {
        return pictures_.contains(photo.picture) || ids_.contains(photo.id);
    }

private:
    std::unordered_set<PictureHash> pictures_;
    std::unordered_set<PhotoId> ids_;
};

/// A library's topic names under one model. A name stays with the photos that it was given to, and
/// stands on the closest topic if that is mostly of those.
struct TopicNames {
    struct Name {
        std::int64_t id = 0;
        std::string text;
        /// Null in the model that it was given in, where its photos are its topic's.
        std::shared_ptr<const NamedPhotos> given;
        /// Its topic's photos with higher ids, which came later, have the name too.
        PhotoId takesPhotosAfter = std::numeric_limits<PhotoId>::max();
    };

    std::map<TopicId, Name> placed;
    /// No topic of this model resembles theirs. They keep their photos, and wait for one that does.
    std::vector<Name> unplaced;
    /// The topics that the person has hidden, each with the id of its mark.
    std::map<TopicId, NameId> hidden;

    [[nodiscard]] static TopicNames load(Library& library, const Snapshot& snapshot);

    /// Its name, or else such as "Topic 12", and "Topic 2.12" in the second layer.
    [[nodiscard]] std::string titleOf(TopicId topic) const;
    /// The topic, and those of its layer that have its name, which makes them one.
    [[nodiscard]] std::vector<TopicId> namesakesOf(TopicId topic) const;
};

/// Throws UsageError if the model lacks it.
void requireTopic(const Snapshot& snapshot, TopicId topic);

/// Adds those of the snapshot's photos to the profile's members.
void addMembers(TopicProfile& profile, std::span<const Match> photos, const Snapshot& snapshot);

/// Replaces the topic's name; an empty text removes it. An unplaced name of the same text moves
/// here, with its photos.
void nameTopic(Library& library, const Snapshot& snapshot, TopicId topic, const std::string& text);

/// Gives `library` those of another library's names that it lacks. They go to the topics that
/// behave alike in the pictures that both have.
void addNames(std::vector<StoredName> names, Library& library);
/// The same for the library in the folder `source`. If that cannot be read, it tells the job and
/// returns false.
bool copyNamesFrom(const std::filesystem::path& source, Library& library, Job& job);

void removeName(Library& library, const TopicNames::Name& name);

} // namespace semblance
