#include "ui/pages/tune/settings_text.h"

#include "core/base/translate.h"
#include "core/settings/choice_labels.h"
#include "core/settings/presets.h"

#include <QObject>

namespace semblance::ui {
namespace {

std::vector<const Setting*> settingsThatDiffer(const Settings& one, const Settings& other) {
    std::vector<const Setting*> found;
    for (const Setting& setting : settingsTable()) {
        if (setting.field.read(one) != setting.field.read(other)) {
            found.push_back(&setting);
        }
    }
    return found;
}

QString valueLabel(const Setting& setting, const Settings& settings) {
    return QString::fromStdString(labelOfChoice(setting.text(settings)));
}

} // namespace

QString settingLabel(const Setting& setting) {
    return QString::fromStdString(translated(setting.label));
}

QStringList unusualSettings(const Settings& settings, const Settings& inUse) {
    Settings usual = usualBeside(settings);
    usual.descriptor.kind = inUse.descriptor.kind;
    usual.descriptor.embedding = inUse.descriptor.embedding;
    QStringList lines;
    for (const Setting* setting : settingsThatDiffer(settings, usual)) {
        lines << QObject::tr("%1: %2").arg(settingLabel(*setting), valueLabel(*setting, settings));
    }
    return lines.isEmpty() ? QStringList{QObject::tr("The usual settings")} : lines;
}

QString differencesText(const Settings& settings, const Settings& other) {
    constexpr std::size_t mostNamed = 3;
    const std::vector<const Setting*> differing = settingsThatDiffer(settings, other);
    if (differing.size() > mostNamed) {
        return QObject::tr("%Ln setting(s) (is|are) different.", nullptr,
                           static_cast<int>(differing.size()));
    }
    QStringList sentences;
    for (const Setting* setting : differing) {
        sentences << QObject::tr("“%1” is %2 instead of %3.")
                         .arg(settingLabel(*setting), valueLabel(*setting, settings),
                              valueLabel(*setting, other));
    }
    return sentences.join(' ');
}

} // namespace semblance::ui
