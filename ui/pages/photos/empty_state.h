#pragma once

#include "ui/models/workspace.h"

namespace semblance::ui {

/// Why a query has found no photo, and what to do about it.
struct EmptyState {
    QString title;
    QString advice;
};

[[nodiscard]] EmptyState emptyStateOf(const Results& results, const Workspace& workspace);

} // namespace semblance::ui
