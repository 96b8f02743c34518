#include "core/collection/topic_photos.h"

#include "core/base/batches.h"
#include "core/collection/topic_names.h"
#include "core/explain/topic_strength.h"
#include "core/store/library.h"

#include <set>

namespace semblance {
namespace {

std::vector<Match> photosNamed(const TopicNames::Name& name, std::optional<TopicId> topic,
                               const Snapshot& snapshot, const Job& job) {
    std::vector<Match> matches =
        topic ? photosWith({&*topic, 1}, snapshot, job) : std::vector<Match>();
    if (!name.given) {
        return matches;
    }
    std::set<PhotoId> given;
    for (const PhotoKey& photo : snapshot.keys()) {
        if (name.given->has(photo)) {
            given.insert(photo.id);
        }
    }
    std::erase_if(matches, [&](const Match& match) {
        return given.erase(match.photo) == 0 && match.photo <= name.takesPhotosAfter;
    });
    for (const PhotoId photo : given) {
        matches.push_back({photo});
    }
    return matches;
}

} // namespace

std::vector<Match> photosWith(std::span<const TopicId> topics, const Snapshot& snapshot,
                              const Job& job) {
    if (snapshot.vectors.size() == 0) {
        return {};
    }
    std::vector<TopicExtent> extents;
    for (const TopicId topic : topics) {
        requireTopic(snapshot, topic);
        extents.push_back(TopicExtent::of(
            topicStrengths(snapshot.vectors, snapshot.topics(), topic), snapshot.topics()));
    }
    std::vector<std::pair<float, PhotoKey>> found;
    const auto lookAt = [&](const PhotoVectors& vectors) {
        job.checkpoint();
        Column degrees = Column::Zero(vectors.size());
        for (auto extent = extents.begin(); const TopicId topic : topics) {
            degrees = degrees.cwiseMax(extent++->degreesOf(
                topicStrengths(vectors, snapshot.topics(), topic), vectors.leads(topic)));
        }
        for (Index row = 0; row < vectors.size(); ++row) {
            if (degrees[row] > 0) {
                found.emplace_back(-degrees[row], vectors.keys()[row]);
            }
        }
    };
    if (snapshot.codes) {
        inBatches(snapshot.keys(), PhotoVectors::segmentRows, [&](std::span<const PhotoKey> batch) {
            lookAt(snapshot.codes->stored->vectorsOf(batch));
        });
    } else {
        lookAt(snapshot.vectors);
    }
    std::ranges::sort(found);
    std::vector<Match> matches(found.size());
    std::ranges::transform(found, matches.begin(),
                           [](const auto& photo) { return Match{photo.second.id, -photo.first}; });
    return matches;
}

std::vector<Match> photosOf(TopicId topic, const TopicNames& names, const Snapshot& snapshot,
                            const Job& job) {
    if (!names.placed.contains(topic)) {
        return photosWith({&topic, 1}, snapshot, job);
    }
    std::vector<Match> matches;
    for (const TopicId namesake : names.namesakesOf(topic)) {
        std::ranges::copy(photosNamed(names.placed.at(namesake), namesake, snapshot, job),
                          std::back_inserter(matches));
    }
    std::ranges::stable_sort(matches, std::greater(), &Match::score);
    std::set<PhotoId> listed;
    std::erase_if(matches, [&](const Match& match) { return !listed.insert(match.photo).second; });
    return matches;
}

void forEachName(const TopicNames& names, const Snapshot& snapshot, const Job& job,
                 const std::function<bool(const std::string&)>& wanted,
                 const std::function<void(const std::string&, std::span<const Match>)>& visit) {
    for (const auto& [topic, name] : names.placed) {
        // The names may lag behind the snapshot.
        if (wanted(name.text) && snapshot.vectors.has(topic)) {
            visit(name.text, photosNamed(name, topic, snapshot, job));
        }
    }
    for (const TopicNames::Name& name : names.unplaced) {
        if (wanted(name.text)) {
            visit(name.text, photosNamed(name, std::nullopt, snapshot, job));
        }
    }
}

void settleNames(Library& library, const Snapshot& snapshot, const Job& job) {
    const TopicNames names = TopicNames::load(library, snapshot);
    for (StoredName& stored : library.names().all()) {
        const auto placed = std::ranges::find(names.placed, stored.id,
                                              [](const auto& entry) { return entry.second.id; });
        if (placed != names.placed.end()) {
            addMembers(stored.profile, photosNamed(placed->second, placed->first, snapshot, job),
                       snapshot);
            library.names().update(stored);
        }
    }
}

} // namespace semblance
