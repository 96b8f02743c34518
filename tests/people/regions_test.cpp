#include "core/media/decoder_requests.h"
#include "core/query/photo_export.h"
#include "tests/people/family.h"
#include "tests/support/exiftool.h"
#include "tests/support/test.h"

namespace semblance::test {

/// Face regions, as ExifTool writes and reads them.
class RegionsTest : public QObject {
    Q_OBJECT

    static QString mwg(const QString& regions, Size size = {256, 192}) {
        return QString("-RegionInfo={AppliedToDimensions={W=%1,H=%2,Unit=pixel},RegionList=[%3]}")
            .arg(size.width)
            .arg(size.height)
            .arg(regions);
    }

    static QString region(const QString& name, Region box, const QString& type = "Face") {
        return QString("{Name=%1,Type=%2,Area={X=%3,Y=%4,W=%5,H=%6,Unit=normalized}}")
            .arg(name, type)
            .arg(box.x + box.width / 2)
            .arg(box.y + box.height / 2)
            .arg(box.width)
            .arg(box.height);
    }

    static nlohmann::json regionsIn(const std::filesystem::path& file) {
        return nlohmann::json::parse(exiftool({"-j", "-struct", file.c_str()}))[0]["RegionInfo"];
    }

    /// Black, with a white patch.
    static Image withPatch(Rect patch) {
        Image image({256, 192});
        for (int y = patch.y; y < patch.y + patch.height; ++y) {
            std::fill_n(image.at(patch.x, y), Image::channels * patch.width, 255);
        }
        return image;
    }

private Q_SLOTS:
    void aRegionStaysOnItsPixelsInEveryOrientation() {
        const TemporaryFolder folder;
        const Region stored{0.125F, 0.25F, 0.125F, 0.125F};
        for (int orientation = 1; orientation <= 8; ++orientation) {
            const auto file = folder / fmt::format("{}.jpg", orientation);
            writeJpeg(file, withPatch({32, 48, 32, 24}));
            tagWithExiftool(
                file, {QString("-Orientation#=%1").arg(orientation), mwg(region("Marta", stored))});
            const std::vector<NamedFace> faces = readMetadata(file, {}).metadata.faces;
            QCOMPARE(faces.size(), 1U);
            const Image upright = loadPhotoApart(file, {256, 256});
            const Region box = faces[0].box;
            for (const float along : {0.2F, 0.8F}) {
                const auto x = static_cast<int>((box.x + along * box.width) *
                                                static_cast<float>(upright.size.width));
                const auto y = static_cast<int>((box.y + along * box.height) *
                                                static_cast<float>(upright.size.height));
                VERIFY_THAT(*upright.at(x, y), >, 200);
            }

            writeBytes(
                folder / "out.xmp",
                asBytes(sidecarTextApart({.photo = file, .faces = faces, .size = upright.size})));
            const nlohmann::json written = regionsIn(folder / "out.xmp");
            QVERIFY(written["AppliedToDimensions"]["W"] == 256 &&
                    written["RegionList"].size() == 1);
            VERIFY_NEAR(written["RegionList"][0]["Area"]["X"].get<double>(), 0.1875, 1e-4);
            VERIFY_NEAR(written["RegionList"][0]["Area"]["Y"].get<double>(), 0.3125, 1e-4);
        }
    }

    void otherProgramsRegionsAreReadOrLeftOut_data() {
        QTest::addColumn<QStringList>("tags");
        QTest::addColumn<bool>("isThere");
        const Region box{0.1F, 0.2F, 0.2F, 0.4F};
        QTest::newRow("Windows") << QStringList{"-RegionInfoMP={Regions=[{PersonDisplayName=Marta,"
                                                "Rectangle=0.1|, 0.2|, 0.2|, 0.4}]}"}
                                 << true;
        QTest::newRow("in pixels")
            << QStringList{mwg("{Name=Marta,Area={X=51.2,Y=76.8,W=51.2,H=76.8,Unit=pixel}}")}
            << true;
        QTest::newRow("measured upright")
            << QStringList{"-Orientation#=6", mwg(region("Marta", box), {192, 256})} << true;
        QTest::newRow("before a crop")
            << QStringList{mwg(region("Marta", box), {400, 192})} << false;
        QTest::newRow("a pet") << QStringList{mwg(region("Marta", box, "Pet"))} << false;
        QTest::newRow("outside") << QStringList{mwg(region("Marta", {2, 2, 0.2F, 0.2F}))} << false;
    }

    void otherProgramsRegionsAreReadOrLeftOut() {
        const QFETCH(QStringList, tags);
        const QFETCH(bool, isThere);
        const TemporaryFolder folder;
        writeJpeg(folder / "a.jpg", texturedImage(0, 0));
        tagWithExiftool(folder / "a.jpg", tags);
        const Metadata metadata = readMetadata(folder / "a.jpg", {}).metadata;
        QCOMPARE(!metadata.faces.empty(), isThere);
        QVERIFY(!isThere || overlapOf(metadata.faces[0].box, {0.1F, 0.2F, 0.2F, 0.4F}) > 0.99);
        QVERIFY(Metadata::fromBlob(metadata.toBlob()) == metadata);
    }

