#include "core/faces/grouping.h"

#include "core/base/error.h"
#include "core/faces/linkage.h"
#include "core/faces/neighbours.h"
#include "core/faces/same_person.h"
#include "tests/faces/synthetic_faces.h"
#include "tests/support/photos.h"
#include "tests/support/test.h"

#include <set>

namespace semblance::test {
namespace {

using FacePartition = std::set<std::set<Index>>;
using FacePlace = FaceMoments::Point;

FacePlace alongFirstAxis(float distance) {
    return distance * FacePlace::Unit(0);
}

/// Each in a picture of its own, and about 0.35 from the others.
void addFacesAround(const FacePlace& mean, int count, std::vector<GroupedFace>& faces) {
    Random random(testSeed(), faces.empty() ? 0 : faces.back().picture);
    for (int i = 0; i < count; ++i) {
        FacePlace step = FacePlace::NullaryExpr([&] { return random.normal(); });
        step[0] = 0;
        faces.push_back(faceAt(mean + 0.25F * step.normalized(), random.next()));
    }
}

std::size_t groupCountOf(std::span<const GroupedFace> faces) {
    std::set<FaceGroupId> groups;
    for (const GroupedFace& face : faces) {
        groups.insert(face.group);
    }
    return groups.size();
}

bool keepsTheContract(std::span<const GroupedFace> faces) {
    std::set<std::pair<FaceGroupId, PictureHash>> seen;
    return std::ranges::all_of(faces, [&](const GroupedFace& face) {
        return face.group >= 1 && face.group < (1LL << 53) &&
               seen.emplace(face.group, face.picture).second;
    });
}

FaceMoments momentsOfFaces(std::span<const GroupedFace> faces, const std::set<Index>& chosen) {
    FaceMoments moments;
    for (const Index face : chosen) {
        moments.add(FaceMoments(faces[face].face.vector));
    }
    return moments;
}

/// Average linkage as a textbook has it, from the distances between the faces themselves.
class NaiveLinkage {
public:
    explicit NaiveLinkage(std::span<const GroupedFace> faces) : faces_(faces) {
        for (Index face = 0; face < std::ssize(faces); ++face) {
            clusters_.insert({face});
        }
    }

    [[nodiscard]] double linkageOf(const std::set<Index>& a, const std::set<Index>& b) const {
        double sum = 0;
        for (const Index i : a) {
            for (const Index j : b) {
                sum += std::pow(distanceBetween(faces_[i].face.vector, faces_[j].face.vector), 2);
            }
        }
        return std::sqrt(sum / static_cast<double>(a.size() * b.size()));
    }

    /// Nothing if two pairs were ever so equal that rounding would decide between them.
    std::optional<FacePartition> partition() {
        for (std::size_t before = 0; before != clusters_.size();) {
            before = clusters_.size();
            refused_.clear();
            while (settleNearestPair()) {
            }
        }
        return metTie_ ? std::nullopt : std::optional(clusters_);
    }

private:
    using Pair = std::pair<std::set<Index>, std::set<Index>>;

    [[nodiscard]] bool wasRefused(const Pair& pair) const {
        return std::ranges::any_of(refused_, [&](const Pair& refused) {
            return std::ranges::includes(pair.first, refused.first) &&
                   std::ranges::includes(pair.second, refused.second);
        });
    }

    [[nodiscard]] std::multimap<double, Pair> openPairs() const {
        std::multimap<double, Pair> pairs;
        for (auto a = clusters_.begin(); a != clusters_.end(); ++a) {
            for (auto b = std::next(a); b != clusters_.end(); ++b) {
                const double linkage = linkageOf(*a, *b);
                if (linkage < widestLinkage && !wasRefused({*a, *b})) {
                    pairs.emplace(linkage, Pair(*a, *b));
                }
            }
        }
        return pairs;
    }

    bool settleNearestPair() {
        const std::multimap<double, Pair> pairs = openPairs();
        if (pairs.empty()) {
            return false;
        }
        metTie_ =
            metTie_ || pairs.upper_bound(pairs.begin()->first + 2e-6) != std::next(pairs.begin());
        const auto& [a, b] = pairs.begin()->second;
        std::set<Index> both = a;
        both.insert(b.begin(), b.end());
        std::set<PictureHash> pictures;
        for (const Index face : both) {
            pictures.insert(faces_[face].picture);
        }
        if (pictures.size() == both.size() &&
            looksLikeOnePerson(momentsOfFaces(faces_, a), momentsOfFaces(faces_, b),
                               std::ssize(faces_))) {
            clusters_.erase(a);
            clusters_.erase(b);
            clusters_.insert(both);
        } else {
            refused_.emplace_back(a, b);
            refused_.emplace_back(b, a);
        }
        return true;
    }

