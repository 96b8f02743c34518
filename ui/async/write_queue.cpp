#include "ui/async/write_queue.h"

#include "ui/async/background.h"
#include "ui/async/sentence.h"

#include <QPointer>

namespace semblance::ui {
namespace {

std::function<void(const QString&)> lastResort;

} // namespace

void WriteQueue::setLastResort(std::function<void(const QString&)> listener) {
    lastResort = std::move(listener);
}

void WriteQueue::add(Call write, Call done) {
    const auto report = [self = QPointer(this),
                         done = std::move(done)](const std::optional<QString>& failure) {
        if (!failure) {
            if (self && done) {
                done();
            }
        } else if (self) {
            Q_EMIT self->failed(*failure);
        } else if (lastResort) {
            lastResort(*failure);
        } else {
            qWarning("semblance: %s", qUtf8Printable(*failure));
        }
    };
    const std::scoped_lock lock(waiting_->mutex);
    waiting_->writes.emplace_back([write = std::move(write), report] {
        std::optional<QString> failure;
        try {
            write();
        } catch (const std::exception& error) {
            failure = asSentence(error.what());
        }
        onWindowThread([=] { report(failure); });
    });
    if (waiting_->writes.size() > 1) {
        return;
    }
    inBackground([waiting = waiting_] {
        for (std::unique_lock held(waiting->mutex); !waiting->writes.empty();
             waiting->writes.pop_front()) {
            Call next = std::move(waiting->writes.front());
            held.unlock();
            std::exchange(next, {})();
            held.lock();
        }
    });
}

} // namespace semblance::ui
