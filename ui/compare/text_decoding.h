#pragma once

#include "core/base/bytes.h"

#include <string>

namespace semblance::ui {

/// A TextDecoder, for the window and the command line: UTF-8, or what a byte order mark says.
[[nodiscard]] std::string decodedText(ByteView bytes);

} // namespace semblance::ui
