#include "core/query/facets.h"

#include "core/base/plain_words.h"
#include "core/base/translate.h"
#include "core/collection/topic_photos.h"
#include "core/query/pipeline.h"

namespace semblance {
namespace {

/// A menu of more would not be read. The others can be typed.
constexpr std::size_t mostValues = 30;

std::string starsInWords(int rating) {
    std::string stars;
    for (int star = 0; star < rating; ++star) {
        stars += "★";
    }
    return rating < 5 ? translate("{} or more", stars) : stars;
}

std::string shapeInWords(Shape shape) {
    constexpr std::array labels{translatable("Landscape"), translatable("Portrait"),
                                translatable("Square"), translatable("Panorama")};
    static_assert(labels.size() == shapeNames.size());
    return translated(labels.at(static_cast<std::size_t>(shape)));
}

/// Absent if the query has no topics, no written words and no text that narrows it.
std::optional<PhotoIds> withinContentAndText(const Query& query, const CollectionState& collection,
                                             const TopicNames& names, const Job& job) {
    const PhotoTest test =
        photoTestFor({.filter = {.topics = query.filter.topics, .says = query.filter.says}},
                     sentenceOf(query, collection, &names, job), collection, &names, job);
    if (test.passesAll()) {
        return std::nullopt;
    }
    PhotoIds photos;
    for (const Photo& photo : collection.catalogue->photos) {
        if (test.passes(photo)) {
            photos.push_back(photo.key.id);
        }
    }
    return photos;
}

class FacetCounter {
public:
    FacetCounter(const Query& query, const CollectionState& collection, const TopicCards& cards,
                 const Job& job)
        : filter_(&query.filter),
          collection_(&collection),
          cards_(&cards),
          job_(&job),
          within_(withinContentAndText(query, collection, cards.names(), job)) {}

    [[nodiscard]] Facet videos() const {
        const Filter filter = with(&Filter::videos, true);
        return {translate("Videos"), std::ssize(passing(filter)), filter};
    }

    [[nodiscard]] Facet dates() const {
        std::map<int, std::map<int, Index>, std::greater<>> counts;
        for (const Photo* photo : passingBut(&Filter::taken)) {
            const CaptureTime time = photo->time();
            ++counts[static_cast<int>(dayOf(time.clock).year())]
                    [time.precision == Precision::Year ? 0
                                                       : DaysOfYear::numberOf(time.clock) / 100];
        }
        Facet facet{translate("Date")};
        for (const auto& [year, months] : counts) {
            Facet& whole = facet.finer.emplace_back(
                Facet{std::to_string(year), 0, with(&Filter::taken, Period::of(year))});
            for (const auto& [month, count] : months) {
                whole.count += count;
                if (month > 0) {
                    whole.finer.push_back({translated(nameOf(std::chrono::month(month))), count,
                                           with(&Filter::taken, Period::of(year, month))});
                }
            }
        }
        return facet;
    }

    [[nodiscard]] Facet ratings() const {
        Facet facet{translate("Rating")};
        const std::vector<const Photo*> photos = passingBut(&Filter::rating);
        for (int least = 5; least > 0; --least) {
            add(facet, starsInWords(least),
                std::ranges::count_if(
                    photos, [&](const Photo* photo) { return picks().ratingOf(*photo) >= least; }),
                with(&Filter::rating, least));
        }
        add(facet, translate("Favourites"),
            std::ranges::count_if(passingBut(&Filter::favourites),
                                  [&](const Photo* photo) { return picks().isFavourite(*photo); }),
            with(&Filter::favourites, true));
        return facet;
    }

    [[nodiscard]] Facet texts(const std::string& label, WantedText Filter::* wanted,
                              std::string Metadata::* field) const {
        std::unordered_map<std::string_view, Index> counts;
        for (const Photo* photo : passingBut(wanted)) {
            ++counts[photo->metadata().*field];
        }
        return commonest(label, counts, [&](const std::string& text) {
            return with(wanted, WantedText{text, true});
        });
    }

    /// The places, people or keywords.
    [[nodiscard]] Facet terms(const std::string& label, TermKind kind) const {
        const Filter others =
            kind == TermKind::Place ? with(&Filter::place, WantedText()) : *filter_;
        const Catalogue& catalogue = *collection_->catalogue;
        std::vector<bool> passes(catalogue.photos.size());
        for (const Photo* photo : passing(others)) {
            passes[photo - catalogue.photos.data()] = true;
        }
        const auto isCounted = [&](PhotoId id) -> bool {
            return passes[catalogue.find(id) - catalogue.photos.data()];
        };
        std::unordered_map<std::string_view, Index> counts;
        for (const Term& term : catalogue.terms().all()) {
            const Index count =
                term.kind == kind ? std::ranges::count_if(term.photos, isCounted) : 0;
            if (count > 0) {
                counts[term.label] = count;
            }
        }
        return commonest(label, counts, [&](const std::string& text) {
            return kind == TermKind::Place
                       ? with(&Filter::place, WantedText{text, true})
                       : withAnother(kind == TermKind::Person ? &Filter::people : &Filter::keywords,
                                     text);
        });
    }

