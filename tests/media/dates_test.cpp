#include "core/media/name_dates.h"
#include "core/media/read_metadata.h"
#include "core/media/written_dates.h"
#include "tests/media/pictures.h"
#include "tests/support/exiftool.h"
#include "tests/support/photos.h"
#include "tests/support/test.h"

namespace semblance::test {

class DatesTest : public QObject {
    Q_OBJECT

    static QString textOf(const std::optional<CaptureTime>& time) {
        return time ? QString::fromStdString(time->xmpText()) : "";
    }

    /// Of a photo in Lisbon with these tags, and a sidecar with those.
    static QString dateWith(const char* name, const QStringList& tags,
                            const QStringList& inSidecar = {}) {
        const TemporaryFolder folder;
        writeJpeg(folder / name, gradient());
        tagWithExiftool(folder / name,
                        tags + QStringList{"-GPSLatitude=38.72", "-GPSLatitudeRef=N",
                                           "-GPSLongitude=9.14", "-GPSLongitudeRef=W"});
        tagWithExiftool(folder / "a.xmp", inSidecar + QStringList{"-XMP:Rating=1"});
        return textOf(readMetadata(folder / name, std::vector{folder / "a.xmp"}).metadata.taken);
    }

private Q_SLOTS:
    void idsInNamesAreNoDates() {
        for (const char* name :
             {"20451103_101533123_n.jpg", "20120914_10153312345678901_4412345678901234567_n.jpg",
              "20120914_1015331234_o.jpg", "pexels-photo-20110517.jpg", "AdobeStock_20110517.jpeg",
              "a3f20190-7142-4c1e-9b77-20110304ab12.jpg",
              "20110304-7142-4C1E-9B77-A0110304AB12.JPG", "9e107d9d20110304d81d3542a419d6ff.png",
              "photo-1589712345678-0a1b2c3d4e5f.jpg", "received_1589712345678.jpeg",
              "20110304_5b1c3d4e5f_b.jpg", "9781234567897.jpg", "IMG_20980101_101010.jpg",
              "IMG_20000101_000312.jpg", "scan 03-04-2021.jpg"}) {
            QVERIFY2(!dateInName(name), name);
        }
    }

    void messengersNamesAreDates() {
        const Position tokyo{35.68, 139.77};
        for (const auto& [name, date] :
             {std::pair("mmexport1589712345678.jpg", "2020-05-17T19:45:45.678+09:00"),
              {"FB_IMG_1589712345678.jpg", "2020-05-17T19:45:45.678+09:00"},
              {"1589712345000.jpg", "2020-05-17T19:45:45+09:00"},
              {"photo_12@03-05-2021_14-22-10.jpg", "2021-05-03T14:22:10"},
              {"photo_2021-05-03_14-22-10.jpg", "2021-05-03T14:22:10"},
              {"Screenshot_20210523-142210_Snapchat.jpg", "2021-05-23T14:22:10"},
              {"2000-01-01 party.jpg", "2000-01-01"},
              {"Foto 03.05.2021.jpg", "2021-05-03"},
              {"20190714_183005_n.jpg", "2019-07-14T18:30:05"}}) {
            QCOMPARE(textOf(dateInName(name, tokyo)), date);
        }
    }

    void partialDatesStayPartial() {
        QCOMPARE(dateWith("a.jpg", {"-DateTimeOriginal#=1984:00:00 00:00:00"}), "1984");
        QCOMPARE(dateWith("a.jpg", {"-DateTimeOriginal#=1984:06:00 00:00:00",
                                    "-EXIF:CreateDate=2021:02:03 10:00:00"}),
                 "1984-06");
        QCOMPARE(dateWith("a.jpg", {"-IPTC:DateCreated#=19840000"}), "1984");
        QCOMPARE(dateWith("a.jpg", {}, {"-XMP-photoshop:DateCreated=1970"}), "1970");
        QCOMPARE(textOf(dateInTag("1984:  :     :  :  ")), "1984");
        const CaptureTime year = dateInTag("1984").value_or(CaptureTime());
        QVERIFY(year.span() == Period::of(1984) && !(DaysOfYear{101, 131}.holds(year.span())));
    }

    void aClockAtZeroGivesWay() {
        const QStringList satellites{"-GPSDateStamp=2018:09:09", "-GPSTimeStamp=10:00:00"};
        QCOMPARE(dateWith("IMG_20140322_101700.jpg", {"-DateTimeOriginal=1970:01:01 00:00:00"}),
                 "2014-03-22T10:17:00");
        QCOMPARE(dateWith("a.jpg", {"-DateTimeOriginal=2000:01:01 00:03:00"}), "");
        QCOMPARE(dateWith("a.jpg", satellites), "2018-09-09T11:00:00+01:00");
        QCOMPARE(
            dateWith("a.jpg", satellites + QStringList{"-DateTimeOriginal=2009:01:03 04:03:00"}),
            "2018-09-09T11:00:00+01:00");
        QCOMPARE(
            dateWith("a.jpg", satellites + QStringList{"-DateTimeOriginal=2018:09:09 12:00:20"}),
            "2018-09-09T12:00:20+02:00");
        QCOMPARE(dateWith("a.jpg", {"-DateTimeOriginal=2019:01:01 00:00:30"}),
                 "2019-01-01T00:00:30");
    }

    void aSidecarCorrectsADateButItsOwnIsNone() {
        const QStringList shot{"-DateTimeOriginal=2017:04:05 10:00:00",
                               "-OffsetTimeOriginal=+09:00"};
        QCOMPARE(dateWith("a.jpg", shot, {"-XMP-xmp:CreateDate=2024:08:01 09:00:00"}),
                 "2017-04-05T10:00:00+09:00");
        QCOMPARE(dateWith("a.jpg", {}, {"-XMP-xmp:CreateDate=2024:08:01 09:00:00"}), "");
        QCOMPARE(dateWith("a.jpg", shot, {"-XMP-photoshop:DateCreated=2017:04:04 18:00:00-07:00"}),
                 "2017-04-05T10:00:00+09:00");
        QCOMPARE(dateWith("a.jpg", shot, {"-XMP-photoshop:DateCreated=2017:04:04 18:00:00"}),
                 "2017-04-04T18:00:00");
        QCOMPARE(dateWith("a.jpg", shot + QStringList{"-SubSecTimeOriginal=123"},
                          {"-XMP:DateTimeOriginal=2017:04:05 10:00:00.123"}),
                 "2017-04-05T10:00:00.123+09:00");
        QCOMPARE(dateWith("a.jpg", shot.first(1),
                          {"-XMP-photoshop:DateCreated=2017:04:05 02:00:00-07:00"}),
                 "2017-04-05T10:00:00+01:00");
    }
};

SEMBLANCE_TEST(DatesTest)

} // namespace semblance::test

#include "dates_test.moc"
