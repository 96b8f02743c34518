#include "core/query/sentence/sentence.h"

#include "core/base/letter_case.h"
#include "core/base/translate.h"
#include "core/query/company.h"
#include "core/query/sentence/mentions.h"

namespace semblance {
namespace {

/// Joins the filters of a text by the small words between them.
class SentenceBuilder {
public:
    SentenceBuilder(const std::string& text, std::span<const TypedWord> words)
        : text_(&text), words_(words), isTaken_(words.size()) {}

    void add(NamingWords named) {
        std::size_t first = named.first;
        const auto takeLead = [&](std::initializer_list<std::string_view> any) {
            const bool found =
                first > lastEnd_ && words_[first - 1].is(any) && !words_[first].hasMinus;
            first -= found ? 1 : 0;
            return found;
        };
        // "my wedding album", "tagged heron".
        const std::string_view kind = nameOf(named.readings.front().kind);
        const std::size_t nameEnd = words_[named.end - 1].span.end;
        if (!takeLead({kind, "tagged"}) && named.end < words_.size() &&
            words_[named.end].is({kind}) && kind != "place" && kind != "person") {
            ++named.end;
        }
        const bool isPerson = named.readings.front().kind == TermKind::Person;
        const auto takeOnly = [&] { return isPerson && takeLead({"only", "just"}); };
        bool isAlone = isPerson && takeWordsForAlone(named);
        takeLead({"the", "my", "our"});
        isAlone = takeOnly() || isAlone;
        takeLead({"in", "at", "on", "from", "near", "around", "during", "to", "of", "with"});
        takeLead({"taken"});
        isAlone = takeOnly() || isAlone;
        const bool isNegated = first > lastEnd_ && words_[first - 1].isNegation();
        first -= isNegated ? 1 : 0;
        const bool saysOr = takeLead({"or"});
        const bool saysAnd = takeLead({"and", "but", "&"});
        Mention mention{.name = {words_[named.first].start, nameEnd},
                        .whole = {words_[first].span.begin, words_[named.end - 1].span.end},
                        .readings = std::move(named.readings),
                        .isFilter = named.isMeant,
                        .isExcluded =
                            isNegated || words_[named.first].hasMinus ||
                            ((saysOr || saysAnd) && continuesExclusion(first, named.first))};
        mention.isAlone = isAlone && !mention.isExcluded;
        if (mention.isFilter) {
            const bool followsFilter = first == lastEnd_ && first > 0;
            mention.isAlternative =
                followsFilter &&
                isAlternative(mention, saysOr,
                              saysAnd || words_[first].is({"to"}) || words_[first - 1].endsClause);
            // What follows "without Marta or" is unwanted too.
            const bool keepsWithout = isNegated && words_[first].is({"without"}) &&
                                      named.end < words_.size() &&
                                      words_[named.end].is({"or", "and"});
            for (std::size_t at = first + (keepsWithout ? 1 : 0); at < named.end; ++at) {
                isTaken_[at] = true;
            }
            lastEnd_ = named.end;
        }
        sentence_.mentions.push_back(std::move(mention));
    }

    Sentence take(const Catalogue& catalogue) {
        const PhotoIds& all = catalogue.terms().photos();
        // Each clause is a list of filters that all hold, and each of those may have alternatives.
        std::vector<std::vector<Reading>> clauses(1);
        PhotoIds excluded;
        for (const Mention& mention : sentence_.mentions) {
            if (!mention.isFilter) {
                continue;
            }
            const Reading& own = mention.meant();
            if (std::vector<Reading>& clause = clauses.back(); mention.isExcluded) {
                excluded = photosInEither(excluded, own.photos);
            } else if (!mention.isAlternative) {
                clause.push_back(own);
            } else if (own.kind != clause.back().kind && own.kind == clause.front().kind) {
                // "Oslo 2018 or Venice 2019" begins anew.
                clauses.push_back({own});
            } else {
                clause.back().photos = photosInEither(clause.back().photos, own.photos);
            }
        }
        if (lastEnd_ > 0) {
            PhotoIds any;
            for (const std::vector<Reading>& clause : clauses) {
                PhotoIds photos = clause.empty() ? all : clause.front().photos;
                for (const Reading& filter : std::span(clause).subspan(clause.empty() ? 0 : 1)) {
                    photos = photosInBoth(photos, filter.photos);
                }
                any = photosInEither(any, photos);
            }
            std::ranges::set_difference(withoutOthers(std::move(any), catalogue), excluded,
                                        std::back_inserter(sentence_.photos.emplace()));
        }
        sentence_.phrase = Phrase::of(sentence_.photos ? rest() : *text_);
        return std::move(sentence_);
    }

private:
    /// As in "Marta alone" and "Marta by herself".
    bool takeWordsForAlone(NamingWords& named) const {
        const std::span<const TypedWord> next = words_.subspan(named.end);
        std::size_t count = 0;
        if (next.size() >= 3 && next[0].is({"on"}) && next[1].is({"her", "his", "their"}) &&
            next[2].is({"own"}) && (next.size() == 3 || next[3].isFiller())) {
            count = 3;
        } else if (next.size() >= 2 && next[0].is({"by"}) &&
                   next[1].is({"herself", "himself", "themselves"})) {
            count = 2;
        } else if (!next.empty() && !words_[named.end - 1].endsClause &&
                   (next[0].is({"alone"}) || (next[0].is({"only"}) && next.size() == 1))) {
            count = 1;
        }
        named.end += count;
        return count > 0;
    }

