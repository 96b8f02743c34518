#include "core/query/duplicates/keeper.h"

#include "core/base/letter_case.h"
#include "core/base/translate.h"
#include "core/collection/file_pairs.h"
#include "core/media/file_kinds.h"
#include "core/query/duplicates/file_comparison.h"

#include <fmt/ranges.h>

namespace semblance {

namespace {

/// Cameras write RAW and HEIC, and programs export the rest from those.
int originalityOf(const Photo& photo) {
    const std::string extension = extensionOf(photo.file.path);
    if (isRawFile(photo)) {
        return 2;
    }
    return extension == "heic" || extension == "heif" || extension == "hif" ? 1 : 0;
}

std::int64_t richnessOf(const Photo& photo) {
    const Metadata& metadata = photo.fileMetadata();
    return std::ranges::count(std::array{metadata.taken && !metadata.taken->fromName,
                                         !metadata.camera.empty(), metadata.position.has_value(),
                                         metadata.rating.has_value(), !metadata.keywords.empty(),
                                         !metadata.caption.empty()},
                              true);
}

/// A file that is saved again with little loss may well grow, so sizes tell only where the two
/// differ visibly, and not against a camera's own file. `verdict` has `photo` first.
bool isSqueezed(const Photo& photo, const Photo& other, const CopyVerdict& verdict) {
    constexpr float visibleNoise = 0.6F;
    const Changes& changes = verdict.changes[0];
    const bool provedWorse = verdict.mayBeDerived(0) && !verdict.mayBeDerived(1);
    if (verdict.noise <= visibleNoise || isLossless(photo.file.path) ||
        (richnessOf(photo) > richnessOf(other) && !provedWorse) ||
        changes.has(Change::Recoloured)) {
        return false;
    }
    const bool moved = changes.has(Change::Turned) || changes.has(Change::Mirrored);
    // Sizes say little of two pictures that differ in more than their compression.
    const bool differ = moved || (!verdict.mayBeDerived(0) && !verdict.mayBeDerived(1));
    const bool fromCamera =
        !photo.fileMetadata().camera.empty() && photo.file.modified < other.file.modified;
    return isLossless(other.file.path)
               ? !moved && !fromCamera
               : photo.file.bytes * 100 < other.file.bytes * (differ ? 50 : 85);
}

/// A soft photo has as little further detail as an enlargement, so age and metadata have a say.
bool isEnlargement(const Photo& larger, const Photo& smaller, float furtherDetail) {
    constexpr float surelyHollow = 0.035F;
    constexpr float maybeHollow = 0.085F;
    const bool later = larger.file.modified > smaller.file.modified;
    const std::int64_t lost = richnessOf(smaller) - richnessOf(larger);
    const bool aLittleLarger = 3 * larger.facts.size.width < 4 * smaller.facts.size.width;
    return lost >= 0 && (furtherDetail < (later ? maybeHollow : surelyHollow) ||
                         (later && lost > 0 && aLittleLarger));
}

/// As Apple's Photos, Google's and Lightroom name their edits.
bool isNamedAsEdit(const Photo& photo) {
    const std::string name = lowerCased(lastPartOf(photo.file.path));
    return name.starts_with("img_e") ||
           std::ranges::any_of(std::string_view("-_ ("), [&](char before) {
               return name.find(before + std::string("edit")) != std::string::npos;
           });
}

Reason pairingOf(const Photo& photo) {
    if (photo.isVideo()) {
        return {"it is the video of a Live Photo",
                translatable("Keep this one, because it is the video of a Live Photo.")};
    }
    return {"it is one of a RAW and its JPEG",
            translatable("Keep this one, because it is one half of a RAW and JPEG pair.")};
}

struct Merit {
    /// `amount` is a number, or whether the file has the merit at all.
    Merit(Reason why, std::integral auto amount)
        : reason(why), measure(static_cast<std::int64_t>(amount)) {}

