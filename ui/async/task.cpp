#include "ui/async/task.h"

#include "core/analysers/network_needed.h"
#include "core/base/error.h"
#include "ui/async/background.h"
#include "ui/async/sentence.h"

#include <QPointer>

#include <utility>

namespace semblance::ui {

Task::~Task() {
    if (latest_) {
        latest_->stop();
    }
}

std::function<void(Task::Call)> Task::sender(std::uint64_t request) {
    return [self = QPointer(this), request](Call call) {
        onWindowThread([self, request, call = std::move(call)] {
            if (self && self->busy_ && self->requests_ == request) {
                call();
            }
        });
    };
}

void Task::enqueue(Request request) {
    if (latest_) {
        latest_->stop();
    }
    const auto send = sender(++requests_);
    latest_ = std::make_shared<Job>(
        [this, send](const Progress& progress) {
            send([this, progress] { Q_EMIT progressed(progress); });
        },
        [this, send](const std::string& notice) {
            send([this, notice] { Q_EMIT noticed(asSentence(notice)); });
        });
    waiting_ = std::move(request);
    setBusy(true);
    launchWaiting();
}

void Task::launchWaiting() {
    if (occupied_ || !waiting_) {
        return;
    }
    occupied_ = true;
    inBackground([this, self = QPointer(this), request = std::exchange(waiting_, {}), job = latest_,
                  send = sender(requests_)] {
        Call outcome = [] {};
        try {
            outcome = request(*job);
        } catch (const Cancelled&) { // NOLINT(bugprone-empty-catch): whoever stopped it knows
        } catch (const NetworkNeeded&) {
            outcome = [this] {
                Q_EMIT failed(tr("This needs a download first. Choose Recognition in the menu."));
            };
        } catch (const std::exception& error) {
            outcome = [this, message = asSentence(error.what())] { Q_EMIT failed(message); };
        }
        send([self, outcome = std::move(outcome)] {
            self->busy_ = false;
            outcome();
            if (self && !self->busy_) {
                Q_EMIT self->busyChanged(false);
            }
        });
        onWindowThread([self] {
            if (self) {
                self->occupied_ = false;
                self->launchWaiting();
            }
        });
    });
}

void Task::stop() {
    if (latest_) {
        latest_->stop();
    }
    waiting_ = {};
    setBusy(false);
}

void Task::setBusy(bool busy) {
    if (std::exchange(busy_, busy) != busy) {
        Q_EMIT busyChanged(busy);
    }
}

} // namespace semblance::ui
