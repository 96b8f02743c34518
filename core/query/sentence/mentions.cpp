#include "core/query/sentence/mentions.h"

#include "core/base/plain_words.h"
#include "core/features/name_list.h"
#include "core/search/everyday_words.h"

namespace semblance {
namespace {

constexpr std::size_t mostWordsOfAName = 10;
/// No sentence needs more, and each costs a pass over the library.
constexpr std::size_t mostMentions = 16;

class MentionFinder {
public:
    MentionFinder(std::span<const TypedWord> words, const LibraryNames& names)
        : words_(words), names_(&names), isNamed_(words.size()) {
        for (const TypedWord& word : words) {
            bare_.push_back(word.isLiteral ? "\"" : word.bare);
        }
    }

    std::vector<NamingWords> run() {
        for (std::size_t at = 0; at < words_.size() && candidates_.size() < mostMentions;) {
            if (Candidate longest = longestAt(at); longest.readings.empty()) {
                ++at;
            } else {
                std::ranges::stable_sort(
                    longest.readings, std::greater(),
                    [&](const Reading& reading) { return claimOf(reading.kind, longest); });
                for (; at < longest.end; ++at) {
                    isNamed_[at] = true;
                }
                candidates_.push_back(std::move(longest));
            }
        }
        for (Candidate& candidate : candidates_) {
            candidate.isMeant = isMeant(candidate);
        }
        return {std::move_iterator(candidates_.begin()), std::move_iterator(candidates_.end())};
    }

private:
    struct Candidate : NamingWords {
        bool isDoubtfulDate = false;
    };

    /// A blank word before the first and after the last.
    [[nodiscard]] const TypedWord& word(std::size_t at) const {
        static const TypedWord none;
        return at < words_.size() ? words_[at] : none;
    }

    /// Whether a name cannot be of this word alone. The likes of US and LA need their capitals.
    [[nodiscard]] bool isTooSlight(std::size_t at) const {
        const TypedWord& own = word(at);
        return own.isNegation() || own.is({"but"}) ||
               (own.isFiller() && !(own.isAllCapitals && own.is({"us"}))) ||
               (own.bare.size() <= 2 && !own.isCapitalised && !own.is({"uk"}));
    }

    [[nodiscard]] Candidate nameAt(std::size_t at) const {
        Candidate longest{{at, at}};
        std::string name;
        for (std::size_t last = at; last < std::min(words_.size(), at + mostWordsOfAName); ++last) {
            const TypedWord& own = word(last);
            if (own.isLiteral || (last > at && (own.hasMinus || own.hasPlus))) {
                break;
            }
            name.append(" ").append(own.bare);
            if (last == at && isTooSlight(at)) {
                continue;
            }
            std::vector<Reading> readings = names_->called(plainWords(name));
            if (readings.empty() && name.ends_with("'s")) {
                readings = names_->called(plainWords(name.substr(0, name.size() - 2)));
            }
            if (!readings.empty() && !plainWords(own.bare).empty() &&
                !plainWords(word(at).bare).empty()) {
                longest = {{at, last + 1, std::move(readings)}};
            }
        }
        return longest;
    }

    [[nodiscard]] Candidate longestAt(std::size_t at) const {
        Candidate longest = nameAt(at);
        const Terms& terms = names_->terms();
        std::optional<TypedDate> date = dateAt(std::span(bare_).subspan(at), terms.today());
        if (!date || at + date->length < longest.end) {
            return longest;
        }
        const auto isInLibrary = std::bind_front(&Terms::hasShotsFrom, &terms);
        const bool isHad = std::ranges::stable_partition(date->readings, isInLibrary).begin() !=
                           date->readings.begin();
        // "In 2019" asks for that year even if the library has nothing of it. "In winter" may not.
        const bool isAskedFor = date->readings.front().period && (hasCue(at) || words_.size() == 1);
        if (date->isDoubtful && !isHad && !isAskedFor) {
            return longest;
        }
        if (at + date->length > longest.end) {
            longest = {{at, at + date->length}};
        }
        longest.isDoubtfulDate = date->isDoubtful;
        for (const When& when : date->readings) {
            longest.readings.push_back(names_->readingOf(when));
        }
        return longest;
    }

    /// The word before, but for a "the".
    [[nodiscard]] const TypedWord& before(std::size_t at) const {
        return word(at - (word(at - 1).is({"the"}) ? 2 : 1));
    }

