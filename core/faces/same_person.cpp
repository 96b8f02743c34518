#include "core/faces/same_person.h"

#include <algorithm>

// The constants were chosen on 750 photos of Labeled Faces in the Wild, and on halves of them.
namespace semblance {
namespace {

/// In everyday snapshots, children and small faces of different people lie far closer than in press
/// photos. So a group has to begin with faces that are very alike, and may reach further once it
/// has a few. On Flickr's photos that halves the wrong joins, and it costs the others 0.01 of
/// recall.
constexpr float linkageOfTwoFaces = 0.45F;
constexpr float linkageOfGrownGroup = 0.53F;
constexpr float facesOfGrownGroup = 4;

/// A person who has less than this share of all faces is held to less than widestLinkage.
constexpr float shareOfFamiliarPerson = 0.003F;
/// Somebody who is seen a tenth as often has ten times as many look-alikes for each true face. A
/// linkage that is lower by this lets about a tenth of the look-alikes pass.
constexpr float stepForTenthOfShare = 0.06F;

/// How far apart the means of two large sets may lie. From 0.29 to 0.35 does about as well; at
/// 0.37, the two people who are most alike become one.
constexpr float widestGapOfMeans = 0.31F;
/// How far a poor photo lies from its person's mean, squared.
constexpr float varianceOfPoorFace = 0.13F;
/// Faces that vary less than any person's do are likely to be from one occasion.
constexpr float leastVarianceOfPerson = 0.05F;

/// Small and blurred faces drift towards each other, so one may lie near any single poor face.
/// With these, shrinking or blurring a third of the photos costs recall, but no precision.
constexpr float widestMisfit = 0.53F;
constexpr float misfitOfSingleFace = 0.1F;

float linkageLimitFor(int faces, Eigen::Index facesInAll) {
    const float share = static_cast<float>(faces) / static_cast<float>(facesInAll);
    const float growth = std::log(static_cast<float>(faces)) / std::log(facesOfGrownGroup);
    return std::min(std::lerp(linkageOfTwoFaces, linkageOfGrownGroup, std::min(growth, 1.0F)),
                    widestLinkage - stepForTenthOfShare *
                                        std::max(0.0F, std::log10(shareOfFamiliarPerson / share)));
}

/// The variance of the mean of `faces`, as a share of one face's. A burst tells little more than
/// one face does.
float doubtOfMean(const FaceMoments& faces) {
    return std::max(1 / static_cast<float>(faces.count()),
                    1 - faces.variance() / leastVarianceOfPerson);
}

} // namespace

bool looksLikeOnePerson(const FaceMoments& a, const FaceMoments& b, Eigen::Index facesInAll) {
    // Two look-alikes can have a low linkage, but their means stay apart however often they are
    // seen.
    const bool meansAgree = (a.mean() - b.mean()).squaredNorm() <
                            widestGapOfMeans * widestGapOfMeans +
                                varianceOfPoorFace * (doubtOfMean(a) + doubtOfMean(b));
    return meansAgree &&
           a.linkageTo(b) < linkageLimitFor(std::max(a.count(), b.count()), facesInAll);
}

std::optional<float> misfitOfUnclearFace(const FaceMoments& face, const FaceMoments& group,
                                         Eigen::Index facesInAll) {
    const float misfit = face.linkageTo(group) + misfitOfSingleFace * doubtOfMean(group);
    const bool fits = misfit < widestMisfit && looksLikeOnePerson(face, group, facesInAll);
    return fits ? std::optional(misfit) : std::nullopt;
}

} // namespace semblance
