#include "core/catalog/topic_names.h"
#include "core/query/search.h"
#include "core/settings/presets.h"
#include "core/store/library_files.h"
#include "core/store/schema.h"
#include "tests/support/indexed.h"
#include "tests/support/shared_data.h"

#include <fmt/core.h>

namespace semblance::test {
namespace {

/// Where the fixtures' photos are said to be. It does not exist, so they open as offline.
constexpr const char* fixtureFolder = "/media/unplugged/photos";

std::filesystem::path fixtureOf(int format) {
    return sourcePath(fmt::format("tests/store/fixtures/format-{}.sqlite", format));
}

void makeFixture(const std::filesystem::path& file) {
    const PhotoFolder photos(2, 2);
    writeBytes(photos / "empty.jpg", {});
    const TemporaryFolder library;
    Collection collection(photos.path(), library.path());
    Job job;
    const Settings tiny =
        fromPreset(R"({"words": 16, "colour_words": 8, "layers": [8, 6], "steps": 200})");
    indexCollection(collection, {.settings = tiny}, job);
    nameTopic(*collection.library(), *collection.snapshot(), {0, 1}, "Stripes");
    collection.library()->setMeta("folder", fixtureFolder);
    collection.library()->photos().setDrives({});
    std::filesystem::create_directories(file.parent_path());
    std::filesystem::remove(file);
    Database(file).copyFrom(collection.library()->database(), job);
}

} // namespace

/// Libraries of every format that there has been must go on working. With SEMBLANCE_REMAKE_FIXTURE
/// set, this writes that of the present format first.
class FixtureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        if (qEnvironmentVariableIsSet("SEMBLANCE_REMAKE_FIXTURE")) {
            makeFixture(fixtureOf(libraryFormat));
        }
    }

    void everyFormatOpensAndIsSearchable() {
        for (int format = 1; format <= libraryFormat; ++format) {
            const TemporaryFolder library;
            std::filesystem::copy_file(fixtureOf(format), library / databaseName);
            Collection collection(fixtureFolder, library.path());
            Job job;
            const IndexReport report = indexCollection(collection, {}, job);
            QVERIFY(report.offline && !report.trained);
            QCOMPARE(collection.settings().vocabulary.textureWords, 16);
            QCOMPARE(collection.catalog()->skipped.at(0).path, "empty.jpg");
            const auto snapshot = collection.snapshot();
            const PhotoId photo = photoAt(collection, photoName(1, 0)).key.id;
            // Described anew, so that the stored vectors must agree with today's code.
            const auto picture =
                std::make_shared<const Image>(snapshot->photos->workingImage(photo));
            const std::vector<Match> matches =
                search(*snapshot, {.like = {{picture}}, .mode = Mode::Words}, 2);
            QCOMPARE(matches.at(0).photo, photo);
            VERIFY_THAT(matches.at(0).score, >, 0.99);
            QCOMPARE(matches.at(1).photo, photoAt(collection, photoName(1, 1)).key.id);
            const TopicNames names = TopicNames::load(*collection.library(), *snapshot);
            QCOMPARE(names.placed.size() + names.unplaced.size(), 1U);
        }
    }
};

SEMBLANCE_TEST(FixtureTest)

} // namespace semblance::test

#include "fixture_test.moc"
