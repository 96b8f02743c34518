#include "core/query/suggestions.h"

#include "core/base/plain_words.h"

namespace semblance {
namespace {

constexpr std::size_t mostSuggestions = 8;

class Suggester {
public:
    Suggester(const Query& query, const CollectionState& collection, const TopicNames* topics,
              const Job& job)
        : query_(&query),
          names_(collection, topics, job),
          sentence_(Sentence::of(query.text, names_)) {
        if (!query.filter.passesAll()) {
            const Catalogue& catalogue = *collection.catalogue;
            const PhotoTest test(query.filter, catalogue, *collection.picks,
                                 withinContent(query.filter, collection, topics, job));
            std::ranges::copy_if(
                names_.terms().photos(), std::back_inserter(passing_.emplace()),
                [&](PhotoId photo) { return test.passes(*catalogue.find(photo)); });
        }
    }

    std::vector<Suggestion> run() {
        for (const Mention& mention : sentence_.mentions) {
            if (!mention.isExcluded && !mention.isAlternative &&
                (!mention.isFilter || mention.readings.size() > 1 || isLast(mention))) {
                offer(mention, mention.readings);
            }
        }
        const auto completed = std::ssize(suggestions_);
        completeLastWords();
        std::stable_sort(
            suggestions_.begin() + completed, suggestions_.end(),
            [](const Suggestion& a, const Suggestion& b) { return a.count > b.count; });
        suggestions_.resize(std::min(suggestions_.size(), mostSuggestions));
        if (!sentence_.mentions.empty()) {
            if (const Mention& last = sentence_.mentions.back(); last.isFilter && isLast(last)) {
                suggestions_.push_back({.label = last.name.of(query_->text),
                                        .count = countNamedBy(last.name.of(query_->text)),
                                        .text = last.quotedIn(query_->text),
                                        .filter = query_->filter});
            }
        }
        return std::move(suggestions_);
    }

private:
    [[nodiscard]] bool isLast(const Mention& mention) const {
        return mention.name.end == query_->text.size();
    }

    /// A folder may be called Venice though its photos have no place.
    [[nodiscard]] Index countNamedBy(const std::string& words) const {
        const Catalogue& catalogue = *names_.collection().catalogue;
        const NameIndex::Found found =
            catalogue.names->find(words, catalogue.photos, catalogue.folders);
        std::vector<bool> isNamed(catalogue.photos.size());
        for (const auto* photos :
             {&found.byFile, &found.byFolder, &found.byKeyword, &found.byDetails}) {
            for (const std::ptrdiff_t photo : *photos) {
                isNamed[photo] = true;
            }
        }
        return std::ranges::count(isNamed, true);
    }

    void completeLastWords() {
        constexpr std::size_t mostWords = 3;
        // Some of the largest may have no photo that passes the other filters.
        constexpr std::size_t mostTried = 3 * mostSuggestions;
        const std::string& text = query_->text;
        const std::vector<TypedWord> words = typedWordsOf(text);
        for (std::size_t count = std::min(mostWords, words.size()); count > 0; --count) {
            const std::size_t first = words.size() - count;
            const std::string start = plainWords(text.substr(words[first].start));
            const TypedWord lead = first > 0 ? words[first - 1] : TypedWord();
            if (start.size() < 2 || words.back().span.end < text.size() || words[first].isLiteral ||
                words[first].hasMinus || lead.isNegation() || lead.is({"or"}) ||
                (count == 1 &&
                 words[first].is({"in", "at", "on", "of", "to", "and", "the", "with"}))) {
                continue;
            }
            const bool isLed = lead.is({"in", "at", "on", "from", "near", "during", "with", "and"});
            if (const auto readings = names_.beginningWith(start, mostTried); !readings.empty()) {
                offer({.name = {words[first].start, text.size()},
                       .whole = {(isLed ? lead : words[first]).span.begin, text.size()}},
                      readings);
                return;
            }
        }
    }

    void offer(const Mention& mention, std::span<const Reading> readings) {
        const std::string rest = mention.removedFrom(query_->text);
        std::optional<PhotoIds> others = Sentence::of(rest, names_).photos;
        if (passing_) {
            others = others ? photosInBoth(*others, *passing_) : *passing_;
        }
        for (const Reading& reading : readings) {
            Suggestion next{reading.kind, reading.inWords(),
                            others ? std::ssize(photosInBoth(*others, reading.photos))
                                   : std::ssize(reading.photos)};
            if (std::optional<Filter> filter = reading.addedTo(query_->filter)) {
                next.text = rest.empty() ? rest : rest + ' ';
                next.filter = std::move(*filter);
            } else {
                next.text = query_->text;
                next.text.replace(mention.name.begin, mention.name.end - mention.name.begin,
                                  reading.label);
                next.filter = query_->filter;
            }
            const auto isSame = [&](const Suggestion& other) {
                return other.kind == next.kind &&
                       (other.label == next.label || other.filter == next.filter);
            };
            if (next.count > 0 && std::ranges::none_of(suggestions_, isSame)) {
                suggestions_.push_back(std::move(next));
            }
        }
    }

    const Query* query_;
    LibraryNames names_;
    Sentence sentence_;
    /// Those that pass the query's own filter, if it has one.
    std::optional<PhotoIds> passing_;
    std::vector<Suggestion> suggestions_;
};

} // namespace

std::vector<Suggestion> suggestionsFor(const Query& query, const CollectionState& collection,
                                       const TopicNames* topics, const Job& job) {
    return Suggester(query, collection, topics, job).run();
}

void prepareSuggestions(const Catalogue& catalogue) {
    static_cast<void>(catalogue.terms());
    static_cast<void>(catalogue.names->find("", catalogue.photos, catalogue.folders));
}

} // namespace semblance
