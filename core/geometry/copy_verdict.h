#pragma once

#include "core/base/blob.h"
#include "core/media/extras.h"

#include <array>
#include <bitset>

namespace semblance {

/// What a copy has been through. The last four cannot be pinned on either picture.
enum class Change : std::uint8_t {
    Cropped,
    Marked,
    Grey,
    Flattened,
    Smaller,
    Enlarged,
    Bordered,
    Shallower,
    Turned,
    Mirrored,
    Recoloured,
    Retouched
};

inline constexpr std::array<std::string_view, 12> changeNames{
    "cropped",  "watermarked", "grey",   "flattened", "smaller",    "enlarged",
    "bordered", "fewer bits",  "turned", "mirrored",  "recoloured", "retouched"};

struct Changes {
    std::bitset<changeNames.size()> bits;

    [[nodiscard]] bool has(Change change) const { return bits[static_cast<std::size_t>(change)]; }
    void set(Change change, bool has = true) { bits[static_cast<std::size_t>(change)] = has; }
};

/// How far a picture is shown to be no more than another, shrunk or compressed again.
enum class Derivation : std::uint8_t {
    Unproved,
    /// Nothing in it says otherwise, but it may as well be the other's source.
    Possible,
    /// Compressing the other gives this very picture.
    Reproduced
};

/// How two files are related.
struct CopyVerdict {
    enum class Kind : std::uint8_t { Different, Copies, SamePixels };

    Kind kind = Kind::Different;
    /// Of each, beside the other.
    std::array<Changes, 2> changes;
    /// How far they differ where they have detail, in grey levels.
    float noise = 0;
    /// If one is Smaller, the detailBeyond() it that the other has. 1 where that cannot be told.
    float furtherDetail = 1;
    /// Of each, from the other.
    std::array<Derivation, 2> derivation{};
    /// What each file has in it that the other lacks.
    std::array<Extras, 2> onlyIn;

    [[nodiscard]] bool mayBeDerived(std::size_t side) const {
        return derivation.at(side) != Derivation::Unproved;
    }

    [[nodiscard]] CopyVerdict reversed() const {
        return {kind,          {changes[1], changes[0]},       noise,
                furtherDetail, {derivation[1], derivation[0]}, {onlyIn[1], onlyIn[0]}};
    }

    [[nodiscard]] Bytes toBlob() const {
        BlobWriter out;
        out.number(static_cast<std::int32_t>(kind));
        out.number(noise);
        out.number(furtherDetail);
        for (std::size_t side = 0; side < 2; ++side) {
            out.number<std::uint32_t>(changes.at(side).bits.to_ulong());
            out.number<std::uint32_t>(onlyIn.at(side).bits.to_ulong());
            out.number(static_cast<std::int32_t>(derivation.at(side)));
        }
        return out.take();
    }

    /// Throws DamagedLibrary.
    [[nodiscard]] static CopyVerdict fromBlob(ByteView blob) {
        BlobReader in(blob);
        CopyVerdict verdict{.kind = static_cast<Kind>(in.integer(0, 2)),
                            .noise = in.number<float>(),
                            .furtherDetail = in.number<float>()};
        for (std::size_t side = 0; side < 2; ++side) {
            verdict.changes.at(side) = {in.number<std::uint32_t>()};
            verdict.onlyIn.at(side) = {in.number<std::uint32_t>()};
            verdict.derivation.at(side) = static_cast<Derivation>(in.integer(0, 2));
        }
        return verdict;
    }
};

} // namespace semblance
