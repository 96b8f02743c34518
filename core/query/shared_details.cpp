#include "core/query/shared_details.h"

#include "core/base/letter_case.h"
#include "core/base/plain_words.h"
#include "core/places/gazetteer.h"

namespace semblance {
namespace {

/// The names of faces are none of those.
bool hasOwnDetails(const Photo& photo) {
    Metadata now = photo.metadata();
    now.people = photo.fileMetadata().people;
    now.faces = photo.fileMetadata().faces;
    return photo.quarterTurns != 0 || now != photo.fileMetadata();
}

template <typename TextOf>
std::optional<std::string> textSharedBy(std::span<const Photo* const> photos, TextOf textOf) {
    const std::string first = photos.empty() ? std::string() : textOf(*photos.front());
    const bool isShared =
        std::ranges::all_of(photos, [&](const Photo* photo) { return textOf(*photo) == first; });
    return isShared ? std::optional(first) : std::nullopt;
}

std::string typedDateOf(const Photo& photo) {
    const std::optional<CaptureTime> taken = photo.taken();
    std::string text = taken ? taken->xmpText() : "";
    std::ranges::replace(text, 'T', ' ');
    return text;
}

bool leadsTo(const std::string& text, const Place& place) {
    const std::vector<LocatedPlace> found = placesCalled(text, 1);
    return !found.empty() && found.front().place == place;
}

/// Its name and its country, with what tells it from a larger namesake. Empty if nothing does.
std::string textLeadingTo(const Place& place) {
    const std::string& own = place.district.empty() ? place.name() : place.district;
    const auto within = [&](const std::string& around) {
        std::string text = own;
        for (const std::string* part : {&around, &place.country}) {
            text += part == &own || part->empty() ? "" : ", " + *part;
        }
        return text;
    };
    for (const std::string& text :
         {leadsTo(own, place) ? within(place.town) : within(place.region), within(place.town)}) {
        if (leadsTo(text, place)) {
            return text;
        }
    }
    return {};
}

} // namespace

SharedDetails SharedDetails::of(std::span<const Photo* const> photos) {
    SharedDetails shared{
        .caption = textSharedBy(photos, [](const Photo& one) { return one.metadata().caption; }),
        .taken = textSharedBy(photos, typedDateOf),
        .place =
            textSharedBy(photos, [](const Photo& one) { return one.metadata().place.text(); })};
    std::map<std::string, Keyword> keywords;
    for (const Photo* photo : photos) {
        shared.areCorrected = shared.areCorrected || hasOwnDetails(*photo);
        for (const std::string& keyword : photo->metadata().keywords) {
            ++keywords.try_emplace(folded(keyword), Keyword{keyword}).first->second.photos;
        }
    }
    for (auto& [key, keyword] : keywords) {
        shared.keywords.push_back(std::move(keyword));
    }
    std::ranges::stable_sort(shared.keywords, std::greater(), &Keyword::photos);
    return shared;
}

std::vector<std::string> keywordsOf(const Catalogue& catalogue) {
    std::vector<const Term*> terms;
    for (const Term& term : catalogue.terms().all()) {
        if (term.kind == TermKind::Keyword) {
            terms.push_back(&term);
        }
    }
    std::ranges::stable_sort(terms, std::greater(),
                             [](const Term* term) { return term->photos.size(); });
    std::vector<std::string> keywords(terms.size());
    std::ranges::transform(terms, keywords.begin(), &Term::label);
    return keywords;
}

std::vector<std::string> placeCompletions(const std::string& typed, const Catalogue& catalogue) {
    constexpr std::size_t mostOfEach = 6;
    const std::string start = plainWords(typed);
    if (start.empty()) {
        return {};
    }
    std::vector<LocatedPlace> places = placesCalled(typed, mostOfEach);
    const std::size_t most = places.size() + mostOfEach;
    for (const Term* term : catalogue.terms().beginningWith(start)) {
        if (term->kind == TermKind::Place && places.size() < most) {
            std::ranges::move(placesCalled(term->label, 1), std::back_inserter(places));
        }
    }
    std::vector<std::string> texts;
    for (const LocatedPlace& located : places) {
        if (std::string text = textLeadingTo(located.place);
            !text.empty() && std::ranges::count(texts, text) == 0) {
            texts.push_back(std::move(text));
        }
    }
    return texts;
}

} // namespace semblance
