#include "core/collection/people/people.h"

#include "core/collection/catalogue.h"
#include "core/collection/people/attribution.h"
#include "core/faces/face_moments.h"
#include "core/media/tagged_words.h"
#include "core/store/picks.h"

namespace semblance {
namespace {

/// Higher for a face that is large, sharp and looks at the camera.
float worthAsPortrait(const SeenFace* seen) {
    constexpr float enoughPixels = 150;
    if (seen->found == nullptr) {
        return -1;
    }
    const Face& face = seen->found->face;
    return std::min(face.pixels / enoughPixels, 1.0F) + std::min(face.sharpness, 1.0F) -
           face.sideways;
}

void putInOrder(std::vector<const SeenFace*>& faces) {
    if (faces.size() < 2) {
        return;
    }
    FaceMoments all;
    for (const SeenFace* face : faces) {
        if (face->found != nullptr) {
            all.add(FaceMoments(face->found->face.vector));
        }
    }
    std::vector<std::pair<float, const SeenFace*>> ranked;
    ranked.reserve(faces.size());
    for (const SeenFace* face : faces) {
        ranked.emplace_back(face->found != nullptr
                                ? FaceMoments(face->found->face.vector).linkageTo(all)
                                : INFINITY,
                            face);
    }
    std::ranges::sort(ranked);
    std::ranges::transform(ranked, faces.begin(), [](const auto& entry) { return entry.second; });
    // The portrait is one of the more typical half, so that it is hardly ever of somebody else.
    const auto best = std::ranges::max_element(
        faces.begin(), faces.begin() + std::ssize(faces) / 2 + 1, {}, worthAsPortrait);
    std::rotate(faces.begin(), best, best + 1);
}

/// With those on its RAW, which may have been there first.
std::vector<FaceNote> notesOn(const Photo& photo, const Catalogue& catalogue, const Picks& picks) {
    std::vector<FaceNote> notes = picks.marksOf(photo.key.id).corrections.faces;
    if (const std::optional<PhotoId> raw = catalogue.pairs.rawOf(photo.key.id)) {
        std::ranges::copy(picks.marksOf(*raw).corrections.faces, std::back_inserter(notes));
    }
    return notes;
}

/// `records` gets those of them that it lacks.
FormerOwners formerOwnersIn(const Picks& picks, const Catalogue& catalogue,
                            PersonRecords& records) {
    FormerOwners owners;
    for (const auto& [photo, marks] : picks.marks) {
        if (catalogue.find(photo) != nullptr || picks.heirs.contains(photo)) {
            continue;
        }
        for (const FaceNote& note : marks.corrections.faces) {
            if (note.group != 0 && note.person != 0) {
                PersonId& owner = owners.try_emplace(note.group, note.person).first->second;
                owner = owner == note.person ? owner : 0;
                if (!records.contains(note.person)) {
                    records[note.person].add(note);
                }
            }
        }
    }
    return owners;
}

std::ptrdiff_t picturesShowing(const Person& person) {
    std::vector<PictureHash> pictures(person.faces.size());
    std::ranges::transform(person.faces, pictures.begin(), &SeenFace::picture);
    std::ranges::sort(pictures);
    return std::ranges::unique(pictures).begin() - pictures.begin();
}

} // namespace

std::shared_ptr<const People> noPeople() {
    static const auto none = std::make_shared<const People>();
    return none;
}

std::vector<PhotoId> Person::photos() const {
    std::vector<PhotoId> ids(faces.size());
    std::ranges::transform(faces, ids.begin(), &SeenFace::photo);
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    return ids;
}

People::People(const Catalogue& catalogue, const Picks& picks,
               std::shared_ptr<const FaceIndex> faces)
    : index_(std::move(faces)) {
    PersonRecords records;
    for (const Photo& photo : catalogue.photos) {
        if (catalogue.pairs.isShown(photo.key.id)) {
            photos_.push_back(photo.key);
            const auto* found = index_ ? index_->find(photo.key.picture) : nullptr;
            photosToGo_ += index_ && found == nullptr ? 1 : 0;
            std::ranges::move(facesOf(photo, notesOn(photo, catalogue, picks), found, records),
                              std::back_inserter(faces_));
        }
    }
    const FormerOwners formerOwners = formerOwnersIn(picks, catalogue, records);
    attributeFaces(faces_, records, formerOwners);

    std::unordered_map<PersonId, std::size_t> positions;
    for (const SeenFace& face : faces_) {
        const auto [entry, isNew] = positions.try_emplace(face.person, people_.size());
        (isNew ? people_.emplace_back(Person{face.person}) : people_[entry->second])
            .faces.push_back(&face);
    }
    for (Person& person : people_) {
        if (const auto known = records.find(person.id); known != records.end()) {
            const PersonRecord& record = known->second;
            person.name = record.name;
            person.isHidden = record.notes > 0 && record.notesThatHide == record.notes;
            person.isConfirmed = true;
        }
        person.pictures = picturesShowing(person);
        putInOrder(person.faces);
    }
    std::ranges::stable_sort(people_, std::greater(), &Person::pictures);
    for (const Person& person : people_) {
        byId_[person.id] = &person;
    }
}

const Person* People::find(PersonId id) const {
    const auto found = byId_.find(id);
    return found != byId_.end() ? found->second : nullptr;
}

const SeenFace* People::find(const FacePlace& place) const {
    const std::span<const SeenFace> faces = facesIn(place.photo);
    const auto best = std::ranges::max_element(
        faces, {}, [&](const SeenFace& face) { return overlapOf(face.box, place.box); });
    return best != faces.end() && frameOneFace(best->box, place.box) ? &*best : nullptr;
}

std::span<const SeenFace> People::facesIn(PhotoId photo) const {
    return std::ranges::equal_range(faces_, photo, {}, &SeenFace::photo);
}

std::optional<PictureHash> People::pictureOf(PhotoId photo) const {
    const auto found = std::ranges::equal_range(photos_, photo, {}, &PhotoKey::id);
    return found.empty() ? std::nullopt : std::optional(found.front().picture);
}

bool People::differFromFile(PhotoId photo, const Metadata& file) const {
    const std::span<const SeenFace> faces = facesIn(photo);
    const std::ptrdiff_t fromFile =
        std::ranges::count(faces, SeenFace::Source::File, &SeenFace::source);
    return fromFile != std::ssize(file.faces) ||
           fromFile != std::ranges::count_if(faces, [this](const SeenFace& face) {
               return !find(face.person)->name.empty();
           });
}

void People::writeNames(PhotoId photo, Metadata& metadata) const {
    const std::span<const SeenFace> faces = facesIn(photo);
    for (const NamedFace& region : std::exchange(metadata.faces, {})) {
        const PersonId person = personCalled(region.name);
        const auto isTheirs = [=](const std::string& name) { return personCalled(name) == person; };
        std::erase_if(metadata.people, isTheirs);
        const auto denies = [=](const SeenFace& face) {
            return std::ranges::count(face.isNot, person) > 0;
        };
        if (std::ranges::any_of(faces, denies) &&
            std::ranges::count(faces, person, &SeenFace::person) == 0) {
            std::erase_if(metadata.keywords, isTheirs);
        }
    }
    for (const SeenFace& face : faces) {
        if (const std::string& name = find(face.person)->name; !name.empty()) {
            metadata.people.push_back(name);
            if (!face.isMislaid) {
                metadata.faces.push_back({name, face.box});
            }
        }
    }
    if (metadata.people.size() > 1) {
        metadata.people = distinctNames(metadata.people);
    }
}

} // namespace semblance
