#include "core/base/letter_case.h"
#include "core/media/name_dates.h"
#include "core/media/read_metadata.h"
#include "core/media/sidecar.h"
#include "core/platform/files.h"
#include "tests/media/pictures.h"
#include "tests/support/exiftool.h"
#include "tests/support/photos.h"
#include "tests/support/shared_data.h"
#include "tests/support/test.h"

#include <set>

namespace semblance::test {

class MetadataTest : public QObject {
    Q_OBJECT

    static Metadata of(const std::filesystem::path& file,
                       const std::vector<std::filesystem::path>& sidecars = {}) {
        return readMetadata(file, sidecars).metadata;
    }

    static std::string dateOf(const std::optional<CaptureTime>& taken) {
        return taken ? isoText(taken->clock) : "";
    }

    /// The first of these tags that exiftool found; empty if there is none.
    static std::string textIn(const nlohmann::json& peer, std::initializer_list<const char*> tags) {
        for (const char* tag : tags) {
            if (peer.contains(tag)) {
                return peer[tag].is_string() ? tidied(peer[tag].get<std::string>(), 200)
                                             : peer[tag].dump();
            }
        }
        return {};
    }

    static QStringList disagreementsWith(const nlohmann::json& peer) {
        const std::string file = peer["SourceFile"];
        const Metadata own = of(file);
        QStringList found;
        const auto check = [&](bool agrees, const std::string& what) {
            if (!agrees) {
                found << QString::fromStdString(file + ": " + what);
            }
        };
        const std::string date = textIn(peer, {"DateTimeOriginal", "DateCreated", "CreateDate"});
        const bool tagged = own.taken && !own.taken->fromName;
        check((tagged ? dateOf(own.taken) : "") == (date.starts_with("0000") ? "" : date),
              date + " against " + dateOf(own.taken));
        const std::string model = textIn(peer, {"Model"});
        check(own.camera.ends_with(model) &&
                  own.camera.empty() == (model + textIn(peer, {"Make"})).empty(),
              model + " against " + own.camera);
        const std::string lens = textIn(peer, {"LensModel"});
        check(lens.empty() || own.lens == lens, lens + " against " + own.lens);
        const Position at = own.position.value_or(Position());
        for (const auto& [tag, degrees] :
             {std::pair("GPSLatitude", at.latitude), {"GPSLongitude", at.longitude}}) {
            check(std::abs(QString::fromStdString(textIn(peer, {tag})).toDouble() - degrees) < 1e-6,
                  tag);
        }
        check(textIn(peer, {"Rating"}) == (own.rating ? std::to_string(*own.rating) : ""),
              "rating");
        std::set<std::string> keywords;
        for (const char* tag : {"Subject", "Keywords"}) {
            for (const auto& keyword : peer.value(tag, nlohmann::json::array())) {
                keywords.insert(keyword.is_string() ? keyword.get<std::string>() : keyword.dump());
            }
        }
        keywords.erase("");
        check(keywords == std::set(own.keywords.begin(), own.keywords.end()), "keywords");
        return found;
    }

private Q_SLOTS:
    void realFilesAgreeWithExiftool() {
        REQUIRE_SHARED_DATA("camera");
        REQUIRE_SHARED_DATA("formats");
        const auto peers = nlohmann::json::parse(
            exiftool({"-j", "-r", "-q", "-d", "%Y-%m-%dT%H:%M:%S", "-DateTimeOriginal",
                      "-DateCreated", "-CreateDate", "-Make", "-Model", "-LensModel",
                      "-Composite:GPSLatitude#", "-Composite:GPSLongitude#", "-Rating#", "-Subject",
                      "-Keywords", sharedData("camera").c_str(), sharedData("formats").c_str()}));
        VERIFY_THAT(peers.size(), >, 30);
        QStringList found;
        for (const auto& peer : peers) {
            found += disagreementsWith(peer);
        }
        QVERIFY2(found.isEmpty(), qPrintable(found.join('\n')));
    }

    void everyFormatGivesItsTags() {
        const TemporaryFolder folder;
        const std::array formats{".jpg", ".png", ".tif", ".webp", ".heic", ".avif", ".jxl"};
        for (const std::string format : formats) {
            writeBytes(folder / ("a" + format),
                       saved(asVips(gradient()), (format + "[strip]").c_str()));
        }
        tagWithExiftool(folder.path(),
                        {"-EXIF:DateTimeOriginal=2019:07:14 18:30:05", "-SubSecTimeOriginal=25",
                         "-OffsetTimeOriginal=-03:30", "-Make=Canon", "-Model=Canon EOS R6",
                         "-EXIF:LensModel=RF50mm F1.8", "-ExposureTime=1/250", "-FNumber=2.8",
                         "-ISO=200", "-GPSLatitude=33.87", "-GPSLatitudeRef=S",
                         "-GPSLongitude=151.21", "-GPSLongitudeRef=E", "-XMP:Rating=4",
                         "-XMP:Subject=Été", "-XMP:Subject=<b>&", "-XMP:Description==1+1", "-ext",
                         "*"});
        for (const std::string format : formats) {
            const Metadata read = of(folder / ("a" + format));
            const CaptureTime taken = read.taken.value_or(CaptureTime());
            QCOMPARE(format + isoText(taken.clock), format + "2019-07-14T18:30:05");
            QVERIFY(taken.milliseconds == 250 && taken.offsetMinutes == -210);
            QVERIFY(read.camera == "Canon EOS R6" && read.lens == "RF50mm F1.8");
            QVERIFY(read.exposure == (Exposure{0.004F, 2.8F, 0, 200}));
            VERIFY_NEAR(read.position.value_or(Position()).latitude, -33.87, 1e-6);
            VERIFY_CONTAINS(read.place.text(), "Australia");
            QVERIFY2(read.rating == 4 && read.caption == "=1+1", format.c_str());
            QCOMPARE(read.keywords, (std::vector<std::string>{"Été", "<b>&"}));
            QVERIFY(Metadata::fromBlob(read.toBlob()) == read);
        }
    }

