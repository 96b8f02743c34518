#pragma once

#include "core/base/bytes.h"
#include "core/base/matrix.h"

namespace semblance {

/// The unit vector of the name in resources/names that `text` says, in any letter case, in the
/// singular or the plural, and with or without an article. It needs no network. `nameVectors` is an
/// EmbeddingSpace's.
[[nodiscard]] std::optional<Vector> vectorOfListedWord(std::string_view text, ByteView nameVectors);

} // namespace semblance
