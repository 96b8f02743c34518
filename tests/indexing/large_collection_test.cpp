#include "core/query/duplicates.h"
#include "core/query/search.h"
#include "core/query/stacks.h"
#include "tests/support/indexed.h"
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
    void everyPhotoIsFoundThoughFewAreResident() {
        const PhotoFolder folder(3, 14);
        const auto collection = openLarge(folder);
        const auto snapshot = collection->snapshot();
        QCOMPARE(snapshot->vectors.size(), resident);
        QCOMPARE(snapshot->size(), 42);

        Collection exact(folder.path());
        exact.load();
        QVERIFY(!exact.snapshot()->codes);
        for (const PhotoKey& photo : snapshot->keys()) {
            for (const Mode mode : {Mode::Best, Mode::Topics}) {
                const Query query{.like = {{photo.id}}, .mode = mode};
                QCOMPARE(search(*snapshot, query, 42), search(*exact.snapshot(), query, 42));
            }
        }
    }

    void codesFollowTheFolderAndAreKept() {
        PhotoFolder folder(3, 8);
        const ModelId model = openLarge(folder)->snapshot()->model.id;
        folder.add(1, 50);
        remove(folder / photoName(0, 0));
        remove(folder / photoName(0, 1));
        const auto changed = openLarge(folder);
        QCOMPARE(changed->snapshot()->model.id, model);
        QCOMPARE(changed->snapshot()->size(), 23);
        QCOMPARE(changed->library()->codes().count(model), 23);
        const auto picture =
            std::make_shared<const Image>(texturedImage(1, 50, workingSize({256, 192})));
        Job job;
        const std::vector<Match> matches =
            checkedSearch(*changed->snapshot(), {.like = {{picture}}}, 5, job);
        QVERIFY(changed->catalog()->find(matches.at(0).photo)->file.path.starts_with("kind1/"));
        QVERIFY(changed->snapshot()->holds(photoAt(*changed, photoName(1, 50)).key.id));
        QCOMPARE(stacked(matches, *changed->snapshot(), *changed->catalog()).front().top,
                 matches.front());

        Collection reopened(folder.path());
        reopened.setMostResident(resident);
        reopened.load();
        QCOMPARE(reopened.snapshot()->codes->codes, changed->snapshot()->codes->codes);
        QCOMPARE(reopened.snapshot()->vectors.size(), resident);
    }

    void thePhotosBeyondTheShortlistFollowIt() {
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
        QCOMPARE(findDuplicates(*collection->snapshot(), *collection->catalog(), job),
                 (std::vector<PhotoGroup>{{idOf("copy.jpg"), idOf(photoName(1, 3))},
                                          {idOf(photoName(2, 2)), idOf("twin.jpg")}}));
    }
};

SEMBLANCE_TEST(LargeCollectionTest)

} // namespace semblance::test

#include "core/media/working_image.h"
#include "core/settings/presets.h"
#include "large_collection_test.moc"
