// bench_places_page FOLDER LIBRARY: what a frame of the Places page and the suggestions for a typed
// letter cost among 100,000 photos, beside the repaint of the unchanged window. Their catalogue is
// made up in memory, and the pins show the photos of FOLDER, which needs a few hundred.

#include "bench/window_bench.h"
#include "core/base/random.h"
#include "core/places/gazetteer.h"
#include "core/places/outlines.h"
#include "core/query/suggestions.h"
#include "ui/pages/places/trip_list.h"
#include "ui/pages/places/world_view.h"
#include "ui/widgets/notice.h"

namespace semblance::bench {
namespace {

constexpr std::size_t madeUpPhotos = 100'000;
constexpr Position madeUpHome{51.507, -0.128};

std::vector<std::string> combined(std::initializer_list<const char*> firsts,
                                  std::initializer_list<const char*> seconds) {
    std::vector<std::string> names;
    for (const char* second : seconds) {
        for (const char* first : firsts) {
            names.push_back(std::string(first) + second);
        }
    }
    return names;
}

/// About twenty years in which ten days at home are followed by five in one of 2,000 towns.
std::shared_ptr<Catalogue> madeUpCatalogue() {
    constexpr std::size_t photosADay = 14;
    const std::vector<std::string> people =
        combined({"Marta", "Tom", "Anna", "Ben", "Sofia", "Luis", "Mei", "Omar", "Ida", "Paul"},
                 {" Silva", " Jones", " Berg", " Chen", " Rossi"});
    const std::vector<std::string> keywords =
        combined({"birthday", "beach", "garden", "wedding", "school", "mountain", "market", "boat",
                  "concert", "family", "snow", "museum", "river", "dinner", "city", "forest"},
                 {"", " party", " walk", " trip", " view", " morning", " night", " portrait"});
    std::vector<TownLabel> towns = largestTownsIn({-60, -180}, {75, 180}, 2000);
    towns.front().centre = {45.437, 12.333};
    Random random(0);
    const auto oneOf = [&](const auto& all) {
        return all[random.below(1 + random.below(all.size()))];
    };

    auto catalogue = std::make_shared<Catalogue>();
    Position away;
    for (std::size_t i = 0; i < madeUpPhotos; ++i) {
        const auto day = static_cast<std::int64_t>(i / photosADay);
        if (i % (15 * photosADay) == 0) {
            away = (day % 375 == 135 ? towns.front() : oneOf(towns)).centre;
        }
        const Position around = day % 15 < 10 ? madeUpHome : away;
        const double spread = day % 15 < 10 ? 0.15 : 0.03;
        const Position at{around.latitude + spread * random.normal(),
                          around.longitude + 1.6 * spread * random.normal()};
        const ClockTime clock =
            clockTimeOf(2005, 1, 1).value_or(0) + day * secondsPerDay + random.below(secondsPerDay);
        Photo& photo = catalogue->photos.emplace_back(
            Photo{{i, static_cast<PhotoId>(i + 1)}, {fmt::format("{}.jpg", i)}, {{4000, 3000}}});
        photo.setMetadata({.taken = CaptureTime{clock},
                           .position = at,
                           .place = placeAt(at),
                           .keywords = {oneOf(keywords), oneOf(keywords)},
                           .people = {oneOf(people)}},
                          0);
    }
    return catalogue;
}

double medianOf(std::vector<double> times) {
    std::ranges::sort(times);
    return times[times.size() / 2];
}

void reportAgainst(double floor, const char* what, const std::vector<double>& times) {
    report(what, times);
    fmt::print("{:44} median {:6.2f} floors, worst {:.2f}\n", "", medianOf(times) / floor,
               std::ranges::max(times) / floor);
}

double millisecondsFor(const std::function<void()>& action) {
    QElapsedTimer clock;
    clock.start();
    action();
    return millisecondsOf(clock);
}

/// Each repaints the whole window, as the floor does. Work in the background goes on between them.
std::vector<double> framesOf(QWidget& view, const std::function<void(int)>& move) {
    std::vector<double> times;
    for (int frame = 0; frame < 120; ++frame) {
        times.push_back(millisecondsFor([&] {
            move(frame);
            view.window()->repaint();
        }));
        pass(16);
    }
    return times;
}

void measureWorld(ui::CollectionView& view, const CollectionState& madeUp, double floor) {
    Job job;
    const Results results = answer({}, madeUp, job);
    const auto placed = std::make_shared<PlacedPhotos>();
    const double placing = millisecondsFor([&] { *placed = PlacedPhotos::of(results, {}, job); });
    fmt::print("{} photos are clustered, and {} trips found, in {:.0f} ms of the background\n",
               placed->photos.size(), placed->trips.size(), placing);
    const std::vector<Photo>& real = view.workspace().session.catalogue()->photos;
    const auto standIn = [&](PhotoId& photo) { photo = real[photo % real.size()].key.id; };
    std::ranges::for_each(placed->photos, standIn);
    for (Trip& trip : placed->trips) {
        std::ranges::for_each(trip.photos, standIn);
    }

    view.showPage(ui::CollectionView::Page::Places);
    pass(500);
    auto& world = *view.findChild<ui::WorldView*>();
    world.setPhotos(placed);
    view.findChild<ui::TripList*>()->setTrips(placed->trips);
    for (QWidget* around = &world; around != nullptr; around = around->parentWidget()) {
        if (auto* notice = qobject_cast<ui::NoticeOr*>(around)) {
            notice->showContent();
        }
    }
    const auto measureFrames = [&](const char* what, const std::function<void(int)>& move) {
        reportAgainst(floor, what, framesOf(view, [&](int frame) {
                          move(frame);
                          world.update(); // The window's repaint passes over an opaque widget.
                      }));
    };
    const auto measureAt = [&](const char* where) {
        pass(1500);
        fmt::print("{}, with {} pins in view:\n", where, world.pins().size());
        measureFrames("  a frame at rest", [](int) {});
        measureFrames("  a frame of panning", [&](int frame) {
            world.panBy(24 * QPointF(std::cos(frame / 9.55), std::sin(frame / 9.55)));
        });
        measureFrames("  a frame of zooming",
                      [&](int frame) { world.zoomBy(frame < 60 ? 1.04 : 1 / 1.04); });
        std::vector<double> redrawn(10);
        for (std::size_t round = 0; round < redrawn.size(); ++round) {
            redrawn[round] = millisecondsFor([&] {
                world.panBy({round % 2 == 0 ? 300.0 : -300.0, 0});
                world.repaint();
                waitUntil([&] { return world.isSettled(); });
            });
        }
        reportAgainst(floor, "  a leap, until the land is drawn again", redrawn);
    };
    measureAt("The world");
    world.showBox(boxAround(std::array{projected({51.3, -0.5}), projected({51.7, 0.25})}));
    measureAt("Home, where two thirds of them are");
}

void measureSuggestions(const CollectionState& madeUp, double floor) {
    fmt::print("the library's terms and names are gathered in {:.0f} ms of the background\n",
               millisecondsFor([&] { prepareSuggestions(*madeUp.catalogue); }));
    const Job job;
    std::vector<double> all;
    for (const std::string sentence :
         {"boats in Venice last summer", "Marta and Tom in London 2019",
          "birthday party with Anna Berg in June", "beach in Japan or China without Ben",
          "garden in the United Kingdom from 2010 to 2015"}) {
        std::vector<double> times;
        std::size_t offered = 0;
        for (std::size_t length = 1; length <= sentence.size(); ++length) {
            const Query query{.text = sentence.substr(0, length), .findsNames = true};
            times.push_back(millisecondsFor(
                [&] { offered += suggestionsFor(query, madeUp, nullptr, job).size(); }));
        }
        fmt::print("'{}' gets {} suggestions, and is slowest at letter {}\n", sentence, offered,
                   std::ranges::max_element(times) - times.begin() + 1);
        report("", times);
        all.insert(all.end(), times.begin(), times.end());
    }
    reportAgainst(floor, "the suggestions for any prefix", all);
}

void measurePlaces(ui::CollectionView& view) {
    const CollectionState madeUp{madeUpCatalogue()};
    pass(500);
    const std::vector<double> unchanged = framesOf(view, [](int) {});
    report("the floor: the Photos page, unchanged", unchanged);
    measureWorld(view, madeUp, medianOf(unchanged));
    measureSuggestions(madeUp, medianOf(unchanged));
}

} // namespace
} // namespace semblance::bench

int main(int argc, char** argv) {
    return semblance::bench::withWindow(argc, argv, semblance::bench::measurePlaces);
}
