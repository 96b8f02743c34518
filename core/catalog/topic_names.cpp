#include "core/catalog/topic_names.h"

#include "core/store/name_store.h"

#include <fmt/core.h>

namespace semblance {

TopicNames TopicNames::load(Library& library, const Snapshot& snapshot) {
    const std::vector<StoredName> stored = NameStore(library.database()).all();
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
    const TopicNames names = TopicNames::load(library, snapshot);
    const auto old = names.placed.find(topic);
    if (!text.empty()) {
        const auto waiting = std::ranges::find(names.unplaced, text, &TopicNames::Name::text);
        NameStore(library.database())
            .put({.id = waiting != names.unplaced.end() ? waiting->id : 0,
                  .text = text,
                  .model = snapshot.model.id,
                  .profile = TopicProfile::of(snapshot.vectors, topic)});
    }
    if (old != names.placed.end()) {
        removeName(library, old->second);
    }
}

void removeName(Library& library, const TopicNames::Name& name) {
    NameStore(library.database()).remove(name.id);
}

} // namespace semblance
