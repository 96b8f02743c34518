#include "core/collection/topic_names.h"

#include "core/base/translate.h"
#include "core/collection/topic_photos.h"
#include "core/explain/survey.h"
#include "core/search/ranking.h"
#include "core/store/library.h"
#include "core/store/name_store.h"

namespace semblance {
namespace {

/// Brings a name from another model to `topic`. Returns false if the pictures on that topic's card
/// would mostly be of others than those that it was given to.
bool carryOver(TopicNames::Name& name, PhotoId lastPhoto, TopicId topic, const Snapshot& snapshot) {
    // With this share of its photos named, a topic may pass the name on to later ones.
    constexpr float faithfulShare = 0.75F;
    const PhotoVectors& vectors = snapshot.vectors;
    const Column strengths = topicStrengths(vectors, snapshot.topics(), topic);
    const Column degrees =
        TopicExtent::of(strengths, snapshot.topics()).degreesOf(strengths, vectors.leads(topic));
    std::vector<bool> named;
    for (const Index row : bestRows(vectors, degrees, (degrees.array() > 0).count())) {
        if (const PhotoKey photo = vectors.keys()[row]; photo.id <= lastPhoto) {
            named.push_back(name.given->has(photo));
        }
    }
    const Index onCard = std::min(std::ssize(named), strongestPhotoCount);
    if (onCard == 0 || 2 * std::count(named.begin(), named.begin() + onCard, true) < onCard) {
        return false;
    }
    if (static_cast<float>(std::ranges::count(named, true)) >=
        faithfulShare * static_cast<float>(named.size())) {
        name.takesPhotosAfter = lastPhoto;
    }
    return true;
}

std::vector<TopicProfile> profilesOf(std::span<const StoredName> names) {
    std::vector<TopicProfile> profiles(names.size());
    std::ranges::transform(names, profiles.begin(), &StoredName::profile);
    return profiles;
}

void placeNames(std::span<const StoredName> stored, const Snapshot& snapshot, TopicNames& names) {
    std::vector<TopicNames::Name> own;
    for (const StoredName& name : stored) {
        const std::vector<PhotoKey>& members = name.profile.members;
        own.push_back({name.id, name.text,
                       members.empty() ? nullptr : std::make_shared<NamedPhotos>(members)});
    }
    const auto accepts = [&](std::size_t i, TopicId topic) {
        if (stored[i].model == snapshot.model.id && topic == stored[i].profile.origin) {
            own[i].given = nullptr;
        }
        return !own[i].given || carryOver(own[i], stored[i].profile.lastPhoto, topic, snapshot);
    };
    for (auto name = own.begin();
         const auto topic : closestTopics(snapshot.vectors, profilesOf(stored), accepts)) {
        (topic ? names.placed[*topic] : names.unplaced.emplace_back()) = std::move(*name++);
    }
}

/// What is to be stored when `topic`, which may have a name already, is called `text`.
StoredName nameToStore(Library& library, const TopicNames& names, const Snapshot& snapshot,
                       TopicId topic, const std::string& text) {
    const std::vector<StoredName> all = library.names().all();
    const auto storedAs = [&](const TopicNames::Name& name) {
        const auto found = std::ranges::find(all, name.id, &StoredName::id);
        return found != all.end() ? *found : StoredName();
    };
    StoredName name;
    if (const auto old = names.placed.find(topic); old != names.placed.end() && old->second.given) {
        // Renaming leaves its photos as they are.
        name = storedAs(old->second);
        name.id = 0;
    } else {
        name = {.model = snapshot.model.id, .profile = TopicProfile::of(snapshot.vectors, topic)};
        addMembers(name.profile, photosWith({&topic, 1}, snapshot, Job()), snapshot);
    }
    name.text = text;
    if (const auto waiting = std::ranges::find(names.unplaced, text, &TopicNames::Name::text);
        waiting != names.unplaced.end()) {
        name.id = waiting->id;
        // It brings its photos along, so they are no longer just the topic's.
        for (const PhotoKey& photo : storedAs(*waiting).profile.members) {
            name.profile.members.push_back(photo);
            name.model = 0;
        }
    }
    return name;
}

} // namespace

NamedPhotos::NamedPhotos(std::span<const PhotoKey> photos) {
    for (const auto [picture, id] : photos) {
        pictures_.insert(picture);
        ids_.insert(id);
    }
}

void addMembers(TopicProfile& profile, std::span<const Match> photos, const Snapshot& snapshot) {
    std::unordered_set<PhotoId> added;
    std::ranges::transform(photos, std::inserter(added, added.end()), &Match::photo);
    profile.lastPhoto = 0;
    for (const PhotoKey& photo : snapshot.keys()) {
        if (added.contains(photo.id)) {
            profile.members.push_back(photo);
        }
        profile.lastPhoto = std::max(profile.lastPhoto, photo.id);
    }
    std::ranges::sort(profile.members);
    profile.members.erase(std::ranges::unique(profile.members).begin(), profile.members.end());
}

TopicNames TopicNames::load(Library& library, const Snapshot& snapshot) {
    TopicNames names;
    std::vector<StoredName> stored = library.names().all();
    const auto marks = std::ranges::stable_partition(stored, std::not_fn(&StoredName::hides));
    placeNames({stored.begin(), marks.begin()}, snapshot, names);
    for (auto mark = marks.begin();
         const auto topic : closestTopics(snapshot.vectors, profilesOf(marks),
                                          [](std::size_t, TopicId) { return true; })) {
        if (topic) {
            names.hidden[*topic] = mark->id;
        }
        ++mark;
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
            translate("the model has no topic {} in layer {}", topic.index, topic.layer + 1));
    }
}

std::string TopicNames::titleOf(TopicId topic) const {
    if (const auto name = placed.find(topic); name != placed.end()) {
        return name->second.text;
    }
    return topic.layer == 0 ? translate("Topic {}", topic.index)
                            : translate("Topic {}.{}", topic.layer + 1, topic.index);
}

void nameTopic(Library& library, const Snapshot& snapshot, TopicId topic, const std::string& text) {
    requireTopic(snapshot, topic);
    // Bytes of the form 10xxxxxx go on with a character of UTF-8.
    if (std::cmp_greater(
            std::ranges::count_if(asBytes(text), [](std::uint8_t byte) { return byte >> 6U != 2; }),
            longestTopicName)) {
        throw UsageError(translate("a topic's name has at most {} characters", longestTopicName));
    }
    const TopicNames names = TopicNames::load(library, snapshot);
    const auto old = names.placed.find(topic);
    if (!text.empty()) {
        library.names().put(nameToStore(library, names, snapshot, topic, text),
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
            for (PhotoKey& photo : name.profile.members) {
                photo.id = 0;
            }
            name.profile.lastPhoto = std::numeric_limits<PhotoId>::max();
            library.names().put(name);
        }
    }
}

bool copyNamesFrom(const std::filesystem::path& source, Library& library, Job& job) {
    std::vector<StoredName> names;
    try {
        names = Library(source, job).names().all();
    } catch (const Error& error) {
        job.notify(translate("the folder's other library is not reused: {}", error.what()));
        return false;
    }
    addNames(std::move(names), library);
    return true;
}

void removeName(Library& library, const TopicNames::Name& name) {
    library.names().remove(name.id);
}

} // namespace semblance
