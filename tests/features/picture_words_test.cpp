#include "core/analysers/embedding_space.h"
#include "core/base/rows.h"
#include "core/features/options.h"
#include "core/features/picture_words.h"
#include "tests/support/photos.h"
#include "tests/support/test.h"

#include <set>

namespace semblance::test {
namespace {

constexpr PictureWords::Numbering tenPatchWords{.first = 10, .colours = 4};

/// Pictures whose embeddings lie around a listed name's own vector.
class MadeUpPictures {
public:
    [[nodiscard]] Vector vectorOf(std::string_view name) const {
        const Index row =
            std::ranges::find(listedNames(), name, &ListedName::text) - listedNames().begin();
        return meanings_.row(row);
    }

    [[nodiscard]] WordMap one(std::string_view name) {
        const auto noise = [this] { return random_.normal(); };
        const auto colour = [this] { return static_cast<std::uint16_t>(6 + random_.below(4)); };
        return {.grid = {4, 4},
                .words = MatrixOf<std::uint16_t>::NullaryExpr(1, 16, colour),
                .embedding =
                    (vectorOf(name) + 0.025F * Vector::NullaryExpr(meanings_.cols(), noise))
                        .normalized()};
    }

    [[nodiscard]] std::vector<WordMap> of(std::initializer_list<std::string_view> names, int each) {
        std::vector<WordMap> maps;
        for (const std::string_view name : names) {
            std::generate_n(std::back_inserter(maps), each, [&] { return one(name); });
        }
        return maps;
    }

    [[nodiscard]] PictureWords fitted(std::span<const WordMap> maps) {
        Job job;
        return PictureWords::fit(maps, tenPatchWords, siglipSpace.nameVectors(),
                                 {.nouns = 40, .scenes = 12}, random_, job);
    }

private:
    [[nodiscard]] static Matrix namesLessTheirMean() {
        BlobReader in(siglipSpace.nameVectors());
        const Matrix names = withUnitRows(NameVectors::read(in).rows.cast<float>());
        return withUnitRows(centredOn(names, meanRow(names)));
    }

    Matrix meanings_ = namesLessTheirMean();
    Random random_{static_cast<std::uint64_t>(testSeed())};
};

Vector countsWith(const PictureWords& words, WordMap map) {
    words.addTo(map);
    return countWords({&map, 1}, tenPatchWords.first + words.size());
}

} // namespace

class PictureWordsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachListedNameIsThereOnceAndHasAVector() {
        std::set<std::string_view> texts;
        for (const ListedName& name : listedNames()) {
            QVERIFY2(texts.insert(name.text).second &&
                         name.text.find_first_of("*=[#\n") == std::string_view::npos,
                     std::string(name.text).c_str());
        }
        BlobReader in(siglipSpace.nameVectors());
        const NameVectors vectors = NameVectors::read(in);
        QCOMPARE(vectors.rows.rows(), std::ssize(texts));
        QCOMPARE(vectors.logitScale, siglipSpace.logitScale);
        QVERIFY(listedNames().at(portraitName()).suitsPortraits);
        QCOMPARE(listedNames().back().generality, Generality::Specific);
    }

    void aPictureFromOutsideGetsTheNounAndTheScenesOfItsKind() {
        MadeUpPictures pictures;
        const std::vector<WordMap> maps = pictures.of({"horse", "pizza", "lighthouse"}, 10);
        const PictureWords words = pictures.fitted(maps);
        QCOMPARE(words.size(), 40 + 12);
        const Vector outside = countsWith(words, pictures.one("pizza"));
        QCOMPARE(words.nounsIn(outside, 1).at(0), "pizza");
        VERIFY_NEAR(outside.segment(10, 40).sum(), 16, 1e-3);
        VERIFY_NEAR(outside.tail(12).sum(), 16, 1e-3);
        for (std::size_t i = 0; i < maps.size(); ++i) {
            const float shared =
                countsWith(words, maps[i]).tail(12).cwiseMin(outside.tail(12)).sum() / 16;
            QCOMPARE(shared > 0.1F, i / 10 == 1);
        }
    }

    void storedWordsGiveTheSameMaps() {
        MadeUpPictures pictures;
        const PictureWords words = pictures.fitted(pictures.of({"horse", "pizza"}, 12));
        BlobWriter out;
        words.write(out);
        const Bytes blob = out.take();
        BlobReader in(blob);
        WordMap map = pictures.one("horse");
        QCOMPARE(countsWith(PictureWords::read(in, tenPatchWords), map), countsWith(words, map));
        words.addTo(map);
        QCOMPARE(WordMap::fromBlob(map.toBlob(), 10 + words.size()).toBlob(), map.toBlob());
        QVERIFY_THROWS_EXCEPTION(DamagedLibrary, std::ignore = WordMap::fromBlob(map.toBlob(), 10));
    }

    void aHandfulOfPhotosOrOfCopiesGetsNone() {
        MadeUpPictures pictures;
        QCOMPARE(pictures.fitted(pictures.of({"horse", "pizza"}, 4)).size(), 0);
        QCOMPARE(pictures.fitted(std::vector(30, pictures.one("horse"))).size(), 0);
    }

    void aFramedPartIsKnownWithoutItsColours() {
        MadeUpPictures pictures;
        const PictureWords words = pictures.fitted(pictures.of({"horse", "pizza"}, 12));
        WordMap part = pictures.one("horse");
        WordMap recoloured = part;
        recoloured.words.fill(6);
        QVERIFY(countsWith(words, part).tail(12) != countsWith(words, recoloured).tail(12));
        part.isPart = recoloured.isPart = true;
        QCOMPARE(countsWith(words, part).tail(12), countsWith(words, recoloured).tail(12));
    }

    void onlyANewSubjectIsUnfamiliar() {
        MadeUpPictures pictures;
        const PictureWords words =
            pictures.fitted(pictures.of({"horse", "pizza", "lighthouse"}, 10));
        QCOMPARE(words.countUnfamiliar(pictures.of({"horse", "pizza"}, 8)), 0);
        QCOMPARE(words.countUnfamiliar(pictures.of({"violin", "horse"}, 8)), 8);
        QCOMPARE(words.countUnfamiliar(std::vector(8, pictures.one("violin"))), 0);
    }

    void aPortraitGetsNoDoubtfulNoun() {
        // "Hyena" fits both pictures a little better than "portrait" fits the first.
        const auto rowOf = [](std::string_view name) {
            return std::ranges::find(listedNames(), name, &ListedName::text) -
                   listedNames().begin();
        };
        NameVectors listed{MatrixOf<std::int8_t>::Zero(std::ssize(listedNames()), 3), 100, -20};
        listed.rows(portraitName(), 0) = listed.rows(rowOf("hyena"), 1) = 1;
        const Matrix pictures{{0.1F, 0.13F, 0.98F}, {0, 0.13F, 0.99F}};
        const NounWords nouns = NounWords::fit(pictures, listed, 2);
        QCOMPARE(nouns.text(1), "hyena");
        VERIFY_THAT(nouns.sharesIn(pictures.row(0))[1], <, 1e-6);
        // The softmax by hand: half of each noun's mean cosine is taken off.
        VERIFY_NEAR(nouns.sharesIn(pictures.row(1))[1], 1 / (1 + std::exp(70 * (-0.025 - 0.065))),
                    1e-4);
    }
};

SEMBLANCE_TEST(PictureWordsTest)

} // namespace semblance::test

#include "picture_words_test.moc"
