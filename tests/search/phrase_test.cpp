#include "core/collection/topic_names.h"
#include "core/networks/siglip.h"
#include "core/query/pipeline.h"
#include "core/search/embedding_index.h"
#include "tests/support/indexed.h"
#include "tests/support/matrices.h"
#include "tests/support/test.h"

namespace semblance::test {

class PhraseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void isTakenApartAsPeopleTypeIt() {
        const std::vector<std::pair<std::string, Phrase>> cases{
            {"  boats \t at sunset ", {{"boats at sunset"}}},
            {"beach +red kite Without people or dogs", {{"beach", "red kite"}, {"people", "dogs"}}},
            {"black and white -cars street", {{"black and white street"}, {"cars"}}},
            {"t-shirt −\"big logo\"", {{"t-shirt"}, {"big logo"}}},
            {"\"without you\" poster", {{"without you poster"}}},
            {"fish IMG_*", {{"fish"}, {}, "IMG_*"}},
            {"sea - sky without", {{"sea sky"}}},
            {"+ - \" ?!", {}},
            {joinedPhrases({"a without b", "c"}), {{"a", "c"}, {"b"}}}};
        for (const auto& [text, phrase] : cases) {
            QVERIFY2(Phrase::of(text) == phrase, text.c_str());
        }
    }

    void anyBytesGiveABoundedPhrase() {
        Random random(testSeed());
        for (int round = 0; round < 300; ++round) {
            constexpr std::string_view letters = "+-\" *a\xe2\x88\x92\xff";
            std::string text(random.below(6000), ' ');
            std::ranges::generate(text, [&] { return letters[random.below(letters.size())]; });
            const Phrase phrase = Phrase::of(text);
            VERIFY_THAT(phrase.wanted.size() + phrase.unwanted.size(), <=, Phrase::mostParts);
        }
    }

    void namesMatchByTheStartsOfTheirWords() {
        for (const auto& [typed, name] : {std::pair("été", "E\u0301TE\u0301 2019"),
                                          {"2019 par", "Paris_2019"},
                                          {"0042", "DSC0042.JPG"},
                                          {"img_20", "IMG_2041.jpg"},
                                          {"京都", "旅行京都"},
                                          {"strasse", "Straße"},
                                          {"caf", "caf\xe9.jpg"}}) {
            QVERIFY2(NameIndex::matches(typed, name), typed);
        }
        for (const auto& [typed, name] : {std::pair("cat", "vacation"),
                                          {"paris 2020", "Paris_2019"},
                                          {"p", "Paris"},
                                          {"%", "100%"}}) {
            QVERIFY2(!NameIndex::matches(typed, name), typed);
        }
    }

    void findsFilesFoldersAndTopicsWithNoNetwork() {
        const PhotoFolder folder(3, 3);
        rename(folder / "kind1", folder / "Harbour walk");
        rename(folder / photoName(2, 0), folder / "kind2/harbour.jpg");
        Collection collection(folder.path());
        indexSmall(collection);
        Job job;
        const Results byName =
            answer({.text = "harb", .findsNames = true}, collection.state(), job);
        QCOMPARE(byName.matches.size(), 4U);
        QCOMPARE(byName.matches[0].photo, photoAt(collection, "kind2/harbour.jpg").key.id);
        QCOMPARE(byName.matches[0].group, Group::FileName);
        QCOMPARE(byName.groups.at(Group::FolderName), 3);
        QVERIFY(answer({.text = "harb"}, collection.state(), job).matches.empty());

        const Example example{photoAt(collection, photoName(0, 0)).key.id};
        QCOMPARE(
            answer({.like = {example}, .text = "walk", .findsNames = true}, collection.state(), job)
                .matches.size(),
            3U);

        const PhotoVectors& vectors = collection.snapshot()->vectors;
        const auto names = std::make_shared<TopicNames>(
            TopicNames{.placed = {{TopicId{0, 1}, {1, "Blue water"}}}});
        const Column strength = vectors.topicActivation(0, 1);
        const Results byTopic = answer({.text = "water", .findsNames = true}, collection.state(),
                                       job, {.topicNames = names});
        QCOMPARE(std::ssize(byTopic.matches), (strength.array() > strength.maxCoeff() / 2).count());
        QCOMPARE(byTopic.matches.at(0).group, Group::TopicName);
    }

    void theIndexOfEmbeddingsAgreesWithAPlainMatrix() {
        Random random(testSeed());
        const Matrix vectors = normalMatrix(2500, siglipWidth, random).rowwise().normalized();
        EmbeddingIndex index(siglipSpace);
        for (Index row = 0; row < vectors.rows();) {
            std::vector<PhotoKey> keys;
            std::vector<Embedding> embeddings;
            for (auto count = random.below(1500); count > 0 && row < vectors.rows();
                 --count, ++row) {
                keys.push_back({.id = row});
                embeddings.push_back(
                    Embedding::fromBlob(Embedding::of(vectors.row(row)).toBlob(), siglipWidth));
            }
            index.append(keys, embeddings);
        }
        const EmbeddingIndex whole = index;
        index.keepOnly(
            [](PhotoKey key) { return key.id < 1024 || (key.id > 2047 && key.id % 3 == 0); });

        QCOMPARE(whole.size(), vectors.rows());
        std::vector<Index> rows;
        std::ranges::transform(index.keys(), std::back_inserter(rows), &PhotoKey::id);
        const Matrix kept = vectors(rows, Eigen::indexing::all);
        VERIFY_THAT((index.products(vectors.row(7)) - kept.lazyProduct(vectors.row(7).transpose()))
                        .cwiseAbs()
                        .maxCoeff(),
                    <, 3e-3);
        VERIFY_THAT(largestGap(index.mean(), kept.colwise().mean()), <, 1e-4);
        VERIFY_THAT(index.vectorOf(2052).value_or(Vector::Zero(siglipWidth)).dot(vectors.row(2052)),
                    >, 0.998);
        QVERIFY(!index.vectorOf(2050));
    }
};

SEMBLANCE_TEST(PhraseTest)

} // namespace semblance::test

#include "phrase_test.moc"
