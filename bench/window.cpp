// bench_window FOLDER LIBRARY: how soon the window shows results, and what a frame of the grid and
// of Similarity, and an answer of the Network page, cost beside repainting the unchanged window.

#include "bench/window_bench.h"
#include "ui/pages/map/map_view.h"
#include "ui/pages/network/network_figure.h"
#include "ui/widgets/grid/photo_grid.h"

#include <QKeyEvent>
#include <QPushButton>
#include <QScrollBar>

namespace semblance::bench {
namespace {

/// Milliseconds for each of many frames, with time for the thumbnails to arrive between them.
std::vector<double> frames(QWidget& widget, const std::function<void(int)>& move) {
    std::vector<double> times;
    for (int frame = 0; frame < 120; ++frame) {
        QElapsedTimer clock;
        clock.start();
        move(frame);
        widget.repaint();
        times.push_back(millisecondsOf(clock));
        pass(16);
    }
    return times;
}

void measureSearch(ui::Workspace& workspace, const ui::PhotoGrid& grid) {
    const auto snapshot = workspace.session.snapshot();
    std::vector<double> first;
    std::vector<double> marked;
    for (const Index row : snapshot->vectors.sampleRows(30)) {
        // As a picture from outside, so that its words have to be found too.
        const auto image = std::make_shared<const Image>(
            snapshot->photos->workingImage(snapshot->vectors.keys()[row].id));
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the grid will replace it
        const ui::SharedPhotoList before = grid.photos();
        QElapsedTimer clock;
        clock.start();
        workspace.search.begin({{image}});
        waitUntil([&] { return grid.photos() != before; });
        grid.viewport()->repaint();
        first.push_back(millisecondsOf(clock));
        waitUntil([&] { return !workspace.search.busy(); });
        marked.push_back(millisecondsOf(clock));
        pass(200);
    }
    report("decoded query to first results, painted", first);
    report("decoded query to geometric marks", marked);
}

void measureNetwork(ui::CollectionView& view) {
    auto& figure = *view.findChild<ui::NetworkFigure*>();
    view.showPage(ui::CollectionView::Page::Network);
    waitUntil([&] { return figure.scene() != nullptr; });
    pass(1000);
    report("the floor: the Network page, unchanged", frames(view, [](int) {}));
    const auto answers = [&](const std::function<void()>& ask) {
        std::vector<double> times;
        for (int round = 0; round < 30; ++round) {
            // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the figure will replace
            // it
            const auto before = figure.scene();
            QElapsedTimer clock;
            clock.start();
            ask();
            waitUntil([&] { return figure.scene() != before; });
            view.repaint();
            times.push_back(millisecondsOf(clock));
            pass(300);
        }
        return times;
    };
    report("a new photo to its figure, painted",
           answers([&] { view.findChild<QPushButton*>("anotherPhoto")->click(); }));
    report("a switched unit to its figure, painted", answers([&] {
               Q_EMIT figure.switched(figure.scene()->unitAt({1, 0}).topic.value_or(TopicId()));
           }));
}

void measureWindow(ui::CollectionView& view) {
    fmt::print("{} photos\n", view.workspace().session.catalogue()->photos.size());
    auto& grid = *view.findChild<ui::PhotoGrid*>("photos");
    report("the floor: the whole window, unchanged", frames(view, [](int) {}));
    report("a frame of scrolling", frames(*grid.viewport(), [&](int frame) {
               grid.verticalScrollBar()->setValue(60 * frame);
           }));
    measureSearch(view.workspace(), grid);
    measureNetwork(view);

    auto& map = *view.findChild<ui::MapView*>();
    view.showPage(ui::CollectionView::Page::Similarity);
    fmt::print("the Similarity page is there after {:.0f} ms\n",
               waitUntil([&] { return !map.scene()->spots.empty(); }));
    report("a frame of Similarity, zooming and panning", frames(map, [&](int frame) {
               QKeyEvent key(QEvent::KeyPress, frame % 2 == 0 ? Qt::Key_Left : Qt::Key_Right, {});
               if (frame % 30 < 20) {
                   map.zoomBy(frame < 60 ? 1.08 : 1 / 1.08);
               } else {
                   QApplication::sendEvent(&map, &key);
               }
           }));
}

} // namespace
} // namespace semblance::bench

int main(int argc, char** argv) {
    return semblance::bench::withWindow(argc, argv, semblance::bench::measureWindow);
}