    Reason reason;
    /// More is better.
    std::int64_t measure;
};

/// The weightiest comes first, and so does `own` in `verdict`.
auto meritsOf(const CopyFile& own, const CopyFile& other, const CopyVerdict& verdict) {
    const Photo& photo = *own.photo;
    const auto without = [&](Change change) { return !verdict.changes[0].has(change); };
    Extras held = verdict.onlyIn[0];
    held.set(Extra::Unlisted, false);
    held.set(Extra::Picks, false);
    return std::to_array<Merit>(
        {{{"the other ends early",
           translatable("Keep this one, because the other file is cut short.")},
          !photo.facts.truncated},
         {{"it shows more of the picture",
           translatable("Keep this one, because it shows more of the picture.")},
          without(Change::Cropped)},
         {{"it has no watermark", translatable("Keep this one, because it has no watermark.")},
          without(Change::Marked)},
         {{"it is in colour", translatable("Keep this one, because it is in colour.")},
          without(Change::Grey)},
         {{"it keeps its transparency",
           translatable("Keep this one, because its background is still transparent.")},
          without(Change::Flattened)},
         {{"it has more detail", translatable("Keep this one, because it has more detail.")},
          without(Change::Smaller)},
         {{"the larger one is only enlarged",
           translatable("Keep this one, because the larger one is only an enlargement.")},
          without(Change::Enlarged)},
         {{"it has no border", translatable("Keep this one, because it has no border.")},
          without(Change::Bordered)},
         {{"it is the camera’s own file",
           translatable("Keep this one, because it is the camera’s own file.")},
          originalityOf(photo)},
         {{"it has more bits a pixel",
           translatable("Keep this one, because it has finer shades of colour.")},
          without(Change::Shallower)},
         {{"the other is named as an edit",
           translatable("Keep this one, because the other’s name says that it was edited.")},
          verdict.kind == CopyVerdict::Kind::SamePixels || !isNamedAsEdit(photo)},
         {{"it is less compressed",
           translatable("Keep this one, because it was saved at a better quality.")},
          !isSqueezed(photo, *other.photo, verdict)},
         {{"it is the file, and not a link to it",
           translatable("Keep this one, because the other is only a link.")},
          -own.links.hops},
         {{"the other is outside the folder, and only linked to",
           translatable("Keep this one, because the other lies outside your photo folders.")},
          own.inside},
         {{"the other belongs to another program’s library",
           translatable("Keep this one, because the other belongs to another program’s library.")},
          !own.managed},
         {pairingOf(photo), own.paired},
         {{"it has a video", translatable("Keep this one, because it comes with a video.")},
          held.has(Extra::Video)},
         {{"it has more beside the picture",
           translatable("Keep this one, because it holds more than the picture.")},
          held.bits.any()},
         {{"it has stars or albums",
           translatable("Keep this one, because you have marked it or put it in an album.")},
          verdict.onlyIn[0].has(Extra::Picks)},
         {{"it has more metadata",
           translatable("Keep this one, because it has more details, such as a date or a place.")},
          richnessOf(photo)},
         {{"it is in the folder that you prefer",
           translatable("Keep this one, because it is in the folder that you prefer.")},
          own.preferred},
         {{"it is the oldest file", translatable("Keep this one, because it is the older file.")},
          -photo.file.modified},
         {{"it is the largest file", translatable("Keep this one, because it is the larger file.")},
          photo.file.bytes},
         {{"it has the shortest path",
           translatable("Keep this one, because its name and folder are shorter.")},
          -std::ssize(photo.file.path)}});
}

/// A noisy photo hides that it was enlarged, and a picture hides that it was converted from another
/// of its size. `verdict` has the one that is kept first.
bool mayBeTheOriginal(const Photo& copy, const Photo& kept, const CopyVerdict& verdict) {
    if (originalityOf(copy) > originalityOf(kept)) {
        return true;
    }
    if (copy.file.modified >= kept.file.modified) {
        return false;
    }
    if (verdict.changes[1].has(Change::Smaller)) {
        return !copy.fileMetadata().camera.empty() &&
               kept.facts.size.width <= 2 * copy.facts.size.width;
    }
    // Conversion may add noise of its own, which would pass for detail.
    const bool isConverted = extensionOf(kept.file.path) != extensionOf(copy.file.path);
    return (isConverted || verdict.mayBeDerived(0)) && richnessOf(kept) <= richnessOf(copy) &&
           verdict.derivation[1] != Derivation::Reproduced;
}

/// Adds the relation and the changes of a copy whose pixels are not the same.
void judgePicture(const Photo& kept, const Photo& copy, const CopyVerdict& verdict,
                  Duplicate& duplicate) {
    Changes edits = verdict.changes[1];
    edits.set(Change::Smaller, false);
    edits.set(Change::Shallower, false);
    // Whatever it has that the kept one lacks makes it more than a lesser copy.
    const bool edited = edits.bits.any() || verdict.changes[0].bits.any();
    const bool retouched = !verdict.mayBeDerived(1) || isNamedAsEdit(copy) != isNamedAsEdit(kept);
    duplicate.changes = verdict.changes[1];
    duplicate.changes.set(Change::Retouched, retouched && !edited);
    duplicate.relation = edited || retouched ? Relation::Edited : Relation::Smaller;
    if (duplicate.isSpare() && mayBeTheOriginal(copy, kept, verdict)) {
        duplicate.obstacle = {"it may be the original, which the other was made from",
                              translatable("It may be the original that the other was made from.")};
    }
}

Reason obstacleTo(const CopyFile& copy, const CopyFile& kept) {
    if (copy.managed) {
        return {"another program’s library depends on it",
                translatable("Another program’s library needs it.")};
    }
    if (isReachedThrough(kept.file, copy.file)) {
        return {"the one to keep is only a way to this file",
                translatable("The one to keep is only a link to this file.")};
    }
    if (kept.managed) {
        return {"the one to keep belongs to another program’s library",
                translatable("The one to keep belongs to another program’s library.")};
    }
    if (copy.inside && !kept.inside) {
        return {
            "the one to keep is outside the folder, and only linked to",
            translatable("The one to keep is only a link to a file outside your photo folders.")};
    }
    if (kept.photo->facts.truncated && kept.photo->fileHash != copy.photo->fileHash) {
        return {"the one to keep ends early", translatable("The file to keep is cut short.")};
    }
    return {};
}

} // namespace

CopyVerdict withEnlargement(CopyVerdict verdict, const Photo& first, const Photo& second) {
    const std::array photos{&first, &second};
    for (std::size_t side = 0; side < 2; ++side) {
        if (verdict.changes.at(1 - side).has(Change::Smaller) &&
            isEnlargement(*photos.at(side), *photos.at(1 - side), verdict.furtherDetail)) {
            verdict.changes.at(1 - side).set(Change::Smaller, false);
            verdict.changes.at(side).set(Change::Enlarged);
        }
    }
    return verdict;
}

Preference preferenceBetween(const CopyFile& first, const CopyFile& second,
                             const CopyVerdict& verdict) {
    const auto own = meritsOf(first, second, verdict);
    const auto other = meritsOf(second, first, verdict.reversed());
    const auto [a, b] = std::ranges::mismatch(own, other, {}, &Merit::measure, &Merit::measure);
    return a != own.end()
               ? Preference{a->measure > b->measure, a->reason}
               : Preference{first.photo->file.path <= second.photo->file.path,
                            {"it comes first by name",
                             translatable("Keep this one, because its name comes first.")}};
}

Duplicate judgeCopy(const CopyFile& kept, const CopyFile& copy, const CopyVerdict& verdict) {
    Duplicate duplicate{.photo = copy.photo->key.id,
                        .onlyHere = verdict.onlyIn[1],
                        .obstacle = obstacleTo(copy, kept),
                        .reason = preferenceBetween(kept, copy, verdict).reason};
    if (kept.photo->fileHash == copy.photo->fileHash) {
        duplicate.relation = copy.links.hops > 0 || kept.links.isSameFileAs(copy.links)
                                 ? Relation::Link
                                 : Relation::Identical;
    } else if (verdict.kind == CopyVerdict::Kind::SamePixels) {
        duplicate.relation = Relation::SamePixels;
    } else {
        judgePicture(*kept.photo, *copy.photo, verdict, duplicate);
    }
    return duplicate;
}

std::string Duplicate::inWords() const {
    std::string words(relationNames.at(static_cast<std::size_t>(relation)));
    for (std::size_t i = 0, named = 0; i < changeNames.size(); ++i) {
        if (changes.bits[i] && relation == Relation::Edited) {
            words.append(named++ == 0 ? ": " : ", ").append(changeNames.at(i));
        }
    }
    if (onlyHere.bits.any()) {
        words += fmt::format("; only here: {}", fmt::join(onlyHere.names(), ", "));
    }
    return obstacle.brief.empty() ? words : fmt::format("{}; {}", words, obstacle.brief);
}

} // namespace semblance
