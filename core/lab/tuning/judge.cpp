#include "core/lab/tuning/judge.h"

#include "core/lab/evaluate/retrieval.h"
#include "core/query/stored_query.h"
#include "core/store/picks.h"

#include <set>

namespace semblance {
namespace {

/// Absent if no photo has a relevant one.
std::optional<double> meanAveragePrecision(const PhotoVectors& vectors, const GroundTruth& truth,
                                           Job& job) {
    try {
        return scoreRetrieval(vectors, Mode::Topics, truth, job).meanAveragePrecision;
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// Empty for one that is damaged, which the person hears of where it is opened.
std::vector<Example> likesIn(const std::string& savedSearch) {
    try {
        return StoredQuery::fromText(savedSearch).query.like;
    } catch (const Error&) {
        return {};
    }
}

} // namespace

Referee refereeOf(const Settings& settings) {
    if (settings.descriptor.embeds()) {
        return settings.descriptor.usesNetwork() ? Referee::BothNetworks : Referee::Embedding;
    }
    return settings.descriptor.usesNetwork() ? Referee::ClassToken : Referee::Texture;
}

GroundTruth picksTruth(const CollectionState& collection, std::span<const PhotoKey> photos) {
    GroundTruth truth;
    std::set<PhotoId> sampled;
    for (const PhotoKey& key : photos) {
        if (const Photo* photo = collection.catalogue->find(key.id)) {
            sampled.insert(key.id);
            for (const std::string& keyword : photo->metadata().keywords) {
                truth.addLabel(key.id, "keyword " + keyword);
            }
        }
    }
    const auto add = [&](PhotoId photo, const std::string& label) {
        if (sampled.contains(photo)) {
            truth.addLabel(photo, label);
        }
    };
    for (const auto& [name, members] : collection.picks->albums) {
        for (const PhotoId photo : members) {
            add(photo, "album " + name);
        }
    }
    for (const auto& [name, search] : collection.picks->searches) {
        for (const Example& example : likesIn(search)) {
            if (const PhotoId* photo = std::get_if<PhotoId>(&example.picture)) {
                add(*photo, "search " + name);
            }
        }
    }
    return truth;
}

void Judge::score(Run& run, const PhotoVectors& vectors, const CollectionState& collection,
                  Job& job) const {
    const GroundTruth picks = picksTruth(collection, photos_);
    run.kinScore = kin_.score(vectors);
    run.categoryScore = meanAveragePrecision(vectors, subFolderTruth(*collection.catalogue), job);
    run.picksScore = meanAveragePrecision(vectors, picks, job);
    run.yardstick = {referee_, picks.fingerprint()};
}

} // namespace semblance
