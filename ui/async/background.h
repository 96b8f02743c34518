#pragma once

#include <functional>

// The two ways across the border of the window's thread.
namespace semblance::ui {

/// From the window's thread: runs `work` on a thread of its own, and destroys it there.
void inBackground(std::function<void()> work);

/// From any thread: runs `call` on the window's thread, after the calls that were passed before.
void onWindowThread(std::function<void()> call);

/// From the window's thread: runs `call` there once the work that is under way now has ended.
void afterBackgroundWork(std::function<void()> call);

/// For when the window is gone.
void waitForBackgroundWork();

} // namespace semblance::ui
