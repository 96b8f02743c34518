#include "core/base/blob.h"
#include "core/base/random.h"
#include "core/media/decoder_requests.h"
#include "core/media/jpeg.h"
#include "core/media/lab.h"
#include "core/media/read_photo.h"
#include "tests/media/gif.h"
#include "tests/media/pictures.h"
#include "tests/support/photos.h"
#include "tests/support/test.h"

namespace semblance::test {
namespace {

using vips::VImage;

/// Bottom-up and 24 bits a pixel, for a width that is a multiple of 4. The header claims `size`.
Bytes bmpOf(const Image& image, Size size) {
    BlobWriter out;
    out.number<std::uint16_t>(0x4d42);
    for (const std::int32_t field :
         {0, 0, 54, 40, size.width, size.height, 24 << 16 | 1, 0, 0, 0, 0, 0, 0}) {
        out.number(field);
    }
    for (int y = image.size.height - 1; y >= 0; --y) {
        for (int x = 0; x < image.size.width; ++x) {
            for (const int channel : {2, 1, 0}) {
                out.number(image.at(x, y)[channel]);
            }
        }
    }
    return out.take();
}

std::string refusalOf(ByteView file) {
    return messageOf<Error>([&] { return makeWorkingImage(file); });
}

VImage sixteenBit(const VImage& picture) {
    return (picture * 257)
        .cast(VIPS_FORMAT_USHORT)
        .copy(VImage::option()->set("interpretation", VIPS_INTERPRETATION_RGB16));
}

} // namespace

class DecodeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLargeJpegIsTurnedAndColouredAsAPngIs() {
        const VImage plain = asVips(gradient({1600, 1000}));
        for (int orientation = 1; orientation <= 8; ++orientation) {
            VImage picture =
                orientation % 3 == 0
                    ? plain.icc_transform("p3", VImage::option()->set("input_profile", "srgb"))
                          .copy()
                    : plain.copy();
            picture.set(VIPS_META_ORIENTATION, orientation);
            const Bytes jpeg = saved(picture, ".jpg[Q=95]");
            const DecodedPhoto decoded = decodePhoto(jpeg, workingSize);
            VERIFY_THAT(
                meanGap(decoded.image,
                        decodePhoto(saved(picture.autorot(), ".png[compression=1]"), workingSize)
                            .image),
                <, 1.5);
            QVERIFY(!decoded.facts.truncated);
            QVERIFY(decodePhoto(ByteView(jpeg).first(jpeg.size() * 3 / 4), workingSize)
                        .facts.truncated);
        }
    }

    void everyFormatGivesThePixels_data() {
        QTest::addColumn<QByteArray>("format");
        for (const char* format :
             {".jpg[Q=95]", ".jpg[Q=95,interlace]", ".png", ".png[interlace]",
              ".png[palette,dither=0]", ".tif", ".tif[tile,compression=lzw]", ".webp[lossless]",
              ".webp[Q=95]", ".heic", ".avif", ".jxl[Q=98]"}) {
            QTest::newRow(format) << QByteArray(format);
        }
    }
    void everyFormatGivesThePixels() {
        QFETCH(const QByteArray, format);
        const DecodedPhoto photo = decodeWhole(saved(asVips(gradient()), format));
        VERIFY_THAT(meanGap(photo.image, gradient()), <, 2);
        QVERIFY(!photo.facts.truncated);
    }

    void readsGif() {
        const DecodedPhoto photo = decodeWhole(gifOf(std::array{gradient()}));
        VERIFY_THAT(meanGap(photo.image, gradient()), <, 2);
        QVERIFY(!photo.facts.truncated);
    }

    void readsBmp() {
        QCOMPARE(meanGap(decodeWhole(bmpOf(gradient(), {96, 64})).image, gradient()), 0);
    }

    void convertsOtherColourSpaces() {
        const VImage picture = asVips(gradient());
        const auto tagged = [&](const char* profile) {
            return picture.icc_transform(profile, VImage::option()->set("input_profile", "srgb"));
        };
        VERIFY_THAT(meanGap(decodeWhole(saved(sixteenBit(picture), ".png")).image, gradient()), <,
                    1);
        VERIFY_THAT(meanGap(decodeWhole(saved(tagged("p3"), ".png")).image, gradient()), <, 1);
        VERIFY_THAT(meanGap(decodeWhole(saved(tagged("p3"), ".png[strip]")).image, gradient()), >,
                    3);
        VERIFY_THAT(meanGap(decodeWhole(saved(tagged("cmyk"), ".jpg[Q=95]")).image, gradient()), <,
                    8);
        const Image grey = decodeWhole(saved(picture[0].copy(VImage::option()->set(
                                                 "interpretation", VIPS_INTERPRETATION_B_W)),
                                             ".jpg[Q=95]"))
                               .image;
        VERIFY_NEAR(grey.at(48, 10)[2], gradient().at(48, 10)[0], 2);
    }