    /// Whether it follows a word that leads to a place or a time.
    [[nodiscard]] bool hasCue(std::size_t at) const {
        return before(at).is({"in", "from", "during"}) ||
               word(at - 1).is({"at", "near", "around", "to", "on", "across", "visiting"});
    }

    /// How well a kind fits the words around it.
    [[nodiscard]] int claimOf(TermKind kind, const Candidate& candidate) const {
        const bool isCued = hasCue(candidate.first);
        switch (kind) {
        case TermKind::Date:
            return candidate.isDoubtfulDate && !isCued && !isNumber(candidate) ? 1 : 5;
        case TermKind::Place:
            return isCued ? 6 : 3;
        case TermKind::Person:
            return 4;
        case TermKind::Album:
            // "Summer 2019" is more likely the album of that name than that time.
            return candidate.end - candidate.first > 1 ? 7 : 2;
        default:
            return 2;
        }
    }

    [[nodiscard]] bool isNumber(const Candidate& candidate) const {
        return word(candidate.first).bare.find_first_of("0123456789") != std::string::npos;
    }

    /// Whether the next word makes one thing with it, as in "christmas tree".
    [[nodiscard]] bool beginsCompound(const Candidate& candidate) const {
        const TypedWord& next = word(candidate.end);
        return !word(candidate.end - 1).endsClause &&
               !word(candidate.end - 1).bare.ends_with("'s") && !next.isFiller() &&
               !next.hasMinus && !next.hasPlus && !next.isLiteral && !isNamed_[candidate.end] &&
               !next.bare.ends_with("ing") && !next.isNegation() &&
               !next.is({"but", "under", "behind", "beside", "next", "inside", "over", "as",
                         "album", "trip", "holiday", "holidays", "vacation", "alone", "only"});
    }

    /// As "dog" is in "hot dog".
    [[nodiscard]] bool isHalfOfAName(std::size_t at) const {
        const std::string ending = word(at - 1).bare + ' ' + word(at).bare;
        const std::string beginning = word(at).bare + ' ' + word(at + 1).bare;
        return std::ranges::any_of(listedNames(), [&](const ListedName& name) {
            return name.text == ending || name.text == beginning;
        });
    }

    [[nodiscard]] bool isAlone() const {
        for (std::size_t at = 0; at < words_.size(); ++at) {
            if (!isNamed_[at] && !word(at).isFiller() && !word(at).isNegation() &&
                !word(at).is({"but"})) {
                return false;
            }
        }
        return true;
    }

    [[nodiscard]] bool isDateMeant(const Candidate& date) const {
        if (!date.isDoubtfulDate || isNumber(date)) {
            // "peugeot 2008 dashboard", "bib number 2019" and "2000 pieces" have no year.
            const bool isBareNumber = date.isDoubtfulDate && !hasCue(date.first);
            const bool followsNoun = !word(date.first - 1).isFiller() && !isNamed_[date.first - 1];
            return !isBareNumber || !((followsNoun && beginsCompound(date)) ||
                                      word(date.first - 1)
                                          .is({"number", "no", "room", "flight", "route", "her",
                                               "his", "their", "my"}) ||
                                      word(date.end).is({"m", "km", "metres", "meters", "feet",
                                                         "ft", "pieces", "piece"}));
        }
        const TypedWord& own = word(date.first);
        const bool isOnlyAMonth = own.is({"january", "february", "april", "june", "july", "august",
                                          "september", "october", "november", "december"});
        if (isOnlyAMonth || beginsCompound(date) || word(date.first - 1).is({"a", "an"})) {
            return isOnlyAMonth;
        }
        return hasCue(date.first) || isAlone() || (own.isCapitalised && date.first > 0);
    }