    [[nodiscard]] Facet labels() const {
        std::unordered_map<std::string_view, Index> counts;
        for (const Photo* photo : passingBut(&Filter::label)) {
            ++counts[photo->metadata().label];
        }
        Facet facet = commonest(translate("Colour label"), counts, [&](const std::string& label) {
            return with(&Filter::label, label);
        });
        for (Facet& value : facet.finer) {
            value.label = translated(value.label);
        }
        return facet;
    }

    [[nodiscard]] Facet shapes() const {
        Facet facet{translate("Shape")};
        const std::vector<const Photo*> photos = passingBut(&Filter::shape);
        for (std::size_t i = 0; i < shapeNames.size(); ++i) {
            const auto shape = static_cast<Shape>(i);
            add(facet, shapeInWords(shape),
                std::ranges::count(photos, shape,
                                   [](const Photo* photo) { return shapeOf(photo->shownSize()); }),
                with(&Filter::shape, std::optional(shape)));
        }
        return facet;
    }

    [[nodiscard]] Facet folders() const {
        std::unordered_map<std::string_view, Index> counts;
        const Catalogue& catalogue = *collection_->catalogue;
        const std::size_t skipped = filter_->subFolder == "." ? 0 : filter_->subFolder.size() + 1;
        for (const Photo* photo : passing(*filter_)) {
            const std::string_view path = photo->file.path;
            const std::size_t inside = path.size() - catalogue.folders.locate(path).inside.size();
            const std::size_t end = path.find('/', inside > skipped ? inside - 1 : skipped);
            ++counts[path.substr(0, end == std::string_view::npos ? 0 : end)];
        }
        return commonest(
            translate("Folder"), counts,
            [&](const std::string& folder) { return with(&Filter::subFolder, folder); }, false);
    }

    [[nodiscard]] Facet albums() const {
        Facet facet{translate("Album")};
        const std::vector<const Photo*> photos = passingBut(&Filter::album);
        for (const auto& [name, members] : picks().albums) {
            add(facet, name,
                std::ranges::count_if(members, std::bind_front(isAmong, std::cref(photos))),
                with(&Filter::album, name));
        }
        return facet;
    }

    [[nodiscard]] Facet topics() const {
        Facet facet{translate("Topic")};

        if (!cards_->areOf(collection_->snapshot.get())) {
            return facet;
        }
        // Past the photos that are in memory, the counts are estimates from those.
        Snapshot resident = *collection_->snapshot;
        resident.codes = nullptr;
        const std::vector<const Photo*> photos = passing(*filter_);
        for (const std::vector<int>& card : cards_->shown(0)) {
            if (const TopicId topic{0, card.front()}; facet.finer.size() < mostValues) {
                const Index count = std::ranges::count_if(
                    photosWith(cards_->names().namesakesOf(topic), resident, *job_),
                    std::bind_front(isAmong, std::cref(photos)), &Match::photo);
                add(facet, cards_->titleOf(topic),
                    count * collection_->snapshot->size() / resident.size(),
                    withAnother(&Filter::topics, topic));
            }
        }
        return facet;
    }

private:
    static bool isAmong(const std::vector<const Photo*>& photos, PhotoId id) {
        return std::ranges::binary_search(photos, id, {},
                                          [](const Photo* photo) { return photo->key.id; });
    }

    static void add(Facet& facet, std::string label, Index count, Filter filter) {
        if (count > 0) {
            facet.finer.push_back({std::move(label), count, std::move(filter)});
        }
    }

    /// Spellings that fold alike count as one, if `folds`.
    static Facet commonest(const std::string& label,
                           const std::unordered_map<std::string_view, Index>& counts,
                           const std::function<Filter(const std::string&)>& filterFor,
                           bool folds = true) {
        std::map<std::string, Facet> values;
        for (const auto& [text, count] : counts) {
            if (!text.empty()) {
                Facet& value = values[folds ? unaccented(text) : std::string(text)];
                value.label =
                    value.count == 0 ? text : std::min<std::string_view>(value.label, text);
                value.count += count;
            }
        }
        Facet facet{label};
        for (auto& [key, value] : values) {
            facet.finer.push_back(std::move(value));
        }
        std::ranges::stable_sort(facet.finer, std::greater(), &Facet::count);
        facet.finer.resize(std::min(facet.finer.size(), mostValues));
        for (Facet& value : facet.finer) {
            value.filter = filterFor(value.label);
        }
        return facet;
    }

