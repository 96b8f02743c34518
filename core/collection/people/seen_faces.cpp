#include "core/collection/people/seen_faces.h"

#include "core/analysers/table.h"
#include "core/base/blob.h"

#include <cmath>

namespace semblance {
namespace {

/// How well the nth of some claims fits a face; absent if it cannot be about that one.
using ClaimFit = std::function<std::optional<float>(std::size_t, const SeenFace&)>;

/// For each claim the position of its face, if it has one. The best fits choose first.
std::vector<std::optional<std::size_t>> paired(std::size_t claims, std::span<const SeenFace> faces,
                                               const ClaimFit& fitOf) {
    std::vector<std::tuple<float, std::size_t, std::size_t>> pairs;
    for (std::size_t claim = 0; claim < claims; ++claim) {
        for (std::size_t face = 0; face < faces.size(); ++face) {
            if (const std::optional<float> fit = fitOf(claim, faces[face])) {
                pairs.emplace_back(-*fit, claim, face);
            }
        }
    }
    std::ranges::sort(pairs);
    std::vector<std::optional<std::size_t>> faceOf(claims);
    std::vector<bool> isTaken(faces.size());
    for (const auto& [misfit, claim, face] : pairs) {
        if (!faceOf[claim] && !isTaken[face]) {
            faceOf[claim] = face;
            isTaken[face] = true;
        }
    }
    return faceOf;
}

std::optional<float> fitOfBoxes(Region claimed, Region box) {
    return frameOneFace(claimed, box) ? std::optional(overlapOf(claimed, box)) : std::nullopt;
}

/// Null if it has none, or one of another network.
const FaceFingerprint* usableFingerprintOf(const FaceNote& note) {
    return note.fingerprint && note.fingerprint->model == faceAnalyser.kind.version
               ? &*note.fingerprint
               : nullptr;
}

/// An estimate of the distance between the whole vectors.
float distanceTo(const FaceFingerprint& print, const FaceVector& vector) {
    FaceVector other = vector;
    std::ranges::copy(print.values, other.begin());
    return distanceBetween(other, vector) *
           std::sqrt(static_cast<float>(vector.size()) / static_cast<float>(print.values.size()));
}

std::optional<float> fitOfNote(const FaceNote& note, const SeenFace& face) {
    if (note.picture == face.found->picture) {
        return fitOfBoxes(note.box, face.box);
    }
    // A crop or a mirror moves a face's vector by up to 0.3, and another person is 0.6 away or
    // more.
    constexpr float sameFace = 0.45F;
    constexpr float samePlace = 0.5F;
    const float overlap = overlapOf(note.box, face.box);
    if (const FaceFingerprint* print = usableFingerprintOf(note)) {
        const float distance = distanceTo(*print, face.found->face.vector);
        // The place only decides between faces that are as alike, as in a collage.
        constexpr float weightOfPlace = 0.05F;
        return distance < (overlap > samePlace ? samePersonLinkage() : sameFace)
                   ? std::optional(weightOfPlace * overlap - distance)
                   : std::nullopt;
    }
    return overlap > samePlace ? std::optional(overlap - 2) : std::nullopt;
}

void takeNote(const FaceNote& note, SeenFace& face, PersonRecords& records) {
    face.noteBox = note.box;
    face.isNot = note.isNot;
    if (note.person != 0) {
        face.person = note.person;
        face.source = SeenFace::Source::Note;
        records[note.person].add(note);
    }
}

/// Returns the positions of those that are said to be no faces.
std::vector<std::size_t> takeNotes(const Photo& photo, std::span<const FaceNote> notes,
                                   bool wasLookedAt, std::vector<SeenFace>& faces,
                                   PersonRecords& records) {
    std::vector<std::size_t> dismissed;
    const auto faceOf = paired(notes.size(), faces, [&](std::size_t note, const SeenFace& face) {
        return fitOfNote(notes[note], face);
    });
    for (std::size_t i = 0; i < notes.size(); ++i) {
        const FaceNote& note = notes[i];
        if (!faceOf[i]) {
            const bool isEdited = note.picture != photo.key.picture;
            const bool isCutOut = wasLookedAt && usableFingerprintOf(note) != nullptr;
            const auto isThere = [&](const SeenFace& face) {
                return frameOneFace(face.box, note.box);
            };
            // The note waits, since the edit may be taken back.
            if (isEdited && (isCutOut || std::ranges::any_of(faces, isThere))) {
                continue;
            }
            faces.emplace_back(SeenFace{{photo.key.id, note.box}}).isMislaid = isEdited;
        }
        const std::size_t position = faceOf[i].value_or(faces.size() - 1);
        takeNote(note, faces[position], records);
        if (note.isNoFace) {
            dismissed.push_back(position);
        }
    }
    return dismissed;
}

void takeFileNames(const Photo& photo, std::vector<SeenFace>& faces, PersonRecords& records) {
    const std::vector<NamedFace>& named = photo.fileMetadata().faces;
    const auto faceOf = paired(named.size(), faces, [&](std::size_t region, const SeenFace& face) {
        return fitOfBoxes(named[region].box, face.box);
    });
    for (std::size_t i = 0; i < named.size(); ++i) {
        const std::size_t position = faceOf[i].value_or(faces.size());
        if (position == faces.size()) {
            faces.push_back({{photo.key.id, named[i].box}});
        }
        SeenFace& face = faces[position];
        const PersonId person = personCalled(named[i].name);
        if (std::ranges::count(face.isNot, person) > 0) {
            continue;
        }
        PersonRecord& record =
            records.try_emplace(person, PersonRecord{named[i].name}).first->second;
        if (face.person == 0) {
            face.person = person;
            face.source = SeenFace::Source::File;
        } else if (face.person != person && face.source == SeenFace::Source::Note) {
            record.renamedTo = face.person;
        }
    }
}

} // namespace

std::uint64_t hashOfPlace(const FacePlace& place) {
    BlobWriter out;
    out.number(place.photo);
    out.number(place.box.x);
    out.number(place.box.y);
    return hashOf(out.take());
}

FaceFingerprint fingerprintOf(const Face& face) {
    FaceFingerprint print{faceAnalyser.kind.version};
    std::copy_n(face.vector.begin(), print.values.size(), print.values.begin());
    return print;
}

std::vector<SeenFace> facesOf(const Photo& photo, std::span<const FaceNote> notes,
                              const std::vector<GroupedFace>* found, PersonRecords& records) {
    std::vector<SeenFace> faces;
    for (const GroupedFace& face : found != nullptr ? *found : std::span<const GroupedFace>()) {
        faces.emplace_back(SeenFace{{photo.key.id, face.face.box}}).found = &face;
    }
    if (!notes.empty() || !photo.fileMetadata().faces.empty()) {
        std::vector<std::size_t> dismissed =
            takeNotes(photo, notes, found != nullptr, faces, records);
        takeFileNames(photo, faces, records);
        std::ranges::sort(dismissed, std::greater());
        for (const std::size_t position : dismissed) {
            faces.erase(faces.begin() + static_cast<std::ptrdiff_t>(position));
        }
    }
    for (SeenFace& face : faces) {
        face.picture = photo.key.picture;
    }
    std::ranges::sort(faces, {}, [](const SeenFace& face) { return face.box.x; });
    return faces;
}

} // namespace semblance
