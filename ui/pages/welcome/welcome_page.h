#pragma once

#include "ui/models/preferences.h"

#include <QBoxLayout>
#include <QWidget>

namespace semblance::ui {

/// What the window shows while no folder is open.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(const Preferences& preferences);

Q_SIGNALS:
    void folderDialogRequested();
    void folderChosen(const std::filesystem::path& folder);
    void sampleChosen();
    void librariesRequested();

private:
    void showRecent(const std::vector<std::filesystem::path>& folders);

    QBoxLayout* recentSlot_;
};

} // namespace semblance::ui
