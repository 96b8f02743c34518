#include "core/query/duplicates/near_duplicate_pairs.h"

#include "core/analysers/keypoints.h"
#include "core/analysers/table.h"
#include "core/base/batches.h"
#include "core/base/parallel.h"
#include "core/base/translate.h"
#include "core/collection/stored_photos.h"
#include "core/hashing/buckets.h"
#include "core/indexing/analysis.h"
#include "core/media/file_kinds.h"

namespace semblance {
namespace {

/// What one picture was found to be a near-duplicate of, when it was new. The blob says whether it
/// was matched on black too, and then has each other picture with its NearDuplicate.
constexpr ResultKind matchesOfPicture{"near_duplicates", 1};

bool mayBeTransparent(const Photo& photo) {
    const std::string extension = extensionOf(photo.file.path);
    return !isRawFile(photo) && !extension.starts_with("jp") && !extension.starts_with("hei");
}

} // namespace

NearDuplicatePairs::NearDuplicatePairs(const CollectionState& collection, Job& job)
    : collection_(&collection), job_(&job), store_(collection.library->results()) {
    const Catalogue& catalogue = *collection.catalogue;
    for (const Photo& photo : catalogue.photos) {
        if (!photo.isVideo() && catalogue.isCached(photo) &&
            catalogue.pairs.isShown(photo.key.id)) {
            photos_.emplace(photo.key.picture, &photo);
        }
    }
}

void NearDuplicatePairs::update() {
    // Their tables take about 20 KB a picture.
    constexpr std::ptrdiff_t mostAtOnce = 10'000;
    const std::vector<PhotoKey> photos = worthMatching();
    findKeypoints(photos);
    const std::vector<PhotoKey> fresh = loadMatched(photos);
    if (!fresh.empty()) {
        unmatchAllBut(photos);
    }
    inBatches(fresh, mostAtOnce, [&](std::span<const PhotoKey> batch) { match(batch, photos); });
}

/// A picture that is left out while others are matched has to be matched again when it is back.
void NearDuplicatePairs::unmatchAllBut(std::span<const PhotoKey> photos) {
    std::vector<PhotoKey> leftOut;
    for (const Photo& photo : collection_->catalogue->photos) {
        if (!std::ranges::binary_search(photos, photo.key.picture, {}, &PhotoKey::picture)) {
            leftOut.push_back(photo.key);
        }
    }
    store_.remove(matchesOfPicture, leftOut);
}

/// In order of key. In a collection that is searched by codes, only those with a near code, which
/// misses most crops.
std::vector<PhotoKey> NearDuplicatePairs::worthMatching() const {
    const CodeIndex* codes = collection_->snapshot ? collection_->snapshot->codes.get() : nullptr;
    std::set<PictureHash> near;
    if (codes != nullptr) {
        // A cosine of about 0.8.
        const int farthest = static_cast<int>(64 * codes->codes.rows() / 5);
        for (const auto& [a, b] : nearPairs(codes->codes, farthest, *job_)) {
            near.insert({codes->keys[a].picture, codes->keys[b].picture});
        }
    }
    std::vector<PhotoKey> photos;
    for (const auto& [picture, photo] : photos_) {
        if (codes == nullptr || near.contains(picture)) {
            photos.push_back(photo->key);
        }
    }
    return photos;
}

void NearDuplicatePairs::findKeypoints(std::span<const PhotoKey> photos) {
    const AnalysisOptions options{.catalogue = collection_->catalogue.get()};
    std::vector<PhotoKey> candidates;
    std::ranges::copy_if(photos, std::back_inserter(candidates),
                         [&](PhotoKey key) { return mayBeTransparent(*photos_.at(key.picture)); });
    Library& library = *collection_->library;
    problems_.merge(analyse(library, {&keypointAnalyser}, photos, *job_, options).problems);
    problems_.merge(
        analyse(library, {&keypointsOnBlackAnalyser}, candidates, *job_, options).problems);
    store_.forEach(keypointsOnBlackAnalyser.kind, candidates, [&](PhotoKey photo, ByteView result) {
        if (!result.empty()) {
            transparent_.push_back(photo);
        }
    });
}

/// Takes in the stored pairs, and returns the photos that are still to be matched.
std::vector<PhotoKey> NearDuplicatePairs::loadMatched(std::span<const PhotoKey> photos) {
    std::set<PhotoKey> fresh(photos.begin(), photos.end());
    store_.scan(matchesOfPicture, photos, [&](PhotoKey photo, ByteView blob) {
        BlobReader in(blob);
        if (in.integer(0, 1) == 1 || !std::ranges::binary_search(transparent_, photo)) {
            fresh.erase(photo);
        }
        while (!in.atEnd()) {
            const auto other = in.number<PictureHash>();
            note(std::minmax(photo.picture, other), NearDuplicate::fromBlob(in.bytes()));
        }
    });
    return {fresh.begin(), fresh.end()};
}

/// Two pictures may match in several of their views, of which one that may be a copy counts.
void NearDuplicatePairs::note(HashPair pictures, const NearDuplicate& found) {
    if (found.mayBeCopy || !pairs_.contains(pictures)) {
        pairs_[pictures] = found;
    }
}

void NearDuplicatePairs::forEachView(std::span<const PhotoKey> photos,
                                     const std::function<void(View, ByteView)>& visit) const {
    std::vector<PhotoKey> onBlack;
    std::ranges::set_intersection(photos, transparent_, std::back_inserter(onBlack));
    store_.forEach(keypointAnalyser.kind, photos,
                   [&](PhotoKey photo, ByteView result) { visit({photo.picture}, result); });
    store_.forEach(keypointsOnBlackAnalyser.kind, onBlack,
                   [&](PhotoKey photo, ByteView result) { visit({photo.picture, true}, result); });
}

/// Each with the fresh pictures that it was found for.
std::map<NearDuplicatePairs::ViewPair, std::vector<PictureHash>>
NearDuplicatePairs::likelyPairs(std::span<const PhotoKey> fresh,
                                std::span<const PhotoKey> all) const {
    std::vector<View> own;
    std::vector<Fingerprints> prints;
    forEachView(fresh, [&](View view, ByteView result) {
        own.push_back(view);
        prints.push_back(fingerprintsIn(result));
    });
    CopyFinder finder(prints);
    std::vector<View> offered;
    job_->begin(translate("Looking for photos that are alike"), std::ssize(all));
    forEachView(all, [&](View view, ByteView result) {
        finder.offer(std::ssize(offered), fingerprintsIn(result));
        offered.push_back(view);
        job_->advance(view.onBlack ? 0 : 1);
    });
    std::map<ViewPair, std::vector<PictureHash>> likely;
    for (Index i = 0; i < std::ssize(own); ++i) {
        for (const Index partner : finder.partnersOf(i)) {
            if (own[i].picture != offered[partner].picture) {
                likely[std::minmax(own[i], offered[partner])].push_back(own[i].picture);
            }
        }
    }
    return likely;
}

LocalFeatures NearDuplicatePairs::featuresOf(View view) const {
    const Analyser& analyser = view.onBlack ? keypointsOnBlackAnalyser : keypointAnalyser;
    const std::optional<Bytes> result = store_.find(analyser.kind, view.picture);
    if (!result) {
        throw PhotoGone();
    }
    const auto keypoints = std::make_shared<Keypoints>(keypointsIn(*result));
    return {keypoints, [this, view, size = keypoints->size] {
                return view.onBlack
                           ? imageOnBlack(collection_->catalogue->fileOf(*photos_.at(view.picture)),
                                          size, *job_)
                           : workingImageOf(*collection_->library, view.picture);
            }};
}

void NearDuplicatePairs::match(std::span<const PhotoKey> fresh, std::span<const PhotoKey> all) {
    const auto likely = likelyPairs(fresh, all);
    const std::vector candidates(likely.begin(), likely.end());
    std::vector<std::optional<NearDuplicate>> found(candidates.size());
    std::vector<std::string> failures(candidates.size());
    job_->begin(translate("Comparing photos that are alike"), std::ssize(candidates));
    parallelEach(std::ssize(candidates), [&](Index i) {
        try {
            const auto& [first, second] = candidates[i].first;
            found[i] = matchNearDuplicate(featuresOf(first), featuresOf(second));
        } catch (const DamagedLibrary&) {
            throw;
        } catch (const Error& error) {
            failures[i] = error.what();
        }
        job_->advance();
    });

    std::map<PictureHash, BlobWriter> matches;
    for (const PhotoKey photo : fresh) {
        matches[photo.picture].number<std::int32_t>(
            std::ranges::binary_search(transparent_, photo) ? 1 : 0);
    }
    std::set<PictureHash> unsettled;
    for (std::size_t i = 0; const auto& [views, foundFor] : candidates) {
        const HashPair pictures(views.first.picture, views.second.picture);
        if (const std::optional<NearDuplicate>& match = found[i]) {
            note(pictures, *match);
            for (const PictureHash own : foundFor) {
                matches[own].number(own == pictures.first ? pictures.second : pictures.first);
                matches[own].bytes(match->toBlob());
            }
        } else if (!failures[i].empty()) {
            problems_.insert(failures[i]);
            unsettled.insert(foundFor.begin(), foundFor.end());
        }
        ++i;
    }
    std::vector<ResultStore::Result> results;
    for (auto& [picture, blob] : matches) {
        if (!unsettled.contains(picture)) {
            results.push_back({matchesOfPicture, picture, blob.take()});
        }
    }
    store_.add(results);
}

std::optional<NearDuplicate> NearDuplicatePairs::between(PictureHash first,
                                                         PictureHash second) const {
    if (first == second) {
        return NearDuplicate{true};
    }
    const auto known = pairs_.find(std::minmax(first, second));
    if (known == pairs_.end()) {
        return matchNearDuplicate(featuresOf({first}), featuresOf({second}));
    }
    return first < second ? known->second : known->second.reversed();
}

} // namespace semblance
