#include "tests/fuzz/fuzz.h"
#include "tests/search/indexed_photos.h"
#include "tests/support/rich_query.h"

namespace semblance::test {

class QueriesTest : public QObject {
    Q_OBJECT

    static void answerIt(const Query& query) {
        for (const Match& match : sharedPhotos().results(query)) {
            QVERIFY(std::isfinite(match.score) &&
                    sharedPhotos().catalogue().find(match.photo) != nullptr);
        }
    }

private Q_SLOTS:
    void storedOnes() {
        StoredQuery unfiltered = richQuery();
        unfiltered.query.filter = {};
        unfiltered.query.text.clear();
        for (const StoredQuery& sound : {richQuery(), unfiltered}) {
            fuzz<Error>(asBytes(sound.text()), 3000, [](ByteView text) {
                answerIt(StoredQuery::fromText(std::string(asText(text)))
                             .asOf(sharedPhotos().catalogue(), {}, 7));
            });
        }
    }

    // Nothing that can be typed is refused.
    void typedOnes() {
        Random random(testSeed());
        for (const std::string_view sound :
             {"kind1 2019-07 -\"red boat\" without Été +sea", "July 2019 *[0-9].jpg “kind2/” ⛵"}) {
            for (int round = 0; round < fuzzRounds(2000); ++round) {
                answerIt(
                    {.text = std::string(asText(mutated({sound.begin(), sound.end()}, random))),
                     .findsNames = true});
            }
        }
    }
};

SEMBLANCE_TEST(QueriesTest)

} // namespace semblance::test

#include "queries_test.moc"
