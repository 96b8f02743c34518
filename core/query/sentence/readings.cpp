#include "core/query/sentence/readings.h"

#include "core/base/plain_words.h"
#include "core/base/translate.h"
#include "core/collection/topic_names.h"
#include "core/collection/topic_photos.h"

namespace semblance {
namespace {

Reading readingOfTerm(const Term& term) {
    return {term.kind, term.label, term.photos};
}

std::string englishFor(const When& when) {
    const InEnglish english;
    return when.inWords();
}

PhotoIds shownPhotosOf(PhotoIds photos, const Catalogue& catalogue) {
    std::erase_if(photos, [&](PhotoId photo) { return catalogue.find(photo) == nullptr; });
    for (PhotoId& photo : photos) {
        photo = catalogue.pairs.shownFor(photo);
    }
    std::ranges::sort(photos);
    photos.erase(std::ranges::unique(photos).begin(), photos.end());
    return photos;
}

/// What namesakes are called together: "Paris", for the one in France and the one in Texas.
std::string sharedLabelOf(std::span<const Term* const> namesakes, const std::string& words) {
    const std::string& label = namesakes.front()->label;
    for (std::size_t start = 0; start < label.size();
         start = std::min(label.find(' ', start), label.size()) + 1) {
        for (const char* ending : {",", ", "}) {
            if (std::string part = label.substr(start, label.find_first_of(ending, start) - start);
                plainWords(part) == words) {
                return part;
            }
        }
    }
    return words;
}

} // namespace

std::string Reading::inWords() const {
    if (kind != TermKind::Date) {
        return label;
    }
    // "Last week" says more than its days would.
    return label == englishFor(when) ? when.inWords() : translated(label);
}

std::optional<Filter> Reading::addedTo(Filter filter) const {
    bool fits = true;
    switch (kind) {
    case TermKind::Place:
        fits = std::exchange(filter.place, {label, true}).text.empty();
        break;
    case TermKind::Person:
        filter.people.push_back(label);
        break;
    case TermKind::Keyword:
        filter.keywords.push_back(label);
        break;
    case TermKind::Album:
        fits = std::exchange(filter.album, label).empty();
        break;
    case TermKind::Topic:
        filter.topics.push_back(topic.value_or(TopicId()));
        fits = topic.has_value();
        break;
    case TermKind::Date:
        fits = !(when.period && filter.taken) && !(when.days && filter.days);
        filter.taken = when.period ? when.period : filter.taken;
        filter.days = when.days ? when.days : filter.days;
    }
    return fits ? std::optional(std::move(filter)) : std::nullopt;
}

LibraryNames::LibraryNames(const CollectionState& collection, const TopicNames* topics,
                           const Job& job)
    : collection_(&collection),
      terms_(&collection.catalogue->terms()),
      topics_(topics),
      job_(&job) {
    for (const auto& [name, members] : collection.picks->albums) {
        albums_.emplace_back(plainWords(name), name);
    }
    if (topics != nullptr && collection.snapshot) {
        for (const auto& [topic, name] : topics->placed) {
            topicNames_.emplace(plainWords(name.text), name.text);
        }
        for (const TopicNames::Name& name : topics->unplaced) {
            topicNames_.emplace(plainWords(name.text), name.text);
        }
    }
}

void LibraryNames::addOwnNames(const std::function<bool(const std::string&)>& fits,
                               std::vector<Reading>& readings) const {
    const Catalogue& catalogue = *collection_->catalogue;
    for (const auto& [words, name] : albums_) {
        if (fits(words)) {
            readings.push_back({TermKind::Album, name,
                                shownPhotosOf(collection_->picks->albums.at(name), catalogue)});
        }
    }
    for (const auto& entry : topicNames_) {
        if (!fits(entry.first)) {
            continue;
        }
        const std::string& name = entry.second;
        PhotoIds photos;
        forEachName(
            *topics_, *collection_->snapshot, *job_,
            [&](const std::string& other) { return other == name; },
            [&](const std::string&, std::span<const Match> matches) {
                std::ranges::transform(matches, std::back_inserter(photos), &Match::photo);
            });
        const auto placed = std::ranges::find(topics_->placed, name,
                                              [](const auto& one) { return one.second.text; });
        readings.push_back({.kind = TermKind::Topic,
                            .label = name,
                            .photos = shownPhotosOf(std::move(photos), catalogue),
                            .topic = placed != topics_->placed.end() ? std::optional(placed->first)
                                                                     : std::nullopt});
    }
    std::erase_if(readings, [](const Reading& reading) { return reading.photos.empty(); });
}

std::vector<Reading> LibraryNames::called(const std::string& words) const {
    // A menu of more would not be read.
    constexpr std::size_t mostNamesakes = 6;
    std::vector<Reading> readings;
    const PhotoIds tagged = Terms::photosOf(terms_->called(TermKind::Keyword, words));
    for (const TermKind kind : {TermKind::Place, TermKind::Person, TermKind::Keyword}) {
        const std::vector<const Term*> namesakes = terms_->called(kind, words);
        if (namesakes.empty()) {
            continue;
        }
        // "Anna" is not Anna Maria as well, if somebody is called just that.
        const PhotoIds all =
            Terms::photosOf(kind == TermKind::Person ? terms_->peopleCalled(words) : namesakes);
        const auto sole =
            std::ranges::find_if(namesakes, [&](const Term* term) { return term->photos == all; });
        // People also keep places and names as plain keywords.
        readings.push_back(
            {kind, sole != namesakes.end() ? (*sole)->label : sharedLabelOf(namesakes, words),
             photosInEither(all, tagged)});
        for (const Term* term :
             std::span(namesakes).first(std::min(namesakes.size(), mostNamesakes))) {
            if (term->photos != all) {
                readings.push_back(readingOfTerm(*term));
            }
        }
    }
    addOwnNames([&](const std::string& name) { return !name.empty() && name == words; }, readings);
    return readings;
}

std::vector<Reading> LibraryNames::beginningWith(const std::string& start, std::size_t most) const {
    std::vector<const Term*> terms = terms_->beginningWith(start);
    std::ranges::stable_sort(terms, std::greater(),
                             [](const Term* term) { return term->photos.size(); });
    std::vector<Reading> readings;
    for (const Term* term : std::span(terms).first(std::min(terms.size(), most))) {
        // The region of Lisbon is not worth a line if it has only the photos of the town.
        const auto isTheSame = [&](const Term* other) {
            return other->kind == term->kind && other->name == term->name &&
                   other->photos == term->photos;
        };
        if (*std::ranges::find_if(terms, isTheSame) == term) {
            readings.push_back(readingOfTerm(*term));
        }
    }
    for (const std::string& words : usualDateWords()) {
        for (const When& when : plainWords(words).starts_with(start)
                                    ? readDate(words, terms_->today())
                                    : std::vector<When>()) {
            if (terms_->hasShotsFrom(when)) {
                readings.push_back(readingOf(when));
                readings.back().label = words;
            }
        }
    }
    addOwnNames([&](const std::string& name) { return name.starts_with(start); }, readings);
    return readings;
}

Reading LibraryNames::readingOf(const When& when) const {
    return {TermKind::Date, englishFor(when), terms_->photosFrom(when), when};
}

} // namespace semblance