    void aBrokenProfileDoesNotLoseThePhoto() {
        const std::string nonsense(300, 'x');
        // A large JPEG takes a path of its own.
        for (const Size size : {Size{96, 64}, Size{1600, 1000}}) {
            const VImage picture = asVips(gradient(size));
            const Image plain = decodePhoto(saved(picture, ".jpg[Q=95]"), workingSize).image;
            const VImage tagged = picture.copy();
            vips_image_set_blob_copy(tagged.get_image(), VIPS_META_ICC_NAME, nonsense.data(),
                                     nonsense.size());
            VERIFY_THAT(meanGap(decodeWhole(saved(tagged, ".jpg[Q=95]")).image, gradient(size)), <,
                        2);
            VERIFY_THAT(meanGap(decodePhoto(saved(tagged, ".jpg[Q=95]"), workingSize).image, plain),
                        <, 2);
        }
    }

    void aTransparentPictureMatchesItsFlattenedCopy() {
        const VImage colours = asVips(texturedImage(0, 0));
        const VImage clear = colours.bandjoin(asVips(texturedImage(1, 0))[1]);
        const Bytes flat = saved(clear.flatten(VImage::option()->set("background", 255.0)), ".png");
        const Image expected = decodePhoto(flat, workingSize).image;
        for (const Bytes& file :
             {saved(clear, ".png"), saved(sixteenBit(clear), ".png"), saved(clear, ".tif"),
              saved(clear, ".webp[lossless]"), saved(clear, ".jxl[lossless]")}) {
            VERIFY_THAT(meanGap(decodePhoto(file, workingSize).image, expected), <, 2);
        }
    }

    void orientationAppliesToViewerAndWorkingImageAlike() {
        const VImage upright = asVips(gradient());
        const std::array stored{upright,
                                upright.fliphor(),
                                upright.rot180(),
                                upright.flipver(),
                                upright.rot90().fliphor(),
                                upright.rot270(),
                                upright.rot270().fliphor(),
                                upright.rot90()};
        const TemporaryFolder folder;
        for (int orientation = 1; orientation <= 8; ++orientation) {
            for (const char* format : {".jpg[Q=95]", ".tif", ".webp[lossless]"}) {
                VImage picture = stored.at(orientation - 1).copy();
                picture.set(VIPS_META_ORIENTATION, orientation);
                writeBytes(folder / "photo", saved(picture, format));
                VERIFY_THAT(meanGap(loadPhotoApart(folder / "photo", {500, 500}), gradient()), <,
                            2);
                VERIFY_THAT(meanGap(decodeJpeg(loadWorkingImage(folder / "photo").jpeg),
                                    resized(gradient(), workingSize({96, 64}))),
                            <, 2.5);
            }
        }
    }

