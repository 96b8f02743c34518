#include "core/indexing/heir_search.h"

#include "core/base/parallel.h"
#include "core/base/translate.h"
#include "core/collection/merge_picks.h"
#include "core/collection/stored_photos.h"
#include "core/geometry/same_photo.h"
#include "core/media/jpeg.h"

#include <unordered_set>

namespace semblance {
namespace {

/// How surely a photo shows what a missing one did. The surest comes last.
enum class Claim : std::uint8_t {
    None,
    /// It looks the same, and has another date. It may be the next frame of a fixed camera.
    Redated,
    Edited,
    Resaved
};

/// A path without its extension.
std::string stemPathOf(std::filesystem::path file) {
    return file.replace_extension();
}

/// Whether it is like "a-edited", "a crop" or IMG_E1 beside IMG_1. A further number is a camera's
/// own.
bool isNamedAfter(const std::string& stem, std::string original) {
    if (stem.starts_with(original) && stem.size() > original.size()) {
        const std::string_view ending = std::string_view(stem).substr(original.size());
        return std::string_view("-_ .~").find(ending.front()) != std::string_view::npos &&
               ending.find_first_not_of("-_0123456789") != std::string_view::npos;
    }
    const std::size_t name = original.rfind('/') + 1;
    return original.compare(name, 4, "IMG_") == 0 && stem == original.insert(name + 4, "E");
}

struct Sought {
    const MissingPhoto* photo = nullptr;
    std::string stem;
    Glance glance;
    Bytes jpeg;
};

/// What is known of a missing photo and a present one before any picture is looked at.
struct Circumstances {
    /// It came after the missing one was last seen.
    bool isNew = false;
    /// It also came in the very update in which that one went.
    bool replacesIt = false;
    /// They have one folder and one name, but for the extension.
    bool isNamesake = false;
    bool isNamedAsItsEdit = false;
    bool isConverted = false;
    bool hasSameDate = false;
    bool hasOtherDate = false;
    /// It is the RAW of a JPEG that is gone, or the reverse.
    bool isPartner = false;
    bool hasSameShape = false;

    [[nodiscard]] bool mayBeEdit() const {
        return hasOtherDate
                   ? isNew && isNamesake && !isPartner
                   : isPartner || isNamedAsItsEdit || (isNew && (isNamesake || hasSameDate));
    }
    [[nodiscard]] bool mayBeResaved() const {
        return hasSameShape && (!hasOtherDate || isNamesake || replacesIt);
    }
};

class ProfileRanking {
public:
    ProfileRanking(const CollectionState& collection, PhotoId newestBefore, Job& job)
        : collection_(&collection),
          newestBefore_(newestBefore),
          job_(&job),
          apart_(DecisionStore(collection.library->catalogue()).notDuplicates(*collection.picks)) {}

    void seek(const MissingPhoto& photo) {
        if (std::optional<Bytes> jpeg = collection_->library->missing().image(photo.key.id)) {
            sought_.push_back({&photo, stemPathOf(photo.file), Glance(decodeJpeg(*jpeg)), *jpeg});
        }
    }

    void addHeirs(std::map<PhotoId, PhotoId>& heirs) {
        if (sought_.empty()) {
            return;
        }
        const Catalogue& catalogue = *collection_->catalogue;
        const PhotoId compared = std::ranges::min(sought_, {}, [](const Sought& one) {
                                     return one.photo->compared;
                                 }).photo->compared.value_or(0);
        const std::span fresh(std::ranges::upper_bound(catalogue.photos, compared, {},
                                                       [](const Photo& one) { return one.key.id; }),
                              catalogue.photos.end());
        job_->begin(translate("Looking for photos whose files are gone"), std::ssize(fresh));
        parallelEach(std::ssize(fresh), [&](Index i) {
            consider(fresh[i]);
            job_->advance();
        });
        for (const auto& [sought, best] : best_) {
            if (best.claim != Claim::Redated || !isOneOfSeries(*sought, *best.photo)) {
                heirs[sought->photo->key.id] = best.photo->key.id;
            }
        }
    }

private:
    struct Candidate {
        Claim claim = Claim::None;
        const Photo* photo = nullptr;

