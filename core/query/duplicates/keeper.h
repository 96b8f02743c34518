#pragma once

#include "core/geometry/copy_verdict.h"
#include "core/query/duplicates/copy_context.h"

// Which of two files to keep, and whether the other is spare. Each CopyVerdict here has in `onlyIn`
// what is around the files too.
namespace semblance {

/// How a file's picture is related to that of the one that is kept. Up to Smaller, nothing of the
/// picture is lost if it goes.
enum class Relation : std::uint8_t { Identical, Link, SamePixels, Smaller, Edited };

inline constexpr std::array<std::string_view, 5> relationNames{"identical", "link", "same-pixels",
                                                               "smaller", "edited"};

/// One reason in two wordings. Both are empty where there is none.
struct Reason {
    /// Such as "it has more detail". The command line prints it, so it is never translated.
    std::string_view brief;
    /// The same as a whole sentence, to be given to translated().
    std::string_view sentence;
};

struct Preference {
    bool forFirst = true;
    Reason reason;
};

/// A file beside the one that is kept.
struct Duplicate {
    PhotoId photo = 0;
    Relation relation = Relation::Identical;
    Changes changes;
    /// What would be lost with it.
    Extras onlyHere;
    /// Any other reason that it must not go unasked.
    Reason obstacle;
    /// Why the other is kept, and not this. Its sentence speaks of the other as "this one".
    Reason reason;
    /// What is gained if it goes, which for a link is nothing.
    std::int64_t bytes = 0;

    /// Whether the one that is kept is proved to have all that this has.
    [[nodiscard]] bool isSpare() const {
        return relation != Relation::Edited && onlyHere.bits.none() && obstacle.brief.empty();
    }
    /// Such as "edited: cropped, grey" or "same-pixels; only here: a video".
    [[nodiscard]] std::string inWords() const;
};

/// With the larger one Enlarged, and the other not Smaller, if that is the likelier story.
[[nodiscard]] CopyVerdict withEnlargement(CopyVerdict verdict, const Photo& first,
                                          const Photo& second);

[[nodiscard]] Preference preferenceBetween(const CopyFile& first, const CopyFile& second,
                                           const CopyVerdict& verdict);

/// All but the bytes. `verdict` has the one that is kept first.
[[nodiscard]] Duplicate judgeCopy(const CopyFile& kept, const CopyFile& copy,
                                  const CopyVerdict& verdict);

} // namespace semblance
