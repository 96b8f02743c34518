#pragma once

#include "core/collection/people/people_editor.h"
#include "core/indexing/indexing.h"
#include "core/query/pipeline.h"
#include "tests/support/photos.h"
#include "tests/support/planted_faces.h"

#include <QString>
#include <fmt/ranges.h>

namespace semblance::test {

/// Photos called a.jpg, b.jpg and so on, with planted faces. Each text says who is in one photo,
/// from left to right, by a digit for each person.
struct Family : PhotoFolder {
    std::unique_ptr<Collection> collection;
    std::map<std::string, std::vector<Face>> faces;
    /// What would undo the last edit.
    mutable PicksChange undoing;

    explicit Family(std::initializer_list<std::string_view> photos) : PhotoFolder(0, 0) {
        for (const std::string_view who : photos) {
            add(who);
        }
        open();
    }

    /// Returns its file's name. It is seen after the next update().
    std::string add(std::string_view who) {
        const int number = static_cast<int>(faces.size());
        std::string name = fmt::format("{:c}.jpg", 'a' + number);
        writeJpeg(*this / name, texturedImage(number % 5, number));
        std::vector<Face>& own = faces[name];
        for (const char person : who) {
            own.push_back(
                plantedFace(vectorOfPerson(person - '0', number), static_cast<int>(own.size())));
        }
        return name;
    }

    void open() {
        collection = nullptr;
        collection = std::make_unique<Collection>(path());
        update();
    }

    void update() {
        Job job;
        indexCollection(*collection, {.need = Need::Files}, job);
        plantFaces(*collection, [this](const Photo& photo) { return faces.at(photo.file.path); });
    }

    [[nodiscard]] const People& people() const { return *collection->catalogue()->people; }

    [[nodiscard]] const Photo& photo(char letter) const {
        return *std::ranges::find(collection->catalogue()->photos, letter,
                                  [](const Photo& photo) { return photo.file.path.front(); });
    }

    [[nodiscard]] const SeenFace& face(char letter, std::size_t place = 0) const {
        return people().facesIn(photo(letter).key.id)[place];
    }

    [[nodiscard]] FacePlace placeOf(char letter, std::size_t place = 0) const {
        return {face(letter, place).photo, face(letter, place).box};
    }

    void edit(const std::function<void(PeopleEditor&)>& change) const {
        undoing = collection->editPicks([&](Picks& picks) {
            PeopleEditor editor(people(), picks);
            change(editor);
        });
    }

    void name(char letter, std::size_t place, const std::string& text) const {
        edit([&](PeopleEditor& editor) {
            editor.name(std::array{face(letter, place).person}, text);
        });
    }

    /// The first letters of their files' names, sorted.
    [[nodiscard]] std::string lettersOf(std::span<const PhotoId> photos) const {
        std::string letters;
        for (const PhotoId id : photos) {
            letters += collection->catalogue()->find(id)->file.path.front();
        }
        std::ranges::sort(letters);
        return letters;
    }

    /// Such as "Marta:abc ?:de", sorted.
    [[nodiscard]] QString everybody() const {
        std::vector<std::string> entries;
        for (const Person& person : people().all()) {
            entries.push_back((person.name.empty() ? "?" : person.name) + ':' +
                              lettersOf(person.photos()));
        }
        std::ranges::sort(entries);
        return QString::fromStdString(fmt::to_string(fmt::join(entries, " ")));
    }

    [[nodiscard]] std::string found(const Query& query) const {
        Job job;
        std::vector<PhotoId> photos;
        std::ranges::transform(answer(query, collection->state(), job).matches,
                               std::back_inserter(photos), &Match::photo);
        return lettersOf(photos);
    }
};

} // namespace semblance::test
