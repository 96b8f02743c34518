#pragma once

#include "core/base/job.h"
#include "core/base/json.h"

#include <string_view>

namespace semblance::cli {

/// Runs `work` with a job that shows its progress on standard error and stops at Ctrl-C.
void runInTerminal(const std::function<void(Job&)>& work);

[[nodiscard]] bool outputIsTerminal();

/// Writes a result to standard output, exactly as it is. Throws Error if that fails.
void printResult(std::string_view text);
[[nodiscard]] bool hasPrintedResult();
/// As one line.
void printJson(const Json& value);

/// Writes a line for the person to standard error.
void printMessage(std::string_view message);

/// Asks the person, if there is one at a terminal. Without one, the answer is yes.
[[nodiscard]] bool isConfirmed(std::string_view question);

/// With control characters spelled out, so that a file name cannot act on the terminal.
[[nodiscard]] std::string printable(std::string_view text);

} // namespace semblance::cli
