#include "core/query/text_search.h"

#include "core/analysers/subject.h"
#include "core/collection/topic_photos.h"
#include "core/query/search.h"
#include "core/search/meaning.h"

#include "core/collection/writing_index.h"
#include <fmt/ranges.h>

namespace semblance {
namespace {

/// Of a photo that has no embedding yet.
constexpr float unknownLogit = -1000;

/// What a push that goes wholly against a photo costs it.
constexpr float logitsPerPush = 6;

Vector embeddingOfExample(const Example& example, const CollectionState& collection) {
    const PhotoId* photo = std::get_if<PhotoId>(&example.picture);
    if (auto kept = photo != nullptr ? collection.embeddings->vectorOf(*photo) : std::nullopt) {
        return std::move(*kept);
    }
    return embeddingOf(photo != nullptr ? collection.snapshot->photos->workingImage(*photo)
                                        : *std::get<std::shared_ptr<const Image>>(example.picture),
                       collection.embeddings->space());
}

} // namespace

TextSearch::TextSearch(const Query& query, const Phrase& phrase, const CollectionState& collection,
                       const TopicNames* topics, Job& job)
    : catalogue_(collection.catalogue.get()), groups_(catalogue_->photos.size(), Group::None) {
    if (collection.embeddings && collection.embeddings->size() > 0) {
        findMeaning(query, phrase, collection, job);
    }
    if (query.findsNames && !phrase.wanted.empty()) {
        findNames(fmt::format("{}", fmt::join(phrase.wanted, " ")), collection, topics, job);
    }
}

Column TextSearch::byPosition(const Column& values, std::span<const PhotoKey> keys,
                              float otherwise) const {
    constexpr float none = std::numeric_limits<float>::lowest();
    Column placed = Column::Constant(std::ssize(catalogue_->photos), none);
    for (Index row = 0; row < values.size(); ++row) {
        if (const Photo* photo = catalogue_->find(keys[row].id)) {
            float& own = placed[positionOf(*photo)];
            own = std::max(own, values[row]);
        }
    }
    return (placed.array() == none).select(otherwise, placed);
}

void TextSearch::findMeaning(const Query& query, const Phrase& phrase,
                             const CollectionState& collection, Job& job) {
    const EmbeddingIndex& photos = *collection.embeddings;
    const auto& keyframes = collection.keyframeEmbeddings;
    const auto both = keyframes && &keyframes->space() == &photos.space()
                          ? std::optional(photos.followedBy(*keyframes))
                          : std::nullopt;
    const EmbeddingIndex& index = both ? *both : photos;
    space_ = &index.space();
    Meaning meaning = Meaning::of(phrase, index, job);
    if (!query.like.empty() || query.sketch) {
        // Unlikes and pushes are then part of the similarity that it steers.
        steering_ = byPosition(meaning.steering(), index.keys(), leastSteering);
    } else if (collection.snapshot) {
        for (const Example& example : query.unlike) {
            meaning.avoid(embeddingOfExample(example, collection), index);
        }
    }
    logits_ = byPosition(meaning.logits, index.keys(), unknownLogit);
    keyframeLogits_ = {{index.keys().begin() + photos.size(), index.keys().end()},
                       meaning.logits.tail(index.size() - photos.size())};
    for (const TopicPush& push : collection.snapshot ? query.pushes : std::vector<TopicPush>()) {
        const PhotoVectors& vectors = collection.snapshot->vectors;
        // The factors run from one half to 1.
        logits_ += byPosition(2 * logitsPerPush * (pushFactors(vectors, push).array() - 1),
                              vectors.keys(), -logitsPerPush / 2);
    }
}

void TextSearch::findNames(const std::string& words, const CollectionState& collection,
                           const TopicNames* topics, const Job& job) {
    // A photo that has the words in several ways is listed under the last of these.
    if (topics != nullptr && collection.snapshot) {
        forEachName(
            *topics, *collection.snapshot, job,
            [&](const std::string& name) { return NameIndex::matches(words, name); },
            [this](const std::string&, std::span<const Match> matches) {
                for (const Match& match : matches) {
                    if (const Photo* photo = catalogue_->find(match.photo)) {
                        groups_[positionOf(*photo)] = Group::TopicName;
                    }
                }
            });
    }
    for (const PhotoId photo : collection.writing
                                   ? collection.writing->photosSaying(words, collection)
                                   : std::vector<PhotoId>()) {
        groups_[positionOf(*catalogue_->find(photo))] = Group::Writing;
    }
    const NameIndex::Found found =
        catalogue_->names->find(words, catalogue_->photos, catalogue_->folders);
    for (const auto& [photos, group] : {std::pair(&found.byDetails, Group::Details),
                                        {&found.byFolder, Group::FolderName},
                                        {&found.byFile, Group::FileName},
                                        {&found.byKeyword, Group::Keyword}}) {
        for (const Index photo : *photos) {
            groups_[photo] = group;
        }
    }
}

float TextSearch::steeringOf(const Photo& photo) const {
    return steering_[positionOf(photo)];
}

void TextSearch::markMomentsIn(Results& results) const {
    markMoments(results, keyframeLogits_,
                [this](float best) { return likelyAbove(best, *space_); });
}

float TextSearch::scoreOf(float logit) const {
    return isUnderstood() ? scoreOfLogit(logit, *space_) : 0;
}

std::vector<Match> TextSearch::matches(const PhotoTest* test, Index top, GroupSizes& sizes) const {
    struct Candidate {
        float logit;
        std::int32_t position;
    };
    std::array<std::vector<Candidate>, groupCount> members;
    const auto membersOf = [&](Group group) -> auto& {
        return members.at(static_cast<std::size_t>(group));
    };
    std::vector<Candidate>& unnamed = membersOf(Group::Unlikely);
    unnamed.reserve(groups_.size());

    float best = unknownLogit;
    const bool anyPairs = catalogue_->pairs.size() > 0;
    for (std::int32_t i = 0; i < std::ssize(groups_); ++i) {
        const Photo& photo = catalogue_->photos[i];
        const float logit = isUnderstood() ? logits_[i] : unknownLogit;
        if ((groups_[i] != Group::None || logit > unknownLogit / 2) &&
            (test == nullptr || test->passes(photo)) &&
            (!anyPairs || catalogue_->pairs.isShown(photo.key.id))) {
            (groups_[i] == Group::None ? unnamed : membersOf(groups_[i])).push_back({logit, i});
            best = std::max(best, logit);
        }
    }
    const float least = isUnderstood() ? likelyAbove(best, *space_) : 0;
    const auto likely =
        std::ranges::partition(unnamed, [least](Candidate photo) { return photo.logit <= least; });
    membersOf(Group::Likely).assign(likely.begin(), likely.end());
    unnamed.erase(likely.begin(), likely.end());

    std::array order{Group::FileName, Group::FolderName, Group::TopicName, Group::Keyword,
                     Group::Details,  Group::Writing,    Group::Likely,    Group::Unlikely};
    std::ranges::stable_sort(order.begin(), order.end() - 1, {},
                             [&](Group group) { return membersOf(group).size(); });
    // Photos that only a name found are in the order of their ids.
    const auto before = [this](Candidate a, Candidate b) {
        if (a.logit != b.logit) {
            return a.logit > b.logit;
        }
        return a.logit <= unknownLogit
                   ? a.position < b.position
                   : catalogue_->photos[a.position].key < catalogue_->photos[b.position].key;
    };
    std::vector<Match> matches;
    for (const Group group : order) {
        std::vector<Candidate>& photos = membersOf(group);
        sizes[group] = std::ssize(photos);
        const auto end = photos.begin() + std::min(std::ssize(photos), top - std::ssize(matches));
        if (end - photos.begin() < std::ssize(photos) / 8) {
            std::ranges::partial_sort(photos, end, before);
        } else {
            std::ranges::sort(photos, before);
        }
        for (const auto [logit, position] : std::span(photos.begin(), end)) {
            matches.push_back({.photo = catalogue_->photos[position].key.id,
                               .score = scoreOf(logit),
                               .group = group});
        }
    }
    return matches;
}

} // namespace semblance
