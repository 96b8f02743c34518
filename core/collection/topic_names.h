#pragma once

#include "core/collection/snapshot.h"
#include "core/store/stored_name.h"

#include <map>

namespace semblance {

class Library;

inline constexpr std::size_t longestTopicName = 80;

/// A library's topic names under one model. Each is with the topic that is closest to the one that
/// it was given to, so retraining, and undoing that, needs no change to what is stored.
struct TopicNames {
    struct Name {
        std::int64_t id = 0;
        std::string text;
    };

    std::map<TopicId, Name> placed;
    /// No topic of this model resembles theirs. They are kept for one that does.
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

/// Replaces the topic's name; an empty text removes it. An unplaced name of the same text moves
/// here.
void nameTopic(Library& library, const Snapshot& snapshot, TopicId topic, const std::string& text);

/// Gives `library` those of another library's names that it lacks. They go to the topics that
/// behave alike in the pictures that both have.
void addNames(std::vector<StoredName> names, Library& library);
/// The same for the library in the folder `source`. If that cannot be read, it tells the job and
/// returns false.
bool copyNamesFrom(const std::filesystem::path& source, Library& library, Job& job);

void removeName(Library& library, const TopicNames::Name& name);

} // namespace semblance
