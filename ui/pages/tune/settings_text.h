#pragma once

#include "core/settings/settings.h"

#include <QStringList>

// Settings in the words of the form, where the command line has its own short names.
namespace semblance::ui {

[[nodiscard]] QString settingLabel(const Setting& setting);

/// Such as "Sparsity γ: 0.4", for each setting that is not the usual one, or "The usual settings".
/// The recognition of the model in use counts as usual.
[[nodiscard]] QStringList unusualSettings(const Settings& settings, const Settings& inUse);

/// Such as "Sparsity γ is 0.4 instead of 0.1."; empty if the two are the same.
[[nodiscard]] QString differencesText(const Settings& settings, const Settings& other);

} // namespace semblance::ui
