#pragma once

#include "core/query/duplicates/keeper.h"

#include <QString>

// What the window says of the files in a group, in whole sentences.
namespace semblance::ui {

/// Stands beside the file that is kept in place of `copy`.
[[nodiscard]] QString whyTheOtherIsKept(const Duplicate& copy);

/// How it differs from the file that is kept, and all that keeps it from being spare.
[[nodiscard]] QString whatTheCopyIs(const Duplicate& copy);

} // namespace semblance::ui
