#include "core/base/blob.h"
#include "core/media/coded_colour.h"
#include "core/media/decoder_requests.h"
#include "core/media/scan.h"
#include "core/media/working_image.h"
#include "tests/media/pictures.h"
#include "tests/support/mutation.h"
#include "tests/support/photos.h"
#include "tests/support/shared_data.h"
#include "tests/support/test.h"

#include <Eigen/Core>
#include <tiffio.h>

namespace semblance::test {

class UnusualFilesTest : public QObject {
    Q_OBJECT

    /// Adds gradient() as a page, with a fourth sample of 0 if it has a `mask`.
    template <typename Sample>
    static void addPage(TIFF* tiff, Size size, const std::function<Sample(double)>& sampleOf,
                        bool mask = false) {
        const int channels = mask ? 4 : 3;
        const std::uint16_t unspecified = EXTRASAMPLE_UNSPECIFIED;
        for (const auto& [tag, value] :
             {std::pair<ttag_t, int>(TIFFTAG_IMAGEWIDTH, size.width),
              {TIFFTAG_IMAGELENGTH, size.height},
              {TIFFTAG_SAMPLESPERPIXEL, channels},
              {TIFFTAG_BITSPERSAMPLE, 8 * sizeof(Sample)},
              {TIFFTAG_SAMPLEFORMAT,
               std::is_integral_v<Sample> ? SAMPLEFORMAT_UINT : SAMPLEFORMAT_IEEEFP},
              {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB},
              {TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG},
              {TIFFTAG_COMPRESSION, COMPRESSION_ADOBE_DEFLATE},
              {TIFFTAG_ROWSPERSTRIP, 16}}) {
            TIFFSetField(tiff, tag, value);
        }
        TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, channels - 3, &unspecified);
        const Image image = gradient(size);
        for (int y = 0; y < size.height; ++y) {
            std::vector<Sample> row(static_cast<std::size_t>(channels) * size.width, sampleOf(0));
            for (int i = 0; i < 3 * size.width; ++i) {
                row[i / 3 * channels + i % 3] = sampleOf(image.at(0, y)[i] / 255.0);
            }
            TIFFWriteScanline(tiff, row.data(), y, 0);
        }
        TIFFWriteDirectory(tiff);
    }

    static double gapOfTiff(const std::function<void(TIFF*)>& write) {
        const TemporaryFolder folder;
        TIFF* tiff = TIFFOpen((folder / "a.tif").c_str(), "w");
        write(tiff);
        TIFFClose(tiff);
        return meanGap(loadPhotoApart(folder / "a.tif", {500, 500}), gradient());
    }

    /// A black sensor, with gradient() as the camera's JPEG.
    static void writeDng(const std::filesystem::path& file, Size sensor, Size preview,
                         int orientation) {
        TIFF* tiff = TIFFOpen(file.c_str(), "w");
        const auto addStrip = [tiff](Size size, int bits, int photometric, int compression,
                                     Bytes strip) {
            for (const auto& [tag, value] : {std::pair<ttag_t, int>(TIFFTAG_IMAGEWIDTH, size.width),
                                             {TIFFTAG_IMAGELENGTH, size.height},
                                             {TIFFTAG_SAMPLESPERPIXEL, 3},
                                             {TIFFTAG_BITSPERSAMPLE, bits},
                                             {TIFFTAG_PHOTOMETRIC, photometric},
                                             {TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG},
                                             {TIFFTAG_COMPRESSION, compression},
                                             {TIFFTAG_ROWSPERSTRIP, size.height}}) {
                TIFFSetField(tiff, tag, value);
            }
            TIFFWriteRawStrip(tiff, 0, strip.data(), std::ssize(strip));
            TIFFWriteDirectory(tiff);
        };
        constexpr std::array<std::uint8_t, 4> version{1, 4, 0, 0};
        constexpr int linearRaw = 34892;
        TIFFSetField(tiff, TIFFTAG_DNGVERSION, version.data());
        TIFFSetField(tiff, TIFFTAG_MAKE, "Camera");
        TIFFSetField(tiff, TIFFTAG_ORIENTATION, orientation);
        TIFFSetField(tiff, TIFFTAG_SUBFILETYPE, FILETYPE_REDUCEDIMAGE);
        addStrip(preview, 8, PHOTOMETRIC_YCBCR, COMPRESSION_JPEG,
                 saved(asVips(gradient(preview)), ".jpg[Q=95]"));
        addStrip(sensor, 16, linearRaw, COMPRESSION_NONE,
                 Bytes(std::size_t{6} * sensor.width * sensor.height));
        TIFFClose(tiff);
    }