    void aFilesNamesStartPeopleOffAndYieldToThePersons() {
        Family family{"12", "1", "21"};
        // Picasa frames the whole head.
        tagWithExiftool(family / "a.jpg", {mwg(region("Marta", {0, 0.2F, 0.28F, 0.45F}) + ',' +
                                               region("Baby", {0.8F, 0.8F, 0.1F, 0.1F}))});
        family.update();
        QCOMPARE(family.everybody(), "?:ac Baby:a Marta:abc");
        family.name('b', 0, "Mum");
        family.edit(
            [&](PeopleEditor& editor) { editor.reject(std::array{family.placeOf('a', 2)}); });
        QVERIFY(family.photo('a').metadata().people == std::vector<std::string>{"Mum"});
        QCOMPARE(family.found({.filter = {.people = {"Marta"}}}), "");
    }

    void oneSlipInTheFilesStaysWithItsOwnFace() {
        Family family{"1", "1", "1", "1", "1", "1", "1", "1"};
        const Region box = plantedFace({}).box;
        for (const char* file : {"a.jpg", "b.jpg", "c.jpg"}) {
            tagWithExiftool(family / file, {mwg(region("Marta", box))});
        }
        tagWithExiftool(family / "d.jpg", {mwg(region("Jonas", box)), "-XMP:Subject=Jonas"});
        family.update();
        QCOMPARE(family.everybody(), "Jonas:d Marta:abcefgh");
        family.edit([&](PeopleEditor& editor) { editor.reject(std::array{family.placeOf('d')}); });
        QCOMPARE(family.everybody(), "Marta:abcdefgh");
        QCOMPARE(family.found({.filter = {.people = {"Jonas"}}}), "");
    }

    void aNewNameHoldsAgainstTheFilesOldOne() {
        Family family{"1", "2", "2"};
        const QString tag = mwg(region("Marta", plantedFace({}).box));
        tagWithExiftool(family / "a.jpg", {tag});
        tagWithExiftool(family / "b.jpg", {tag});
        family.update();
        // The group that only this face made hers goes with it.
        family.edit([&](PeopleEditor& editor) { editor.reject(std::array{family.placeOf('b')}); });
        family.name('a', 0, "Mum");
        tagWithExiftool(family / family.add("1"), {tag});
        family.update();
        QCOMPARE(family.everybody(), "?:bc Mum:ad");
    }

    void anotherNameInTheFileIsNoCompany() {
        Family family{"1", "1", "12"};
        tagWithExiftool(family / "a.jpg", {"-PersonInImage=Marta Berg"});
        tagWithExiftool(family / "b.jpg", {"-PersonInImage=Mum", "-PersonInImage=Jonas"});
        tagWithExiftool(family / "c.jpg", {"-PersonInImage=Marta Berg"});
        family.update();
        family.name('a', 0, "Mum");
        QCOMPARE(family.found({.text = "only Mum", .findsNames = true}), "a");
    }

    void exportedSidecarsHaveTheNamesAndKeepOtherRegions() {
        Family family{"12", "3", "4"};
        const Region first = plantedFace({}).box;
        tagWithExiftool(
            family / "a.jpg.xmp",
            {mwg(region("Wrong", first) + ',' + region("Rex", {0.7F, 0.7F, 0.2F, 0.2F}, "Pet"))});
        tagWithExiftool(family / "c.jpg", {mwg(region("Nobody", first))});
        family.update();
        const std::string name = "Zoë <&>";
        family.name('a', 0, name);
        family.name('a', 1, "Jonas");
        family.edit([&](PeopleEditor& editor) { editor.reject(std::array{family.placeOf('c')}); });

        const TemporaryFolder out;
        Job job;
        QVERIFY(exportPhotos(std::array{family.photo('a').key.id, family.photo('b').key.id,
                                        family.photo('c').key.id},
                             "", family.collection->state(), out.path(), job)
                    .failed.empty());
        const nlohmann::json list = regionsIn(out / "a.jpg.xmp")["RegionList"];
        QCOMPARE(list.size(), 3U);
        QVERIFY(list[0]["Name"] == "Rex" && list[0]["Type"] == "Pet");
        QVERIFY(list[1]["Name"] == name && list[2]["Name"] == "Jonas" && list[2]["Type"] == "Face");
        VERIFY_NEAR(list[2]["Area"]["X"].get<double>(), 0.38, 1e-4);
        QVERIFY(!exists(out / "b.jpg.xmp"));

        const auto peopleOf = [&](const std::string& file) {
            return readMetadata(out / file, std::array{out / (file + ".xmp")}).metadata.people;
        };
        QVERIFY(peopleOf("a.jpg") == (std::vector<std::string>{name, "Jonas"}));
        QVERIFY(peopleOf("c.jpg").empty());
    }
};

SEMBLANCE_TEST(RegionsTest)

} // namespace semblance::test

#include "regions_test.moc"