    void iptcXmpAndSidecarsEachServe() {
        const TemporaryFolder folder;
        const auto file = folder / "IMG-20240612-WA0002.jpg";
        writeJpeg(file, gradient());
        QCOMPARE(dateOf(of(file).taken), "2024-06-12T00:00:00");

        tagWithExiftool(file, {"-IPTC:DateCreated=2001:02:03", "-IPTC:TimeCreated=04:05:06+01:00",
                               "-IPTC:Keywords=Café", "-IPTC:Caption-Abstract=Über"});
        QCOMPARE(dateOf(of(file).taken), "2001-02-03T04:05:06");
        QVERIFY(of(file).keywords == std::vector<std::string>{"Café"} &&
                of(file).caption == "Über");

        tagWithExiftool(folder / "a.xmp",
                        {"-XMP:DateTimeOriginal=2010:11:12 13:14:15.5", "-XMP:Rating=2",
                         "-XMP:GPSLatitude=45.5 N", "-XMP:GPSLongitude=73.6 W"});
        writeBytes(folder / "a.jpg.xmp", asBytes(sidecarWith("", 5)));
        writeBytes(folder / "bad.xmp", asBytes("<x:xmpmeta"));
        const auto [read, problems] = readMetadata(
            file, std::vector{folder / "a.xmp", folder / "a.jpg.xmp", folder / "bad.xmp"});
        QCOMPARE(dateOf(read.taken), "2010-11-12T13:14:15");
        QVERIFY(read.rating == 5 && read.keywords.size() == 1);
        VERIFY_NEAR(read.position.value_or(Position()).longitude, -73.6, 1e-6);
        VERIFY_CONTAINS(problems.at(0), "bad.xmp");
    }

    void zerosAreUnknownAndHugeTagsAreCut() {
        const TemporaryFolder folder;
        writeJpeg(folder / "a.jpg", gradient());
        tagWithExiftool(folder / "a.jpg",
                        {"-DateTimeOriginal#=0000:00:00 00:00:00", "-GPSLatitude=0",
                         "-GPSLongitude=0", "-XMP:Subject=" + QString(30'000, 'k')});
        const Metadata read = of(folder / "a.jpg");
        QVERIFY(!read.taken && !read.position);
        QCOMPARE(read.keywords.at(0).size(), 200U);
    }

    void namesGiveDatesAndCountersDoNot() {
        for (const auto& [name, date] :
             {std::pair("Screenshot_2024-06-12-10-11-12.png", "2024-06-12T10:11:12"),
              {"Screenshot 2024-06-12 at 1.11.12\u202fPM.png", "2024-06-12T13:11:12"},
              {"PXL_20230102_030405678.jpg", "2023-01-02T03:04:05"},
              {"DSC_12345678.jpg", ""},
              {"20241301.jpg", ""},
              {"123400.jpg", ""}}) {
            QCOMPARE(dateOf(dateInName(name)), date);
        }
    }

    void aWrittenSidecarIsReadByExiftool() {
        const TemporaryFolder folder;
        tagWithExiftool(folder / "base.xmp", {"-XMP:Creator=A. Person", "-XMP:Subject=sea"});
        writeBytes(
            folder / "out.xmp",
            asBytes(sidecarText(
                {{}, {folder / "base.xmp"}, 3, true, {"sea"}, {"a|b </rdf:li>&"}, {"Harbour"}})));
        const auto peer = nlohmann::json::parse(exiftool({"-j", (folder / "out.xmp").c_str()}))[0];
        QVERIFY(peer["Creator"] == "A. Person" && peer["Rating"] == 3);
        QCOMPARE(peer["Subject"].dump(), R"(["sea","a|b </rdf:li>&","Harbour"])");
        QCOMPARE(peer["HierarchicalSubject"].dump(),
                 R"(["sea","Albums|a-b </rdf:li>&","Topics|Harbour"])");
        QCOMPARE(peer["TagsList"][2].dump(), R"("Topics/Harbour")");
    }
};

SEMBLANCE_TEST(MetadataTest)

} // namespace semblance::test

#include "metadata_test.moc"