    std::span<const GroupedFace> faces_;
    FacePartition clusters_;
    std::vector<Pair> refused_;
    bool metTie_ = false;
};

FacePartition partitionOf(std::span<const GroupedFace> faces) {
    std::map<FaceGroupId, std::set<Index>> groups;
    for (Index face = 0; face < std::ssize(faces); ++face) {
        groups[faces[face].group].insert(face);
    }
    FacePartition partition;
    for (const auto& [id, members] : groups) {
        partition.insert(members);
    }
    return partition;
}

} // namespace

class GroupingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void momentsAgreeWithDirectSums() {
        const std::vector<GroupedFace> faces = familyLibrary(12, testSeed()).faces;
        const std::set<Index> others{7, 8, 9, 10, 11};
        FaceMoments joined = momentsOfFaces(faces, {0, 1});
        joined.add(momentsOfFaces(faces, {2, 3, 4, 5, 6}));
        joined.add({});
        const std::set<Index> all{0, 1, 2, 3, 4, 5, 6};
        const NaiveLinkage direct(faces);
        QCOMPARE(joined.count(), 7);
        VERIFY_NEAR(joined.variance(), std::pow(direct.linkageOf(all, all), 2) / 2, 1e-5);
        VERIFY_NEAR(joined.linkageTo(momentsOfFaces(faces, others)), direct.linkageOf(all, others),
                    1e-5);
    }

    void agreesWithNaiveAverageLinkage() {
        int compared = 0;
        for (int trial = 0; trial < 30; ++trial) {
            FaceSource source(Random(testSeed(), trial).next());
            // The people are so alike that the order of joining matters.
            std::array<FacePlace, 5> people;
            std::ranges::generate(people, [&]() -> FacePlace { return 0.5F * source.person(); });
            std::vector<GroupedFace> faces(36);
            for (std::size_t i = 0; i < faces.size(); ++i) {
                faces[i] = faceAt(people[i % 5] + source.variation(), i < 12 ? i / 2 : i);
            }
            groupFaces(faces, Job());
            if (const auto expected = NaiveLinkage(faces).partition()) {
                QVERIFY(partitionOf(faces) == *expected);
                ++compared;
            }
        }
        VERIFY_THAT(compared, >=, 15);
    }

    void takesNoFacesAndOne() {
        groupFaces({}, Job());
        for (const bool isClear : {true, false}) {
            std::vector faces{faceAt(FacePlace::Zero(), 0, isClear)};
            groupFaces(faces, Job());
            QVERIFY(keepsTheContract(faces));
        }
    }

    void keepsFacesOfOnePictureApart() {
        std::vector<GroupedFace> faces;
        for (PictureHash picture = 1; picture <= 5; ++picture) {
            for (const bool isClear : {true, true, false}) {
                faces.push_back(faceAt(FacePlace::Zero(), picture, isClear));
            }
        }
        groupInBatches(faces, 5);
        QVERIFY(keepsTheContract(faces));
    }

    void joinsThousandsOfEqualFaces() {
        std::vector<GroupedFace> faces(2500);
        for (std::size_t i = 0; i < faces.size(); ++i) {
            faces[i] = faceAt(alongFirstAxis(0.3F), i);
        }
        groupFaces(faces, Job());
        QCOMPARE(groupCountOf(faces), 1U);
    }

    void unclearFacesJoinButNeverBridge() {
        std::vector<GroupedFace> faces;
        addFacesAround(alongFirstAxis(-0.2F), 10, faces);
        addFacesAround(alongFirstAxis(0.2F), 10, faces);
        for (PictureHash picture = 0; picture < 40; ++picture) {
            faces.push_back(
                faceAt(alongFirstAxis(picture % 2 == 0 ? -0.02F : 0.02F), picture, false));
        }
        groupFaces(faces, Job());
        QCOMPARE(groupCountOf(faces), 2U);
        QVERIFY(faces[0].group != faces[10].group);
        QCOMPARE(faces[20].group, faces[0].group);
        QCOMPARE(faces[21].group, faces[10].group);
    }

    void unclearFacesWaitForClearOnes() {
        std::vector faces{faceAt(FacePlace::Zero(), 1, false), faceAt(FacePlace::Zero(), 2, false)};
        addFacesAround(alongFirstAxis(0.6F), 30, faces);
        groupFaces(faces, Job());
        QCOMPARE(groupCountOf(faces), 3U);
        addFacesAround(FacePlace::Zero(), 3, faces);
        groupFaces(faces, Job());
        QCOMPARE(faces[0].group, faces.back().group);
        QCOMPARE(faces[1].group, faces.back().group);
    }

    void doesNotFollowAChainOfLookAlikes() {
        std::vector<GroupedFace> faces;
        for (int person = 0; person < 4; ++person) {
            addFacesAround(alongFirstAxis(0.4F * static_cast<float>(person) - 0.6F), 20, faces);
        }
        VERIFY_THAT(
            momentsOfFaces(faces, {0, 1, 2, 3}).linkageTo(momentsOfFaces(faces, {20, 21, 22, 23})),
            <, samePersonLinkage());
        groupFaces(faces, Job());
        QCOMPARE(groupCountOf(faces), 4U);
    }

