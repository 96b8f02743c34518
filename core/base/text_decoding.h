#pragma once

#include "core/base/bytes.h"

#include <string>

namespace semblance {

/// A text file's content in UTF-8. It is read as UTF-8 unless a byte order mark says otherwise.
[[nodiscard]] std::string decodedText(ByteView bytes);

} // namespace semblance