    [[nodiscard]] PhotoIds withoutOthers(PhotoIds photos, const Catalogue& catalogue) const {
        std::vector<std::string> people;
        bool areAlone = false;
        for (const Mention& mention : sentence_.mentions) {
            if (mention.isFilter && !mention.isExcluded &&
                mention.meant().kind == TermKind::Person) {
                people.push_back(mention.meant().label);
                areAlone = areAlone || mention.isAlone;
            }
        }
        return areAlone ? withNobodyBut(people, std::move(photos), catalogue) : photos;
    }

    [[nodiscard]] const Mention* lastFilter() const {
        const auto found = std::ranges::find(sentence_.mentions.rbegin(), sentence_.mentions.rend(),
                                             true, &Mention::isFilter);
        return found != sentence_.mentions.rend() ? &*found : nullptr;
    }

    /// Whether the "or" or "and" at `link`, just before a name, goes on with a "without".
    [[nodiscard]] bool continuesExclusion(std::size_t link, std::size_t name) const {
        const Mention* last = lastFilter();
        if (last != nullptr && link == lastEnd_) {
            return last->isExcluded && (link + 1 == name || words_[link].is({"or"}));
        }
        return link + 1 == name &&
               std::ranges::any_of(words_.first(link),
                                   [](const TypedWord& word) { return word.is({"without"}); });
    }

    /// No photo is from two places or two years, so in "Oslo and Lisbon" either will do.
    [[nodiscard]] bool isAlternative(const Mention& mention, bool saysOr, bool isListed) const {
        const Mention* last = lastFilter();
        if (last == nullptr || last->isExcluded || mention.isExcluded) {
            return false;
        }
        const Reading& own = mention.meant();
        const bool areApart =
            own.kind == last->meant().kind &&
            (own.kind == TermKind::Place || own.kind == TermKind::Date) &&
            own.when.period.has_value() == last->meant().when.period.has_value() &&
            photosInBoth(own.photos, last->meant().photos).empty();
        return saysOr || (isListed && areApart);
    }

    /// The other words, without those at their ends that only led to the filters.
    [[nodiscard]] std::string rest() const {
        std::vector<const TypedWord*> kept;
        for (std::size_t at = 0; at < words_.size(); ++at) {
            if (!isTaken_[at]) {
                kept.push_back(&words_[at]);
            }
        }
        const auto saysAnything = [](const TypedWord* word) {
            return word->hasMinus || !word->isFiller();
        };
        kept.erase(std::ranges::find_if(kept.rbegin(), kept.rend(), saysAnything).base(),
                   kept.end());
        kept.erase(kept.begin(), std::ranges::find_if(kept, saysAnything));
        std::string text;
        for (const TypedWord* word : kept) {
            text.append(word->span.of(*text_)).append(" ");
        }
        text.erase(text.find_last_not_of(" ,") + 1);
        return text;
    }

    const std::string* text_;
    std::span<const TypedWord> words_;
    std::vector<bool> isTaken_;
    /// The word after the last filter.
    std::size_t lastEnd_ = 0;
    Sentence sentence_;
};

} // namespace

std::string Mention::inWords() const {
    if (isExcluded) {
        return translate("Not {}", meant().inWords());
    }
    const std::string words = isAlone ? translate("Only {}", meant().inWords()) : meant().inWords();
    return isAlternative ? translate("or {}", words) : words;
}

std::string Mention::removedFrom(const std::string& text) const {
    const std::size_t next = std::min(text.find_first_not_of(' ', whole.end), text.size());
    return tidied(text.substr(0, whole.begin) + text.substr(next), Phrase::longest);
}

std::string Mention::quotedIn(const std::string& text) const {
    return text.substr(0, name.begin) + '"' + name.of(text) + '"' + text.substr(name.end);
}

Sentence Sentence::of(const std::string& text, const LibraryNames& names) {
    const std::vector<TypedWord> words = typedWordsOf(text);
    SentenceBuilder builder(text, words);
    for (NamingWords& named : findNamingWords(words, names)) {
        builder.add(std::move(named));
    }
    return builder.take(*names.collection().catalogue);
}

} // namespace semblance
