#pragma once

#include "ui/models/preferences.h"
#include "ui/widgets/theme.h"

#include <QMenu>

// The menus that choose how the window and its photos look.
namespace semblance::ui {

[[nodiscard]] Appearance appearanceIn(const Preferences& preferences);

/// Chooses light or dark.
class AppearanceMenu : public QMenu {
    Q_OBJECT

public:
    AppearanceMenu(Preferences& preferences, QWidget& window);
};

/// Chooses the screen's colour profile.
class ScreenProfileMenu : public QMenu {
    Q_OBJECT

public:
    /// `reading` tries a file before it is chosen, and tells of its faults.
    ScreenProfileMenu(Preferences& preferences, Task& reading, QWidget& window);
};

} // namespace semblance::ui