    void readsTheDateTaken() {
        VImage picture = asVips(gradient());
        QVERIFY(!decodeWhole(saved(picture, ".jpg")).facts.taken);
        picture = picture.copy();
        picture.set("exif-ifd2-DateTimeOriginal", "2001:09:09 01:46:40");
        QVERIFY(decodeWhole(saved(picture, ".jpg")).facts.taken == 1'000'000'000);
    }

    void anyShapeWorks() {
        for (const Size size :
             {Size{1, 1}, Size{4000, 8}, Size{8, 4000}, Size{1, 3000}, Size{3, 2}}) {
            for (const char* format : {".jpg[Q=95]", ".png", ".webp[lossless]"}) {
                const WorkingImage working =
                    makeWorkingImage(saved(asVips(gradient(size)), format));
                QCOMPARE(working.facts.size, size);
                VERIFY_THAT(
                    meanGap(decodeJpeg(working.jpeg), resized(gradient(size), workingSize(size))),
                    <, 12);
            }
        }
    }

    void aPanoramaOf200MegapixelsWorks() {
        const TemporaryFolder folder;
        writeBytes(folder / "wide.jpg", saved(asVips(gradient({400, 50})).zoom(100, 100), ".jpg"));
        const ReadOutcome outcome = readPhoto(folder / "wide.jpg", ReadMode::Alongside);
        const WorkingImage& working = std::get<ReadPhoto>(outcome).working;
        QCOMPARE(working.facts.size, (Size{40'000, 5000}));
        VERIFY_THAT(meanGap(decodeJpeg(working.jpeg), gradient(workingSize({8, 1}))), <, 3);
    }

    void aLargePictureThatIsHeldWholeIsReadAlone() {
        const TemporaryFolder folder;
        writeBytes(folder / "large.jpg", saved(VImage::black(7000, 6000), ".jpg[interlace]"));
        QVERIFY(std::holds_alternative<ReadAlone>(
            readPhoto(folder / "large.jpg", ReadMode::Alongside)));
        QVERIFY(
            std::holds_alternative<ReadPhoto>(readPhoto(folder / "large.jpg", ReadMode::Alone)));
    }

    void aTruncatedJpegIsUsedAsFarAsItGoes() {
        const Image picture = texturedImage(0, 0);
        for (const char* format : {".jpg[Q=95]", ".jpg[Q=95,interlace]"}) {
            Bytes file = saved(asVips(picture), format);
            const Image whole = decodeWhole(file).image;
            file.resize(file.size() * 2 / 3);
            const DecodedPhoto photo = decodeWhole(file);
            QVERIFY(photo.facts.truncated);
            VERIFY_THAT(
                meanGap(cropped(photo.image, {0, 0, 256, 80}), cropped(whole, {0, 0, 256, 80})), <,
                5);
        }
    }

    void tooManyPixelsAreRefusedFromTheHeader() {
        VERIFY_CONTAINS(refusalOf(bmpOf({}, {30'000, 17'000})), "past the limit of 500 megapixels");
        Bytes jpeg = encodeJpeg(gradient(), 90);
        const auto frame = std::ranges::search(jpeg, Bytes{0xff, 0xc0});
        std::fill_n(frame.end() + 3, 4, 0xea);
        VERIFY_CONTAINS(refusalOf(jpeg), "60138 × 60138 pixels is past the limit");
    }

    void whatIsNoPhotoIsRefusedWithItsReason() {
        VERIFY_CONTAINS(refusalOf({}), "empty");
        VERIFY_CONTAINS(refusalOf(asBytes("<html>Not found</html>")), "not a picture");
        VERIFY_CONTAINS(refusalOf(asBytes("<svg width='9' height='9'/>")), "not a picture");
        VERIFY_CONTAINS(refusalOf(bmpOf({}, {20'000, 20'000})), "ends early");
        const Bytes png = saved(asVips(texturedImage(0, 0)), ".png");
        VERIFY_CONTAINS(refusalOf(std::span(png).first(png.size() / 2)), "cannot be decoded");
        VERIFY_CONTAINS(messageOf<Error>([] { return loadWorkingImage("/no/such.jpg"); }),
                        "/no/such.jpg: No such file");
    }

    void workingSizesAreWholeBlocksOfBoundedArea() {
        Random random(1);
        for (int trial = 0; trial < 2000; ++trial) {
            const Size photo{1 + random.below(1 << random.below(17)),
                             1 + random.below(1 << random.below(17))};
            const auto [width, height] = workingSize(photo);
            QVERIFY(width % workingSideUnit == 0 && height % workingSideUnit == 0);
            QVERIFY(width * height >= workingArea / 2 && width * height <= workingArea * 5 / 4);
            QVERIFY(photo.width >= photo.height ? width >= height : width <= height);
        }
    }

    void labMatchesPublishedValues() {
        Image red({1, 1});
        red.pixels = {255, 0, 0};
        const LabImage lab = toLab(red);
        VERIFY_NEAR(lab.lightness(0, 0), 0.5324, 0.002);
        VERIFY_NEAR(lab.a(0, 0), 0.8009, 0.002);
        VERIFY_NEAR(lab.b(0, 0), 0.6720, 0.002);
        VERIFY_THAT(meanGap(toImage(toLab(gradient())), gradient()), <, 0.5);
    }
};

SEMBLANCE_TEST(DecodeTest)

} // namespace semblance::test

#include "decode_test.moc"
