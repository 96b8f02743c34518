#include "core/base/plain_words.h"
#include "core/places/gazetteer.h"
#include "core/places/outlines.h"
#include "core/places/table.h"
#include "tests/support/test.h"

#include <cmath>
#include <set>

namespace semblance::test {
namespace {

std::vector<std::string> labelsOfParts(const Place& place) {
    std::vector<std::string> labels;
    for (const PlacePart& part : partsOf(place)) {
        labels.push_back(part.label);
    }
    return labels;
}

bool goesByName(const Place& place, std::string_view name) {
    return std::ranges::any_of(partsOf(place), [&](const PlacePart& part) {
        return std::ranges::count(part.names, plainWords(name)) > 0;
    });
}

using PlacesAt = std::initializer_list<std::pair<Position, std::string>>;

} // namespace

class GazetteerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void givesALandmarkToItsCityAndNotToASuburb() {
        for (const auto& [position, text] :
             PlacesAt{{{48.8584, 2.2945}, "Paris, France"},
                      {{40.7061, -73.9969}, "New York, United States"},
                      {{41.8992, 12.4731}, "Rome, Italy"},
                      {{51.5007, -0.1246}, "London, United Kingdom"},
                      {{38.6916, -9.2160}, "Lisbon, Portugal"},
                      {{35.6595, 139.7005}, "Tokyo, Japan"},
                      {{45.4341, 12.3388}, "Venice, Italy"},
                      {{-33.8568, 151.2153}, "Sydney, Australia"}}) {
            QCOMPARE(placeAt(position).text(), text);
        }
    }

    void leavesANeighbouringTownItself() {
        QCOMPARE(placeAt({48.8846, 2.2697}).town, "Neuilly-sur-Seine");
        QCOMPARE(placeAt({40.7440, -74.0300}).town, "Hoboken");
        QCOMPARE(placeAt({34.0094, -118.4973}).town, "Santa Monica");
    }

    void keepsToBorders() {
        for (const auto& [position, country] : PlacesAt{{{48.5725, 7.8156}, "Germany"},
                                                        {{48.5730, 7.7950}, "France"},
                                                        {{43.0790, -79.0780}, "Canada"},
                                                        {{41.9022, 12.4539}, "Vatican City"},
                                                        {{45.9690, 8.9710}, "Italy"},
                                                        {{32.5325, -117.0367}, "Mexico"},
                                                        {{21.0285, 105.8520}, "Vietnam"},
                                                        {{48, 2}, "France"},
                                                        {{-80, 20}, "Antarctica"}}) {
            QCOMPARE(placeAt(position).country, country);
        }
    }

    void namesParksAndIslands() {
        QCOMPARE(placeAt({44.4605, -110.8281}),
                 (Place{"Yellowstone", "", "Wyoming", "United States"}));
        QCOMPARE(placeAt({36.4618, 25.3753}).district, "Santorini");
        QVERIFY(goesByName(placeAt({39.57, 2.648}), "Majorca"));
    }

    void takesInTheCoastButNotTheOpenSea() {
        QCOMPARE(placeAt({43.68, 7.27}).text(), "Nice, France");
        QCOMPARE(timeZoneAt({38.69, -9.21}), "Europe/Lisbon");
        for (const Position nowhere :
             {Position{30, -40}, {0, 0}, {90, 180}, {91, 0}, {NAN, 1e300}}) {
            QVERIFY(placeAt(nowhere).empty());
            QCOMPARE(timeZoneAt(nowhere), "");
        }
    }

    void knowsTheUsualOtherNames() {
        for (const auto& [position, name] : PlacesAt{{{48.137, 11.575}, "München"},
                                                     {{48.137, 11.575}, "Muenchen"},
                                                     {{48.137, 11.575}, "Bayern"},
                                                     {{50.933, 6.950}, "Köln"},
                                                     {{50.455, 30.524}, "Kiev"},
                                                     {{50.455, 30.524}, "Київ"},
                                                     {{40.758, -73.985}, "NYC"},
                                                     {{40.758, -73.985}, "USA"},
                                                     {{55.952, -3.196}, "Scotland"},
                                                     {{55.952, -3.196}, "UK"},
                                                     {{59.940, 30.315}, "St. Petersburg"}}) {
            QVERIFY2(goesByName(placeAt(position), name), name.c_str());
        }
        QVERIFY(!goesByName(placeAt({44.432, 26.106}), "Roma"));
        for (const char* junk : {"MUC", "Monaco", "DE"}) {
            QVERIFY2(!goesByName(placeAt({48.137, 11.575}), junk), junk);
        }
    }

    void labelsAPlaceAlikeInAnyLanguage() {
        const std::vector<std::string> labels{"Munich, Germany", "Bavaria, Germany", "Germany"};
        QCOMPARE(labelsOfParts({"", "Munich", "Bavaria", "Germany"}), labels);
        QCOMPARE(labelsOfParts({.town = "München", .country = "Deutschland"}), labels);
    }

