#pragma once

#include "core/hashing/codes.h"
#include "core/hashing/projection.h"
#include "core/search/match.h"
#include "core/search/photo_vectors.h"

namespace semblance {

/// The signatures that are not in memory. Safe to call from several threads. Photos that are no
/// longer there are left out.
class SignatureSource {
public:
    virtual ~SignatureSource() = default;

    [[nodiscard]] virtual PhotoVectors vectorsOf(std::span<const PhotoKey> photos) const = 0;
    /// Each photo with the dot product of its profile and `profile`.
    [[nodiscard]] virtual std::vector<Match> cosinesWith(const Vector& profile,
                                                         std::span<const PhotoId> photos) const = 0;
};

/// All that stays in memory of a collection too large for its signatures to: a binary code of each
/// photo's profile.
struct CodeIndex {
    static constexpr Index bits = 256;

    Projection hash;
    /// In order of id, one for each column of `codes`.
    std::vector<PhotoKey> keys;
    Codes codes = Codes(bits / 64, 0);
    std::shared_ptr<const SignatureSource> stored;

    /// Learns `hash`. docs/reference/hashing.md says why by ITQ.
    [[nodiscard]] static Projection learnHash(const PhotoVectors& sample, int seed, Job& job);

    [[nodiscard]] std::optional<PhotoKey> keyOf(PhotoId photo) const;
    /// Those of the photos that it has, in the given order.
    [[nodiscard]] PhotoVectors vectorsOf(std::span<const PhotoId> photos) const;

    /// The `count` photos with the nearest codes, nearest first, each scored by the share of its
    /// bits that agree.
    [[nodiscard]] std::vector<Match> byCode(const Vector& profile, Index count) const;
    /// The `count` photos with the nearest profiles and their cosines, from among those with the
    /// nearest codes.
    [[nodiscard]] std::vector<Match> nearest(const Vector& profile, Index count) const;
    /// The photos that are worth ranking exactly for these examples, and those of `named` too.
    [[nodiscard]] PhotoVectors shortlist(std::span<const Signature> liked,
                                         std::span<const PhotoId> named) const;
};

/// `index` itself if that keeps all.
[[nodiscard]] std::shared_ptr<const CodeIndex>
keepingOnly(std::shared_ptr<const CodeIndex> index, const std::function<bool(PhotoKey)>& keep);

} // namespace semblance
