#include "core/query/duplicates/duplicates.h"

#include "core/base/parallel.h"
#include "core/query/duplicates/copy_judge.h"
#include "core/store/decision_store.h"
#include "core/store/library.h"

#include "core/base/translate.h"

namespace semblance {

namespace {

using Photos = std::vector<const Photo*>;
using Pairs = std::vector<CopyJudge::Pair>;

/// The sets of two or more that the pairs join, each in order of id.
std::vector<Photos> joinedBy(const Pairs& pairs) {
    std::map<const Photo*, const Photo*> parents;
    const auto rootOf = [&](const Photo* photo) {
        parents.try_emplace(photo, photo);
        while (parents[photo] != photo) {
            photo = parents[photo] = parents[parents[photo]];
        }
        return photo;
    };
    for (const auto& [a, b] : pairs) {
        const Photo* root = rootOf(a);
        parents[root] = rootOf(b);
    }
    std::map<const Photo*, Photos> sets;
    for (const auto& [photo, parent] : parents) {
        sets[rootOf(photo)].push_back(photo);
    }
    std::vector<Photos> joined;
    for (auto& [root, members] : sets) {
        if (members.size() > 1) {
            joined.push_back(std::move(members));
        }
    }
    return joined;
}

/// Makes groups and series of pairs of photos.
class Grouping {
public:
    using Judge = std::function<CopyVerdict(const Photo&, const Photo&)>;

    Grouping(const CollectionState& collection, const DuplicateOptions& options, Job& job)
        : catalogue_(collection.catalogue),
          job_(&job),
          readsFilesAgain_(options.readsFilesAgain),
          apart_(DecisionStore(collection.library->catalogue()).notDuplicates(*collection.picks)),
          context_(collection,
                   options.preferredFolder.value_or(
                       DecisionStore(collection.library->catalogue()).preferredFolder())) {}

    [[nodiscard]] Duplicates of(const Pairs& copies, const Pairs& alike, const Judge& judge) {
        Duplicates found{catalogue_};
        for (std::vector<CopyFile>& open : soundFilesOf(joinedBy(copies))) {
            while (open.size() > 1) {
                job_->checkpoint();
                if (DuplicateGroup group = takeGroup(open, judge); !group.copies.empty()) {
                    found.groups.push_back(std::move(group));
                }
            }
        }
        std::ranges::sort(found.groups, {},
                          [this](const DuplicateGroup& group) { return pathOf(group.kept); });
        found.series = seriesOf(alike, found.groups);
        return found;
    }

    /// Why each of the files that are in no group for it is not as the catalogue has it.
    [[nodiscard]] const std::set<std::string>& problems() const { return problems_; }

private:
    [[nodiscard]] std::string_view pathOf(PhotoId photo) const {
        return catalogue_->find(photo)->file.path;
    }

    [[nodiscard]] bool areApart(const Photo* a, const Photo* b) const {
        return apart_.contains(std::minmax(a->key.id, b->key.id));
    }

    /// Leaves out the files that are away or have changed.
    [[nodiscard]] std::vector<std::vector<CopyFile>> soundFilesOf(const std::vector<Photos>& sets) {
        if (readsFilesAgain_ && !sets.empty()) {
            job_->begin(translate("Reading the copies again"), std::ssize(sets));
        }
        std::vector<std::vector<CopyFile>> files(sets.size());
        std::mutex mutex;
        parallelEach(std::ssize(sets), [&](Index i) {
            for (const Photo* photo : sets[i]) {
                job_->checkpoint();
                CopyFile one = context_.describe(*photo);
                if (one.links.inode != 0 && one.links.bytes == photo->file.bytes &&
                    (!readsFilesAgain_ || hashOfFile(one.file) == photo->fileHash)) {
                    files[i].push_back(std::move(one));
                } else {
                    const std::scoped_lock lock(mutex);
                    problems_.insert(translate("{}: it is away or has changed", one.file.string()));
                }
            }
            if (readsFilesAgain_) {
                job_->advance();
            }
        });
        return files;
    }

