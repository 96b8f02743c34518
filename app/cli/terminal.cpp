#include "app/cli/terminal.h"

#include "core/base/error.h"
#include "core/base/letter_case.h"
#include "core/platform/files.h"

#include <fmt/format.h>

#include <atomic>
#include <cmath>
#include <csignal>
#include <iostream>
#include <thread>
#include <utility>

namespace semblance::cli {
namespace {

std::atomic<bool> resultWasPrinted = false;

std::atomic<bool> interrupted;

void onInterrupt(int number) {
    interrupted = true;
    std::signal(number, SIG_DFL); // A second one ends the program at once.
}

/// On a terminal, progress is one line that is written over; in a log, a line for each stage.
bool showsLiveProgress() {
    return isTerminal(stderr);
}

void clearProgress() {
    if (showsLiveProgress()) {
        std::fputs("\r\x1b[K", stderr);
    }
}

Job::Observer progressPrinter() {
    return [lastStage = std::string()](const Progress& progress) mutable {
        if (showsLiveProgress()) {
            clearProgress();
            std::string line = progress.stage;
            if (progress.unit == Progress::Unit::Photos) {
                line += fmt::format("  {} of {}", progress.done, progress.total);
            } else if (progress.total > 0) {
                line += fmt::format("  {}%", 100 * progress.done / progress.total);
            }
            if (progress.secondsLeft) {
                line += fmt::format("  {} s left", std::ceil(*progress.secondsLeft));
            }
            std::fputs(line.c_str(), stderr);
        } else if (progress.total > 0 &&
                   std::exchange(lastStage, progress.stage) != progress.stage) {
            fmt::print(stderr, "{}\n", progress.stage);
        }
    };
}

} // namespace

void runInTerminal(const std::function<void(Job&)>& work) {
    Job job(progressPrinter(), printMessage);
    std::signal(SIGINT, onInterrupt);
    std::signal(SIGTERM, onInterrupt);
    // A signal handler may not take the locks that stopping a job does.
    const std::jthread watcher([&job](const std::stop_token& done) {
        while (!done.stop_requested()) {
            if (interrupted) {
                job.stop();
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
    });
    work(job);
    clearProgress();
}

bool outputIsTerminal() {
    return isTerminal(stdout);
}

bool hasPrintedResult() {
    return resultWasPrinted;
}

void printResult(std::string_view text) {
    resultWasPrinted = true;
    clearProgress();
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() ||
        std::fflush(stdout) != 0) {
        throw Error("cannot write the results: " + std::generic_category().message(errno));
    }
}

void printJson(const Json& value) {
    printResult(jsonText(value) + '\n');
}

void printMessage(std::string_view message) {
    clearProgress();
    std::fputs(fmt::format("semblance: {}\n", printable(message)).c_str(), stderr);
}

bool isConfirmed(std::string_view question) {
    if (!isTerminal(stdin)) {
        return true;
    }
    clearProgress();
    fmt::print(stderr, "{} [y/N] ", printable(question));
    // Nothing is under way, so Ctrl-C may end the program at once.
    const auto handler = std::signal(SIGINT, SIG_DFL);
    std::string answer;
    std::getline(std::cin, answer);
    std::signal(SIGINT, handler);
    answer = lowerCased(tidied(answer, 8));
    return answer == "y" || answer == "yes";
}

std::string printable(std::string_view text) {
    std::string result;
    for (const char letter : text) {
        if (const auto byte = static_cast<unsigned char>(letter); byte < ' ' || byte == 0x7f) {
            result += fmt::format("\\x{:02x}", byte);
        } else {
            result += letter;
        }
    }
    return result;
}

} // namespace semblance::cli
