#include "core/base/blob.h"
#include "core/media/decode.h"
#include "core/media/read_metadata.h"
#include "core/media/takeout.h"
#include "tests/media/pictures.h"
#include "tests/support/exiftool.h"
#include "tests/support/photos.h"
#include "tests/support/test.h"

namespace semblance::test {

class OtherProgramsTest : public QObject {
    Q_OBJECT

    using Names = std::vector<std::string>;

    /// Of a.jpg with these tags, and a.xmp with those.
    static Metadata with(const QStringList& tags, const QStringList& inSidecar = {}) {
        const TemporaryFolder folder;
        writeJpeg(folder / "a.jpg", gradient());
        tagWithExiftool(folder / "a.jpg", tags + QStringList{"-Artist=x"});
        tagWithExiftool(folder / "a.xmp", inSidecar + QStringList{"-XMP:Creator=x"});
        return readMetadata(folder / "a.jpg", std::vector{folder / "a.xmp"}).metadata;
    }

    /// Of a photo among these files, as a scan would pair them.
    static MetadataReading among(const std::string& photo,
                                 const std::map<std::string, std::string>& files) {
        const TemporaryFolder folder;
        writeJpeg(folder / photo, gradient());
        std::vector<std::filesystem::path> sidecars;
        for (const std::string& name :
             takeoutNamesFor(photo, [&](const std::string& one) { return files.contains(one); })) {
            writeBytes(sidecars.emplace_back(folder / name), asBytes(files.at(name)));
        }
        return readMetadata(folder / photo, sidecars);
    }

    static std::string recordOf(const std::string& title, const std::string& caption) {
        return nlohmann::json{{"title", title},
                              {"description", caption},
                              {"photoTakenTime", {{"timestamp", "1339842600"}}},
                              {"geoData", {{"latitude", 0.0}, {"longitude", 0.0}}},
                              {"geoDataExif", {{"latitude", "38.7167"}, {"longitude", -9.1333}}},
                              {"people", nlohmann::json::array({{{"name", "Marta"}}})},
                              {"favorited", true}}
            .dump();
    }

private Q_SLOTS:
    void takeoutIsReadUnderAllItsNamings() {
        const std::string longStem = "a_name_that_is_far_too_long_for_google_takeout_to_keep";
        const std::string middling = "PXL_20230102_030405678.PORTRAIT.jpg";
        for (const auto& [photo, record, title] : std::vector<std::array<std::string, 3>>{
                 {"a.jpg", "a.jpg.json", "a.jpg"},
                 {"a.jpg", "a.json", "a"},
                 {"a.jpg", "a.jpg.supplemental-metadata.json", "a.jpg"},
                 {"a(1).jpg", "a.jpg(1).json", "a.jpg"},
                 {"a(1).jpg", "a(1).jpg.json", "a(1).jpg"},
                 {"a(2).jpg", "a.jpg.supplemental-metadata(2).json", "a.jpg"},
                 {"a-edited.jpg", "a.jpg.json", "a.jpg"},
                 {"a-edited.jpg", "a.HEIC.supplemental-metadata.json", "a.HEIC"},
                 {"a-bearbeitet(1).jpg", "a.jpg(1).json", "a.jpg"},
                 {middling, middling + ".supplement.json", middling},
                 {longStem.substr(0, 47) + ".jpg", longStem.substr(0, 46) + ".json",
                  longStem + ".jpg"},
                 {longStem.substr(0, 47) + "(1).jpg", longStem.substr(0, 46) + "(1).json",
                  longStem + ".jpg"}}) {
            const Metadata read =
                among(photo, {{record, recordOf(title, "<b>Picnic</b>")}}).metadata;
            QVERIFY2(read.caption == "<b>Picnic</b>" && read.favourite, record.c_str());
            QCOMPARE(read.taken.value_or(CaptureTime()).xmpText(), "2012-06-16T11:30:00+01:00");
            QVERIFY(read.place.text() == "Lisbon, Portugal" && read.people == Names{"Marta"});
        }
    }

