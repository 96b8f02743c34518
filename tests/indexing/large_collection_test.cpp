#include "core/base/order.h"
#include "core/media/working_image.h"
#include "core/query/duplicates/duplicates.h"
#include "core/query/pipeline.h"
#include "core/query/stacks.h"
#include "core/settings/presets.h"
#include "core/store/library.h"
#include "tests/support/indexed.h"
#include "tests/support/searching.h"
#include "tests/support/test.h"

#include <set>

namespace semblance::test {

class LargeCollectionTest : public QObject {
    Q_OBJECT

    static constexpr Index resident = 16;

    static std::unique_ptr<Collection> openLarge(const PhotoFolder& folder) {
        auto collection = std::make_unique<Collection>(folder.path());
        collection->setMostResident(resident);
        indexSmall(*collection);
        return collection;
    }

private Q_SLOTS:
    void codesFollowTheFolderAndAreKept() {
        PhotoFolder folder(3, 8);
        const ModelId model = openLarge(folder)->snapshot()->model.id;
        folder.add(1, 50);
        writeJpeg(folder / photoName(0, 2), texturedImage(2, 60));
        remove(folder / photoName(0, 0));
        remove(folder / photoName(0, 1));
        const auto changed = openLarge(folder);
        QCOMPARE(changed->snapshot()->model.id, model);
        QCOMPARE(changed->snapshot()->size(), 23);
        QCOMPARE(changed->library()->cache().integer("SELECT count(*) FROM codes"), 23);
        const auto picture =
            std::make_shared<const Image>(texturedImage(1, 50, workingSize({256, 192})));
        Job job;
        const std::vector<Match> matches =
            checkedSearch(*changed->snapshot(), {.like = {{picture}}}, 5, job);
        QVERIFY(changed->catalogue()->find(matches.at(0).photo)->file.path.starts_with("kind1/"));
        QVERIFY(changed->snapshot()->keyOf(photoAt(*changed, photoName(1, 50)).key.id));
        QCOMPARE(stacked(matches, *changed->snapshot(), *changed->catalogue()).front().top,
                 matches.front());

        const PhotoId edited = photoAt(*changed, photoName(0, 2)).key.id;
        const Vector profile = changed->snapshot()->see(edited).signature.profile;
        QCOMPARE(changed->snapshot()->codes->nearest(profile, 1).at(0).photo, edited);

        Collection reopened(folder.path());
        reopened.setMostResident(resident);
        reopened.load();
        QCOMPARE(reopened.snapshot()->codes->codes, changed->snapshot()->codes->codes);
        QCOMPARE(reopened.snapshot()->vectors.size(), resident);
    }

    void searchThroughCodesAgreesWithBruteForce() {
        const TemporaryFolder folder;
        for (int i = 0; i < 1700; ++i) {
            writeJpeg(folder / photoName(i % 5, i), texturedImage(i % 5, i, {32, 32}));
        }
        Collection collection(folder.path());
        collection.setMostResident(300);
        Job job;
        indexCollection(
            collection,
            {.settings = fromPreset(
                 R"({"words": 32, "layers": [16], "steps": 50, "scales": 1, "angles": 2, "block": 16})")},
            job);
        const auto snapshot = collection.snapshot();
        const std::vector<Match> matches =
            search(*snapshot, {.like = {{PhotoId{7}}}, .unlike = {{PhotoId{900}}}}, 1700);
        std::set<PhotoId> listed;
        std::ranges::transform(matches, std::inserter(listed, listed.end()), &Match::photo);
        QCOMPARE(listed.size(), 1700U);
        QCOMPARE(matches.front().photo, 7);
        QCOMPARE(matches.back().photo, 900);
        QVERIFY(std::ranges::is_sorted(matches, std::greater(), &Match::score));
        QCOMPARE(snapshot->vectors.size(), 300);

        // From the photos' own words, with no stored vector and no code.
        const std::vector<Photo>& photos = collection.catalogue()->photos;
        Matrix profiles(std::ssize(photos), snapshot->vectors.profileLength());
        for (Index row = 0; row < profiles.rows(); ++row) {
            profiles.row(row) = snapshot->see(photos[row].key.id).signature.profile;
        }
        double found = 0;
        for (Index query = 0; query < 50; ++query) {
            const Column cosines = profiles * profiles.row(query).transpose();
            const float tenth = cosines[largestFirst(elements(cosines), 10).back()];
            for (const Match& match : snapshot->codes->nearest(profiles.row(query), 10)) {
                const float cosine =
                    cosines[collection.catalogue()->find(match.photo) - photos.data()];
                VERIFY_NEAR(match.score, cosine, 1e-3);
                found += cosine >= tenth - 1e-4F ? 1 : 0;
            }
        }
        VERIFY_THAT(found / 500, >, 0.95);

        // Most of what passes this filter is too far from the query to be in its shortlist.
        const Query filtered{
            .like = {{PhotoId{7}}}, .mode = Mode::Words, .filter = {.name = "*7.jpg"}};
        const Vector words = snapshot->see(PhotoId{7}).signature.words;
        const std::vector<Match> few = answer(filtered, collection.state(), job).matches;
        QCOMPARE(few.size(), 170U);
        for (const Match& match : few) {
            VERIFY_NEAR(match.score, snapshot->see(match.photo).signature.words.dot(words), 1e-3);
        }
    }

    void duplicatesAreFoundThroughTheirCodes() {
        const PhotoFolder folder(3, 8);
        writeJpeg(folder / "copy.jpg", resized(texturedImage(1, 3), {512, 384}));
        copy(folder / photoName(2, 2), folder / "twin.jpg");
        const auto collection = openLarge(folder);
        const auto idOf = [&](const std::string& path) {
            return photoAt(*collection, path).key.id;
        };
        Job job;
        std::set<std::set<PhotoId>> groups;
        for (const DuplicateGroup& group : findDuplicates(collection->state(), job).groups) {
            groups.insert({group.kept, group.copies.at(0).photo});
        }
        QVERIFY(groups == (std::set<std::set<PhotoId>>{{idOf("copy.jpg"), idOf(photoName(1, 3))},
                                                       {idOf(photoName(2, 2)), idOf("twin.jpg")}}));
    }
};

SEMBLANCE_TEST(LargeCollectionTest)

} // namespace semblance::test

#include "large_collection_test.moc"
