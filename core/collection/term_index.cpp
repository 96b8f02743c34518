#include "core/collection/term_index.h"

#include "core/base/plain_words.h"
#include "core/collection/catalogue.h"
#include "core/places/gazetteer.h"

#include <iterator>
#include <sstream>
#include <unordered_map>

namespace semblance {

/// Looks each distinct text up once, however many photos have it.
class TermCollector {
public:
    explicit TermCollector(Terms& terms) : into_(&terms) {}

    void add(PhotoId photo, const Metadata& metadata) {
        const auto note = [&](std::size_t term) {
            if (PhotoIds& photos = into_->terms_[term].photos;
                photos.empty() || photos.back() != photo) {
                photos.push_back(photo);
            }
        };
        if (!metadata.place.empty()) {
            std::ranges::for_each(termsOf(metadata.place), note);
        }
        for (const std::string& person : metadata.people) {
            note(termOf(TermKind::Person, person, people_));
        }
        for (const std::string& keyword : metadata.keywords) {
            note(termOf(TermKind::Keyword, keyword, keywords_));
        }
        for (const KeywordParent& link : metadata.keywordParents) {
            note(termOf(TermKind::Keyword, link.parent, keywords_));
        }
    }

private:
    using Known = std::unordered_map<std::string, std::size_t>;

    std::size_t termFor(TermKind kind, const std::string& label,
                        const std::vector<std::string>& names) {
        const auto [entry, isNew] =
            byLabel_.try_emplace({kind, unaccented(label)}, into_->terms_.size());
        if (isNew) {
            into_->terms_.push_back({kind, label, names.front()});
            for (const std::string& name : std::set(names.begin(), names.end())) {
                into_->byName_.emplace(name, entry->second);
            }
        }
        return entry->second;
    }

    std::size_t termOf(TermKind kind, const std::string& text, Known& known) {
        const auto [entry, isNew] = known.try_emplace(text);
        if (isNew) {
            std::vector names{plainWords(text)};
            std::istringstream parts(kind == TermKind::Person ? names.front() : "");
            std::copy(std::istream_iterator<std::string>(parts), {}, std::back_inserter(names));
            entry->second = termFor(kind, text, names);
        }
        return entry->second;
    }

    const std::vector<std::size_t>& termsOf(const Place& place) {
        const auto [entry, isNew] = places_.try_emplace(place);
        if (isNew) {
            for (const PlacePart& part : partsOf(place)) {
                if (!part.names.empty()) {
                    entry->second.push_back(termFor(TermKind::Place, part.label, part.names));
                }
            }
            if (!place.country.empty() && !entry->second.empty()) {
                into_->terms_[entry->second.back()].isCountry = true;
            }
        }
        return entry->second;
    }

