// bench_naming FOLDER [FACES]: what it costs to open a library of made-up faces and to name its
// people, beside grouping them. FOLDER has to be empty.
#include "core/analysers/table.h"
#include "core/collection/collection.h"
#include "core/collection/people/lookalikes.h"
#include "core/collection/people/people_editor.h"
#include "core/indexing/face_switch.h"
#include "core/store/backup.h"
#include "tests/faces/synthetic_faces.h"

#include <fmt/format.h>

namespace semblance::bench {
namespace {

void timed(const std::string& what, const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    fmt::print("{:6.2f} s  {}\n", static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC, what);
}

/// The photos have no files, and their pictures are only a few bytes.
void fillWithFaces(Collection& collection, int count) {
    std::map<PictureHash, std::vector<Face>> byPicture;
    for (GroupedFace& face : test::familyLibrary(count, 0).faces) {
        std::vector<Face>& own = byPicture[face.picture];
        face.face.box = {0.04F * static_cast<float>(own.size() % 24), 0.3F, 0.04F, 0.05F};
        own.push_back(face.face);
    }
    PhotoChanges changes;
    std::vector<Bytes> pictures;
    std::vector<ResultStore::Result> results;
    for (const auto& [number, faces] : byPicture) {
        const std::string name = fmt::format("{}.jpg", number);
        const PictureHash picture = hashOf(pictures.emplace_back(name.begin(), name.end()));
        changes.found.push_back({{picture}, {name}, {.size = {4000, 3000}}, picture});
        results.push_back({faceAnalyser.kind, picture, blobOfFaces(faces)});
    }
    collection.library()->pictures().add(pictures);
    collection.library()->results().add(results);
    collection.photoStore().apply(changes);
    collection.loadCatalogue();
    turnFaces(collection, true);
}

void namePerson(Collection& collection, std::size_t rank) {
    const auto people = collection.catalogue()->people;
    const Person& person = people->all().at(rank);
    timed(fmt::format("naming {} faces", person.faces.size()), [&] {
        collection.editPicks([&](Picks& picks) {
            PeopleEditor(*people, picks).name({&person.id, 1}, fmt::format("Person {}", rank));
        });
    });
}

void measureNaming(const std::filesystem::path& folder, int faces) {
    const auto open = [&] {
        Collection other(folder / "photos", folder / "library");
        other.loadCatalogue();
    };
    create_directories(folder / "photos");
    Collection collection(folder / "photos", folder / "library");
    fillWithFaces(collection, faces);
    timed(fmt::format("grouping and storing {} faces", faces),
          [&] { collection.groupFaces(Job()); });
    timed("opening the library", open);
    for (const std::size_t rank : {0, 1, 2, 3, 4, 500}) {
        namePerson(collection, rank);
    }
    const auto people = collection.catalogue()->people;
    timed("finding who else may be the first",
          [&] { std::ignore = candidatesFor(people->all().front(), *people); });
    timed("backing up the names", [&] { backUpEdits(*collection.library()); });
    timed("opening the library", open);
}

} // namespace
} // namespace semblance::bench

int main(int argc, char** argv) try {
    const std::vector<std::string> arguments(argv, argv + argc);
    semblance::bench::measureNaming(arguments.at(1),
                                    arguments.size() > 2 ? std::stoi(arguments[2]) : 100'000);
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