    [[nodiscard]] CopyVerdict verdictOn(const CopyFile& a, const CopyFile& b, const Judge& judge) {
        if (a.photo == b.photo || areApart(a.photo, b.photo)) {
            return {};
        }
        CopyVerdict verdict = withEnlargement(judge(*a.photo, *b.photo), *a.photo, *b.photo);
        if (verdict.kind != CopyVerdict::Kind::Different) {
            verdict.onlyIn[0].bits |= context_.onlyAround(a, b).bits;
            verdict.onlyIn[1].bits |= context_.onlyAround(b, a).bits;
        }
        return verdict;
    }

    /// Takes the best out of `open`, with those that are copies of that very file.
    [[nodiscard]] DuplicateGroup takeGroup(std::vector<CopyFile>& open, const Judge& judge) {
        // Two crops may have little in common, so the largest goes first: it is most likely whole.
        CopyFile kept = std::ranges::max(open, {}, [](const CopyFile& one) {
            return std::int64_t{one.photo->facts.size.width} * one.photo->facts.size.height;
        });
        for (const CopyFile& other : open) {
            if (const CopyVerdict verdict = verdictOn(kept, other, judge);
                verdict.kind != CopyVerdict::Kind::Different &&
                !preferenceBetween(kept, other, verdict).forFirst) {
                kept = other;
            }
        }
        DuplicateGroup group{kept.photo->key.id,
                             kept.links.takesSpace() ? kept.photo->file.bytes : 0};
        // A file with hard links frees its space when the last of them goes.
        std::map<std::pair<std::uint64_t, std::uint64_t>, std::uint64_t> namesSeen;
        std::erase_if(open, [&](const CopyFile& other) {
            const CopyVerdict verdict = verdictOn(kept, other, judge);
            if (verdict.kind == CopyVerdict::Kind::Different ||
                !preferenceBetween(kept, other, verdict).forFirst) {
                return other.photo == kept.photo;
            }
            Duplicate& copy = group.copies.emplace_back(judgeCopy(kept, other, verdict));
            if (const FileLinks& links = other.links;
                links.hops == 0 && ++namesSeen[{links.device, links.inode}] >= links.names) {
                copy.bytes = other.photo->file.bytes;
            } else if (copy.relation == Relation::Identical) {
                copy.relation = Relation::Link;
            }
            return true;
        });
        std::ranges::sort(group.copies, {}, [this](const Duplicate& copy) {
            return std::tuple(!copy.isSpare(), copy.relation, pathOf(copy.photo));
        });
        return group;
    }

    [[nodiscard]] std::vector<std::vector<PhotoId>>
    seriesOf(Pairs alike, std::span<const DuplicateGroup> groups) const {
        std::unordered_map<PhotoId, PhotoId> keptFor;
        for (const DuplicateGroup& group : groups) {
            for (const Duplicate& copy : group.copies) {
                keptFor[copy.photo] = group.kept;
            }
        }
        for (auto& [a, b] : alike) {
            for (const Photo** photo : {&a, &b}) {
                *photo = catalogue_->find(
                    keptFor.try_emplace((*photo)->key.id, (*photo)->key.id).first->second);
            }
        }
        std::erase_if(alike, [this](const CopyJudge::Pair& pair) {
            return areApart(pair.first, pair.second);
        });
        std::vector<std::vector<PhotoId>> series;
        for (Photos& shots : joinedBy(alike)) {
            std::ranges::sort(shots, {}, [](const Photo* photo) {
                return std::pair(photo->taken() ? photo->milliseconds() : 0,
                                 std::string_view(photo->file.path));
            });
            std::ranges::transform(shots, std::back_inserter(series.emplace_back()),
                                   [](const Photo* photo) { return photo->key.id; });
        }
        std::ranges::sort(series, {}, [this](const std::vector<PhotoId>& shots) {
            return pathOf(shots.front());
        });
        return series;
    }