    /// In 8-bit RGB, with a mask of zeros, and each row as one run of literal bytes.
    static Bytes psdOf(const Image& image) {
        const auto [width, height] = image.size;
        Bytes file{'8', 'B', 'P', 'S', 0, 1, 0, 0, 0, 0, 0, 0};
        const auto put = [&](int value) {
            file.insert(file.end(), {0, static_cast<std::uint8_t>(value)});
        };
        for (const int half : {4, 0, height, 0, width, 8, 3, 0, 0, 0, 0, 0, 0, 1}) {
            put(half);
        }
        for (int row = 0; row < 4 * height; ++row) {
            put(width + 1);
        }
        for (int row = 0; row < 4 * height; ++row) {
            file.push_back(width - 1);
            for (int x = 0; x < width; ++x) {
                file.push_back(row < 3 * height ? image.at(x, row % height)[row / height] : 0);
            }
        }
        return file;
    }

private Q_SLOTS:
    void eachKindOfTiffGivesItsPicture() {
        constexpr Size size{96, 64};
        const auto bytes = [](double value) { return std::lround(255 * value); };
        VERIFY_THAT(gapOfTiff([&](TIFF* tiff) { addPage<std::uint8_t>(tiff, size, bytes, true); }),
                    <, 1);
        VERIFY_THAT(gapOfTiff([&](TIFF* tiff) {
                        addPage<std::uint32_t>(tiff, size, [](double value) {
                            return static_cast<std::uint32_t>(value * UINT32_MAX);
                        });
                    }),
                    <, 1.5);
        VERIFY_THAT(gapOfTiff([&](TIFF* tiff) {
                        addPage<Eigen::half>(tiff, size, [](double value) {
                            return Eigen::half(std::pow((value + 0.055) / 1.055, 2.4));
                        });
                    }),
                    <, 1.5);
        VERIFY_THAT(
            gapOfTiff([&](TIFF* tiff) {
                const vips::VImage tagged =
                    asVips(gradient())
                        .icc_transform("srgb",
                                       vips::VImage::option()->set("input_profile", "srgb"));
                std::size_t length = 0;
                const void* profile = tagged.get_blob(VIPS_META_ICC_NAME, &length);
                TIFFSetField(tiff, TIFFTAG_ICCPROFILE, static_cast<std::uint32_t>(length), profile);
                addPage<float>(tiff, size, [](double value) { return static_cast<float>(value); });
            }),
            <, 1.5);
        VERIFY_THAT(gapOfTiff([&](TIFF* tiff) {
                        TIFFSetField(tiff, TIFFTAG_MAKE, "EPSON");
                        addPage<std::uint16_t>(tiff, size, [](double value) {
                            return std::lround(UINT16_MAX * value);
                        });
                    }),
                    <, 1);
        VERIFY_THAT(gapOfTiff([&](TIFF* tiff) {
                        TIFFSetField(tiff, TIFFTAG_SUBFILETYPE, FILETYPE_REDUCEDIMAGE);
                        addPage<std::uint8_t>(tiff, {12, 8}, bytes);
                        addPage<std::uint8_t>(tiff, size, bytes);
                    }),
                    <, 1);
    }

    void aRawsPreviewKeepsItsOwnShape() {
        const TemporaryFolder folder;
        writeDng(folder / "wide.dng", {600, 400}, {480, 270}, ORIENTATION_TOPLEFT);
        VERIFY_THAT(meanGap(loadPhotoApart(folder / "wide.dng", {160, 160}), gradient({160, 90})),
                    <, 2);

        writeDng(folder / "upright.dng", {600, 400}, {400, 300}, ORIENTATION_RIGHTTOP);
        Image upright({120, 160});
        cv::rotate(asMat(gradient({160, 120})), asMat(upright), cv::ROTATE_90_CLOCKWISE);
        VERIFY_THAT(meanGap(loadPhotoApart(folder / "upright.dng", {160, 160}), upright), <, 2);
    }