    Terms* into_;
    Known people_;
    Known keywords_;
    std::map<Place, std::vector<std::size_t>> places_;
    std::map<std::pair<TermKind, std::string>, std::size_t> byLabel_;
};

PhotoIds photosInBoth(const PhotoIds& a, const PhotoIds& b) {
    PhotoIds both;
    std::ranges::set_intersection(a, b, std::back_inserter(both));
    return both;
}

PhotoIds photosInEither(const PhotoIds& a, const PhotoIds& b) {
    PhotoIds either;
    std::ranges::set_union(a, b, std::back_inserter(either));
    return either;
}

std::string_view nameOf(TermKind kind) {
    constexpr std::array names{"place", "person", "keyword", "album", "topic", "date"};
    return names.at(static_cast<std::size_t>(kind));
}

Terms::Terms(const Catalogue& catalogue) {
    TermCollector collector(*this);
    for (const Photo& photo : catalogue.photos) {
        if (catalogue.pairs.isShown(photo.key.id)) {
            collector.add(photo.key.id, photo.metadata());
            photos_.push_back(photo.key.id);
            spans_.push_back(photo.time().span());
            dated_.push_back(photo.taken().has_value());
            if (const std::optional<Position>& at = photo.metadata().position) {
                northernLead_ += at->latitude >= 0 ? 1 : -1;
            }
        }
    }
}

Today Terms::today() const {
    return {localNow(), northernLead_ < 0};
}

std::vector<const Term*> Terms::called(TermKind kind, const std::string& words) const {
    std::vector<const Term*> found;
    for (auto [entry, end] = byName_.equal_range(words); entry != end && !words.empty(); ++entry) {
        if (terms_[entry->second].kind == kind) {
            found.push_back(&terms_[entry->second]);
        }
    }
    return found;
}

std::vector<const Term*> Terms::beginningWith(const std::string& start) const {
    // A place has a name in some language for almost any first letters.
    constexpr std::size_t leastForOtherNames = 4;
    std::vector<const Term*> found;
    for (auto entry = byName_.lower_bound(start);
         entry != byName_.end() && entry->first.starts_with(start); ++entry) {
        if (const Term& term = terms_[entry->second];
            term.kind != TermKind::Place || start.size() >= leastForOtherNames ||
            entry->first == term.name || entry->first == start) {
            found.push_back(&term);
        }
    }
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

PhotoIds Terms::photosOf(std::span<const Term* const> namesakes) {
    PhotoIds photos;
    for (const Term* term : namesakes) {
        const auto liesInIt = [&](const Term* other) {
            return other->photos.size() < term->photos.size() &&
                   std::ranges::includes(term->photos, other->photos);
        };
        if (term->kind != TermKind::Place || term->isCountry ||
            std::ranges::none_of(namesakes, liesInIt)) {
            photos = photosInEither(photos, term->photos);
        }
    }
    return photos;
}

PhotoIds Terms::photosAtName(const std::string& words) const {
    std::vector<const Term*> found = called(TermKind::Place, words);
    // Mexico is a country, and so no part of the name of New Mexico.
    const std::vector<LocatedPlace> known = placesCalled(words, 1);
    const bool isCountry =
        !known.empty() && known.front().place.name() == known.front().place.country;
    for (const Term& term :
         found.empty() && !isCountry ? std::span(terms_) : std::span<const Term>()) {
        if (term.kind == TermKind::Place && hasWholeWords(term.name, words)) {
            found.push_back(&term);
        }
    }
    return photosOf(found);
}

PhotoIds Terms::photosAt(const std::string& place) const {
    constexpr std::size_t longestName = 200;
    for (const Term& term : terms_) {
        if (term.kind == TermKind::Place && term.label == place &&
            place.find(',') != std::string::npos) {
            return term.photos;
        }
    }
    // The table of the world also knows short forms, as in "San Francisco, CA".
    for (const LocatedPlace& known :
         placesCalled(place, place.find(',') != std::string::npos ? 1 : 0)) {
        if (const auto term =
                std::ranges::find(terms_, partsOf(known.place).front().label, &Term::label);
            term != terms_.end()) {
            return term->photos;
        }
    }
    // A town may be followed by its region and its country, with or without commas.
    const std::string words = plainWords(place.substr(0, longestName));
    PhotoIds photos = photosAtName(words);
    for (std::size_t blank = words.rfind(' '); photos.empty() && blank != std::string::npos;
         blank = words.rfind(' ', blank - 1)) {
        if (const auto first = called(TermKind::Place, words.substr(0, blank)); !first.empty()) {
            return photosInBoth(photosOf(first), photosAt(words.substr(blank + 1)));
        }
    }
    return photos;
}

std::vector<const Term*> Terms::peopleCalled(const std::string& name) const {
    const std::string words = plainWords(name);
    std::vector<const Term*> exact;
    std::vector<const Term*> partial;
    for (const Term& term : terms_) {
        if (term.kind != TermKind::Person) {
            continue;
        }
        if (term.label == name || (term.name == words && !words.empty())) {
            exact.push_back(&term);
        } else if (hasWholeWords(term.name, words)) {
            partial.push_back(&term);
        }
    }
    return exact.empty() ? partial : exact;
}

PhotoIds Terms::photosWith(const std::string& person) const {
    return photosInEither(photosOf(peopleCalled(person)),
                          photosOf(called(TermKind::Keyword, plainWords(person))));
}

PhotoIds Terms::photosFrom(const When& when) const {
    PhotoIds photos;
    for (std::size_t i = 0; i < photos_.size(); ++i) {
        if (when.holds(spans_[i])) {
            photos.push_back(photos_[i]);
        }
    }
    return photos;
}

bool Terms::hasShotsFrom(const When& when) const {
    for (std::size_t i = 0; i < photos_.size(); ++i) {
        if (dated_[i] && when.holds(spans_[i])) {
            return true;
        }
    }
    return false;
}

} // namespace semblance
