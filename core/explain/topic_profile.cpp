#include "core/explain/topic_profile.h"

#include "core/base/blob.h"
#include "core/base/order.h"
#include "core/base/rows.h"
#include "core/explain/survey.h"
#include "core/topics/diagnostics.h"

#include <set>
#include <unordered_map>

namespace semblance {
namespace {

constexpr int profiledAtRandom = 480;
/// So that a rare topic is in its own profile.
constexpr int profiledStrongest = 32;

struct Candidate {
    bool isInOwnLayer = true;
    float correlation = 0;
    std::size_t profile = 0;
    TopicId topic;
};

/// The rows of the photos that some profiles name.
class ProfiledRows {
public:
    ProfiledRows(const PhotoVectors& vectors, std::span<const TopicProfile> profiles) {
        for (const TopicProfile& profile : profiles) {
            for (const auto& [photo, activation] : profile.activations) {
                byPicture_[photo.picture] = byId_[photo.id] = std::nullopt;
            }
        }
        for (Index row = 0; row < vectors.size() && !profiles.empty(); ++row) {
            const auto note = [row](auto& rows, auto key) {
                if (const auto named = rows.find(key); named != rows.end()) {
                    named->second = row;
                }
            };
            note(byPicture_, vectors.keys()[row].picture);
            note(byId_, vectors.keys()[row].id);
        }
    }

    [[nodiscard]] std::optional<Index> find(PhotoKey photo) const {
        const std::optional<Index> row = byPicture_.at(photo.picture);
        return row ? row : byId_.at(photo.id);
    }

private:
    std::unordered_map<PictureHash, std::optional<Index>> byPicture_;
    std::unordered_map<PhotoId, std::optional<Index>> byId_;
};

void addCandidates(const PhotoVectors& vectors, const ProfiledRows& rows,
                   const TopicProfile& profile, std::size_t number, std::vector<Candidate>& found) {
    constexpr float leastCorrelation = 0.3F;
    std::vector<Index> shared;
    std::vector<float> before;
    for (const auto& [photo, activation] : profile.activations) {
        if (const std::optional<Index> row = rows.find(photo)) {
            shared.push_back(*row);
            before.push_back(activation);
        }
    }
    if (shared.size() < 2) {
        return;
    }
    const int ownLayer = std::min(profile.origin.layer, vectors.layerCount() - 1);
    const Vector then =
        standardisedColumns(Column::Map(before.data(), std::ssize(before))).transpose();
    for (int layer = 0; layer < vectors.layerCount(); ++layer) {
        if (layer != ownLayer && profile.members.empty()) {
            continue;
        }
        const Matrix now = vectors.activations(layer, shared);
        const Vector correlations = then * standardisedColumns(now);
        for (int index = 0; index < correlations.size(); ++index) {
            const TopicId topic{layer, index};
            const bool live =
                now.col(index).maxCoeff() - now.col(index).minCoeff() >= leastLiveRange;
            // In its own model a topic must win against a twin, whatever the rounding.
            const float lead = topic == profile.origin ? 1e-3F : 0;
            if (live && correlations[index] >= leastCorrelation) {
                found.push_back({layer == ownLayer, correlations[index] + lead, number, topic});
            }
        }
    }
}

} // namespace

TopicProfile TopicProfile::of(const PhotoVectors& vectors, TopicId topic) {
    const Column activation = vectors.topicActivation(topic.layer, topic.index);
    std::set<Index> rows;
    for (const auto& part : {vectors.sampleRows(profiledAtRandom),
                             largestFirst(elements(activation), profiledStrongest)}) {
        rows.insert(part.begin(), part.end());
    }
    TopicProfile profile{.origin = topic};
    for (const Index row : rows) {
        profile.activations.emplace_back(vectors.keys()[row], activation[row]);
    }
    return profile;
}

Bytes TopicProfile::toBlob() const {
    BlobWriter out;
    out.number(static_cast<std::int32_t>(activations.size()));
    for (const auto& [photo, activation] : activations) {
        out.number(photo.picture);
        out.number(photo.id);
        out.number(activation);
    }
    if (!members.empty()) {
        out.number(lastPhoto);
        for (const PhotoKey& photo : members) {
            out.number(photo.picture);
            out.number(photo.id);
        }
    }
    return out.take();
}

TopicProfile TopicProfile::fromBlob(TopicId origin, ByteView blob) {
    BlobReader in(blob);
    BlobReader::require(origin.layer >= 0);
    TopicProfile profile{.origin = origin};
    profile.activations.resize(in.integer(0, profiledAtRandom + profiledStrongest));
    for (auto& [photo, activation] : profile.activations) {
        photo = {in.number<PictureHash>(), in.number<PhotoId>()};
        activation = in.number<float>();
        BlobReader::require(activation >= 0 && activation <= 1);
    }
    if (!in.atEnd()) {
        profile.lastPhoto = in.number<PhotoId>();
        do {
            profile.members.push_back({in.number<PictureHash>(), in.number<PhotoId>()});
        } while (!in.atEnd());
    }
    return profile;
}

std::vector<std::optional<TopicId>>
closestTopics(const PhotoVectors& vectors, std::span<const TopicProfile> profiles,
              const std::function<bool(std::size_t, TopicId)>& accepts) {
    const ProfiledRows rows(vectors, profiles);
    std::vector<Candidate> candidates;
    for (std::size_t i = 0; i < profiles.size(); ++i) {
        addCandidates(vectors, rows, profiles[i], i, candidates);
    }
    std::ranges::stable_sort(candidates, std::greater(), [](const Candidate& candidate) {
        return std::pair(candidate.isInOwnLayer, candidate.correlation);
    });

    std::vector<std::optional<TopicId>> topics(profiles.size());
    std::set<TopicId> taken;
    for (const auto& [isInOwnLayer, correlation, profile, topic] : candidates) {
        if (!topics[profile] && !taken.contains(topic) && accepts(profile, topic)) {
            topics[profile] = *taken.insert(topic).first;
        }
    }
    return topics;
}

} // namespace semblance
