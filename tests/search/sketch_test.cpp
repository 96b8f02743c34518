#include "core/features/zones.h"
#include "core/indexing/analysis.h"
#include "core/query/pipeline.h"
#include "core/search/sketch.h"
#include "tests/support/indexed.h"
#include "tests/support/photos.h"
#include "tests/support/test.h"

namespace semblance::test {
namespace {

using Rgb = std::array<std::uint8_t, 3>;

Image painted(Rgb paper, std::initializer_list<std::pair<Rect, Rgb>> strokes) {
    Image image({240, 240});
    const auto fill = [&](Rect area, Rgb colour) {
        for (int i = 0; i < area.width * area.height; ++i) {
            std::ranges::copy(colour, image.at(area.x + i % area.width, area.y + i / area.width));
        }
    };
    fill({0, 0, 240, 240}, paper);
    for (const auto& [area, colour] : strokes) {
        fill(area, colour);
    }
    return image;
}

constexpr Rgb barePaper{255, 255, 255};
constexpr Rgb redPaint{200, 30, 30};
constexpr Rgb bluePaint{40, 80, 200};

} // namespace

class SketchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void paperAsksForNothingAndAStrokeMayBeALittleOff() {
        const Sketch sketch(painted(barePaper, {{{40, 40, 60, 60}, redPaint}}));
        const auto fitOf = [&](Rgb ground, Rect red) {
            return sketch.fit(ColourLayout::fromBlob(
                ColourLayout::of(painted(ground, {{red, redPaint}})).toBlob()));
        };
        VERIFY_THAT(fitOf(bluePaint, {40, 40, 60, 60}), >, 0.99);
        VERIFY_THAT(fitOf({0, 0, 0}, {40, 40, 60, 60}), >, 0.99);
        VERIFY_THAT(fitOf(bluePaint, {60, 40, 60, 60}), >, 0.8);
        VERIFY_THAT(fitOf(bluePaint, {160, 160, 60, 60}), <, 0.1);
        QVERIFY(Sketch(painted(barePaper, {})).isBlank());
    }

    void aSketchFindsItsPhotoWithoutAModelAndHeedsFilters() {
        const PhotoFolder folder(2, 3);
        writeJpeg(folder / "flags/up.jpg", painted(bluePaint, {{{0, 0, 240, 120}, redPaint}}));
        writeJpeg(folder / "flags/down.jpg", painted(redPaint, {{{0, 0, 240, 120}, bluePaint}}));
        Collection collection(folder.path());
        Job job;
        indexCollection(collection, {.need = Need::Files}, job);
        Query query{.sketch = std::make_shared<const Image>(
                        painted(barePaper, {{{30, 20, 150, 40}, {230, 60, 40}},
                                            {{60, 170, 150, 40}, {70, 110, 220}}}))};
        QVERIFY(answer(query, collection.state(), job).matches.empty());
        analyse(*collection.library(), {&colourLayoutAnalyser}, collection.catalogue()->keys(),
                job);
        const std::vector<Match> first = answer(query, collection.state(), job).matches;
        QCOMPARE(first.size(), 8U);
        QCOMPARE(first[0].photo, photoAt(collection, "flags/up.jpg").key.id);
        query.filter.subFolder = "kind1";
        QCOMPARE(answer(query, collection.state(), job).matches.size(), 3U);
    }

    void aRegionCountsItsThingAboveItsBackground() {
        WordMap map{{10, 10}, MatrixOf<std::uint16_t>::Zero(1, 100)};
        map.words(0, std::array{44, 45, 54, 55}).setConstant(1);
        const WordMap thing = thingIn(map, {3, 3, 4, 4}, 2);
        const Counts counts = countWords({&thing, 1}, 2);
        VERIFY_NEAR(counts.sum(), 16, 1e-4);
        VERIFY_THAT(counts(0, 1), >, 2 * counts(0, 0));
        QVERIFY(WordMap::fromBlob(thing.toBlob(), 2).salience == thing.salience);
    }
};

SEMBLANCE_TEST(SketchTest)

} // namespace semblance::test

#include "sketch_test.moc"
