#pragma once

#include "app/cli/control_characters.h"
#include "core/base/job.h"
#include "core/base/json.h"

#include <string_view>

namespace semblance::cli {

/// Runs `work` with a job that shows its progress on standard error and stops at Ctrl-C.
void runInTerminal(const std::function<void(Job&)>& work);

[[nodiscard]] bool outputIsTerminal();

/// Writes a result to standard output. Throws Error if that fails. A terminal gets no control
/// character but line feeds, so a name that may hold one needs printable() or lineOf().
void printResult(std::string_view text);
[[nodiscard]] bool hasPrintedResult();
/// As one line.
void printJson(const Json& value);
/// For JSON that is text already, with its line feed.
void printJsonText(std::string_view json);

/// A path or a name as one line of a result. A pipe gets its exact bytes, unless it holds a line
/// break: that would pass for two names, so it is spelled out, with a warning.
[[nodiscard]] std::string lineOf(const std::string& name);

/// Writes a line for the person to standard error.
void printMessage(std::string_view message);

/// Asks the person, if there is one at a terminal. Without one, the answer is yes.
[[nodiscard]] bool isConfirmed(std::string_view question);

} // namespace semblance::cli
