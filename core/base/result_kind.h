#pragma once

#include <string_view>

namespace semblance {

/// What made something that the cache keeps. A result of another version is as good as absent.
struct ResultKind {
    /// It is stored, so it never changes.
    std::string_view id;
    /// Raise it when the same input would give another result, or the result another form.
    int version = 1;
};

} // namespace semblance
