#pragma once

#include "core/base/random.h"
#include "core/faces/face_moments.h"
#include "core/faces/grouping.h"

#include <algorithm>
#include <map>

// Made-up faces with known people, for the tests and the benchmark of grouping.
namespace semblance::test {

/// Only its vector, its picture and whether it is clear matter to grouping.
inline GroupedFace faceAt(const FaceMoments::Point& point, PictureHash picture,
                          bool isClear = true) {
    GroupedFace made{.face = {.pixels = isClear ? 150.0F : 12.0F}, .picture = picture};
    std::ranges::transform(point, made.face.vector.begin(), [](float value) {
        return static_cast<std::int8_t>(
            std::clamp(std::round(value / faceVectorStep), -127.F, 127.F));
    });
    return made;
}

struct LabelledFaces {
    std::vector<GroupedFace> faces;
    /// Who each face is.
    std::vector<int> people;
};

/// Draws vectors that are spread as the network's are on Labeled Faces in the Wild: two faces of
/// one person lie 0.44 apart and two people 0.81, but one pair of people in 100 is within 0.6.
class FaceSource {
public:
    explicit FaceSource(std::uint64_t seed) : random_(seed) {
        const FaceMoments::Point axis = FaceMoments::Point::LinSpaced(0, 127);
        betweenPeople_ = ((-axis.array() / 40).exp() / (axis.array() + 4)).sqrt();
        betweenPeople_.normalize();
        withinPerson_ = (-axis.array() / 60).exp();
        withinPerson_.normalize();
    }

    FaceMoments::Point person() { return 0.49F * drawn(betweenPeople_); }

    /// How one face differs from its person's mean. Some photos are far better than others.
    FaceMoments::Point variation() {
        return 0.3F * std::exp(0.17F * random_.normal()) * drawn(withinPerson_);
    }

private:
    FaceMoments::Point drawn(FaceMoments::Point deviations) {
        for (float& value : deviations) {
            value *= random_.normal();
        }
        return deviations;
    }

    Random random_;
    FaceMoments::Point betweenPeople_;
    FaceMoments::Point withinPerson_;
};

/// Of every ten faces, four are of a family of five, four of acquaintances, of whom the nth is seen
/// 1/n as often as the first, and two of strangers. A picture has from one to six faces, one scene
/// in ten is a burst, and one face in seven is unclear and lies further from its person.
inline LabelledFaces familyLibrary(int faceCount, std::uint64_t seed) {
    constexpr int family = 5;
    FaceSource source(seed);
    Random random(seed, 1);
    std::vector<FaceMoments::Point> people(family + faceCount / 50);
    std::ranges::generate(people, [&] { return source.person(); });
    const auto known = static_cast<float>(people.size());
    const auto somebody = [&] {
        const int kind = random.below(10);
        if (kind < 8) {
            return kind < 4 ? random.below(family)
                            : static_cast<int>(family * std::pow(known / family, random.uniform()));
        }
        people.push_back(source.person());
        return static_cast<int>(people.size()) - 1;
    };
    LabelledFaces library;
    while (std::ssize(library.faces) < faceCount) {
        std::map<int, std::pair<FaceMoments::Point, bool>> scene;
        for (int left = random.below(2) == 0 ? 1 : 2 + random.below(5); left > 0; --left) {
            const int person = somebody();
            const bool isClear = random.below(7) != 0;
            scene[person] = {people[person] + (isClear ? 1 : 1.3F) * source.variation(), isClear};
        }
        for (int shots = random.below(10) == 0 ? 2 + random.below(7) : 1; shots > 0; --shots) {
            const PictureHash picture = random.next();
            for (const auto& [person, look] : scene) {
                library.faces.push_back(
                    faceAt(look.first + 0.3F * source.variation(), picture, look.second));
                library.people.push_back(person);
            }
        }
    }
    library.faces.resize(faceCount);
    library.people.resize(faceCount);
    return library;
}

/// Groups the faces as they would come in `batches` equal parts.
inline void groupInBatches(std::span<GroupedFace> faces, std::size_t batches) {
    for (std::size_t batch = 1; batch <= batches; ++batch) {
        groupFaces(faces.first(faces.size() * batch / batches), Job());
    }
}

/// Averaged over the faces: the share of its group that is its person, and the share of its person
/// that is in its group.
struct BCubed {
    double precision = 0;
    double recall = 0;
};

inline BCubed bCubedOf(const LabelledFaces& library) {
    std::map<FaceGroupId, double> inGroup;
    std::map<int, double> ofPerson;
    std::map<std::pair<FaceGroupId, int>, double> together;
    for (std::size_t i = 0; i < library.faces.size(); ++i) {
        ++inGroup[library.faces[i].group];
        ++ofPerson[library.people[i]];
        ++together[{library.faces[i].group, library.people[i]}];
    }
    BCubed score;
    for (const auto& [both, count] : together) {
        const double weight = count * count / static_cast<double>(library.faces.size());
        score.precision += weight / inGroup[both.first];
        score.recall += weight / ofPerson[both.second];
    }
    return score;
}

} // namespace semblance::test
