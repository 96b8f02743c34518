// bench_browsing FOLDER LIBRARY: how soon the window paints a filter, a jump in the timeline and
// the viewer's next photo, beside the repaint of the unchanged window.

#include "bench/window_bench.h"
#include "core/media/jpeg.h"
#include "ui/shell/viewer/viewer.h"

#include <QScrollBar>

namespace semblance::bench {
namespace {

/// Of 24 megapixels, with noise, so that they are as large as a camera's.
ui::SharedPhotoList largePhotos(const Snapshot& snapshot, const QTemporaryDir& folder) {
    constexpr Size size{6000, 4000};
    const auto catalogue = std::make_shared<Catalogue>(
        Catalogue{.folders = PhotoFolders({{.path = folder.path().toStdString()}})});
    std::vector<PhotoKey> keys(snapshot.keys().begin(), snapshot.keys().begin() + 12);
    std::ranges::sort(keys, {}, &PhotoKey::id);
    std::vector<PhotoId> ids;
    Random random(0);
    for (const PhotoKey& key : keys) {
        Image image = resized(snapshot.photos->workingImage(key.id), size);
        std::ranges::transform(image.pixels, image.pixels.begin(),
                               [&](int value) { return std::min(255, value + random.below(12)); });
        const Photo& photo =
            catalogue->photos.emplace_back(Photo{key, {std::to_string(key.id) + ".jpg"}, {size}});
        writeFile(catalogue->fileOf(photo), encodeJpeg(image, 92));
        ids.push_back(key.id);
    }
    return ui::PhotoList::of(catalogue, ids);
}

void measureBrowsing(ui::CollectionView& view) {
    auto& grid = *view.findChild<ui::PhotoGrid*>("photos");
    ui::Workspace& workspace = view.workspace();
    const auto measure = [&](
                             const char* what, int rounds, const std::function<void(int)>& action,
                             const std::function<void()>& rest = [] { pass(200); }) {
        std::vector<double> times;
        for (int round = 0; round < rounds; ++round) {
            rest();
            QElapsedTimer clock;
            clock.start();
            action(round);
            view.window()->repaint();
            times.push_back(millisecondsOf(clock));
        }
        report(what, times);
    };
    measure("the floor: repainting the unchanged window", 21, [](int) {});
    measure("a jump in the timeline", 21, [&](int round) {
        grid.verticalScrollBar()->setValue(
            grid.offsetOf(grid.photos()->months.at(11 * round + 5).first));
    });
    measure("a filter", 24, [&](int round) {
        const std::array filters{Filter{.taken = Period::of(2005 + round / 6)},
                                 Filter{.rating = 1 + round / 6},
                                 Filter{.camera = {fmt::format("camera {}", round / 6)}},
                                 Filter{.keywords = {fmt::format("Keyword {}", round)}},
                                 Filter{.near = Surroundings{{48, 10}, 10.0 * round}},
                                 Filter{}};
        const ui::PhotoList* before = grid.photos().get();
        workspace.search.browse(filters.at(round % filters.size()));
        waitUntil([&] { return grid.photos().get() != before; });
    });

    const QTemporaryDir folder;
    Q_EMIT workspace.viewerRequested(largePhotos(*workspace.session.snapshot(), folder), 0);
    auto& viewer = *view.findChild<ui::Viewer*>();
    const auto next = [&](int) { viewer.step(1); };
    const auto untilReady = [&] { waitUntil([&] { return viewer.isReady(); }); };
    measure("the next 24-megapixel photo, ready ahead", 7, next, untilReady);
    measure(
        "the same, until the one after it is read", 3,
        [&](int round) {
            next(round);
            untilReady();
        },
        untilReady);
}

} // namespace
} // namespace semblance::bench

int main(int argc, char** argv) {
    return semblance::bench::withWindow(argc, argv, semblance::bench::measureBrowsing);
}
