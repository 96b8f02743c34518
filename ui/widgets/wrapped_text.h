#pragma once

#include <QPainter>

namespace semblance::ui {

/// How far apart drawWrapped() sets its lines.
[[nodiscard]] inline int wrappedLineHeight(const QFontMetrics& metrics) {
    return metrics.lineSpacing() + 2;
}

/// Writes a name from the top of `room`, and moves that top down. What `mostLines` cannot hold is
/// taken out of the last line. Returns how many lines it took.
int drawWrapped(QPainter& painter, QRect& room, const QString& name, int mostLines);

} // namespace semblance::ui
