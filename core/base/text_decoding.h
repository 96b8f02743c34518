#pragma once

#include "core/base/bytes.h"

#include <string>

namespace semblance {

/// A text file's content in UTF-8. It is read as UTF-8 unless a byte order mark says otherwise.
[[nodiscard]] std::string decodedText(ByteView bytes);

/// In UTF-8.
[[nodiscard]] std::string fromWindows1252(std::string_view text);

} // namespace semblance
