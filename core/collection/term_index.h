#pragma once

#include "core/base/photo_id.h"
#include "core/search/typed_dates.h"

#include <map>
#include <memory>
#include <mutex>

namespace semblance {

struct Catalogue;

/// In rising order.
using PhotoIds = std::vector<PhotoId>;

[[nodiscard]] PhotoIds photosInBoth(const PhotoIds& a, const PhotoIds& b);
[[nodiscard]] PhotoIds photosInEither(const PhotoIds& a, const PhotoIds& b);

/// What a typed word may stand for.
enum class TermKind : std::uint8_t { Place, Person, Keyword, Album, Topic, Date };

[[nodiscard]] std::string_view nameOf(TermKind kind);

/// A place, a person or a keyword that a library has.
struct Term {
    TermKind kind = TermKind::Place;
    /// Such as "Munich, Germany".
    std::string label;
    /// The plainWords() of its own name, such as "munich".
    std::string name;
    bool isCountry = false;
    PhotoIds photos;
};

/// The terms and dates of a catalogue's photos, bar the RAWs of pairs.
class Terms {
public:
    explicit Terms(const Catalogue& catalogue);

    [[nodiscard]] const std::vector<Term>& all() const { return terms_; }
    [[nodiscard]] const PhotoIds& photos() const { return photos_; }
    [[nodiscard]] Today today() const;

    /// Those of a kind that go by these plainWords(): a place by any of its names, and a person
    /// also by any part of theirs.
    [[nodiscard]] std::vector<const Term*> called(TermKind kind, const std::string& words) const;
    /// Those with a name that begins so, each once.
    [[nodiscard]] std::vector<const Term*> beginningWith(const std::string& start) const;

    /// The photos of any of them. A town stands for itself, and not for the region of its name.
    [[nodiscard]] static PhotoIds photosOf(std::span<const Term* const> namesakes);
    /// By a place's label, by its names, or else by whole words of those: "Paris, Texas".
    [[nodiscard]] PhotoIds photosAt(const std::string& place) const;
    /// The one who has exactly that name, or else all who have those whole words in theirs.
    [[nodiscard]] std::vector<const Term*> peopleCalled(const std::string& name) const;
    /// Theirs, and those with a keyword that is that name.
    [[nodiscard]] PhotoIds photosWith(const std::string& person) const;
    /// By when they were taken, or else by when their files were written.
    [[nodiscard]] PhotoIds photosFrom(const When& when) const;
    /// Whether any photo is known to have been taken then.
    [[nodiscard]] bool hasShotsFrom(const When& when) const;

private:
    friend class TermCollector;

    [[nodiscard]] PhotoIds photosAtName(const std::string& words) const;

    std::vector<Term> terms_;
    std::multimap<std::string, std::size_t, std::less<>> byName_;
    PhotoIds photos_;
    // Each has a value for each of those.
    std::vector<Period> spans_;
    std::vector<bool> dated_;
    /// How many more were taken north of the equator than south of it.
    std::ptrdiff_t northernLead_ = 0;
};

/// Makes a catalogue's Terms when they are first asked for. Any thread may ask.
class TermIndex {
public:
    [[nodiscard]] const Terms& of(const Catalogue& catalogue) const {
        std::call_once(made_, [&] { terms_ = std::make_unique<Terms>(catalogue); });
        return *terms_;
    }

private:
    mutable std::once_flag made_;
    mutable std::unique_ptr<const Terms> terms_;
};

} // namespace semblance
