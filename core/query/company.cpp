#include "core/query/company.h"

#include "core/base/plain_words.h"
#include "core/collection/people/people.h"

namespace semblance {
namespace {

/// Whether it has more faces in the foreground than it has names for.
bool showsUnnamedCompany(const Photo& photo, const People& people) {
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
    const std::ptrdiff_t names = std::max<std::ptrdiff_t>(1, std::ssize(photo.metadata().people));
    return unnamed > 0 && unnamed + std::ranges::count_if(faces, isNamed) > names;
}

} // namespace

PhotoIds withNobodyBut(std::span<const std::string> people, PhotoIds photos,
                       const Catalogue& catalogue) {
    std::unordered_map<std::string, bool> isWanted;
    const auto isOneOfThem = [&](const std::string& name) {
        const auto [entry, isNew] = isWanted.try_emplace(name);
        if (isNew) {
            entry->second = std::ranges::any_of(people, [&](const std::string& wanted) {
                return hasWholeWords(plainWords(name), plainWords(wanted));
            });
        }
        return entry->second;
    };
    std::erase_if(photos, [&](PhotoId id) {
        const Photo* photo = catalogue.find(id);
        return photo == nullptr || !std::ranges::all_of(photo->metadata().people, isOneOfThem) ||
               showsUnnamedCompany(*photo, *catalogue.people);
    });
    return photos;
}

} // namespace semblance
