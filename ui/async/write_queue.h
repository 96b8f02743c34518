#pragma once

#include <QObject>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>

namespace semblance::ui {

/// Stores what a person has made. Unlike a Task it drops nothing: each write runs in its turn in
/// the background, even if the queue is destroyed first.
class WriteQueue : public QObject {
    Q_OBJECT

public:
    using Call = std::function<void()>;

    /// `write` must own all that it touches. `done` runs on the window's thread if it has succeeded
    /// and this queue is still there.
    void add(Call write, Call done = {});

    /// Hears of the failures of queues that are gone; without one they go to standard error.
    static void setLastResort(std::function<void(const QString&)> listener);

Q_SIGNALS:
    void failed(const QString& message);

private:
    struct Waiting {
        std::mutex mutex;
        /// The first is under way.
        std::deque<Call> writes;
    };

    std::shared_ptr<Waiting> waiting_ = std::make_shared<Waiting>();
};

} // namespace semblance::ui
