#include "core/places/common_name.h"
#include "core/places/gazetteer.h"
#include "core/query/placed_photos.h"
#include "tests/support/test.h"

namespace semblance::test {

class TripsTest : public QObject {
    Q_OBJECT

    static constexpr Position london{51.507, -0.128};
    static constexpr Position watford{51.656, -0.39};
    static constexpr Position berlin{52.52, 13.405};
    static constexpr Position venice{45.437, 12.333};
    static constexpr Position lisbon{38.717, -9.139};

    struct Diary {
        Catalogue catalogue;

        /// On `days` days from `first`, with `step` days from one to the next.
        void add(const char* first, int days, int photosADay, std::optional<Position> position,
                 int step = 1, Precision precision = Precision::Time) {
            const ClockTime start = Period::parse(first).value_or(Period()).first;
            for (int i = 0; i < days * photosADay; ++i) {
                Photo& photo = catalogue.photos.emplace_back();
                photo.key.id = std::ssize(catalogue.photos);
                const ClockTime clock =
                    start + secondsPerDay * step * (i / photosADay) + 36'000 + i;
                photo.setMetadata({.taken = CaptureTime{.clock = clock, .precision = precision},
                                   .position = position,
                                   .place = position ? placeAt(*position) : Place()},
                                  0);
            }
        }

        [[nodiscard]] QStringList trips() const {
            QStringList texts;
            for (const Trip& trip : tripsIn(catalogue, Job())) {
                texts << QString::fromStdString(trip.name + ", " + trip.period.inWords()) +
                             QString(": %1").arg(trip.photos.size());
            }
            return texts;
        }
    };

    static std::string nameOfAll(std::initializer_list<std::pair<Place, int>> counted) {
        std::vector<const Place*> places;
        for (const auto& [place, count] : counted) {
            places.insert(places.end(), count, &place);
        }
        return commonNameOf(places);
    }

private Q_SLOTS:
    void daysFarFromHomeAreATripWithTheirPhotosThatLackAPosition() {
        Diary diary;
        diary.add("2019-01-05", 50, 1, london, 7);
        diary.add("2019-03-03", 1, 20, watford);
        diary.add("2019-05-12", 1, 2, london);
        diary.add("2019-05-12", 2, 100, venice, 3);
        diary.add("2019-05-13", 1, 7, std::nullopt);
        diary.add("2019-05-13", 1, 4, std::nullopt, 1, Precision::Month);
        diary.add("2019-05-16", 1, 9, std::nullopt);
        diary.add("2019-09-03", 1, 1, lisbon);
        QCOMPARE(diary.trips(), QStringList{"Venice, 12 to 15 May 2019: 207"});
    }

    void aDayAtHomeEndsATrip() {
        Diary diary;
        diary.add("2019-01-05", 50, 1, london, 7);
        diary.add("2019-05-09", 2, 3, venice);
        diary.add("2019-05-12", 1, 5, berlin);
        QCOMPARE(diary.trips(),
                 (QStringList{"Berlin, 12 May 2019: 5", "Venice, 9 to 10 May 2019: 6"}));
    }

    void homeMovesWithThePerson() {
        Diary diary;
        diary.add("2015-01-01", 360, 1, london, 2);
        diary.add("2017-01-01", 100, 1, berlin, 10);
        diary.add("2015-06-01", 3, 2, berlin);
        diary.add("2019-03-02", 3, 2, london);
        QCOMPARE(diary.trips(),
                 (QStringList{"London, 2 to 4 March 2019: 6", "Berlin, 1 to 3 June 2015: 6"}));
    }

    void aYearWithFewPhotosKeepsItsHome() {
        Diary diary;
        diary.add("2018-01-05", 12, 1, london, 30);
        diary.add("2020-06-09", 2, 11, london, 17);
        diary.add("2020-09-03", 2, 3, lisbon);
        QCOMPARE(diary.trips(), QStringList{"Lisbon, 3 to 4 September 2020: 6"});
    }

    void aLibraryOfOnlyHolidaysHasThemAll() {
        Diary diary;
        diary.add("2017-08-01", 25, 2, lisbon);
        QCOMPARE(diary.trips(), QStringList{"Lisbon, 1 to 25 August 2017: 50"});
        diary.add("2018-07-30", 14, 2, lisbon);
        diary.add("2019-05-12", 2, 2, venice);
        diary.add("2019-05-14", 2, 3, berlin);
        QCOMPARE(diary.trips(), (QStringList{"Berlin and Venice, 12 to 15 May 2019: 10",
                                             "Lisbon, 30 July to 12 August 2018: 28",
                                             "Lisbon, 1 to 25 August 2017: 50"}));
        QVERIFY(Diary().trips().isEmpty());
    }

    void severalTownsGoByWhatHoldsThem() {
        const auto in = [](const char* town, const char* region, const char* country) {
            return Place{"", town, region, country};
        };
        const Place pisa = in("Pisa", "Tuscany", "Italy");
        const Place siena = in("Siena", "Tuscany", "Italy");
        const Place nice = in("Nice", "Provence", "France");
        QCOMPARE(nameOfAll({{pisa, 20}, {nice, 1}, {{}, 50}}), "Pisa");
        QCOMPARE(nameOfAll({{pisa, 2}, {siena, 3}}), "Siena and Pisa");
        QCOMPARE(nameOfAll({{pisa, 1}, {siena, 1}, {in("Lucca", "Tuscany", "Italy"), 1}}),
                 "Tuscany");
        QCOMPARE(nameOfAll({{pisa, 1}, {siena, 1}, {in("Rome", "Lazio", "Italy"), 1}}), "Italy");
        QCOMPARE(nameOfAll({{pisa, 1}, {siena, 1}, {nice, 1}}), "Italy and France");
        QCOMPARE(nameOfAll({{pisa, 4}, {nice, 3}, {in("Graz", "Styria", "Austria"), 2}}),
                 "Italy, France and elsewhere");
        QCOMPARE(nameOfAll({{{}, 3}}), "");
    }

    void onlyTheLikelyResultsArePlacedWithTheirTrips() {
        Diary diary;
        diary.add("2018-05-12", 2, 2, venice);
        diary.add("2018-05-12", 1, 1, std::nullopt);
        diary.add("2019-05-12", 2, 2, lisbon);
        const Results results{.catalogue = std::make_shared<Catalogue>(diary.catalogue),
                              .matches = {{3}, {5}, {.photo = 6, .group = Group::Unlikely}},
                              .stacked = {{3, {{1}}}}};
        const PlacedPhotos placed = PlacedPhotos::of(results, {}, Job());
        QCOMPARE(placed.photos, (std::vector<PhotoId>{3, 1}));
        QCOMPARE(placed.unplaced, 1);
        QCOMPARE(placed.allTrips.size(), 2);
        QCOMPARE(placed.trips.size(), 1);
        QCOMPARE(placed.trips.front().photos, (std::vector<PhotoId>{1, 5, 3}));
    }
};

SEMBLANCE_TEST(TripsTest)

} // namespace semblance::test

#include "trips_test.moc"
