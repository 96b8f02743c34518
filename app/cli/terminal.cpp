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
            std::string line = printable(progress.stage);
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
            fmt::print(stderr, "{}\n", printable(progress.stage));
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
    static const bool answer = isTerminal(stdout);
    return answer;
}

bool hasPrintedResult() {
    return resultWasPrinted;
}

void printResult(std::string_view text) {
    resultWasPrinted = true;
    clearProgress();
    std::string harmless;
    if (outputIsTerminal()) {
        harmless = printableLines(text);
        text = harmless;
    }
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() ||
        std::fflush(stdout) != 0) {
        throw Error("cannot write the results: " + std::generic_category().message(errno));
    }
}

void printJson(const Json& value) {
    printJsonText(jsonText(value) + '\n');
}

void printJsonText(std::string_view json) {
    printResult(printableJson(json));
}

std::string lineOf(const std::string& name) {
    if (outputIsTerminal()) {
        return printable(name) + '\n';
    }
    if (name.find_first_of("\n\r") == std::string::npos) {
        return name + '\n';
    }
    printMessage(name + " has a line break in its name, which only --json gives exactly");
    return printable(name) + '\n';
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

} // namespace semblance::cli
