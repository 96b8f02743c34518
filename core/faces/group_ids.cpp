#include "core/faces/group_ids.h"

#include "core/base/random.h"

#include <algorithm>
#include <bit>
#include <map>
#include <unordered_set>

namespace semblance {
namespace {

/// How many faces of a group had one id. The strongest claim sorts first.
struct IdClaim {
    Index minusClearFaces = 0;
    Index minusFaces = 0;
    FaceGroupId id = 0;
    Index group = 0;

    friend std::strong_ordering operator<=>(const IdClaim&, const IdClaim&) = default;
};

std::vector<IdClaim> claimsToIds(std::span<const GroupedFace> faces,
                                 std::span<const std::vector<Index>> groups) {
    std::vector<IdClaim> claims;
    for (Index group = 0; group < std::ssize(groups); ++group) {
        std::map<FaceGroupId, IdClaim> byId;
        for (const Index face : groups[group]) {
            if (const FaceGroupId id = faces[face].group; id != 0) {
                IdClaim& claim = byId.try_emplace(id, IdClaim{0, 0, id, group}).first->second;
                claim.minusClearFaces -= faces[face].face.isClear() ? 1 : 0;
                --claim.minusFaces;
            }
        }
        for (const auto& [id, claim] : byId) {
            claims.push_back(claim);
        }
    }
    std::ranges::sort(claims);
    return claims;
}

FaceGroupId newGroupId(const GroupedFace& first, std::unordered_set<FaceGroupId>& taken) {
    const auto bitsOf = [](float value) -> std::uint64_t {
        return std::bit_cast<std::uint32_t>(value);
    };
    Random random(first.picture, bitsOf(first.face.box.x) << 32U | bitsOf(first.face.box.y));
    while (true) {
        const auto id = static_cast<FaceGroupId>(random.next() >> 11U);
        if (id != 0 && taken.insert(id).second) {
            return id;
        }
    }
}

} // namespace

void assignGroupIds(std::span<GroupedFace> faces, std::span<const std::vector<Index>> groups) {
    const std::vector<IdClaim> claims = claimsToIds(faces, groups);
    std::vector<FaceGroupId> ids(groups.size());
    std::unordered_set<FaceGroupId> taken;
    for (const IdClaim& claim : claims) {
        if (ids[claim.group] == 0 && taken.insert(claim.id).second) {
            ids[claim.group] = claim.id;
        }
    }
    // An id that has just fallen out of use must not come to mean somebody else.
    for (const IdClaim& claim : claims) {
        taken.insert(claim.id);
    }
    for (std::size_t group = 0; group < groups.size(); ++group) {
        const FaceGroupId id =
            ids[group] != 0 ? ids[group] : newGroupId(faces[groups[group].front()], taken);
        for (const Index face : groups[group]) {
            faces[face].group = id;
        }
    }
}

} // namespace semblance
