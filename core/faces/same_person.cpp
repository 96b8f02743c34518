#include "core/faces/same_person.h"

#include <algorithm>

// The constants were chosen on 750 photos of Labeled Faces in the Wild, and on halves of them.
namespace semblance {
namespace {

/// A person who has this share of all faces may be joined up to widestLinkage.
constexpr float shareOfFamiliarPerson = 0.003F;
/// Somebody who is seen a tenth as often has ten times as many look-alikes for each true face. A
/// linkage that is lower by this lets about a tenth of the look-alikes pass.
constexpr float stepForTenthOfShare = 0.06F;

/// The means of two large sets of one person's faces lay up to 0.33 apart, and those of the two
/// people who were most alike 0.39.
constexpr float widestGapOfMeans = 0.33F;
/// How far a poor photo lies from its person's mean, squared.
constexpr float varianceOfPoorFace = 0.13F;
/// Faces that vary less than any person's do are likely to be from one occasion.
constexpr float leastVarianceOfPerson = 0.05F;

float linkageLimitAt(float shareOfFaces) {
    return widestLinkage -
           stepForTenthOfShare * std::max(0.0F, std::log10(shareOfFamiliarPerson / shareOfFaces));
}

/// How far the mean of `faces` may lie from their person's, squared. A burst tells little more than
/// one face does.
float doubtOfMean(const FaceMoments& faces) {
    return varianceOfPoorFace * std::max(1 / static_cast<float>(faces.count()),
                                         1 - faces.variance() / leastVarianceOfPerson);
}

} // namespace

bool looksLikeOnePerson(const FaceMoments& a, const FaceMoments& b, Eigen::Index facesInAll) {
    const float share =
        static_cast<float>(std::max(a.count(), b.count())) / static_cast<float>(facesInAll);
    // Two look-alikes can have a low linkage, but their means stay apart however often they are
    // seen.
    const bool meansAgree = (a.mean() - b.mean()).squaredNorm() <
                            widestGapOfMeans * widestGapOfMeans + doubtOfMean(a) + doubtOfMean(b);
    return meansAgree && a.linkageTo(b) < linkageLimitAt(share);
}

} // namespace semblance
