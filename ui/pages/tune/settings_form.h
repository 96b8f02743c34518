#pragma once

#include "ui/models/tuner.h"
#include "ui/models/workspace.h"

#include <QPushButton>

namespace semblance::ui {

/// The presets, and a row for each setting: the few that matter most, and the rest folded away.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    SettingsForm(Workspace& workspace, Tuner& tuner);

private:
    [[nodiscard]] QPushButton* makePresetButton();
    void loadPresetFile();
    void savePresetFile();

    Workspace* workspace_;
    Tuner* tuner_;
    Task files_;
};

} // namespace semblance::ui
