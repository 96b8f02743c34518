#include "core/features/gist.h"
#include "core/hashing/buckets.h"
#include "tests/support/matrices.h"
#include "tests/support/test.h"

namespace semblance::test {

class CodesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nearestCodesAreThoseOfACountBitByBit() {
        Random random(1);
        for (const auto& [photos, bits] :
             {std::pair(1, 32), {77, 64}, {5003, 256}, {300'001, 16}}) {
            const Matrix signs = signsOf(randomMatrix(photos, bits, random));
            const Matrix query = signsOf(randomMatrix(1, bits, random));
            const Column distances =
                (signs.rowwise() - query.row(0)).cwiseAbs().rowwise().sum() / 2;
            std::vector<float> sorted(distances.begin(), distances.end());
            std::ranges::sort(sorted);
            const float bound = sorted.at(std::min(photos, 20) - 1);
            const std::vector<NearCode> found = nearestCodes(codesOf(signs), codesOf(query), 20);
            QCOMPARE(std::ssize(found), (distances.array() <= bound).count());
            for (std::size_t place = 0; const auto [distance, column] : found) {
                QCOMPARE(static_cast<float>(distance), distances[column]);
                QCOMPARE(static_cast<float>(distance), sorted[place++]);
            }
        }
    }

    void bucketsFindPlantedPairsAndNoOthers() {
        constexpr Index planted = 200;
        Random random(2);
        Matrix bits = randomMatrix(20'000, 256, random);
        // About a tenth of the bits change.
        bits.middleRows(planted, planted) =
            bits.topRows(planted) + 0.33F * randomMatrix(planted, 256, random);
        Job job;
        const auto pairs = nearPairs(codesOf(bits), 51, job);
        VERIFY_THAT(pairs.size(), >=, 0.99 * planted);
        QVERIFY(std::ranges::all_of(pairs,
                                    [](auto pair) { return pair.second == pair.first + planted; }));
    }

    void qualityOfASmallCase() {
        // The first two bits are the same, and the third is set in three photos of four.
        const BitQuality quality =
            qualityOf(Matrix{{1, 1, 1}, {1, 1, 1}, {-1, -1, 1}, {-1, -1, -1}});
        VERIFY_NEAR(quality.imbalance, 0.5 / 3, 1e-6);
        VERIFY_NEAR(quality.correlation, (1 + 2 / std::numbers::sqrt3) / 3, 1e-6);
    }

    void gistTellsTheScaleAngleAndPlaceOfStripes() {
        Image image({64, 64});
        std::ranges::fill(image.pixels, 128);
        // In the top right cell, at the second scale's frequency, and changing downwards.
        for (int i = 0; i < 16 * 16; ++i) {
            const int y = i / 16;
            std::fill_n(image.at(48 + i % 16, y), 3,
                        static_cast<std::uint8_t>(
                            128 + 100 * std::cos(2 * std::numbers::pi * y * 0.3 / 1.85)));
        }
        Index strongest = 0;
        gistOf(image).maxCoeff(&strongest);
        QCOMPARE(strongest, (8 + 4) * 16 + 3);
    }
};

SEMBLANCE_TEST(CodesTest)

} // namespace semblance::test

#include "codes_test.moc"
