// bench_tuning FOLDER LIBRARY: how fast the Tune page reacts to its real controls, and what a whole
// retrain costs beside its matrix products alone.

#include "bench/window_bench.h"
#include "core/base/products.h"
#include "ui/pages/tune/setting_row.h"
#include "ui/pages/tune/tune_page.h"

#include <cblas.h>

#include <thread>

namespace semblance::bench {
namespace {

using State = ui::Tuner::State;

/// The products of CD-1 for every step of every layer, on all cores: the quicker of OpenBLAS's own
/// threads and of the way that training splits them.
double productsAlone(const Snapshot& snapshot) {
    const LearningOptions& learning = snapshot.settings->topics.learning;
    const int batch = learning.batchSize;
    double own = 0;
    double split = 0;
    for (int layer = 0; layer < snapshot.vectors.layerCount(); ++layer) {
        const Matrix& w = snapshot.topics().weights(layer);
        const auto below = static_cast<int>(w.rows());
        const auto topics = static_cast<int>(w.cols());
        const Matrix v = Matrix::Random(Index{2} * batch, below);
        const Matrix h = Matrix::Random(Index{2} * batch, topics);
        Matrix out(std::max(below, batch), std::max(below, topics));
        const auto sgemm = [&](auto first, auto second, int m, int n, int k, const Matrix& a,
                               const Matrix& b) {
            cblas_sgemm(CblasRowMajor, first, second, m, n, k, 1, a.data(),
                        static_cast<int>(a.cols()), b.data(), static_cast<int>(b.cols()), 0,
                        out.data(), n);
        };
        QElapsedTimer clock;
        clock.start();
        for (int step = 0; step < learning.steps; ++step) {
            std::ignore = product(v.topRows(batch), w);
            std::ignore = rowProducts(h.topRows(batch), w);
            std::ignore = product(v.topRows(batch), w);
            std::ignore = columnProducts(v, h);
        }
        split += millisecondsOf(clock);
        openblas_set_num_threads(static_cast<int>(std::thread::hardware_concurrency()));
        clock.start();
        for (int step = 0; step < learning.steps; ++step) {
            sgemm(CblasNoTrans, CblasNoTrans, batch, topics, below, v, w);
            sgemm(CblasNoTrans, CblasTrans, batch, below, topics, h, w);
            sgemm(CblasNoTrans, CblasNoTrans, batch, topics, below, v, w);
            sgemm(CblasTrans, CblasNoTrans, below, topics, 2 * batch, v, h);
        }
        own += millisecondsOf(clock);
        openblas_set_num_threads(1);
        pass(300);
    }
    return std::min(own, split);
}

/// Until the worker has really let go, which the start of the task behind it shows.
double stopping(ui::CollectionView& view, ui::Tuner& tuner) {
    bool started = false;
    const QObject listener;
    view.findChild<QToolButton*>("stop")->click();
    QObject::connect(&tuner, &ui::Tuner::progressed, &listener, [&] { started = true; });
    tuner.step();
    const double milliseconds = waitUntil([&] { return started; });
    tuner.stop();
    return milliseconds;
}

void measureTuning(ui::CollectionView& view) {
    auto& page = *view.findChild<ui::TunePage*>();
    ui::Tuner& tuner = page.tuner();
    view.showPage(ui::CollectionView::Page::Tune);
    fmt::print("{} photos; the page has its runs after {:.0f} ms\n",
               view.workspace().session.catalogue()->photos.size(),
               waitUntil([&] { return !tuner.runs().empty(); }));
    pass(1000);
    const auto nudge = [&](int round) {
        auto* slider = view.findChild<ui::SettingRow*>(round % 4 < 2 ? "sparsity" : "nonnegativity")
                           ->findChild<QSlider*>();
        slider->setValue(slider->value() + (round % 2 == 0 ? 1 : -1));
    };
    const auto isLive = [&] {
        return tuner.live() && !firstOutdatedStage(tuner.live()->run.settings, tuner.settings());
    };

    std::vector<double> updates;
    std::vector<double> stops;
    std::vector<double> retrains;
    double stall = 0;
    {
        const StallMeter stalls;
        for (int round = 0; round < 24; ++round) {
            QElapsedTimer clock;
            clock.start();
            nudge(round);
            waitUntil(isLive);
            page.repaint();
            updates.push_back(millisecondsOf(clock));
            pass(100 + 37 * round);
            if (round % 3 == 2) {
                stops.push_back(stopping(view, tuner));
            }
        }
        for (int round = 0; round < 4; ++round) {
            nudge(round);
            retrains.push_back(waitUntil([&] { return tuner.state() == State::Idle; }));
            pass(500);
        }
        stall = stalls.longest();
    }
    report("a control moved to the first update, painted", updates);
    report("Stop to the worker being free", stops);
    report("a retrain of all layers, scored and stored", retrains);
    const double floor = productsAlone(*view.workspace().session.snapshot());
    std::ranges::sort(retrains);
    fmt::print("its matrix products alone take {:.0f} ms; the retrain takes {:.2f} times that\n",
               floor, retrains[2] / floor);
    fmt::print("the longest stall of the event loop: {:.0f} ms\n", stall);
}

} // namespace
} // namespace semblance::bench

int main(int argc, char** argv) {
    return semblance::bench::withWindow(argc, argv, semblance::bench::measureTuning);
}