    void freesALookAlikeWhoCameOneByOne() {
        std::vector<GroupedFace> faces;
        addFacesAround(alongFirstAxis(0.2F), 150, faces);
        groupFaces(faces, Job());
        const FaceGroupId id = faces[0].group;
        for (int i = 0; i < 50; ++i) {
            addFacesAround(alongFirstAxis(-0.2F), 1, faces);
            groupFaces(faces, Job());
        }
        QCOMPARE(groupCountOf(std::span(faces).first(150)), 1U);
        QCOMPARE(groupCountOf(std::span(faces).subspan(150)), 1U);
        QCOMPARE(faces.front().group, id);
        QVERIFY(faces.back().group != id);
    }

    void asksMoreOfSingleFacesAndOfStrangersInALargeLibrary() {
        const FaceMoments other(faceAt(alongFirstAxis(0.5F), 1).face.vector);
        const FaceMoments one(faceAt(alongFirstAxis(0), 2).face.vector);
        FaceMoments four;
        for (int count = 0; count < 4; ++count) {
            four.add(one);
        }
        QVERIFY(looksLikeOnePerson(four, other, 500));
        QVERIFY(!looksLikeOnePerson(one, other, 500));
        QVERIFY(!looksLikeOnePerson(four, other, 100'000));
    }

    void groupsALibraryAsWellInBatchesAsAtOnce() {
        LabelledFaces atOnce = familyLibrary(4000, testSeed());
        LabelledFaces inBatches = atOnce;
        groupFaces(atOnce.faces, Job());
        groupInBatches(inBatches.faces, 20);
        for (const LabelledFaces* library : {&atOnce, &inBatches}) {
            QVERIFY(keepsTheContract(library->faces));
            VERIFY_THAT(bCubedOf(*library).precision, >, 0.97);
            VERIFY_THAT(bCubedOf(*library).recall, >, 0.8);
        }
        VERIFY_NEAR(bCubedOf(inBatches).recall, bCubedOf(atOnce).recall, 0.03);
    }

    void findsNearSetsAmongThousands() {
        FaceSource source(testSeed());
        std::vector<FaceCluster> queries(3500);
        std::vector<FaceCluster> targets(queries.size());
        for (std::size_t i = 0; i < queries.size(); ++i) {
            const FacePlace person = source.person();
            queries[i].moments =
                FaceMoments(faceAt(person + 0.5F * source.variation(), 0).face.vector);
            targets[i].moments = FaceMoments(faceAt(person, 0).face.vector);
        }
        const std::vector<NearSet> found =
            nearestSets(momentsOf(queries), momentsOf(targets), 0.3F, Job());
        const auto own = std::ranges::count_if(
            found, [](const NearSet& near) { return near.query == near.target; });
        VERIFY_THAT(own, >, 0.97 * static_cast<double>(queries.size()));
    }

    void doesNotDependOnTheOrderOfPictures() {
        std::vector<GroupedFace> faces = familyLibrary(3000, testSeed()).faces;
        std::vector<GroupedFace> reordered = faces;
        std::ranges::stable_sort(reordered, std::greater{}, &GroupedFace::picture);
        groupFaces(faces, Job());
        groupFaces(reordered, Job());
        std::ranges::stable_sort(faces, std::greater{}, &GroupedFace::picture);
        QVERIFY(faces == reordered);
    }

    void keepsIdsAsGroupsGrowAndShrink() {
        std::vector<GroupedFace> faces;
        addFacesAround(alongFirstAxis(0.4F), 10, faces);
        addFacesAround(alongFirstAxis(-0.4F), 10, faces);
        groupFaces(faces, Job());
        const FaceGroupId first = faces.front().group;
        const FaceGroupId second = faces.back().group;
        for (const int added : {1, 200, 1}) {
            faces.erase(faces.begin());
            addFacesAround(alongFirstAxis(0.4F), added, faces);
            groupFaces(faces, Job());
            QCOMPARE(groupCountOf(faces), 2U);
            QCOMPARE(faces.back().group, first);
            QCOMPARE(faces[10].group, second);
        }
    }

    void givesAnIdToTheLargestPart() {
        std::vector<GroupedFace> faces;
        addFacesAround(alongFirstAxis(0.4F), 3, faces);
        addFacesAround(alongFirstAxis(-0.4F), 8, faces);
        for (GroupedFace& face : faces) {
            face.group = 7;
        }
        addFacesAround(alongFirstAxis(0.4F), 20, faces);
        groupFaces(faces, Job());
        QCOMPARE(groupCountOf(faces), 2U);
        QCOMPARE(faces[3].group, 7);
        QVERIFY(faces[0].group != 7);
    }

    void changesNothingWhenStopped() {
        std::vector<GroupedFace> faces = familyLibrary(50, testSeed()).faces;
        const std::vector<GroupedFace> before = faces;
        Job job;
        job.stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, groupFaces(faces, job));
        QVERIFY(faces == before);
    }
};

SEMBLANCE_TEST(GroupingTest)

} // namespace semblance::test

#include "grouping_test.moc"
