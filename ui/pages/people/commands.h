#pragma once

#include <QAction>
#include <QPushButton>

namespace semblance::ui {

/// An entry in the context menu of `owner`, whose keys work while that has the focus itself.
QAction* addCommand(QWidget& owner, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& run);

/// It has the command's text, is enabled with it, and tells its key.
[[nodiscard]] QPushButton* buttonFor(QAction* command, const char* name, const char* look = "");

} // namespace semblance::ui
