#pragma once

#include "core/base/photo_id.h"
#include "core/features/vocabulary.h"
#include "core/search/profile_space.h"

namespace semblance {

using VocabularyId = std::int64_t;
using ModelId = std::int64_t;

struct StoredVocabulary {
    /// Zero until it is stored.
    VocabularyId id = 0;
    std::shared_ptr<const Vocabulary> words;
    /// Of its content; zero until it, or a word map of it, is stored.
    std::uint64_t hash = 0;
};

/// The collection as it was when a model was trained.
struct TrainingExtent {
    std::int64_t photos = 0;
    /// Photos with higher ids came later.
    PhotoId lastPhoto = 0;
};

struct StoredModel {
    /// Zero until it is stored.
    ModelId id = 0;
    StoredVocabulary vocabulary;
    std::shared_ptr<const TopicModel> topics;
    /// The settings that made it, as a preset.
    std::string settings;
    TrainingExtent extent;
    /// It is kept in the cache, and is null until the collection has been encoded.
    std::shared_ptr<const ProfileSpace> profiles;
    /// Of its content and its vocabulary's; zero until it is stored.
    std::uint64_t hash = 0;
};

struct ModelHashes {
    std::uint64_t model = 0;
    std::uint64_t vocabulary = 0;
};

} // namespace semblance
