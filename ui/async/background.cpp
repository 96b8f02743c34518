#include "ui/async/background.h"

#include <QCoreApplication>

#include <future>
#include <utility>

// Everything crosses under the standard library's locks rather than Qt's, which ThreadSanitizer
// cannot see.
namespace semblance::ui {
namespace {

std::vector<std::future<void>> workers;
std::mutex mailboxMutex;
std::vector<std::function<void()>> mailbox;

std::vector<std::function<void()>> takeMail() {
    const std::scoped_lock lock(mailboxMutex);
    return std::exchange(mailbox, {});
}

void deliverMail() {
    for (const auto& call : takeMail()) {
        call();
    }
}

} // namespace

void inBackground(std::function<void()> work) {
    std::erase_if(workers, [](const std::future<void>& worker) {
        return worker.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    workers.push_back(std::async(
        std::launch::async, [work = std::move(work)]() mutable { std::exchange(work, {})(); }));
}

void onWindowThread(std::function<void()> call) {
    const std::scoped_lock lock(mailboxMutex);
    mailbox.push_back(std::move(call));
    if (mailbox.size() == 1) {
        QMetaObject::invokeMethod(QCoreApplication::instance(), deliverMail, Qt::QueuedConnection);
    }
}

void afterBackgroundWork(std::function<void()> call) {
    inBackground([earlier = std::make_shared<decltype(workers)>(std::exchange(workers, {})),
                  call = std::move(call)] {
        earlier->clear();
        onWindowThread(call);
    });
}

void waitForBackgroundWork() {
    while (!workers.empty()) {
        workers.clear();
        deliverMail();
    }
}

} // namespace semblance::ui
