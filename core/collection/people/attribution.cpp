#include "core/collection/people/attribution.h"

#include "core/faces/face_moments.h"

#include <map>
#include <unordered_set>

namespace semblance {
namespace {

class Attribution {
public:
    Attribution(std::span<SeenFace> faces, const PersonRecords& records,
                const FormerOwners& formerOwners)
        : faces_(faces), records_(&records), formerOwners_(&formerOwners) {
        for (const auto& [person, record] : records) {
            taken_.insert(person);
        }
    }

    void run() {
        std::vector<SeenFace*> grouped;
        for (SeenFace& face : faces_) {
            followRenaming(face);
            if (face.found != nullptr && face.found->group != 0) {
                grouped.push_back(&face);
            }
        }
        const auto groupOf = [](const SeenFace* face) { return face->found->group; };
        std::ranges::stable_sort(grouped, {}, groupOf);
        for (std::span rest = grouped; !rest.empty();) {
            const std::size_t size =
                std::ranges::upper_bound(rest, groupOf(rest.front()), {}, groupOf) - rest.begin();
            attributeGroup(rest.first(size));
            rest = rest.subspan(size);
        }
        for (SeenFace& face : faces_) {
            if (face.person == 0) {
                face.person = newPerson(personFromHash(hashOfPlace(face)));
            }
        }
    }

private:
    /// The faces of a group that were said to be one person's, and those that were said not to be.
    struct Claim {
        FaceMoments own;
        FaceMoments others;
        bool isNoted = false;
    };
    using Claims = std::map<PersonId, Claim>;

    /// A new file may still call a person what the files before it did.
    void followRenaming(SeenFace& face) const {
        if (face.source != SeenFace::Source::File) {
            return;
        }
        if (const PersonRecord& record = records_->at(face.person);
            record.renamedTo != 0 && record.notes == 0) {
            face.person = record.renamedTo;
            face.source = SeenFace::Source::Note;
        }
    }

    static int largestOf(const Claims& claims) {
        int largest = 0;
        for (const auto& [person, claim] : claims) {
            largest = std::max(largest, claim.own.count());
        }
        return largest;
    }

    [[nodiscard]] Claims claimsOn(std::span<SeenFace* const> group) const {
        Claims claims;
        for (const SeenFace* face : group) {
            if (face->person != 0) {
                Claim& claim = claims[face->person];
                claim.own.add(FaceMoments(face->found->face.vector));
                claim.isNoted = claim.isNoted || face->source == SeenFace::Source::Note;
            }
        }
        // A name that few files give a group, where many give another, is likely a slip. It stays
        // with its own faces.
        constexpr int clearMajority = 3;
        const int mostForSlip = largestOf(claims) / clearMajority;
        std::erase_if(claims, [=](const Claims::value_type& entry) {
            return !entry.second.isNoted && entry.second.own.count() <= mostForSlip;
        });
        if (const auto former = formerOwners_->find(group.front()->found->group);
            claims.empty() && former != formerOwners_->end() && former->second != 0) {
            for (const SeenFace* face : group) {
                claims[former->second].own.add(FaceMoments(face->found->face.vector));
            }
        }
        for (const SeenFace* face : group) {
            for (const PersonId person : face->isNot) {
                if (const auto claim = claims.find(person); claim != claims.end()) {
                    claim->second.others.add(FaceMoments(face->found->face.vector));
                }
            }
        }
        return claims;
    }

    void attributeGroup(std::span<SeenFace* const> group) {
        const Claims claims = claimsOn(group);
        if (claims.empty()) {
            const PersonId person = newPerson(group.front()->found->group);
            for (SeenFace* face : group) {
                face->person = person;
            }
            return;
        }
        std::vector<SeenFace*> leftOver;
        for (SeenFace* face : group) {
            face->person = face->person != 0 ? face->person : claimantOf(*face, claims);
            if (face->person == 0) {
                leftOver.push_back(face);
            }
        }
        regroup(leftOver);
    }

    /// Zero if nobody's claim holds.
    [[nodiscard]] PersonId claimantOf(const SeenFace& face, const Claims& claims) const {
        const FaceMoments point(face.found->face.vector);
        // A group that has been found to mix people no longer vouches for its faces.
        const float limit =
            claims.size() > 1 || !face.isNot.empty() ? samePersonLinkage() : INFINITY;
        // One face's distance varies by about 0.06, so that of ten times fewer has to be that much
        // lower to count.
        constexpr float stepForTenthOfFaces = 0.06F;
        float best = INFINITY;
        PersonId claimant = 0;
        const auto inPhoto = std::ranges::equal_range(faces_, face.photo, {}, &SeenFace::photo);
        for (const auto& [person, claim] : claims) {
            const auto doubtOf = [&](const FaceMoments& faces) {
                return point.linkageTo(faces) -
                       stepForTenthOfFaces * std::log10(static_cast<float>(faces.count()));
            };
            if (const float doubt = doubtOf(claim.own);
                doubt < best && point.linkageTo(claim.own) < limit &&
                std::ranges::count(face.isNot, person) == 0 &&
                std::ranges::count(inPhoto, person, &SeenFace::person) == 0 &&
                (claim.others.count() == 0 || doubt < doubtOf(claim.others))) {
                best = doubt;
                claimant = person;
            }
        }
        return claimant;
    }

    /// That they are not one person does not make them another.
    void regroup(std::span<SeenFace* const> faces) {
        // Copies of a picture share its face, and a group has only one of each picture.
        std::map<PictureHash, std::size_t> positions;
        std::vector<GroupedFace> distinct;
        for (const SeenFace* face : faces) {
            if (positions.try_emplace(face->found->picture, distinct.size()).second) {
                distinct.push_back({face->found->face, face->found->picture});
            }
        }
        if (distinct.size() > 1) {
            groupFaces(distinct, Job());
        }
        std::map<FaceGroupId, PersonId> people;
        for (SeenFace* face : faces) {
            PersonId& person = people[distinct[positions[face->found->picture]].group];
            person = person != 0 ? person : newPerson(personFromHash(hashOfPlace(*face)));
            face->person = person;
        }
    }

    /// The one that is wished for, unless somebody has it.
    PersonId newPerson(PersonId wish) {
        while (!taken_.insert(wish).second) {
            wish = personFromHash(wish);
        }
        return wish;
    }

    std::span<SeenFace> faces_;
    const PersonRecords* records_;
    const FormerOwners* formerOwners_;
    std::unordered_set<PersonId> taken_;
};

} // namespace

void attributeFaces(std::span<SeenFace> faces, const PersonRecords& records,
                    const FormerOwners& formerOwners) {
    Attribution(faces, records, formerOwners).run();
}

} // namespace semblance
