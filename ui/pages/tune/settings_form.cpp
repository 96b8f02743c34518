#include "ui/pages/tune/settings_form.h"

#include "core/base/translate.h"
#include "core/settings/choice_labels.h"
#include "core/settings/presets.h"
#include "ui/models/conversions.h"
#include "ui/pages/tune/setting_row.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

#include <QMenu>

namespace semblance::ui {

SettingsForm::SettingsForm(Workspace& workspace, Tuner& tuner)
    : workspace_(&workspace), tuner_(&tuner) {
    QBoxLayout* prominent = column({}, 14);
    QBoxLayout* others = column({}, 14);
    for (const Setting& setting : settingsTable()) {
        auto* settingRow = new SettingRow(setting, [&setting, &tuner](const std::string& text) {
            Settings next = tuner.settings();
            setting.assign(next, text);
            next = withDescriptor(tuner.settings(), next.descriptor.kind);
            setting.assign(next, text);
            tuner.setSettings(next);
        });
        connect(&tuner, &Tuner::settingsChanged, settingRow, [settingRow, &setting, &tuner] {
            settingRow->setValueFrom(tuner.settings());
            settingRow->setVisible(setting.affects(tuner.settings()));
        });
        (setting.prominent ? prominent : others)->addWidget(settingRow);
        if (!setting.affects(tuner.settings())) {
            settingRow->hide();
        }
    }
    QWidget* folded = framed(others);
    QPushButton* unfold = button(tr("More settings"));
    unfold->setObjectName("moreSettings");
    unfold->setCheckable(true);
    connect(unfold, &QPushButton::toggled, folded, &QWidget::setVisible);
    setLayout(column({makePresetButton(), prominent, unfold, folded, Stretch{}}, 14));
    folded->hide();
    workspace.reportFailuresOf(files_);
}

QPushButton* SettingsForm::makePresetButton() {
    QPushButton* presets = button({});
    presets->setObjectName("presets");
    auto* menu = new QMenu(presets);
    presets->setMenu(menu);
    for (const BuiltInPreset& preset : builtInPresets()) {
        menu->addAction(
            QString::fromStdString(labelOfChoice(preset.name) + "\t" + translated(preset.help)),
            [this, &preset] { tuner_->setSettings(preset.inPlaceOf(tuner_->settings())); });
    }
    menu->addSeparator();
    menu->addAction(tr("Load a preset…"), this, &SettingsForm::loadPresetFile);
    menu->addAction(tr("Save as a preset…"), this, &SettingsForm::savePresetFile);
    connect(tuner_, &Tuner::settingsChanged, presets, [this, presets] {
        const auto same =
            std::ranges::find_if(builtInPresets(), [this](const BuiltInPreset& preset) {
                return !firstOutdatedStage(preset.inPlaceOf(tuner_->settings()),
                                           tuner_->settings());
            });
        presets->setText(
            same != builtInPresets().end()
                ? tr("Preset: %1").arg(QString::fromStdString(labelOfChoice(same->name)))
                : tr("Choose a preset"));
    });
    return presets;
}

void SettingsForm::loadPresetFile() {
    askForFile(*this, tr("Load a preset"), tr("Presets") + " (*.json)",
               [this](const std::filesystem::path& file) {
                   files_.start(
                       [file](Job&) {
                           Settings settings = loadPreset(file);
                           checkCombination(settings);
                           return settings;
                       },
                       std::bind_front(&Tuner::setSettings, tuner_));
               });
}

void SettingsForm::savePresetFile() {
    askWhereToSave(*this, tr("Save as a preset"), "preset.json", {tr("Presets") + " (*.json)"},
                   [this](const std::filesystem::path& file) {
                       workspace_->save(file, [text = toPreset(tuner_->settings())] {
                           return Bytes(text.begin(), text.end());
                       });
                   });
}

} // namespace semblance::ui
