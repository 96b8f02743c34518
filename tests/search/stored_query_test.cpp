#include "core/query/facets.h"
#include "core/query/stored_query.h"
#include "tests/search/indexed_photos.h"
#include "tests/support/rich_query.h"
#include "tests/support/test.h"

namespace semblance::test {

class StoredQueryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aQueryComesBackAsItWas() {
        const StoredQuery read = StoredQuery::fromText(richQuery().text());
        QVERIFY(read.query == richQuery().query && read.model == 7);
        QVERIFY(read.asOf(sharedPhotos().catalogue(), {}, 7) == read.query);
        QVERIFY(read.asOf(sharedPhotos().catalogue(), {}, 8).pushes.empty());
    }

    void everyFacetCountsWhatItsFilterLists() {
        const std::function<int(const Facet&)> check = [&](const Facet& facet) {
            int checked = 0;
            if (facet.filter) {
                checked =
                    std::ssize(sharedPhotos().results({.filter = *facet.filter})) == facet.count
                        ? 1
                        : -1000;
            }
            for (const Facet& finer : facet.finer) {
                checked += check(finer);
            }
            return checked;
        };
        VERIFY_THAT(check({.finer = facetsOf({}, sharedPhotos().collection().state(), {}, Job())}),
                    >=, 3 + sharedKinds);
    }

    void anyEditOfPicksIsUndoneByItsChange() {
        Random random(testSeed());
        Picks picks;
        for (int round = 0; round < 200; ++round) {
            const Picks before = picks;
            const std::string name(1, static_cast<char>('a' + random.below(3)));
            const std::vector<PhotoId> photos{1 + random.below(6), 1 + random.below(6)};
            picks.addToAlbum(name, photos);
            picks.moveInAlbum(name, photos, 1 + random.below(6));
            picks.marks[photos[0]].stars = random.below(6);
            if (random.below(4) == 0) {
                picks.removeAlbum(name);
            }
            Picks undone = picks;
            undone.apply(picks.changeTo(before));
            QVERIFY(undone.albums == before.albums &&
                    undone.marksOf(photos[0]) == before.marksOf(photos[0]));
        }
    }
};

SEMBLANCE_TEST(StoredQueryTest)

} // namespace semblance::test

#include "stored_query_test.moc"
