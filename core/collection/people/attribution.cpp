#include "core/collection/people/attribution.h"

#include "core/faces/face_moments.h"

#include <map>
#include <unordered_set>

namespace semblance {
namespace {

class Attribution {
public:
    Attribution(std::span<SeenFace> faces, const PersonRecords& records) : faces_(faces) {
        for (const auto& [person, record] : records) {
            taken_.insert(person);
        }
    }

    void run() {
        std::vector<SeenFace*> grouped;
        for (SeenFace& face : faces_) {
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
    };
    using Claims = std::map<PersonId, Claim>;

    static Claims claimsOn(std::span<SeenFace* const> group) {
        Claims claims;
        for (const SeenFace* face : group) {
            if (face->person != 0) {
                claims[face->person].own.add(FaceMoments(face->found->face.vector));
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
        float nearest = claims.size() > 1 || !face.isNot.empty() ? samePersonLinkage() : INFINITY;
        PersonId claimant = 0;
        const auto inPhoto = std::ranges::equal_range(faces_, face.photo, {}, &SeenFace::photo);
        for (const auto& [person, claim] : claims) {
            if (const float linkage = point.linkageTo(claim.own);
                linkage < nearest && std::ranges::count(face.isNot, person) == 0 &&
                std::ranges::count(inPhoto, person, &SeenFace::person) == 0 &&
                (claim.others.count() == 0 || linkage < point.linkageTo(claim.others))) {
                nearest = linkage;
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
    std::unordered_set<PersonId> taken_;
};

} // namespace

void attributeFaces(std::span<SeenFace> faces, const PersonRecords& records) {
    Attribution(faces, records).run();
}

} // namespace semblance