        [[nodiscard]] auto merit() const {
            return std::tuple(claim,
                              std::int64_t{photo->facts.size.width} * photo->facts.size.height,
                              -photo->key.id);
        }
    };

    [[nodiscard]] Circumstances circumstancesOf(const Sought& sought, const Photo& photo,
                                                const std::string& stem) const {
        const MissingPhoto& missing = *sought.photo;
        if (photo.key.id <= missing.compared ||
            apart_.contains(std::minmax(photo.key.id, missing.key.id))) {
            return {};
        }
        const std::optional<std::int64_t> taken = photo.cameraMilliseconds();
        const bool bothDated = taken && missing.taken;
        const bool sameDate = bothDated && isSameMoment(*taken, *missing.taken);
        const bool isNew = photo.key.id > newestBefore_;
        const bool isNamesake = stem == sought.stem;
        // One frame cannot vouch for a video, so that passes only to its own conversion.
        if (photo.isVideo() != readsAsVideo(missing.file.native()) ||
            (photo.isVideo() && !isNamesake)) {
            return {};
        }
        return {.isNew = isNew,
                .replacesIt = isNew && !missing.compared,
                .isNamesake = isNamesake,
                .isNamedAsItsEdit = isNamedAfter(stem, sought.stem),
                .isConverted = extensionOf(photo.file.path) != extensionOf(missing.file.native()),
                .hasSameDate = sameDate,
                .hasOtherDate = bothDated && !sameDate,
                .isPartner = isNamesake && isRawFile(photo) != isRawFile({.file = {missing.file}}),
                .hasSameShape = haveOneShape(photo.facts.size, missing.size)};
    }

    /// Absent if the cache lacks it.
    [[nodiscard]] std::optional<DownscaledImage> viewOf(const Photo& photo) const {
        const std::optional<Bytes> jpeg =
            collection_->library->pictures().findJpeg(photo.key.picture);
        return jpeg ? std::optional(DownscaledImage{decodeJpeg(*jpeg), photo.facts.size})
                    : std::nullopt;
    }

    static Claim claimOf(const Sought& sought, const Circumstances& known,
                         const DownscaledImage& view, const Glance& glance) {
        const Sameness sameness =
            known.mayBeResaved() && sought.glance.mayBeSameAs(glance)
                ? samenessOf({decodeJpeg(sought.jpeg), sought.photo->size}, view, known.isConverted)
                : Sameness::Different;
        if (sameness != Sameness::Different && (!known.hasOtherDate || known.isNamesake)) {
            return Claim::Resaved;
        }
        if (known.mayBeEdit()) {
            const DownscaledImage own{decodeJpeg(sought.jpeg), sought.photo->size};
            const bool isEdit = known.isPartner
                                    ? known.hasSameDate || mayBeEditOf(own.image, view.image)
                                    : isEditOf(own, view);
            return isEdit ? Claim::Edited : Claim::None;
        }
        return sameness == Sameness::Faithful ? Claim::Redated : Claim::None;
    }

    void consider(const Photo& photo) {
        const std::string stem = stemPathOf(collection_->catalogue->fileOf(photo));
        std::vector<std::pair<const Sought*, Circumstances>> possible;
        for (const Sought& sought : sought_) {
            if (const Circumstances known = circumstancesOf(sought, photo, stem);
                known.mayBeEdit() || known.mayBeResaved()) {
                possible.emplace_back(&sought, known);
            }
        }
        const std::optional<DownscaledImage> view = possible.empty() ? std::nullopt : viewOf(photo);
        if (!view) {
            return;
        }
        for (const Glance glance(view->image); const auto& [sought, known] : possible) {
            if (const Candidate own{claimOf(*sought, known, *view, glance), &photo};
                own.claim != Claim::None) {
                const std::scoped_lock lock(mutex_);
                Candidate& best = best_.try_emplace(sought, own).first->second;
                best = std::ranges::max(best, own, {}, &Candidate::merit);
            }
        }
    }

