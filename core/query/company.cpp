#include "core/query/company.h"

#include "core/base/plain_words.h"
#include "core/collection/people/people.h"

namespace semblance {
namespace {

/// Whether it has more faces in the foreground than the number of `names` that are wanted in it.
bool showsUnnamedCompany(const Photo& photo, std::ptrdiff_t names, const People& people) {
    // Somebody who looks less than 0.4 as wide stands more than twice as far away.
    constexpr float leastAreaInForeground = 0.4F * 0.4F;
    const std::span<const SeenFace> faces = people.facesIn(photo.key.id);
    const auto areaOf = [](const SeenFace& face) { return face.box.width * face.box.height; };
    const auto isNamed = [&](const SeenFace& face) {
        return !people.find(face.person)->name.empty();
    };
    const bool isAnyNamed = std::ranges::any_of(faces, isNamed);
    float largest = 0;
    for (const SeenFace& face : faces) {
        largest = isNamed(face) || !isAnyNamed ? std::max(largest, areaOf(face)) : largest;
    }
    const std::ptrdiff_t unnamed = std::ranges::count_if(faces, [&](const SeenFace& face) {
        return !isNamed(face) && areaOf(face) >= leastAreaInForeground * largest;
    });
    // A file may name people without saying where they are, or only in a keyword.
    return unnamed > 0 &&
           unnamed + std::ranges::count_if(faces, isNamed) > std::max<std::ptrdiff_t>(1, names);
}

} // namespace

PhotoIds withNobodyBut(std::span<const std::string> people, PhotoIds photos,
                       const Catalogue& catalogue) {
    std::set<std::string> wanted;
    for (const std::string& person : people) {
        for (const Term* term : catalogue.terms().peopleCalled(person)) {
            wanted.insert(unaccented(term->label));
        }
    }
    const auto isWanted = [&](const std::string& name) {
        return wanted.contains(unaccented(name));
    };
    std::erase_if(photos, [&](PhotoId id) {
        const Photo* photo = catalogue.find(id);
        if (photo == nullptr) {
            return true;
        }
        const Metadata& now = photo->metadata();
        const std::ptrdiff_t names = std::ranges::count_if(now.people, isWanted);
        // The file's "Marta Berg" may be the face that a person has called Mum.
        const std::ptrdiff_t otherNamesAllowed =
            std::ranges::count_if(now.faces, [&](const NamedFace& face) {
                return std::ranges::count(photo->fileMetadata().people, face.name) == 0;
            });
        return !std::ranges::all_of(now.faces, isWanted, &NamedFace::name) ||
               std::ssize(now.people) - names > otherNamesAllowed ||
               showsUnnamedCompany(*photo, names, *catalogue.people);
    });
    return photos;
}

} // namespace semblance
