#include "core/collection/people/lookalikes.h"

#include "core/faces/face_moments.h"

#include <map>
#include <set>

namespace semblance {
namespace {

/// One for each of their largest groups, since a child and the adult that it became lie far apart.
std::vector<FaceMoments> looksOf(const Person& person) {
    constexpr std::size_t mostLooks = 16;
    std::map<FaceGroupId, FaceMoments> byGroup;
    for (const SeenFace* face : person.faces) {
        if (face->found != nullptr) {
            byGroup[face->found->group].add(FaceMoments(face->found->face.vector));
        }
    }
    std::vector<FaceMoments> looks;
    looks.reserve(byGroup.size());
    for (const auto& [group, moments] : byGroup) {
        looks.push_back(moments);
    }
    std::ranges::stable_sort(looks, std::greater(), &FaceMoments::count);
    looks.resize(std::min(looks.size(), mostLooks));
    return looks;
}

/// Those within `limit` of any of the looks, each after its linkage, the nearest first.
std::vector<std::pair<float, const Person*>> peopleNear(std::span<const FaceMoments> looks,
                                                        float limit, const People& people) {
    std::vector<std::pair<float, const Person*>> near;
    for (const Person& person : people.all()) {
        float nearest = limit;
        for (const FaceMoments& theirs : looksOf(person)) {
            for (const FaceMoments& look : looks) {
                nearest = std::min(nearest, look.linkageTo(theirs));
            }
        }
        if (nearest < limit) {
            near.emplace_back(nearest, &person);
        }
    }
    std::ranges::sort(near);
    return near;
}

/// Whether a photo shows both, or a face of either was said not to be the other.
bool areKnownApart(const Person& a, const Person& b, const People& people) {
    const auto denies = [](const Person& one, const Person& other) {
        return std::ranges::any_of(one.faces, [&](const SeenFace* face) {
            return std::ranges::count(face->isNot, other.id) > 0;
        });
    };
    return denies(a, b) || denies(b, a) || std::ranges::any_of(a.faces, [&](const SeenFace* face) {
               return std::ranges::count(people.facesIn(face->photo), b.id, &SeenFace::person) > 0;
           });
}

} // namespace

std::vector<const Person*> candidatesFor(const Person& person, const People& people) {
    // Further away, hardly any candidate is the right one. A face that is not clear is near
    // everybody.
    constexpr float worthAsking = 0.62F;
    const auto isClear = [](const SeenFace* face) {
        return face->found != nullptr && face->found->face.isClear();
    };
    constexpr std::size_t mostCandidates = 200;
    std::vector<const Person*> candidates;
    for (const auto& [linkage, other] : peopleNear(looksOf(person), worthAsking, people)) {
        if (candidates.size() < mostCandidates && other != &person && other->name.empty() &&
            !other->isHidden &&
            (linkage < samePersonLinkage() || std::ranges::any_of(other->faces, isClear)) &&
            !areKnownApart(*other, person, people)) {
            candidates.push_back(other);
        }
    }
    return candidates;
}

std::vector<Match> photosShowing(const FaceVector& face, const People& people) {
    const FaceMoments point(face);
    std::vector<const Person*> same;
    // Grouping splits rather than errs, so one person may be several of these. But it has kept
    // them apart, so each further one has to be nearer than the first has to be.
    constexpr float furtherLinkage = 0.48F;
    std::vector<Match> matches;
    for (const auto& [linkage, near] : peopleNear({&point, 1}, samePersonLinkage(), people)) {
        const Person& person = *near;
        const auto isAnother = [&](const Person* nearer) {
            return (person.isConfirmed && nearer->isConfirmed) ||
                   areKnownApart(person, *nearer, people);
        };
        const bool isAnyFamiliar = std::ranges::any_of(same, std::not_fn(&Person::isStranger));
        if ((isAnyFamiliar && linkage > furtherLinkage) || std::ranges::any_of(same, isAnother)) {
            continue;
        }
        same.push_back(&person);
        for (const SeenFace* seen : person.faces) {
            const float distance =
                seen->found != nullptr ? distanceBetween(face, seen->found->face.vector) : 1;
            matches.push_back({.photo = seen->photo,
                               .score = std::max(0.5F, 1 - distance * distance / 2),
                               .group = Group::Person});
        }
    }
    std::ranges::stable_sort(matches, std::greater(), &Match::score);
    std::set<PhotoId> listed;
    std::erase_if(matches, [&](const Match& match) { return !listed.insert(match.photo).second; });
    return matches;
}

} // namespace semblance