    void anotherPhotosRecordIsNotTaken() {
        const std::string start(46, 'x');
        const std::map<std::string, std::string> files{
            {start + ".json", recordOf(start + "1.jpg", "first")},
            {start + "(1).json", recordOf(start + "2.jpg", "second")},
            {"a.jpg.json", recordOf("a.jpg", "first")},
            {"b.json", R"({"description": "of a data set"})"}};
        QCOMPARE(among(start + "2.jpg", files).metadata.caption, "second");
        const std::string same = start + "long.jpg";
        QCOMPARE(among(start + "l(1).jpg", {{start + ".json", recordOf(same, "first")},
                                            {start + "(1).json", recordOf(same, "second")}})
                     .metadata.caption,
                 "second");
        for (const std::string& photo : Names{start + "3.jpg", "a(1).jpg", "a.png", "b.jpg"}) {
            QVERIFY2(among(photo, files).metadata == Metadata(), photo.c_str());
        }
    }

    void oddRecordsAreRefusedOrPassedOver() {
        for (const std::string& bad :
             Names{"{", std::string(2'000'000, ' '), std::string(900'000, '[')}) {
            const MetadataReading read =
                among("IMG_20140322_101700.jpg", {{"IMG_20140322_101700.jpg.json", bad}});
            VERIFY_CONTAINS(read.problems.at(0), ".jpg.json");
            QVERIFY(read.metadata.taken);
        }
        for (const std::string& odd :
             Names{std::string(400'000, '[') + std::string(400'000, ']'), "7",
                   R"({"photoTakenTime": {"timestamp": 1e99}, "people": 3, "description": [],)"
                   R"("geoData": {"latitude": 91, "longitude": "x"}, "favorited": "no"})"}) {
            QVERIFY(among("a.jpg", {{"a.jpg.json", odd}}).metadata == Metadata());
        }
    }

    void aSidecarOfEndlessFieldsIsRefused() {
        const TemporaryFolder folder;
        writeJpeg(folder / "IMG_20140322_101700.jpg", gradient());
        std::string fields;
        for (int field = 0; field < 6000; ++field) {
            fields += " xmp:a" + std::to_string(field) + "='1'";
        }
        std::string sidecar = sidecarWith("2019", 3);
        writeBytes(folder / "a.xmp", asBytes(sidecar.insert(sidecar.find("/>"), fields)));
        const auto [read, problems] =
            readMetadata(folder / "IMG_20140322_101700.jpg", std::vector{folder / "a.xmp"});
        VERIFY_CONTAINS(problems.at(0), "a.xmp: it has more than 5000");
        QVERIFY(read.taken && !read.rating);
    }

    void peopleTitlesAndHierarchiesAreRead() {
        const Metadata read = with(
            {"-XMP-mwg-rs:RegionInfo={RegionList=[{Name=Marta,Type=Face},{Name=Eye,Type=Focus}]}",
             "-XMP-MP:RegionInfoMP={Regions=[{PersonDisplayName=Jonas}]}",
             "-XMP-iptcExt:PersonInImage=Zoë", "-IPTC:ObjectName=Regatta", "-XMP:Subject=Heron",
             "-XMP-lr:HierarchicalSubject=Birds|Heron", "-XMP-lr:HierarchicalSubject=Wetlands"});
        QCOMPARE(read.people, (Names{"Marta", "Jonas", "Zoë"}));
        QCOMPARE(read.keywords, (Names{"Heron", "Wetlands"}));
        QVERIFY(read.title == "Regatta" &&
                read.keywordParents == (std::vector<KeywordParent>{{"Heron", "Birds"}}));
        QVERIFY(Metadata::fromBlob(read.toBlob()) == read);
    }

    void labelsPicksAndRejectsAreRead() {
        QCOMPARE(with({"-XMP:Label=Red"}).label, "Red");
        QCOMPARE(with({"-XMP:Label=Red"}, {"-XMP-digiKam:ColorLabel=4"}).label, "Green");
        QVERIFY(with({"-XMP-digiKam:PickLabel=1", "-XMP:Rating=3"}).rating == -1);
        QVERIFY(with({"-XMP-digiKam:PickLabel=3"}).favourite);
        QVERIFY(!with({"-XMP-digiKam:PickLabel=3"}, {"-XMP-digiKam:PickLabel=0"}).favourite);
    }

    void boilerplateIsLeftOut() {
        const Metadata read =
            with({"-XMP:Subject=Grandma", "-ImageDescription=OLYMPUS DIGITAL CAMERA"},
                 {"-XMP:Subject=darktable", "-XMP:Subject=format", "-XMP:Subject=jpg",
                  "-XMP-lr:HierarchicalSubject=darktable|format|jpg"});
        QVERIFY(read.keywords == Names{"Grandma"} && read.caption.empty() &&
                read.keywordParents.empty());
        QCOMPARE(with({"-ImageDescription=My first digital camera"}).caption,
                 "My first digital camera");
    }

    void undeclaredIptcIsWindows1252() {
        QCOMPARE(with({"-IPTC:Caption-Abstract=Anna’s boat – 1998 €"}).caption,
                 "Anna’s boat – 1998 €");
        QCOMPARE(with({"-IPTC:Keywords=?ód?", "-IPTC:Keywords=why?", "-XMP:Subject=Łódź"}).keywords,
                 (Names{"Łódź", "why?"}));
    }

    void aWrittenPlaceWins() {
        QCOMPARE(with({"-IPTC:City=Hallstatt", "-IPTC:Country-PrimaryLocationName=Austria"})
                     .place.text(),
                 "Hallstatt, Austria");
        QCOMPARE(with({"-XMP:GPSLatitude=38.72 N", "-XMP:GPSLongitude=9.14 W"},
                      {"-XMP-iptcExt:LocationCreated={City=Our village}"})
                     .place.text(),
                 "Our village, Portugal");
    }

    void anEarlierReleasesPlaceIsCorrectedWithoutItsFile() {
        BlobWriter old;
        old.number<std::uint8_t>(0);
        old.number<std::uint8_t>(1);
        old.number(48.8584);
        old.number(2.2945);
        old.number<std::uint8_t>(0);
        for (const float exposure : {0.5F, 2.0F, 35.0F, 100.0F}) {
            old.number(exposure);
        }
        for (const char* text :
             {"camera", "lens", "Neuilly-sur-Seine, France", "caption", "tower"}) {
            old.bytes(asBytes(text));
        }
        const Metadata read = Metadata::fromBlob(old.take());
        QCOMPARE(read.place.text(), "Paris, France");
        QVERIFY(read.caption == "caption" && read.keywords == Names{"tower"});
    }

    void aSidecarIsOnlyForItsOwner() {
        const QStringList tags{"-XMP:Subject=chart"};
        QVERIFY(with({}, tags + QStringList{"-XMP-photoshop:SidecarForExtension=PNG"})
                    .keywords.empty());
        QCOMPARE(with({}, tags + QStringList{"-XMP-photoshop:SidecarForExtension=JPEG"}).keywords,
                 Names{"chart"});
    }

    void applesSidecarsHaveTheirHemispheresApart() {
        const TemporaryFolder folder;
        writeJpeg(folder / "a.jpg", gradient());
        writeBytes(
            folder / "a.xmp",
            asBytes("<x:xmpmeta xmlns:x='adobe:ns:meta/'><rdf:RDF xmlns:rdf='"
                    "http://www.w3.org/1999/02/22-rdf-syntax-ns#'><rdf:Description xmlns:exif='"
                    "http://ns.adobe.com/exif/1.0/' exif:GPSLatitude='34.6' exif:GPSLatitudeRef='S'"
                    " exif:GPSLongitude='58.38' exif:GPSLongitudeRef='W'/></rdf:RDF></x:xmpmeta>"));
        QCOMPARE(
            readMetadata(folder / "a.jpg", std::vector{folder / "a.xmp"}).metadata.place.text(),
            "Buenos Aires, Argentina");
    }

    /// The expected colour follows from the two spaces' published matrices.
    void adobeRgbInExifAloneIsHeeded() {
        const TemporaryFolder folder;
        Image flat({64, 48});
        for (std::size_t i = 0; i < flat.pixels.size(); ++i) {
            flat.pixels[i] = i % 3 == 0 ? 180 : 60;
        }
        writeJpeg(folder / "a.jpg", flat);
        tagWithExiftool(folder / "a.jpg", {"-ColorSpace#=65535", "-InteropIndex=R03"});
        const Image shown =
            decodePhoto(readFile(folder / "a.jpg", maxPhotoBytes), std::identity()).image;
        VERIFY_NEAR(shown.pixels[0], 208, 3);
        VERIFY_NEAR(shown.pixels[1], 57, 3);
        QVERIFY(readMetadata(folder / "a.jpg", {}).metadata.adobeRgb);
    }
};

SEMBLANCE_TEST(OtherProgramsTest)

} // namespace semblance::test

#include "other_programs_test.moc"