    [[nodiscard]] const Picks& picks() const { return *collection_->picks; }

    template <typename Value>
    [[nodiscard]] Filter with(Value Filter::* field, Value value) const {
        Filter filter = *filter_;
        filter.*field = std::move(value);
        return filter;
    }

    template <typename Value>
    [[nodiscard]] Filter withAnother(std::vector<Value> Filter::* field, const Value& value) const {
        Filter filter = *filter_;
        std::erase(filter.*field, value);
        (filter.*field).push_back(value);
        return filter;
    }

    /// In order of id.
    [[nodiscard]] std::vector<const Photo*> passing(const Filter& filter) const {
        job_->checkpoint();
        const Catalogue& catalogue = *collection_->catalogue;
        const PhotoTest test(filter, catalogue, picks(), within_);
        std::vector<const Photo*> photos;
        for (const Photo& photo : catalogue.photos) {
            if (catalogue.pairs.isShown(photo.key.id) && test.passes(photo)) {
                photos.push_back(&photo);
            }
        }
        return photos;
    }

    template <typename Value>
    [[nodiscard]] std::vector<const Photo*> passingBut(Value Filter::* field) const {
        return passing(with(field, Value()));
    }

    const Filter* filter_;
    const CollectionState* collection_;
    const TopicCards* cards_;
    const Job* job_;
    std::optional<std::vector<PhotoId>> within_;
};

} // namespace

std::vector<Facet> facetsOf(const Query& query, const CollectionState& collection,
                            const TopicCards& cards, const Job& job) {
    const FacetCounter counter(query, collection, cards, job);
    std::vector facets{counter.dates(),
                       counter.ratings(),
                       counter.texts(translate("Camera"), &Filter::camera, &Metadata::camera),
                       counter.texts(translate("Lens"), &Filter::lens, &Metadata::lens),
                       counter.terms(translate("Keyword"), TermKind::Keyword),
                       counter.terms(translate("Place"), TermKind::Place),
                       counter.terms(translate("Person"), TermKind::Person),
                       counter.labels(),
                       counter.shapes(),
                       counter.folders(),
                       counter.topics(),
                       counter.albums()};
    if (Facet videos = counter.videos(); videos.count > 0) {
        facets.insert(facets.begin(), std::move(videos));
    }
    return facets;
}

std::vector<std::pair<std::string, Filter>> partsOf(const Filter& filter, const TopicCards& cards) {
    std::vector<std::pair<std::string, Filter>> parts;
    const auto add = [&]<typename Value>(Value Filter::* field, const auto& inWords) {
        if (filter.*field != Value()) {
            parts.emplace_back(inWords(filter.*field), filter).second.*field = Value();
        }
    };
    const auto addEach = [&](auto field, const auto& inWords) {
        for (const auto& value : filter.*field) {
            std::erase(parts.emplace_back(inWords(value), filter).second.*field, value);
        }
    };
    const auto itself = [](const std::string& text) { return text; };
    add(&Filter::album, itself);
    add(&Filter::favourites, [](bool) { return translate("Favourites"); });
    add(&Filter::videos, [](bool) { return translate("Videos"); });
    add(&Filter::says, [](const std::string& words) { return translate("Says “{}”", words); });
    add(&Filter::subFolder, [](const std::string& path) {
        return path == "." ? translate("In the first folder")
                           : translate("In {}", lastPartOf(path));
    });
    add(&Filter::name, itself);
    add(&Filter::taken, [](const auto& period) { return period->inWords(); });
    add(&Filter::days, [](const auto& days) { return days->inWords(); });
    add(&Filter::label,
        [](const std::string& label) { return translate("{} label", translated(label)); });
    add(&Filter::area, [](const auto&) { return translate("Area on the map"); });
    add(&Filter::rating, starsInWords);
    for (const auto field : {&Filter::camera, &Filter::lens, &Filter::place}) {
        add(field, [](const WantedText& wanted) { return wanted.text; });
    }
    add(&Filter::near,
        [](const auto& near) { return translate("Within {:g} km", near->kilometres); });
    add(&Filter::shape, [](const auto& shape) { return shapeInWords(*shape); });
    addEach(&Filter::people, itself);
    if (filter.people.size() == 1) {
        parts.back().second.nobodyElse = false;
    }
    add(&Filter::nobodyElse, [](bool) { return translate("Nobody else"); });
    addEach(&Filter::keywords, itself);
    addEach(&Filter::topics, [&](TopicId topic) { return cards.titleOf(topic); });
    return parts;
}

} // namespace semblance
