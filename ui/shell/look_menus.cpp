#include "ui/shell/look_menus.h"

#include "ui/models/screen_profile.h"
#include "ui/widgets/file_dialogs.h"

#include <QActionGroup>

namespace semblance::ui {
namespace {

/// As the preferences store them, in the order of Appearance.
const QStringList& appearanceNames() {
    static const QStringList names{"System", "Light", "Dark"};
    return names;
}

/// Makes the menu's entries a choice, of which `current` says which is in force.
void makeExclusive(QMenu& menu, std::function<int()> current) {
    auto* group = new QActionGroup(&menu);
    for (QAction* choice : menu.actions()) {
        group->addAction(choice)->setCheckable(true);
    }
    QObject::connect(&menu, &QMenu::aboutToShow, group, [group, current = std::move(current)] {
        group->actions().at(current())->setChecked(true);
    });
}

} // namespace

Appearance appearanceIn(const Preferences& preferences) {
    const auto index = appearanceNames().indexOf(preferences.value("appearance").toString());
    return static_cast<Appearance>(std::max<qsizetype>(0, index));
}

AppearanceMenu::AppearanceMenu(Preferences& preferences, QWidget& window)
    : QMenu(tr("Appearance"), &window) {
    for (int index = 0; const QString& title : {tr("Like the desktop"), tr("Light"), tr("Dark")}) {
        addAction(title, [&preferences, name = appearanceNames().at(index++)] {
            preferences.set("appearance", name);
            applyAppearance(appearanceIn(preferences));
        });
    }
    makeExclusive(*this, [&preferences] { return static_cast<int>(appearanceIn(preferences)); });
}

ScreenProfileMenu::ScreenProfileMenu(Preferences& preferences, Task& reading, QWidget& window)
    : QMenu(tr("The viewer’s colours"), &window) {
    using enum ScreenProfile::Choice;
    const auto choose = [&preferences](ScreenProfile::Choice choice,
                                       const std::filesystem::path& file) {
        ScreenProfile::choose(preferences, choice, file);
    };
    const auto tryFile = [choose, &reading](const std::filesystem::path& file) {
        reading.start(
            [file](Job&) {
                Image trial({1, 1});
                ScreenProfile{.file = file}.applyTo(trial);
            },
            [=] { choose(File, file); });
    };
    addAction(tr("As the desktop has it"), [=] { choose(Desktop, {}); });
    addAction(tr("For an sRGB screen"), [=] { choose(Srgb, {}); });
    addAction(tr("For an ICC profile…"), [tryFile, &window] {
        askForFile(window, tr("Choose the screen’s profile"), tr("ICC profiles") + " (*.icc *.icm)",
                   tryFile);
    });
    makeExclusive(
        *this, [&preferences] { return static_cast<int>(ScreenProfile::choiceIn(preferences)); });
}

} // namespace semblance::ui
