#include "core/query/face_search.h"

#include "core/base/recent_results.h"
#include "core/collection/people/lookalikes.h"
#include "core/faces/face_finder.h"
#include "core/media/decoder_requests.h"
#include "core/networks/weights.h"

#include <unordered_set>

namespace semblance {
namespace {

using SharedPicture = std::shared_ptr<const Image>;

/// From its file if that is there, since a small face is only a blur in the working image.
std::vector<Face> facesOfOutsider(const SharedPicture& working, const std::filesystem::path& file,
                                  const Job& job) {
    if (std::error_code unknown; is_regular_file(file, unknown)) {
        const auto load = [&](Size bounds) { return loadPhotoApart(file, bounds, job); };
        return findFaces(load(faceSearchBounds()), load, job);
    }
    return findFaces(*working, {}, job);
}

std::vector<Face> facesOfExample(const Example& example, const People& people, const Job& job) {
    std::vector<Face> faces;
    if (const auto* photo = std::get_if<PhotoId>(&example.picture)) {
        for (const SeenFace& face : people.facesIn(*photo)) {
            if (face.found != nullptr) {
                faces.push_back(face.found->face);
            }
        }
    } else if (facesNetwork().seemsKept()) {
        // A dropped picture is looked at again with every move of a slider.
        static RecentResults<SharedPicture, std::vector<Face>> recent;
        const auto& working = std::get<SharedPicture>(example.picture);
        faces = recent.recall(working, [&] {
            return facesOfOutsider(working, example.source.value_or(SourceFile()).path, job);
        });
    }
    return faces;
}

/// Null unless one face is what the region shows.
const Face* leadingFaceAmong(std::span<const Face> faces, Region region) {
    // In a portrait of head and shoulders the face has about a tenth of the picture, and in one
    // down to the waist a fortieth.
    constexpr float leastShare = 1.0F / 30;
    constexpr float leadOverOthers = 1.5F;
    const Face* leading = nullptr;
    float best = 0;
    float second = 0;
    for (const Face& face : faces) {
        const float across = (face.box.x + face.box.width / 2 - region.x) / region.width - 0.5F;
        const float down = (face.box.y + face.box.height / 2 - region.y) / region.height - 0.5F;
        // A face at the edge is likelier to be a bystander's.
        const float share = std::max(std::abs(across), std::abs(down)) < 0.5F
                                ? overlapOf(face.box, region) * (1 - 4 * across * across)
                                : 0;
        second = std::max(second, std::min(best, share));
        if (share > best) {
            best = share;
            leading = &face;
        }
    }
    return best >= leastShare && best >= leadOverOthers * second ? leading : nullptr;
}

} // namespace

std::vector<Match> photosOfFaceIn(const Example& example, const CollectionState& collection,
                                  const Job& job) {
    const People& people = *collection.catalogue->people;
    if (!people.areSought()) {
        return {};
    }
    const std::vector<Face> faces = facesOfExample(example, people, job);
    const Face* leading = leadingFaceAmong(faces, example.region.value_or(Region()));
    return leading != nullptr ? photosShowing(leading->vector, people) : std::vector<Match>();
}

std::vector<Match> withPersonFirst(std::vector<Match> ranked, std::span<const Match> ofPerson) {
    if (ofPerson.empty()) {
        return ranked;
    }
    std::vector<Match> matches;
    std::unordered_set<PhotoId> listed;
    const auto add = [&](Match match, float scale) {
        if (listed.insert(match.photo).second) {
            match.score = std::min(scale * match.score, matches.empty() ? 1 : matches.back().score);
            matches.push_back(match);
        }
    };
    for (Match match : ranked) {
        if (match.mark == Mark::None) {
            break;
        }
        if (std::ranges::count(ofPerson, match.photo, &Match::photo) > 0) {
            match.group = Group::Person;
            add(match, 1);
        }
    }
    for (const Match& match : ofPerson) {
        add(match, 1);
    }
    const float last = matches.back().score;
    for (Match& match : ranked) {
        // Other people's portraits are much alike, and are not what was asked for.
        match.group = match.mark == Mark::None ? Group::Unlikely : match.group;
        add(match, last);
    }
    return matches;
}

} // namespace semblance