    [[nodiscard]] bool isMeant(const Candidate& candidate) const {
        const Reading& reading = candidate.readings.front();
        if (reading.kind == TermKind::Date) {
            return isDateMeant(candidate);
        }
        const auto own = words_.subspan(candidate.first, candidate.end - candidate.first);
        const bool isCompound = beginsCompound(candidate);
        if (own.size() == 1 && !own.front().isCapitalised && isHalfOfAName(candidate.first)) {
            return false;
        }
        // Breeds and dishes are named after places where few of them are photographed.
        if (reading.kind == TermKind::Place && isCompound &&
            word(candidate.end).is({"terrier", "terriers", "retriever", "retrievers", "shepherd",
                                    "spaniel", "pony",     "ponies",    "goose",      "geese",
                                    "duck",    "sprout",   "sprouts",   "cheesecake", "roll",
                                    "rolls",   "sandwich", "sauce",     "salad",      "sausage",
                                    "pie",     "nut",      "nuts",      "hat",        "shorts",
                                    "pig",     "pigs",     "ivy",       "fern",       "pepper",
                                    "peppers"})) {
            return false;
        }
        if (!std::ranges::all_of(own, [](const TypedWord& one) {
                return isEverydayWord(one.bare.substr(0, one.bare.find('\'')));
            })) {
            return true;
        }
        if (reading.kind != TermKind::Place && reading.kind != TermKind::Person) {
            // "wedding cake" is not the album Wedding.
            return !isCompound || own.size() > 1 || own.front().isCapitalised ||
                   reading.label.starts_with(own.front().bare);
        }
        if (own.back().isCapitalised && (own.size() > 1 || candidate.first > 0 || !isCompound)) {
            return true;
        }
        const TypedWord& lead = word(candidate.first - 1);
        // "new york" is hardly meant as two plain words, but "the old town" is.
        if (own.size() > 1) {
            return !lead.is({"a", "an"}) &&
                   (!lead.is({"the"}) || isAlone() || own.front().is({"united", "great"}) ||
                    own.back().is({"islands", "republic", "park"}));
        }
        return !isCompound && !lead.is({"a", "an", "the", "some", "my", "our"}) &&
               (reading.kind == TermKind::Place ? readsAsPlace(candidate)
                                                : readsAsPerson(candidate));
    }

    /// What the name that begins at a word stands for; null if none does.
    [[nodiscard]] const Reading* readingAt(std::size_t at) const {
        const auto found = std::ranges::find(candidates_, at, &Candidate::first);
        return found != candidates_.end() ? &found->readings.front() : nullptr;
    }

    /// For an everyday word in lower case: "in turkey", "turkey 2012", but not "reading in lisbon".
    [[nodiscard]] bool readsAsPlace(const Candidate& place) const {
        const Reading* next = readingAt(place.end + (word(place.end).is({"in", "at"}) ? 1 : 0));
        if (hasCue(place.first) && !word(place.first - 1).is({"on"})) {
            return true;
        }
        if (next != nullptr && next->kind == TermKind::Place && !word(place.first).endsClause) {
            return !photosInBoth(next->photos, place.readings.front().photos).empty();
        }
        const bool isDated = next != nullptr && next->when.period.has_value();
        if (word(place.first).bare.ends_with("ing") && place.first > 0 &&
            !word(place.first - 1).is({"and", "or"})) {
            return false;
        }
        // "turkey at christmas" is a meal.
        return (isDated && place.first == 0) ||
               (isAlone() && (next == nullptr || next->kind != TermKind::Date || isDated));
    }

    /// The same: people are with somebody, are somewhere, or are doing something.
    [[nodiscard]] bool readsAsPerson(const Candidate& person) const {
        const TypedWord& next = word(person.end);
        // Whoever has called somebody Mum means her by that word.
        return word(person.first)
                   .is({"mum", "mom", "mummy", "mommy", "mama", "mother", "dad", "daddy", "papa",
                        "father", "grandma", "granny", "gran", "nana", "grandmother", "grandpa",
                        "grandad", "granddad", "grandfather"}) ||
               word(person.first - 1).is({"with", "without", "and", "or", "only", "just"}) ||
               next.is({"alone", "only"}) || word(person.first).bare.ends_with("'s") || isAlone() ||
               (person.first == 0 &&
                (next.bare.ends_with("ing") ||
                 readingAt(person.end + (next.is({"in", "at", "and", "or", "with"}) ? 1 : 0)) !=
                     nullptr));
    }

    std::span<const TypedWord> words_;
    const LibraryNames* names_;
    std::vector<std::string> bare_;
    std::vector<bool> isNamed_;
    std::vector<Candidate> candidates_;
};

} // namespace

std::vector<NamingWords> findNamingWords(std::span<const TypedWord> words,
                                         const LibraryNames& names) {
    return MentionFinder(words, names).run();
}

} // namespace semblance
