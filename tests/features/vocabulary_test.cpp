#include "core/base/products.h"
#include "core/features/described_sample.h"
#include "core/features/kmeans.h"
#include "core/features/vocabulary.h"
#include "tests/support/matrices.h"
#include "tests/support/photos.h"
#include "tests/support/test.h"

namespace semblance::test {
namespace {

Vocabulary vocabularyOf(const std::function<Image(PhotoId)>& photo) {
    const std::vector<PhotoKey> keys{{10, 0}, {11, 1}, {12, 2}, {13, 3}};
    Job job;
    return Vocabulary::fit(describeSample(
                               keys, [&](PhotoKey key) { return Subject{photo(key.id)}; }, {}, job),
                           {40, 12}, 0, job);
}

Image photoOfKind(PhotoId kind) {
    return texturedImage(static_cast<int>(kind), 0);
}

} // namespace

class VocabularyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nearestCentresMatchASearchOfAll() {
        Random random(1);
        for (int trial = 0; trial < 30; ++trial) {
            const Matrix points = randomMatrix(1 + random.below(70), 1 + random.below(40), random);
            const Matrix centres = randomMatrix(1 + random.below(100), points.cols(), random);
            const std::vector<std::int32_t> nearest = nearestCentres(points, centres);
            for (Index i = 0; i < points.rows(); ++i) {
                const Column distances =
                    (centres.rowwise() - points.row(i)).rowwise().squaredNorm();
                VERIFY_NEAR(distances[nearest[i]], distances.minCoeff(), 1e-4);
            }
        }
    }

    void kMeansFindsTwoPlantedClusters() {
        Random random(2);
        Matrix points = randomMatrix(400, 5, random);
        points.topRows(150).array() += 10;
        Job job;
        const Matrix centres = kMeans(points, 2, random, job);
        const Index far = centres(0, 0) > centres(1, 0) ? 0 : 1;
        VERIFY_THAT(largestGap(centres.row(far), points.topRows(150).colwise().mean()), <, 1e-4);
        VERIFY_THAT(largestGap(centres.row(1 - far), points.bottomRows(250).colwise().mean()), <,
                    1e-4);
    }

    void fullWhiteningLeavesUnitCovariance() {
        Random random(3);
        const Matrix sample =
            product(randomMatrix(500, 8, random), randomMatrix(8, 8, random)).array() + 3;
        const Matrix white = Whitening::fit(sample, 5, 0.5F)(sample);
        VERIFY_THAT(largestGap(columnProducts(white, white) / 500, Matrix::Identity(5, 5)), <,
                    1e-3);
    }

    void photosOfOneKindShareWords() {
        const Vocabulary vocabulary = vocabularyOf(photoOfKind);
        const std::vector maps{vocabulary.wordsOf(texturedImage(0, 1)),
                               vocabulary.wordsOf(texturedImage(0, 2)),
                               vocabulary.wordsOf(texturedImage(1, 1))};
        const Counts counts = countWords(maps, vocabulary.wordCount());
        QCOMPARE(counts.cols(), 40 + 12);
        QCOMPARE(counts.row(0).sum(), 2 * (256 / 8) * (192 / 8));
        VERIFY_THAT(counts.row(0).cwiseMin(counts.row(1)).sum(), >,
                    2 * counts.row(0).cwiseMin(counts.row(2)).sum());
    }

    void greyPhotosGetNoColourWords() {
        const Vocabulary vocabulary = vocabularyOf([](PhotoId kind) {
            Image image = photoOfKind(kind);
            for (std::size_t i = 0; i < image.pixels.size(); ++i) {
                image.pixels[i] = image.pixels[i - i % Image::channels];
            }
            return image;
        });
        QCOMPARE(vocabulary.codebooks().size(), 1U);
    }

    void wordsSurviveStorage() {
        const Vocabulary vocabulary = vocabularyOf(photoOfKind);
        const WordMap map = vocabulary.wordsOf(texturedImage(2, 5));
        QVERIFY(Vocabulary::fromBlob(vocabulary.toBlob()).wordsOf(texturedImage(2, 5)).words ==
                map.words);
        QVERIFY(WordMap::fromBlob(map.toBlob(), vocabulary.wordCount()).words == map.words);
    }
};

SEMBLANCE_TEST(VocabularyTest)

} // namespace semblance::test

#include "vocabulary_test.moc"
