#include "core/search/code_index.h"

#include "core/base/translate.h"
#include "core/hashing/baselines.h"
#include "core/search/profile_ranking.h"

namespace semblance {
namespace {

std::vector<NearCode> columnsNear(const CodeIndex& index, const Vector& profile, Index count) {
    std::vector<NearCode> near = nearestCodes(index.codes, codesOf(index.hash(profile)), count);
    // Keys settle which of those that tie for the last place get in.
    if (std::ssize(near) > count) {
        const auto tied =
            std::ranges::lower_bound(near, near.back().distance, {}, &NearCode::distance);
        std::ranges::sort(tied, near.end(), {},
                          [&](NearCode code) { return index.keys[code.column]; });
        near.resize(count);
    }
    return near;
}

std::vector<PhotoId> photosOf(const std::vector<Match>& matches) {
    std::vector<PhotoId> photos(matches.size());
    std::ranges::transform(matches, photos.begin(), &Match::photo);
    return photos;
}

} // namespace

Projection CodeIndex::learnHash(const PhotoVectors& sample, int seed, Job& job) {
    constexpr Index learnedPhotos = 8192;
    Random random(seed);
    job.begin(translate("Preparing quick search"));
    // Random directions keep every axis in play, however alike the photos of the sample are.
    Matrix profiles = sample.profiles(sample.sampleRows(learnedPhotos));
    profiles += 1e-3F * normalMatrix(profiles.rows(), profiles.cols(), random);
    return fitItq(profiles, bits, random, job);
}

std::optional<PhotoKey> CodeIndex::keyOf(PhotoId photo) const {
    const auto found = std::ranges::lower_bound(keys, photo, {}, &PhotoKey::id);
    return found != keys.end() && found->id == photo ? std::optional(*found) : std::nullopt;
}

PhotoVectors CodeIndex::vectorsOf(std::span<const PhotoId> photos) const {
    std::vector<PhotoKey> known;
    for (const PhotoId photo : photos) {
        if (const std::optional<PhotoKey> key = keyOf(photo)) {
            known.push_back(*key);
        }
    }
    return stored->vectorsOf(known);
}

std::shared_ptr<const CodeIndex> keepingOnly(std::shared_ptr<const CodeIndex> index,
                                             const std::function<bool(PhotoKey)>& keep) {
    if (std::ranges::all_of(index->keys, keep)) {
        return index;
    }
    const auto kept =
        std::make_shared<CodeIndex>(CodeIndex{.hash = index->hash, .stored = index->stored});
    std::vector<Index> columns;
    for (Index column = 0; column < index->codes.cols(); ++column) {
        if (keep(index->keys[column])) {
            columns.push_back(column);
            kept->keys.push_back(index->keys[column]);
        }
    }
    kept->codes = index->codes(Eigen::indexing::all, columns);
    return kept;
}

std::vector<Match> CodeIndex::byCode(const Vector& profile, Index count) const {
    std::vector<Match> matches;
    for (const auto [distance, column] : columnsNear(*this, profile, count)) {
        matches.push_back({keys[column].id, 1 - static_cast<float>(distance) / bits});
    }
    return matches;
}

std::vector<Match> CodeIndex::nearest(const Vector& profile, Index count) const {
    constexpr Index candidatesAPlace = 40;
    std::vector<Match> matches =
        stored->cosinesWith(profile, photosOf(byCode(profile, candidatesAPlace * count)));
    std::ranges::stable_sort(matches, std::greater(), &Match::score);
    matches.resize(std::min(std::ssize(matches), count));
    return matches;
}

PhotoVectors CodeIndex::shortlist(std::span<const Signature> liked,
                                  std::span<const PhotoId> named) const {
    constexpr Index firstFew = 20;
    if (std::ssize(keys) <= shortlistSize) {
        return stored->vectorsOf(keys);
    }
    std::vector<PhotoId> chosen(named.begin(), named.end());
    for (const Signature& example : liked) {
        // The first few matches say more of an example's kind than it does alone.
        const std::vector<Match> first = nearest(example.profile, firstFew);
        const PhotoVectors few = vectorsOf(photosOf(first));
        const Vector kind = few.profiles(few.sampleRows(firstFew)).colwise().sum();
        const Index share = std::max(firstFew, shortlistSize / std::ssize(liked));
        for (const auto& found :
             {first, byCode(example.profile, share / 2),
              byCode((example.profile + kind.normalized()).normalized(), share)}) {
            std::ranges::copy(photosOf(found), std::back_inserter(chosen));
        }
    }
    std::ranges::sort(chosen);
    chosen.erase(std::ranges::unique(chosen).begin(), chosen.end());
    return vectorsOf(chosen);
}

} // namespace semblance
