#include "core/collection/topic_names.h"

#include "core/store/library.h"
#include "core/store/name_store.h"

#include <fmt/format.h>

namespace semblance {

TopicNames TopicNames::load(Library& library, const Snapshot& snapshot) {
    TopicNames names;
    for (const bool hiding : {false, true}) {
        std::vector<StoredName> stored = library.names().all();
        std::erase_if(stored, [&](const StoredName& name) { return name.hides() != hiding; });
        std::vector<TopicProfile> profiles(stored.size());
        std::ranges::transform(stored, profiles.begin(), &StoredName::profile);
        for (auto name = stored.begin();
             const auto topic : closestTopics(snapshot.vectors, profiles)) {
            if (!hiding) {
                (topic ? names.placed[*topic] : names.unplaced.emplace_back()) =
                    TopicNames::Name{name->id, name->text};
            } else if (topic) {
                names.hidden[*topic] = name->id;
            }
            ++name;
        }
    }
    return names;
}

std::vector<TopicId> TopicNames::namesakesOf(TopicId topic) const {
    std::vector<TopicId> topics{topic};
    const auto own = placed.find(topic);
    for (const auto& [other, name] : placed) {
        if (own != placed.end() && other != topic && other.layer == topic.layer &&
            name.text == own->second.text) {
            topics.push_back(other);
        }
    }
    return topics;
}

void requireTopic(const Snapshot& snapshot, TopicId topic) {
    if (!snapshot.vectors.has(topic)) {
        throw UsageError(
            fmt::format("the model has no topic {} in layer {}", topic.index, topic.layer + 1));
    }
}

std::string TopicNames::titleOf(TopicId topic) const {
    if (const auto name = placed.find(topic); name != placed.end()) {
        return name->second.text;
    }
    return topic.layer == 0 ? fmt::format("Topic {}", topic.index)
                            : fmt::format("Topic {}.{}", topic.layer + 1, topic.index);
}

void nameTopic(Library& library, const Snapshot& snapshot, TopicId topic, const std::string& text) {
    requireTopic(snapshot, topic);
    // Bytes of the form 10xxxxxx go on with a character of UTF-8.
    if (std::cmp_greater(
            std::ranges::count_if(asBytes(text), [](std::uint8_t byte) { return byte >> 6U != 2; }),
            longestTopicName)) {
        throw UsageError(fmt::format("a topic's name has at most {} characters", longestTopicName));
    }
    const TopicNames names = TopicNames::load(library, snapshot);
    const auto old = names.placed.find(topic);
    if (!text.empty()) {
        const auto waiting = std::ranges::find(names.unplaced, text, &TopicNames::Name::text);
        library.names().put({.id = waiting != names.unplaced.end() ? waiting->id : 0,
                             .text = text,
                             .model = snapshot.model.id,
                             .profile = TopicProfile::of(snapshot.vectors, topic)},
                            old != names.placed.end() ? old->second.id : 0);
    } else if (old != names.placed.end()) {
        removeName(library, old->second);
    }
}

void addNames(std::vector<StoredName> names, Library& library) {
    const std::vector<StoredName> own = library.names().all();
    for (StoredName& name : names) {
        // The marks that hide topics all have the same text.
        if (std::ranges::none_of(own, [&](const StoredName& other) {
                return other.text == name.text &&
                       (!name.hides() || other.profile.origin == name.profile.origin);
            })) {
            // Ids mean nothing in another library.
            name.id = name.model = 0;
            for (auto& [photo, activation] : name.profile.activations) {
                photo.id = 0;
            }
            library.names().put(name);
        }
    }
}

bool copyNamesFrom(const std::filesystem::path& source, Library& library, Job& job) {
    std::vector<StoredName> names;
    try {
        names = Library(source, job).names().all();
    } catch (const Error& error) {
        job.notify(fmt::format("the folder's other library is not reused: {}", error.what()));
        return false;
    }
    addNames(std::move(names), library);
    return true;
}

void removeName(Library& library, const TopicNames::Name& name) {
    library.names().remove(name.id);
}

} // namespace semblance
