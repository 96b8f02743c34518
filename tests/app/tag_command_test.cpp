#include "core/platform/files.h"
#include "tests/support/exiftool.h"
#include "tests/support/photos.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

namespace semblance::test {

class TagCommandTest : public QObject {
    Q_OBJECT

    static nlohmann::json photosIn(const std::string& folder, const Arguments& filters = {}) {
        Arguments arguments{"photos", folder, "--json"};
        arguments.insert(arguments.end(), filters.begin(), filters.end());
        return runProgram(arguments).json().at("photos");
    }

    /// What a person can correct.
    static std::string detailsOf(const nlohmann::json& photo) {
        nlohmann::json details;
        for (const char* field : {"keywords", "caption", "taken", "place", "favourite", "people"}) {
            details[field] = photo.value(field, nlohmann::json());
        }
        return details.dump();
    }

private Q_SLOTS:
    void correctionsAreKeptFoundAndExported() {
        const PhotoFolder folder(2, 3);
        const TemporaryFolder out;
        const std::string photos = folder.path();
        tagWithExiftool(folder / "kind0/0.jpg",
                        {"-XMP:Subject=wrong", "-XMP:Subject=sea", "-Orientation#=6",
                         "-DateTimeOriginal=2021:02:03 10:00:00"});
        const Bytes before = readFile(folder / "kind0/0.jpg", 1'000'000);
        const std::string caption = "lang=de <b>'; DROP TABLE marks";
        QCOMPARE(runProgram({"tag", photos, "kind0/0.jpg", "kind0/1.jpg", "--keyword", "Zoë",
                             "--remove-keyword", "WRONG", "--caption", caption, "--taken",
                             "June 1984", "--place", "venice", "--turn", "90"})
                     .exitCode,
                 0);
        const nlohmann::json found =
            photosIn(photos, {"--keyword", "zoe", "--taken", "the 80s", "--place", "Venezia"});
        QCOMPARE(found.size(), 2U);
        QVERIFY(found[0]["keywords"] == nlohmann::json({"sea", "Zoë"}) &&
                found[0]["caption"] == caption);
        QVERIFY(found[0]["taken"] == "1984-06" && found[0]["place"] == "Venice, Italy" &&
                found[1]["width"] == 192);
        QVERIFY(readFile(folder / "kind0/0.jpg", 1'000'000) == before);

        runProgram({"album", photos, "Book", "--add", "kind0/0.jpg", "--export", out / "copies"});
        const auto peer =
            nlohmann::json::parse(exiftool({"-j", "-n", (out / "copies/0.jpg.xmp").c_str()}))[0];
        QVERIFY(peer["Description"] == caption && peer["City"] == "Venice" &&
                peer["Orientation"] == 3);
        QVERIFY(peer["DateCreated"] == "1984:06" &&
                peer["Subject"] == nlohmann::json({"sea", "Zoë", "Book"}));
        VERIFY_NEAR(peer["GPSLongitude"].get<double>(), 12.33, 0.05);

        writeBytes(out / "catalogue.json", asBytes(runProgram({"catalogue", photos}).output));
        QCOMPARE(runProgram({"catalogue", photos, "--library", out / "other", "--import",
                             out / "catalogue.json"})
                     .exitCode,
                 0);
        QCOMPARE(photosIn(photos, {"--library", out / "other"}).dump(), photosIn(photos).dump());

        rename(folder / "kind0/0.jpg", folder / "a.jpg");
        QCOMPARE(detailsOf(photosIn(photos)[0]), detailsOf(found[0]));
        const auto shifted =
            runProgram({"tag", photos, "a.jpg", "--reset", "--shift", "-1.5", "--json"})
                .json()["photos"][0];
        QVERIFY(shifted["taken"] == "2021-02-03T08:30:00" && !shifted.contains("place"));
    }

    void aCopyWithItsOwnDetailsIsNotSpare() {
        const PhotoFolder folder(1, 2);
        copy(folder / "kind0/0.jpg", folder / "copy.jpg");
        QVERIFY(!runProgram({"duplicates", folder.path(), "--print0"}).output.empty());
        runProgram({"tag", folder.path(), "kind0/0.jpg", "--caption", "one"});
        runProgram({"tag", folder.path(), "copy.jpg", "--caption", "two"});
        QCOMPARE(runProgram({"duplicates", folder.path(), "--print0"}).output, "");
    }

    void aPlaceIsTakenAsItIsMeant() {
        const PhotoFolder folder(1, 2);
        for (const auto& [typed, place] : {std::pair("home", "home"),
                                           {"Venice Italy", "Venice, Italy"},
                                           {"34.6 S, 58.38 W", "Buenos Aires, Argentina"}}) {
            const auto tagged =
                runProgram({"tag", folder.path(), "kind0/0.jpg", "--place", typed, "--json"})
                    .json();
            QCOMPARE(tagged["photos"][0].value("place", ""), place);
        }
    }

    void badCorrectionsAreRefused() {
        const PhotoFolder folder(1, 2);
        for (const auto& [option, value] :
             {std::pair<std::string, std::string>("--taken", "03/04/2019"),
              {"--taken", "July"},
              {"--taken", "2019-07-14 25:00"},
              {"--keyword", " "},
              {"--place", "95,10"},
              {"--caption", std::string(2001, 'x')}}) {
            QCOMPARE(runProgram({"tag", folder.path(), "kind0/0.jpg", option, value}).exitCode, 2);
        }
    }

    void aTakeoutsAlbumsAndHeartsAreThePersonsOwn() {
        const PhotoFolder folder(2, 2);
        const TemporaryFolder out;
        const std::string photos = folder.path();
        const std::string record =
            R"({"photoTakenTime": {"timestamp": "1339842600"}, "favorited": true,)"
            R"("description": "Picnic", "people": [{"name": "Marta Example"}],)"
            R"("geoData": {"latitude": 38.7167, "longitude": -9.1333}})";
        writeBytes(folder / "kind0/0.jpg.json", asBytes(record));
        writeBytes(folder / "kind0/1.jpg.json", asBytes(record));
        writeBytes(folder / "kind0/metadata.json", asBytes(R"({"title": "Lisbon & us"})"));
        const nlohmann::json members =
            photosIn(photos, {"--album", "Lisbon & us", "--favourites", "--person", "marta"});
        QCOMPARE(members.size(), 2U);

        runProgram({"rate", photos, "kind0/0.jpg", "--no-favourite"});
        runProgram({"album", photos, "Lisbon & us", "--remove", "kind0/0.jpg", "--export",
                    out / "copies"});
        writeBytes(folder / "kind0/0.jpg.json", asBytes(record + " "));
        QCOMPARE(photosIn(photos, {"--album", "Lisbon & us"}).size(), 1U);
        QCOMPARE(photosIn(photos, {"--favourites"}).size(), 1U);

        std::filesystem::remove(out / "copies/1.jpg.json");
        nlohmann::json copy = photosIn(out / "copies", {"--library", out / "other"}).at(0);
        copy.erase("keywords");
        QCOMPARE(detailsOf(copy), detailsOf(members[1]));

        QCOMPARE(runProgram(withSmallModel({"index", photos})).exitCode, 0);
        const auto asked =
            runProgram({"search", photos, "--names", "--text", "Marta in Lisboa in June", "--json"})
                .json();
        QVERIFY(asked["results"].size() == 2 && asked["results"][0]["likely"] == true);
        QVERIFY(asked["understood"].size() == 3 &&
                asked["understood"][1]["value"] == "Lisbon, Portugal");
    }
};

SEMBLANCE_TEST(TagCommandTest)

} // namespace semblance::test

#include "tag_command_test.moc"
