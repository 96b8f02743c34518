// bench_typing FOLDER LIBRARY: how soon the window shows the results of a phrase.
#include "bench/window_bench.h"
#include "core/search/embedding_index.h"

#include <QLineEdit>

namespace semblance::bench {
namespace {

void measureTyping(ui::CollectionView& view) {
    auto& grid = *view.findChild<ui::PhotoGrid*>("photos");
    auto& field = *view.findChild<QLineEdit*>("searchField");
    ui::Workspace& workspace = view.workspace();
    fmt::print("{} photos can be searched by text\n", workspace.session.shown().embeddings->size());

    std::vector<double> first;
    std::vector<double> whole;
    // No phrase comes twice, so none is remembered.
    for (const char* thing :
         {"boats", "a dog", "sunflowers", "an old chair", "two elephants", "a piano"}) {
        for (const char* place :
             {"at sunset", "in the snow", "on a street", "by the sea", "at night"}) {
            // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the grid will replace it
            const ui::SharedPhotoList before = grid.photos();
            field.selectAll();
            QElapsedTimer clock;
            clock.start();
            field.insert(QString("%1 %2").arg(thing, place));
            waitUntil([&] { return grid.photos() != before; });
            grid.viewport()->repaint();
            first.push_back(millisecondsOf(clock));
            waitUntil([&] {
                return grid.photos()->size() == workspace.session.shown().embeddings->size();
            });
            whole.push_back(millisecondsOf(clock));
            pass(300);
        }
    }
    report("a typed phrase to its results, painted", first);
    report("a typed phrase to the whole list", whole);
}

} // namespace

} // namespace semblance::bench

int main(int argc, char** argv) {
    return semblance::bench::withWindow(argc, argv, semblance::bench::measureTyping);
}
