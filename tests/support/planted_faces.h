#pragma once

#include "core/analysers/table.h"
#include "core/collection/collection.h"
#include "core/collection/people/people.h"
#include "core/indexing/face_switch.h"
#include "core/store/library.h"

#include <random>

// Faces for tests that have no weights. They are stored as the analyser would store them.
namespace semblance::test {

/// One of the faces of person number `person`. Two `takes` of one person are about 0.35 apart, and
/// two people about 0.9. A `kinship` from 0 to 1 draws that person towards person `relative`.
inline FaceVector vectorOfPerson(int person, int take, int relative = 0, float kinship = 0) {
    std::mt19937 ofPerson(1000 + person);
    std::mt19937 ofRelative(1000 + relative);
    std::mt19937 ofTake(1'000'000 + 10'007 * person + take);
    const auto step = [](std::mt19937& random, float size) {
        return (random() & 1) != 0 ? size : -size;
    };
    FaceVector vector{};
    for (std::int8_t& value : vector) {
        value = static_cast<std::int8_t>(std::lround((1 - kinship) * step(ofPerson, 10.5F) +
                                                     kinship * step(ofRelative, 10.5F) +
                                                     step(ofTake, 4.4F)));
    }
    return vector;
}

/// A clear face in the nth of four places from left to right.
inline Face plantedFace(const FaceVector& vector, int place = 0) {
    return {.box = {0.04F + 0.24F * static_cast<float>(place), 0.3F, 0.2F, 0.25F},
            .pixels = 150,
            .vector = vector};
}

/// Gives every photo of the published catalogue the faces that `facesOf` has for it, turns faces on
/// and groups them.
inline void plantFaces(Collection& collection,
                       const std::function<std::vector<Face>(const Photo&)>& facesOf) {
    std::vector<ResultStore::Result> results;
    for (const auto catalogue = collection.catalogue(); const Photo& photo : catalogue->photos) {
        results.push_back({faceAnalyser.kind, photo.key.picture, blobOfFaces(facesOf(photo))});
    }
    turnFaces(collection, true);
    collection.library()->results().add(results);
    collection.groupFaces(Job());
}

} // namespace semblance::test
