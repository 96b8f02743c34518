#pragma once

#include "core/base/random.h"
#include "core/collection/topic_names.h"
#include "core/places/gazetteer.h"
#include "tests/support/indexed.h"

namespace semblance::test {

/// A made-up catalogue with every mix of some places, people, keywords, albums and topic names.
struct FamilyLibrary {
    CollectionState state;
    std::shared_ptr<TopicNames> topics = std::make_shared<TopicNames>();

    FamilyLibrary() {
        // Topic names need a model, which the first twelve ids have.
        indexSmall(collection_);
        state = collection_.state();
        for (const auto& [name, first] : {std::pair("Lego builds", 1), {"Allotment", 7}}) {
            std::vector<PhotoKey> keys;
            std::ranges::copy_if(
                state.snapshot->keys(), std::back_inserter(keys),
                [first = first](PhotoKey key) { return key.id >= first && key.id < first + 6; });
            topics->unplaced.push_back({first, name, std::make_shared<NamedPhotos>(keys)});
        }
        auto catalogue =
            std::make_shared<Catalogue>(Catalogue{.folders = state.catalogue->folders});
        auto picks = std::make_shared<Picks>();
        for (PhotoId id = 1; id <= 20'000; ++id) {
            catalogue->photos.emplace_back(Photo{.key = {.id = id}})
                .setMetadata(nextMetadata(id), 0);
            for (const std::string& album : someOf({"Wedding", "Best of 2019", "Garden project"})) {
                picks->albums[album].push_back(id);
            }
        }
        state.catalogue = std::move(catalogue);
        state.picks = std::move(picks);
    }

private:
    std::vector<std::string> someOf(std::vector<std::string> all) {
        std::erase_if(all, [this](const std::string&) { return random_.below(3) > 0; });
        return all;
    }

    Metadata nextMetadata(PhotoId id) {
        static const std::vector<Place> places = [] {
            std::vector<Place> all;
            for (const char* town : {"Venice, Italy", "Rome",
                                     "Lisbon",        "Oslo",
                                     "Munich",        "Cologne",
                                     "Paris",         "Nice",
                                     "Istanbul",      "Krakow",
                                     "Zurich",        "London",
                                     "Bath, England", "Reading, England",
                                     "Edinburgh",     "San Francisco, California",
                                     "New York",      "Phoenix",
                                     "Beijing",       "Split",
                                     "Brussels",      "Kyoto"}) {
                all.push_back(placeAt(placesCalled(town, 1).at(0).centre));
            }
            return all;
        }();
        const ClockTime first = clockTimeOf(2008, 1, 1, 12).value_or(0);
        const CaptureTime scan{.clock = clockTimeOf(1984, 6, 1).value_or(0),
                               .precision = Precision::Month};
        const auto days = static_cast<int>((localNow() - first) / secondsPerDay);
        return {.taken = id == 100 ? scan : CaptureTime{first + secondsPerDay * (id % (days + 1))},
                .place = places[random_.below(places.size())],
                .keywords = someOf({"Grandma", "heron", "Birds", "sailing", "first day of school"}),
                .people = someOf({"Marta Example", "Jonas Example", "Zoë Sample", "Rose Sample",
                                  "Will Sample", "Grace Tester", "April Tester"})};
    }

    Random random_{static_cast<std::uint64_t>(testSeed())};
    PhotoFolder folder_{3, 4};
    Collection collection_{folder_.path()};
};

} // namespace semblance::test
