#include "core/catalog/topic_names.h"

#include "core/store/name_store.h"

#include <fmt/core.h>

namespace semblance {

TopicNames TopicNames::load(Library& library, const Snapshot& snapshot) {
    const std::vector<StoredName> stored = library.names().all();
    std::vector<TopicProfile> profiles(stored.size());
    std::ranges::transform(stored, profiles.begin(), &StoredName::profile);

    TopicNames names;
    for (auto name = stored.begin(); const auto topic : closestTopics(snapshot.vectors, profiles)) {
        (topic ? names.placed[*topic] : names.unplaced.emplace_back()) = {name->id, name->text};
        ++name;
    }
    return names;
}

std::string TopicNames::titleOf(TopicId topic) const {
    if (const auto name = placed.find(topic); name != placed.end()) {
        return name->second.text;
    }
    return topic.layer == 0 ? fmt::format("Topic {}", topic.index)
                            : fmt::format("Topic {}.{}", topic.layer + 1, topic.index);
}

void nameTopic(Library& library, const Snapshot& snapshot, TopicId topic, const std::string& text) {
    const PhotoVectors& vectors = snapshot.vectors;
    if (topic.layer < 0 || topic.layer >= vectors.layerCount() || topic.index < 0 ||
        topic.index >= vectors.topicCount(topic.layer)) {
        throw UsageError(
            fmt::format("the model has no topic {} in layer {}", topic.index, topic.layer + 1));
    }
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

void copyNames(Library& other, Library& library) {
    const std::vector<StoredName> own = library.names().all();
    for (StoredName name : other.names().all()) {
        if (std::ranges::count(own, name.text, &StoredName::text) == 0) {
            // Ids mean nothing in another library.
            name.id = name.model = 0;
            for (auto& [photo, activation] : name.profile.activations) {
                photo.id = 0;
            }
            library.names().put(name);
        }
    }
}

void removeName(Library& library, const TopicNames::Name& name) {
    library.names().remove(name.id);
}

} // namespace semblance
