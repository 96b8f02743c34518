#include "core/base/error.h"
#include "core/lab/digits/digit_sheet.h"
#include "tests/support/photos.h"
#include "tests/support/shared_data.h"

namespace semblance::test {
namespace {

/// Two pictures of 3 × 1 pixels.
Bytes smallIdx() {
    return {0, 0, 8, 3, 0, 0, 0, 2, 0, 0, 0, 1, 0, 0, 0, 3, 0, 29, 30, 255, 31, 1};
}

/// Pictures of 8 × 8 pixels, each of whose rows is lit or dark as a whole.
Digits bars(Index count) {
    Random random(1);
    Digits digits{{8, 8}, MatrixOf<std::uint8_t>(count, 64)};
    for (Index bar = 0; bar < 8 * count; ++bar) {
        digits.pixels.row(bar / 8)
            .segment(bar % 8 * 8, 8)
            .setConstant(random.uniform() < 0.3F ? 200 : 0);
    }
    return digits;
}

} // namespace

class DigitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void poolsIdxFilesAndThresholdsAt30() {
        const TemporaryFolder folder;
        writeBytes(folder / "train-images-idx3-ubyte", smallIdx());
        writeBytes(folder / "train-images-idx3-ubyte.gz", {});
        writeBytes(folder / "t10k-images.idx3-ubyte", smallIdx());
        writeBytes(folder / "t10k-labels-idx1-ubyte", {});
        const Digits digits = readDigits(folder.path());
        QVERIFY(digits.size == Size(3, 1));
        QVERIFY(binarised(digits) == Matrix({{0, 0, 1}, {1, 1, 0}, {0, 0, 1}, {1, 1, 0}}));
    }

    void refusesWhatIsNotAWholeIdxFile() {
        const Bytes whole = smallIdx();
        for (std::size_t size = 0; size < whole.size(); ++size) {
            QVERIFY_THROWS_EXCEPTION(Error, std::ignore = parseIdx(std::span(whole).first(size)));
        }
        Bytes huge = whole;
        huge[4] = 255;
        VERIFY_CONTAINS(messageOf<Error>([&] { return parseIdx(huge); }), "promises");
        const TemporaryFolder folder;
        VERIFY_CONTAINS(messageOf<Error>([&] { return readDigits(folder.path()); }), "no file");
        writeBytes(folder / "idx3.gz", whole);
        VERIFY_CONTAINS(messageOf<Error>([&] { return readDigits(folder.path()); }),
                        "idx3.gz: not gzip");
    }

    void readsMnistAsItIsPublished() {
        REQUIRE_SHARED_DATA("mnist");
        const Digits digits = readDigits(sharedData("mnist"));
        QCOMPARE(digits.pixels.rows(), 10'000);
        QVERIFY(digits.size == Size(28, 28));
    }

    void errorIsTheShareOfWrongPixels() {
        QCOMPARE(reconstructionError(Matrix{{1, 0, 0, 1}, {0, 0, 0, 0}},
                                     Matrix{{1, 1, 1, 0}, {0, 0, 0, 0}}),
                 3.0 / 8);
    }

    void reconstructsUnseenPicturesFromPlantedParts() {
        Job job;
        const DigitStudy study = studyDigits(bars(600), {.layouts = {{24, 24}}}, job);
        QCOMPARE(study.results.size(), 2U);
        QCOMPARE(study.results[0].trainedOn, 270);
        QCOMPARE(study.results[1].trainedOn, 540);
        QCOMPARE(study.testedOn, 60);
        VERIFY_NEAR(study.blankError, 0.3, 0.06);
        VERIFY_THAT(study.results[1].error, <, study.blankError / 3);
        VERIFY_THAT(study.constrained.parts.minCoeff(), >, study.unconstrained.parts.minCoeff());
        QCOMPARE(digitSheet(study, {8, 8}).at(1), 'P');
        QVERIFY_THROWS_EXCEPTION(Error, std::ignore = studyDigits(bars(9), {}, job));
    }
};

SEMBLANCE_TEST(DigitsTest)

} // namespace semblance::test

#include "digits_test.moc"