    void aRawsPreviewIsNotEnlargedForAJpeg() {
        const TemporaryFolder folder;
        writeDng(folder / "wide.dng", {640, 400}, {480, 270}, ORIENTATION_TOPLEFT);
        const auto copyAt = [&](int side) {
            return decodeJpeg(jpegCopyApart(folder / "wide.dng", side, 0, {}, Job()));
        };
        VERIFY_THAT(meanGap(copyAt(160), gradient({160, 90})), <, 3);
        const Image developed = copyAt(5000);
        QCOMPARE(developed.size, (Size{640, 360}));
        VERIFY_THAT(meanGap(developed, Image(developed.size)), <, 2);
    }

    void aPsdGivesItsFlattenedPictureOrIsRefused() {
        const Bytes file = psdOf(gradient());
        QCOMPARE(meanGap(decodeWhole(file).image, gradient()), 0);
        Random random(testSeed());
        int refused = 0;
        for (int round = 0; round < fuzzRounds(100); ++round) {
            refused +=
                messageOf<Error>([&] { return makeWorkingImage(mutated(file, random)); }).empty()
                    ? 0
                    : 1;
        }
        VERIFY_THAT(refused, >, 0);
    }

    void aRunLengthBmpIsRead() {
        BlobWriter out;
        out.number<std::uint16_t>(0x4d42);
        // Two colours; then a run of four of each, in one row.
        for (const std::int32_t field : {70, 0, 62, 40, 8, 1, 8 << 16 | 1, 1, 8, 0, 0, 2, 0,
                                         0xff0000, 0x0000ff, 0x01040004, 0x01000000}) {
            out.number(field);
        }
        const Image image = decodeWhole(out.take()).image;
        QVERIFY(image.at(3, 0)[0] == 255 && image.at(4, 0)[0] == 0 && image.at(4, 0)[2] == 255);
    }

    void whiteOnTransparencyCanBeSeen() {
        const vips::VImage alpha = asVips(gradient())[0] > 130;
        const Image shown = decodeWhole(saved(alpha.new_from_image({255, 255, 255})
                                                  .bandjoin(alpha)
                                                  .copy(vips::VImage::option()->set(
                                                      "interpretation", VIPS_INTERPRETATION_sRGB)),
                                              ".png"))
                                .image;
        QVERIFY(shown.at(0, 0)[0] == 0 && shown.at(95, 0)[0] == 255);
    }

    void hdrGreysAreWhereBt2408PutsThem() {
        // An 18% grey card, which BT.2408 gives as 26 cd/m², is at 38% of either signal, and paper
        // at 58% and 75%.
        for (const auto& [transfer, paper] : {std::pair(16, 0.58), {18, 0.75}}) {
            const auto shown = [converter =
                                    CodedColourConverter({9, transfer}, 10)](double signal) {
                const auto code = static_cast<std::uint16_t>(std::lround(1023 * signal));
                std::array<std::uint8_t, 3> srgb{};
                converter.convert(std::array{code, code, code}, srgb);
                return srgb[1];
            };
            VERIFY_NEAR(shown(0.38), 100, 3);
            VERIFY_THAT(shown(paper), >, 230);
            VERIFY_THAT(shown(1), >, shown(paper));
        }
    }

    void realFilesLookAsExpected() {
        REQUIRE_SHARED_DATA("faults/open");
        Job job;
        const auto folder = sharedData("faults/open");
        const std::vector<FileStamp> files = scanFolder(folder, job).files;
        VERIFY_THAT(files.size(), >=, 16);
        for (const FileStamp& file : files) {
            const Image expected = loadPhotoApart(
                folder / (file.path.find("grey") != std::string::npos ? "expected-grey.png"
                                                                      : "expected.png"),
                {500, 500});
            QVERIFY2(meanGap(loadPhotoApart(folder / file.path, {500, 500}), expected) <
                         255 * (file.path.starts_with("hdr") ? 0.07 : 0.03),
                     file.path.c_str());
        }
    }
};

SEMBLANCE_TEST(UnusualFilesTest)

} // namespace semblance::test

#include "core/media/jpeg.h"
#include "unusual_files_test.moc"
