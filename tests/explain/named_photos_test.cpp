#include "core/collection/catalogue_json.h"
#include "core/collection/topic_cards.h"
#include "core/collection/topic_photos.h"
#include "core/indexing/catalogue_import.h"
#include "core/store/library.h"
#include "tests/support/indexed_folder.h"
#include "tests/support/test.h"

#include <set>

namespace semblance::test {
namespace {

/// The paths of the photos that have any name.
std::set<std::string> namedPaths(const Collection& collection) {
    std::set<std::string> paths;
    const auto snapshot = collection.snapshot();
    forEachName(
        TopicNames::load(*collection.library(), *snapshot), *snapshot, Job(),
        [](const std::string&) { return true; },
        [&](const std::string&, std::span<const Match> matches) {
            for (const Match& match : matches) {
                paths.insert(collection.catalogue()->find(match.photo)->file.path);
            }
        });
    return paths;
}

TopicCards cardsIn(const Collection& collection) {
    Job job;
    return {std::make_shared<Insights>(Insights::of(collection.snapshot(), job)),
            TopicNames::load(*collection.library(), *collection.snapshot())};
}

/// Names the first layer's smallest card.
void nameMum(const Collection& collection) {
    const TopicCards cards = cardsIn(collection);
    const auto smallest = std::ranges::min(cards.shown(0), {}, [&](const std::vector<int>& card) {
        return cards.shareOf({0, card.front()});
    });
    nameTopic(*collection.library(), *collection.snapshot(), {0, smallest.front()}, "Mum");
}

} // namespace

class NamedPhotosTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNameKeepsItsPhotosThroughEveryModel() {
        const IndexedFolder folder(5, 6);
        nameMum(*folder.collection);
        const std::set<std::string> given = namedPaths(*folder.collection);
        VERIFY_THAT(given.size(), >, 0);
        // Two topics have to lump several kinds together.
        for (const char* change : {"layers=2", "seed=41", "words=24"}) {
            folder.index(smallSettings({change}));
            QCOMPARE(namedPaths(*folder.collection), given);
            const TopicCards cards = cardsIn(*folder.collection);
            for (const auto& [topic, name] : cards.names().placed) {
                QCOMPARE(
                    photosOf(topic, cards.names(), *folder.collection->snapshot(), Job()).size(),
                    given.size());
                VERIFY_NEAR(30 * cards.shareOf(topic), static_cast<float>(given.size()), 1e-3);
            }
        }
    }

    void aPhotoThatCameLaterKeepsTheNameThatItGot() {
        const IndexedFolder folder(5, 6);
        nameMum(*folder.collection);
        const std::string first = *namedPaths(*folder.collection).begin();
        copy_file(folder / first, folder / "later.jpg");
        folder.index(smallSettings());
        const std::set<std::string> withLater = namedPaths(*folder.collection);
        QVERIFY(withLater.contains("later.jpg"));
        folder.index(smallSettings({"layers=2"}));
        QCOMPARE(namedPaths(*folder.collection), withLater);
    }

    void anExportedCatalogueBringsANamesPhotos() {
        const IndexedFolder folder(5, 6);
        nameMum(*folder.collection);
        const TemporaryFolder elsewhere;
        writeBytes(elsewhere / "catalogue.json", asBytes(catalogueAsJson(*folder.collection)));
        Collection other(folder.path(), elsewhere / "library");
        Job job;
        indexCollection(other, {.settings = smallSettings({"layers=2"})}, job);
        std::ignore = CatalogueExport(elsewhere / "catalogue.json").mergeInto(other);
        QCOMPARE(namedPaths(other), namedPaths(*folder.collection));

        writeBytes(elsewhere / "again.json", asBytes(catalogueAsJson(other)));
        Collection third(folder.path(), elsewhere / "third");
        indexCollection(third, {.settings = smallSettings()}, job);
        std::ignore = CatalogueExport(elsewhere / "again.json").mergeInto(third);
        QCOMPARE(namedPaths(third), namedPaths(*folder.collection));
    }

    void givingANameAgainOrChangingItLosesNoPhoto() {
        const IndexedFolder folder(5, 6);
        nameMum(*folder.collection);
        const std::set<std::string> given = namedPaths(*folder.collection);
        folder.index(smallSettings({"seed=41"}));
        Library& library = *folder.collection->library();
        for (const auto cards = cardsIn(*folder.collection);
             const auto& [topic, name] : cards.names().placed) {
            nameTopic(library, *folder.collection->snapshot(), topic, "Mother");
        }
        QCOMPARE(namedPaths(*folder.collection), given);

        StoredName stranded = library.names().all().at(0);
        stranded.profile.activations.clear();
        library.names().update(stranded);
        const TopicCards cards = cardsIn(*folder.collection);
        QCOMPARE(cards.names().unplaced.size(), 1U);
        for (const std::vector<int>& card : cards.shown(0)) {
            nameTopic(library, *folder.collection->snapshot(), {0, card.front()}, stranded.text);
            QVERIFY(std::ranges::includes(namedPaths(*folder.collection), given));
        }
    }

    void everyCardIsUnderOneCardAndListsItsShare() {
        const IndexedFolder folder(4, 6);
        const TopicCards cards = cardsIn(*folder.collection);
        std::size_t children = 0;
        for (const std::vector<int>& card : cards.shown(1)) {
            const TopicId topic{1, card.front()};
            QCOMPARE(qRound(24 * cards.shareOf(topic)),
                     photosOf(topic, cards.names(), *folder.collection->snapshot(), Job()).size());
            for (const TopicId child : cards.childrenOf(topic)) {
                QCOMPARE(cards.parentOf(child), topic);
                ++children;
            }
        }
        QCOMPARE(children, cards.shown(0).size());
    }
};

SEMBLANCE_TEST(NamedPhotosTest)

} // namespace semblance::test

#include "named_photos_test.moc"
