#pragma once

#include "core/collection/people/face_index.h"
#include "core/media/face_note.h"

namespace semblance {

struct Metadata;
struct Picks;

/// Says which face is meant, also after the people have changed.
struct FacePlace {
    PhotoId photo = 0;
    /// In fractions of the photo as its file has it, without a person's turn.
    Region box;

    friend bool operator==(const FacePlace&, const FacePlace&) = default;
};

/// A face in one of a catalogue's photos.
struct SeenFace : FacePlace {
    enum class Source : std::uint8_t { Grouping, File, Note };

    PersonId person = 0;
    /// What says whose it is.
    Source source = Source::Grouping;
    /// The picture that its photo shows.
    PictureHash picture = 0;
    /// Null if the detector has not found it. It lasts as long as the People.
    const GroupedFace* found = nullptr;
    /// The box of the FaceNote that is about it, which is another if the photo was edited since.
    std::optional<Region> noteBox;
    /// Its photo has been edited since its box was noted, and nothing shows where it is now.
    bool isMislaid = false;
    /// Whose a person has said that it is not.
    std::vector<PersonId> isNot;
};

struct Person {
    PersonId id = 0;
    /// Empty until somebody has given one.
    std::string name;
    bool isHidden = false;
    /// Whether somebody has said which faces are theirs.
    bool isConfirmed = false;
    /// The best portrait first, and the least like the others last. There is at least one.
    std::vector<const SeenFace*> faces;
    /// How many different pictures show them.
    std::ptrdiff_t pictures = 0;

    /// Seen once, and nobody has said anything of them.
    [[nodiscard]] bool isStranger() const { return !isConfirmed && pictures < 2; }
    /// In rising order, each once.
    [[nodiscard]] std::vector<PhotoId> photos() const;
};

/// Who is in a catalogue's photos: the groups of faces, as the files' names and a person's notes
/// amend them. The RAW of a pair is left to its JPEG.
class People {
public:
    People() = default;
    /// `faces` is null unless faces are turned on. Only notes and files then say anything.
    People(const Catalogue& catalogue, const Picks& picks, std::shared_ptr<const FaceIndex> faces);
    People(const People&) = delete;
    People& operator=(const People&) = delete;

    /// Whether faces are turned on.
    [[nodiscard]] bool areSought() const { return index_ != nullptr; }
    /// Whether the library has other groups than these were made from.
    [[nodiscard]] bool isBehind(Library& library) const {
        return index_ && index_->stamp != faceGroupsStamp(library);
    }
    /// How many of the catalogue's photos have yet to be looked at for faces.
    [[nodiscard]] std::ptrdiff_t photosToGo() const { return photosToGo_; }

    /// The most seen first, with the hidden and the strangers among them.
    [[nodiscard]] const std::vector<Person>& all() const { return people_; }
    /// Each is null if there is none.
    [[nodiscard]] const Person* find(PersonId id) const;
    [[nodiscard]] const SeenFace* find(const FacePlace& place) const;
    /// From left to right.
    [[nodiscard]] std::span<const SeenFace> facesIn(PhotoId photo) const;

    /// The picture that a photo shows; absent if there is no such photo.
    [[nodiscard]] std::optional<PictureHash> pictureOf(PhotoId photo) const;

    /// Whether its named faces are other than its file says.
    [[nodiscard]] bool differFromFile(PhotoId photo, const Metadata& file) const;
    /// Puts those into its people and its faces, in the place of the file's. A keyword goes too,
    /// if it is the name of a region that was said to be wrong.
    void writeNames(PhotoId photo, Metadata& metadata) const;

private:
    std::shared_ptr<const FaceIndex> index_;
    std::ptrdiff_t photosToGo_ = 0;
    /// Both are in order of photo.
    std::vector<PhotoKey> photos_;
    std::vector<SeenFace> faces_;
    std::vector<Person> people_;
    std::unordered_map<PersonId, const Person*> byId_;
};

} // namespace semblance