    void tellsNamesakesApart() {
        std::set<std::string> labels;
        const std::vector<Place> places{{.town = "Paris", .country = "France"},
                                        {.town = "Paris", .region = "Texas", .country = "US"},
                                        {.town = "Paris", .region = "TN", .country = "US"},
                                        {.region = "Georgia", .country = "United States"},
                                        {.country = "Georgia"},
                                        {.town = "New York", .country = "USA"},
                                        {.region = "New York", .country = "USA"},
                                        {.town = "Washington", .country = "USA"},
                                        {.region = "Washington", .country = "USA"}};
        for (const Place& place : places) {
            labels.insert(partsOf(place).front().label);
        }
        QCOMPARE(labels.size(), places.size());
        QVERIFY(labels.contains("Paris, Texas, United States"));
    }

    void givesAnUnknownPartItsOwnName() {
        const PlacePart part = partsOf({"Zoë's Garden", "Lyon", "", "France"}).front();
        QCOMPARE(part.label, "Zoë's Garden, Lyon, France");
        QCOMPARE(part.names, std::vector<std::string>{"zoes garden"});
    }

    void completesWhatIsWritten() {
        QCOMPARE(completedPlace({.town = "Hallstatt", .country = "AUT"}, {}),
                 (Place{"", "Hallstatt", "Upper Austria", "Austria"}));
        QCOMPARE(completedPlace({.town = "Paris"}, {}).country, "France");
        QCOMPARE(completedPlace({.town = "Paris"}, Position{33.66, -95.55}).region, "Texas");
        QCOMPARE(completedPlace({.town = "Springfield"}, {}), Place{.town = "Springfield"});
        QCOMPARE(completedPlace({.district = "Our hotel"}, Position{45.76, 4.84}).town, "Lyon");
    }

    void letsWhatIsWrittenWinOverThePosition() {
        const Position berlin{52.52, 13.40};
        QCOMPARE(completedPlace({.country = "Italy"}, berlin), Place{.country = "Italy"});
        QCOMPARE(completedPlace({.town = "Lisbon"}, berlin).text(), "Lisbon, Portugal");
    }

    void findsPlacesByName() {
        QCOMPARE(placesCalled("venezia", 1).at(0).place.text(), "Venice, Italy");
        QCOMPARE(placesCalled("Lisbon", 1).at(0).place.town, "Lisbon");
        QCOMPARE(placesCalled("Paris, Texas", 5).size(), 1U);
        QCOMPARE(placesCalled("Springfield", 3).size(), 3U);
        const std::optional<Position> centre = centreOf({.town = "Wien"});
        QVERIFY(kilometresBetween(centre.value_or(Position()), {48.21, 16.37}) < 1);
        QVERIFY(!centreOf({.country = "Austria"}));
    }

    void takesAnyText() {
        for (const std::string& text :
             {std::string(), std::string(", ,"), std::string("#de"), std::string("\xff\0\t\xc3", 4),
              std::string(100'000, 'x')}) {
            const Place place{text, text, text, text};
            QVERIFY(partsOf(place).size() <= 4);
            QCOMPARE(completedPlace(place, Position{NAN, NAN}).town, text);
            QVERIFY(placesCalled(text, 0).empty());
            QVERIFY(placesCalled("Paris," + text, 1).size() <= 1);
        }
    }

    /// The script that makes the table has its own plainWords().
    void findsEachTownByItsOwnName() {
        for (const gazetteer::Entry entry : gazetteer::settlementsIn({-90, -180}, {90, 180})) {
            if (entry.population() > 5000) {
                QCOMPARE(entry.plainNames().front(), plainWords(entry.name()));
            }
        }
    }

    void outlinesTheWorld() {
        const auto cornersOf = [](OutlineDetail detail) {
            std::size_t count = 0;
            for (const Outline& outline : worldOutlines(detail)) {
                count += outline.corners.size();
            }
            return count;
        };
        QVERIFY(cornersOf(OutlineDetail::Coarse) < 12'000);
        QVERIFY(cornersOf(OutlineDetail::Coarse) < cornersOf(OutlineDetail::Medium));
        QVERIFY(cornersOf(OutlineDetail::Medium) < cornersOf(OutlineDetail::Fine));
        QVERIFY(std::ranges::is_partitioned(worldOutlines(OutlineDetail::Fine),
                                            [](const Outline& one) { return !one.isLake; }));
        const std::vector<TownLabel> towns = largestTownsIn({43, -2}, {50, 6}, 2);
        QCOMPARE(towns.size(), 2U);
        QCOMPARE(towns[0].name, "Paris");
        QCOMPARE(towns[1].name, "Marseille");
    }
};

SEMBLANCE_TEST(GazetteerTest)

} // namespace semblance::test

#include "gazetteer_test.moc"
