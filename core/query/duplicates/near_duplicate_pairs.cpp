#include "core/query/duplicates/near_duplicate_pairs.h"

#include "core/base/batches.h"
#include "core/base/parallel.h"
#include "core/geometry/blobs.h"
#include "core/hashing/buckets.h"
#include "core/media/decoder_requests.h"
#include "core/media/file_kinds.h"
#include "core/media/jpeg.h"
#include "core/media/working_image.h"

namespace semblance {

namespace {

bool mayBeTransparent(const Photo& photo) {
    const std::string extension = extensionOf(photo.file.path);
    return !isRawFile(photo) && !extension.starts_with("jp") && !extension.starts_with("hei");
}

} // namespace

NearDuplicatePairs::NearDuplicatePairs(const CollectionState& collection, Job& job)
    : collection_(&collection), job_(&job), store_(collection.library->cache()) {
    // Their tables take about 20 KB a picture.
    constexpr std::ptrdiff_t mostAtOnce = 10'000;
    const Catalogue& catalogue = *collection.catalogue;
    for (const Photo& photo : catalogue.photos) {
        if (catalogue.isCached(photo) && catalogue.pairs.isShown(photo.key.id)) {
            photos_.emplace(photo.key.picture, &photo);
        }
    }
    std::map<PictureHash, bool> matched = store_.described();
    std::vector<PictureHash> pictures = worthDescribing();
    std::vector<PictureHash> lacking;
    std::ranges::copy_if(pictures, std::back_inserter(lacking),
                         [&](PictureHash picture) { return !matched.contains(picture); });
    describe(lacking);
    std::erase_if(pictures, [&](PictureHash picture) { return matched[picture]; });
    inBatches(pictures, mostAtOnce, std::bind_front(&NearDuplicatePairs::match, this));
    pairs_ = store_.nearDuplicates();
}

/// In a collection that is searched by codes, only those with a near code, which misses most crops.
std::vector<PictureHash> NearDuplicatePairs::worthDescribing() const {
    const CodeIndex* codes = collection_->snapshot ? collection_->snapshot->codes.get() : nullptr;
    std::set<PictureHash> near;
    if (codes != nullptr) {
        // A cosine of about 0.8.
        const int farthest = static_cast<int>(64 * codes->codes.rows() / 5);
        for (const auto& [a, b] : nearPairs(codes->codes, farthest, *job_)) {
            near.insert({codes->keys[a].picture, codes->keys[b].picture});
        }
    }
    std::vector<PictureHash> pictures;
    for (const auto& [picture, photo] : photos_) {
        if (codes == nullptr || near.contains(picture)) {
            pictures.push_back(picture);
        }
    }
    return pictures;
}

Image NearDuplicatePairs::imageOf(BackedPicture view) const {
    const Photo& photo = *photos_.at(view.picture);
    if (!view.onBlack) {
        return decodeJpeg(collection_->library->pictures().jpeg(view.picture));
    }
    constexpr Size ample{512, 512};
    return resized(
        loadPhotoApart(collection_->catalogue->fileOf(photo), ample, *job_, Backdrop::Black),
        workingSize(photo.facts.size));
}

void NearDuplicatePairs::describe(std::span<const PictureHash> pictures) {
    constexpr std::ptrdiff_t picturesPerCommit = 256;
    if (!pictures.empty()) {
        job_->begin("Finding each photo's keypoints", std::ssize(pictures), Progress::Unit::Photos);
    }
    inBatches(pictures, picturesPerCommit, [&](std::span<const PictureHash> batch) {
        std::vector<std::pair<BackedPicture, Keypoints>> found(2 * batch.size());
        parallelEach(std::ssize(batch), [&](Index i) {
            const Photo& photo = *photos_.at(batch[i]);
            try {
                found[2 * i] = {{batch[i]}, findBlobs(imageOf({batch[i]}))};
                if (mayBeTransparent(photo) &&
                    traitsApart(collection_->catalogue->fileOf(photo), *job_).transparent) {
                    found[2 * i + 1] = {{batch[i], true}, findBlobs(imageOf({batch[i], true}))};
                }
            } catch (const DamagedLibrary&) {
                throw;
            } catch (const Error&) {
                // The photo has left, or its drive is away and it is known on white alone.
                found[2 * i + 1] = {};
            }
            job_->advance();
        });
        std::erase_if(found, [](const auto& entry) { return entry.second.size == Size(); });
        store_.addKeypoints(found);
    });
}

std::optional<NearDuplicate> NearDuplicatePairs::compare(BackedPicture first,
                                                         BackedPicture second) const {
    const auto featuresOf = [this](BackedPicture view) {
        return LocalFeatures{std::make_shared<Keypoints>(store_.keypoints(view)),
                             [this, view] { return imageOf(view); }};
    };
    try {
        return matchNearDuplicate(featuresOf(first), featuresOf(second));
    } catch (const DamagedLibrary&) {
        throw;
    } catch (const Error&) {
        return std::nullopt;
    }
}

void NearDuplicatePairs::match(std::span<const PictureHash> fresh) {
    std::vector<BackedPicture> own;
    std::vector<Fingerprints> prints;
    store_.forEachView([&](BackedPicture view, Fingerprints codes) {
        if (std::ranges::binary_search(fresh, view.picture)) {
            own.push_back(view);
            prints.push_back(std::move(codes));
        }
    });
    CopyFinder finder(prints);
    std::vector<BackedPicture> all;
    job_->begin("Matching keypoints", std::ssize(photos_));
    store_.forEachView([&](BackedPicture view, const Fingerprints& codes) {
        if (photos_.contains(view.picture)) {
            finder.offer(std::ssize(all), codes);
            all.push_back(view);
            job_->advance(view.onBlack ? 0 : 1);
        }
    });
    std::set<std::pair<BackedPicture, BackedPicture>> likely;
    for (Index i = 0; i < std::ssize(own); ++i) {
        for (const Index partner : finder.partnersOf(i)) {
            if (own[i].picture != all[partner].picture) {
                likely.insert(std::minmax(own[i], all[partner]));
            }
        }
    }

    const std::vector pairs(likely.begin(), likely.end());
    std::vector<std::optional<NearDuplicate>> results(pairs.size());
    job_->begin("Laying photos on each other", std::ssize(pairs));
    parallelEach(std::ssize(pairs), [&](Index i) {
        results[i] = compare(pairs[i].first, pairs[i].second);
        job_->advance();
    });
    std::map<HashPair, NearDuplicate> found;
    for (std::size_t i = 0; const std::optional<NearDuplicate>& result : results) {
        const HashPair pictures(pairs[i].first.picture, pairs[i].second.picture);
        if (result && (result->mayBeCopy || !found.contains(pictures))) {
            found[pictures] = *result;
        }
        ++i;
    }

    store_.addLookAlikes(found, fresh);
}

std::optional<NearDuplicate> NearDuplicatePairs::between(PictureHash first,
                                                         PictureHash second) const {
    if (first == second) {
        return NearDuplicate{true};
    }
    const auto known = pairs_.find(std::minmax(first, second));
    if (known == pairs_.end()) {
        return compare({first}, {second});
    }
    return first < second ? known->second : known->second.reversed();
}

} // namespace semblance