    /// Whether a photo of yet another date looks the same too.
    [[nodiscard]] bool isOneOfSeries(const Sought& sought, const Photo& heir) const {
        return std::ranges::any_of(collection_->catalogue->photos, [&](const Photo& photo) {
            job_->checkpoint();
            const std::optional<std::int64_t> taken = photo.cameraMilliseconds();
            const std::optional<DownscaledImage> view =
                taken && taken != heir.cameraMilliseconds() &&
                        photo.facts.size == sought.photo->size &&
                        photo.metadata().camera == heir.metadata().camera
                    ? viewOf(photo)
                    : std::nullopt;
            return view && sought.glance.mayBeSameAs(Glance(view->image));
        });
    }

    const CollectionState* collection_;
    PhotoId newestBefore_;
    Job* job_;
    PhotoPairs apart_;
    std::vector<Sought> sought_;
    std::mutex mutex_;
    std::map<const Sought*, Candidate> best_;
};

} // namespace

std::map<PhotoId, PhotoId> findHeirs(std::span<const MissingPhoto> missing, PhotoId newestBefore,
                                     const CollectionState& collection, Job& job) {
    std::map<PhotoId, PhotoId> heirs;
    // A finder of all photos would cost each later update more than all the rest of it.
    std::unordered_set<std::uint64_t> hashes;
    for (const MissingPhoto& photo : missing) {
        hashes.insert({photo.fileHash, photo.key.picture});
    }
    Catalogue same{.folders = collection.catalogue->folders};
    std::ranges::copy_if(
        collection.catalogue->photos, std::back_inserter(same.photos), [&](const Photo& photo) {
            return hashes.contains(photo.fileHash) || hashes.contains(photo.key.picture);
        });
    const PhotoFinder finder(same);
    ProfileRanking search(collection, newestBefore, job);
    for (const MissingPhoto& photo : missing) {
        job.checkpoint();
        // Without its moment only the content counts: the next shot of a burst may have its name.
        MissingPhoto content = photo;
        content.taken.reset();
        if (const Photo* found = finder.find(content)) {
            heirs[photo.key.id] = found->key.id;
        } else {
            search.seek(photo);
        }
    }
    search.addHeirs(heirs);
    return heirs;
}

bool isEditInPlace(const Photo& file, const Photo& photo, const CollectionState& collection) {
    // A camera uses a name again once its counter wraps, but an editor keeps the date.
    const bool bothDated = file.facts.taken && photo.facts.taken;
    const bool hasOtherDate = bothDated && file.facts.taken != photo.facts.taken;
    if (!hasOtherDate && !collection.picks->hasPicks(photo.key.id)) {
        return true;
    }
    Library& library = *collection.library;
    std::optional<Bytes> before = library.pictures().findJpeg(photo.key.picture);
    before = before ? before : library.missing().image(photo.key.id);
    if (!before) {
        return !hasOtherDate;
    }
    const DownscaledImage old{decodeJpeg(*before), photo.facts.size};
    const DownscaledImage now{workingImageOf(library, file.key.picture), file.facts.size};
    if (samenessOf(old, now, false) != Sameness::Different ||
        (hasOtherDate && isEditOf(old, now))) {
        return true;
    }
    const bool isOtherPhoto =
        std::ranges::any_of(collection.catalogue->photos, [&](const Photo& other) {
            return other.key.picture == file.key.picture;
        });
    return !hasOtherDate && !isOtherPhoto && (bothDated || mayBeEditOf(old.image, now.image));
}

} // namespace semblance
