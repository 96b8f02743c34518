#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/media/opencv_view.h"
#include "tests/writing/writing_weights.h"

#include <opencv2/imgproc.hpp>

namespace semblance::test {

/// With the real weights, on text that is drawn here.
class WritingReaderTest : public QObject {
    Q_OBJECT

    static constexpr const char* receiptText = "HARBOUR BAKERY\nGreen tea 2.50\nTotal 16.90";

    /// The bounds of each larger picture that read() was asked for.
    std::vector<Size> asked_;

    static Image blank(Size size, std::uint8_t grey = 240) {
        Image image(size);
        std::ranges::fill(image.pixels, grey);
        return image;
    }

    /// Capitals are about 22 pixels high at a scale of 1. Returns the middle of the text.
    static cv::Point2d write(Image& image, const char* text, cv::Point foot, double scale = 1,
                             int grey = 20) {
        const int thickness = std::max(1, static_cast<int>(2 * scale));
        cv::putText(asMat(image), text, foot, cv::FONT_HERSHEY_DUPLEX, scale, cv::Scalar::all(grey),
                    thickness, cv::LINE_AA);
        const cv::Size size =
            cv::getTextSize(text, cv::FONT_HERSHEY_DUPLEX, scale, thickness, nullptr);
        return {foot.x + size.width / 2.0, foot.y - size.height / 2.0};
    }

    /// Returns the middle of its last word.
    static cv::Point2d writeReceipt(Image& image) {
        write(image, "HARBOUR BAKERY", {130, 200});
        write(image, "Green tea", {90, 260});
        write(image, "2.50", {370, 260});
        write(image, "Total", {90, 310});
        return write(image, "16.90", {350, 310});
    }

    /// As the analyser does.
    Writing read(const Image& photo) {
        const auto within = [&](Size bounds) {
            return resized(photo, shrunkToFit(photo.size, bounds));
        };
        asked_.clear();
        return readWriting(
            within(writingSearchBounds()),
            [&](Size bounds) {
                asked_.push_back(bounds);
                return within(bounds);
            },
            Job());
    }

private Q_SLOTS:
    void init() { REQUIRE_WEIGHTS_FOR_READING(); }

    void aReceiptIsReadAndPlacedAtAnyAngle() {
        constexpr int side = 512;
        Image upright = blank({side, side});
        const cv::Point2d price = writeReceipt(upright);
        for (const double degrees : {0, 12, 90, 180, 270, 320}) {
            const cv::Matx23d turn = cv::getRotationMatrix2D({side / 2.F, side / 2.F}, degrees, 1);
            Image photo(upright.size);
            cv::warpAffine(asMat(upright), asMat(photo), turn, {side, side}, cv::INTER_CUBIC,
                           cv::BORDER_REPLICATE);
            const Writing writing = read(photo);
            QCOMPARE(writing.text(), receiptText);
            QVERIFY(asked_.empty());

            // The word is 90 pixels long, and its first corner is at its top left.
            const auto& corners = writing.lines.back().back().corners;
            for (const auto& [corner, towards] : {std::pair(corners[0], -1), {corners[2], 1}}) {
                const cv::Vec2d expected =
                    turn * cv::Vec3d(price.x + 45 * towards, price.y + 16 * towards, 1);
                VERIFY_THAT(
                    std::hypot(side * corner.x - expected[0], side * corner.y - expected[1]), <,
                    15);
            }
        }
    }

    void aPhotoWithoutTextIsNotDecodedAgain() {
        Image photo = blank({2400, 1800}, 150);
        cv::circle(asMat(photo), {900, 700}, 500, {200, 80, 40}, cv::FILLED);
        cv::line(asMat(photo), {0, 1500}, {2400, 1300}, {20, 90, 30}, 200);
        QCOMPARE(read(photo).text(), "");
        QVERIFY(asked_.empty());
    }

    void smallAndHugeTextShareALargePhoto() {
        Image photo = blank({2400, 1500});
        write(photo, "SALE", {300, 700}, 20);
        write(photo, "Returns within thirty days", {1000, 1200}, 0.8);
        QCOMPARE(read(photo).text(), "SALE\nReturns within thirty days");
        QCOMPARE(asked_.size(), 1U);
    }

    void aLongDarkScreenshotIsReadToItsEnd() {
        Image photo = blank({500, 6000}, 18);
        std::string expected;
        for (int i = 0; i < 8; ++i) {
            const std::string line = "Message number " + std::to_string(23 + i);
            write(photo, line.c_str(), {30, 60 + 840 * i}, 0.8, 190);
            expected += (i > 0 ? "\n" : "") + line;
        }
        QCOMPARE(read(photo).text(), expected);
    }

    void extremeShapesAreTakenWithinBounds() {
        for (const Size size : {Size{1, 1}, Size{40'000, 2}, Size{3, 40'000}}) {
            QCOMPARE(read(blank(size)).text(), "");
            QVERIFY(
                std::ranges::all_of(asked_, [](Size bounds) { return bounds.width < 1 << 15; }));
            QCOMPARE(readWriting(blank(size), {}, Job()).text(), "");
        }
    }

    void severalThreadsReadAlike() {
        Image photo = blank({512, 384});
        writeReceipt(photo);
        std::vector<Writing> all(4);
        parallelFor(std::ssize(all), [&](Index i) { all[i] = readWriting(photo, {}, Job()); });
        QCOMPARE(all.front().text(), receiptText);
        QCOMPARE(std::ranges::count(all, all.front()), 4);
    }

    void aStoppedJobEndsTheReading() {
        Job job;
        job.stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = readWriting(blank({64, 64}), {}, job));
    }
};

SEMBLANCE_TEST(WritingReaderTest)

} // namespace semblance::test

#include "reader_test.moc"