    std::shared_ptr<const Catalogue> catalogue_;
    Job* job_;
    bool readsFilesAgain_;
    PhotoPairs apart_;
    CopyContext context_;
    std::set<std::string> problems_;
};

/// The photos by their files and by their pictures.
struct SameContent {
    /// Each joins a photo to the first with its bytes.
    Pairs identical;
    /// One for each different file, but for videos: two of those may share any number of frames.
    std::unordered_map<PictureHash, Photos> byPicture;

    explicit SameContent(const Catalogue& catalogue) {
        std::map<std::pair<std::uint64_t, bool>, const Photo*> byFile;
        // The RAW or the video of a pair goes with its JPEG, but a stray copy of it is a duplicate.
        for (const Photo& photo : catalogue.photos) {
            if (!catalogue.pairs.isShown(photo.key.id)) {
                byFile.emplace(std::pair(photo.fileHash, true), &photo);
            }
        }
        for (const Photo& photo : catalogue.photos) {
            if (!catalogue.pairs.isShown(photo.key.id)) {
                continue;
            }
            const auto [first, isNew] =
                byFile.try_emplace({photo.fileHash, isRawFile(photo) || photo.isVideo()}, &photo);
            if (!isNew) {
                identical.emplace_back(first->second, &photo);
            } else if (!photo.isVideo()) {
                byPicture[photo.key.picture].push_back(&photo);
            }
        }
    }

    /// Adds the pairs of files that show these two pictures, or this one.
    void addPairs(HashPair pictures, Pairs& pairs) const {
        // Hundreds of animations may begin with one frame.
        constexpr std::size_t mostPartners = 8;
        if (!byPicture.contains(pictures.first) || !byPicture.contains(pictures.second)) {
            return;
        }
        const bool same = pictures.first == pictures.second;
        for (std::size_t place = 0; const Photo* a : byPicture.at(pictures.first)) {
            const auto others =
                std::span(byPicture.at(pictures.second)).subspan(same ? ++place : 0);
            for (const Photo* b : others.first(std::min(others.size(), mostPartners))) {
                pairs.emplace_back(a, b);
            }
        }
    }
};

} // namespace

std::int64_t Duplicates::spareBytes() const {
    std::int64_t bytes = 0;
    for (const DuplicateGroup& group : groups) {
        for (const Duplicate& copy : group.copies) {
            bytes += copy.isSpare() ? copy.bytes : 0;
        }
    }
    return bytes;
}

Duplicates findDuplicates(const CollectionState& collection, Job& job,
                          const DuplicateOptions& options) {
    Grouping grouping(collection, options, job);
    const SameContent content(*collection.catalogue);
    if (options.onIdentical && !content.identical.empty()) {
        options.onIdentical(grouping.of(content.identical, {}, [](const Photo&, const Photo&) {
            return CopyVerdict{CopyVerdict::Kind::SamePixels};
        }));
    }

    NearDuplicatePairs nearDuplicates(collection, job);
    nearDuplicates.update();
    Pairs likely;
    Pairs alike;
    for (const auto& [picture, files] : content.byPicture) {
        content.addPairs({picture, picture}, likely);
    }
    for (const auto& [pictures, nearDuplicate] : nearDuplicates.pairs()) {
        content.addPairs(pictures, nearDuplicate.mayBeCopy ? likely : alike);
    }
    CopyJudge copyJudge(collection, nearDuplicates, job);
    copyJudge.prepare(likely);
    Pairs copies = content.identical;
    for (const CopyJudge::Pair& pair : likely) {
        (copyJudge.between(*pair.first, *pair.second).kind == CopyVerdict::Kind::Different ? alike
                                                                                           : copies)
            .push_back(pair);
    }
    Duplicates found = grouping.of(copies, alike, std::bind_front(&CopyJudge::between, &copyJudge));
    std::set<std::string> problems = copyJudge.problems();
    problems.insert(nearDuplicates.problems().begin(), nearDuplicates.problems().end());
    problems.insert(grouping.problems().begin(), grouping.problems().end());
    if (!problems.empty()) {
        job.notify(translateCount(
            "{} file(s) could not be compared, and so (is|are) in no group, such as {}",
            std::ssize(problems), *problems.begin()));
    }
    return found;
}

} // namespace semblance
