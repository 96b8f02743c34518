#include "tests/support/photos.h"
#include "tests/support/planted_faces.h"
#include "tests/support/program.h"
#include "tests/support/real_faces.h"
#include "tests/support/shared_data.h"
#include "tests/support/test.h"

#include <fmt/ranges.h>

namespace semblance::test {

class PeopleCommandTest : public QObject {
    Q_OBJECT

    /// Such as "Marta 3, null 2": each person's name and count of faces.
    static std::string listOf(const std::string& folder, const Arguments& further = {}) {
        Arguments arguments{"people", folder, "--json"};
        arguments.insert(arguments.end(), further.begin(), further.end());
        std::vector<std::string> entries;
        for (const nlohmann::json printed = runProgram(arguments).json();
             const nlohmann::json& person : printed.at("people")) {
            entries.push_back(fmt::format(
                "{} {}", person["name"].is_null() ? "null" : person["name"].get<std::string>(),
                person["faces"].size()));
        }
        return fmt::to_string(fmt::join(entries, ", "));
    }

private Q_SLOTS:
    void peopleAreListedNamedAndForgotten() {
        const PhotoFolder folder(2, 4);
        const std::string photos = folder.path();
        const Outcome off = runProgram({"people", photos, "--json"});
        VERIFY_CONTAINS(off.errors, "--set faces=on");
        QVERIFY(off.json().at("people").empty());
        {
            Collection collection(photos);
            collection.loadCatalogue();
            plantFaces(collection, [](const Photo& photo) {
                const int person =
                    photo.file.path == "kind1/3.jpg" ? 2 : photo.file.path.at(4) - '0';
                return std::vector{
                    plantedFace(vectorOfPerson(person, static_cast<int>(photo.key.id)))};
            });
        }
        QCOMPARE(listOf(photos), "null 4, null 3");
        QCOMPARE(listOf(photos, {"--all"}), "null 4, null 3, null 1");

        const nlohmann::json people = runProgram({"people", photos, "--json"}).json()["people"];
        QCOMPARE(listOf(photos, {people[0]["id"].dump(), "--name", "Marta"}), "Marta 4, null 3");
        QCOMPARE(listOf(photos, {"marta", "--photo", "kind0/0.jpg", "--not"}), "Marta 3, null 3");
        QCOMPARE(listOf(photos, {people[1]["id"].dump(), "--hide"}), "Marta 3");
        QCOMPARE(runProgram({"photos", photos, "--person", "Marta", "--nobody-else", "--json"})
                     .json()["photos"]
                     .size(),
                 3U);

        runProgram({"tag", photos, "kind0/1.jpg", "--turn", "90"});
        const nlohmann::json faces =
            runProgram({"people", photos, "Marta", "--json"}).json()["people"][0]["faces"];
        QVERIFY(std::ranges::count(faces, nlohmann::json{{"path", "kind0/1.jpg"},
                                                         {"box", {0.45, 0.04, 0.25, 0.2}}}) == 1);

        QCOMPARE(runProgram({"people", photos, "Jonas", "--hide"}).exitCode, 2);
        QCOMPARE(
            runProgram({"people", photos, "Marta", "--photo", "kind1/0.jpg", "--not"}).exitCode, 2);
        QCOMPARE(runProgram({"index", photos, "--set", "faces=maybe"}).exitCode, 2);
        QCOMPARE(listOf(photos, {"--forget", "--all"}), "");
        QVERIFY(runProgram({"photos", photos, "--person", "Marta"}).output.empty());
    }

    void realFacesAreGroupedAndFoundByAPicture() {
        REQUIRE_SHARED_DATA("people");
        REQUIRE_FACE_WEIGHTS();
        const PhotoFolder folder(0, 0);
        const std::string photos = folder.path();
        std::vector<std::filesystem::path> outsiders;
        for (const std::filesystem::path& person : std::set<std::filesystem::path>(
                 std::filesystem::directory_iterator(sharedData("people")), {})) {
            const std::set<std::filesystem::path> files(std::filesystem::directory_iterator(person),
                                                        {});
            if (files.size() > 4 && outsiders.size() < 3) {
                auto file = files.begin();
                for (int take = 0; take < 4; ++take) {
                    copy(*file++, folder / fmt::format("{}{}.jpg", outsiders.size(), take));
                }
                outsiders.push_back(*file);
            }
        }
        QCOMPARE(runProgram(withSmallModel({"index", photos, "--set", "faces=on"})).exitCode, 0);
        // A preset is about the model, and leaves faces as they are.
        QCOMPARE(runProgram(withSmallModel({"index", photos, "--preset", "default"})).exitCode, 0);
        QCOMPARE(listOf(photos), "null 4, null 4, null 4");

        const nlohmann::json results =
            runProgram({"search", photos, outsiders.at(1), "--json"}).json()["results"];
        for (std::size_t place = 0; place < results.size(); ++place) {
            QCOMPARE(results[place].value("matched", "") == "face", place < 4);
            QCOMPARE(results[place]["path"].get<std::string>().starts_with('1'), place < 4);
        }
    }
};

SEMBLANCE_TEST(PeopleCommandTest)

} // namespace semblance::test

#include "people_command_test.moc"
