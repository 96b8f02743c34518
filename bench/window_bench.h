#pragma once

#include "core/platform/memory.h"
#include "ui/async/background.h"
#include "ui/models/translations.h"
#include "ui/shell/collection_view.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/grid/photo_grid.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTimer>

#include <QDeadlineTimer>
#include <fmt/format.h>

// What the benchmarks that drive the real window share.
namespace semblance::bench {

inline double millisecondsOf(const QElapsedTimer& clock) {
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

/// Runs the event loop until `done`, and returns how many milliseconds that took.
inline double waitUntil(const std::function<bool()>& done) {
    QElapsedTimer clock;
    clock.start();
    QTimer wakeUp;
    wakeUp.start(2);
    while (!done()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return millisecondsOf(clock);
}

inline void pass(int milliseconds) {
    const QDeadlineTimer deadline(milliseconds);
    waitUntil([&] { return deadline.hasExpired(); });
}

inline void report(const char* what, std::vector<double> milliseconds) {
    std::ranges::sort(milliseconds);
    fmt::print("{:44} median {:6.1f} ms, worst {:6.1f} ms, of {}\n", what,
               milliseconds[milliseconds.size() / 2], milliseconds.back(), milliseconds.size());
}

/// Finds the longest that the event loop was kept from a timer.
class StallMeter {
public:
    StallMeter() {
        clock_.start();
        timer_.setTimerType(Qt::PreciseTimer);
        timer_.callOnTimeout([this] {
            longest_ = std::max(longest_, millisecondsOf(clock_));
            clock_.start();
        });
        timer_.start(4);
    }

    [[nodiscard]] double longest() const { return longest_; }

private:
    QElapsedTimer clock_;
    QTimer timer_;
    double longest_ = 0;
};

/// Opens the window on FOLDER and LIBRARY, the first two arguments, and measures once it is ready.
inline int withWindow(int argc, char** argv, void (*measure)(ui::CollectionView&)) {
    if (argc != 3) {
        std::fprintf(stderr, "usage: %s FOLDER LIBRARY\n", argv[0]);
        return 2;
    }
    keepFreedMemory();
    const QTemporaryDir preferencesFolder;
    qputenv("XDG_CONFIG_HOME", preferencesFolder.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const ui::FolderChoice choice{argv[1], argv[2]};
    const QApplication application(argc, argv);
    ui::installTranslations();
    ui::Preferences preferences;
    bool opened = false;
    {
        QElapsedTimer clock;
        clock.start();
        ui::MainWindow window(preferences);
        window.resize(1280, 800);
        window.openFolder(choice);
        window.show();
        const ui::Workspace& workspace = window.collectionView()->workspace();
        const auto atRest = [&] {
            return workspace.session.state() != ui::Session::State::Working;
        };
        const auto* grid = window.findChild<ui::PhotoGrid*>("photos");
        waitUntil([&] {
            return atRest() || (grid->photos()->size() > 0 && workspace.session.snapshot());
        });
        fmt::print("the photos are shown and can be searched after {:.0f} ms\n",
                   millisecondsOf(clock));
        waitUntil(atRest);
        fmt::print("the folder is checked after {:.0f} ms\n", millisecondsOf(clock));
        opened = workspace.session.snapshot() != nullptr;
        if (opened) {
            waitUntil([&] { return workspace.topics.insights() != nullptr; });
            pass(500);
            measure(*window.collectionView());
        } else {
            std::fprintf(stderr, "there is no model. %s\n",
                         qPrintable(workspace.session.failure()));
        }
    }
    ui::waitForBackgroundWork();
    return opened ? 0 : 1;
}

} // namespace semblance::bench
