#pragma once

#include <QWidget>

#include <filesystem>

// File dialogs that return at once, and call back unless they are cancelled.
namespace semblance::ui {

class Preferences;

/// Each kind of dialog then starts where the last of its kind ended. Null ends that.
void keepDialogFoldersIn(Preferences* preferences);

using PathChosen = std::function<void(const std::filesystem::path&)>;

void askForFolder(QWidget& parent, const QString& title, const PathChosen& chosen);

/// `filter` is such as "Presets (*.json)".
/// `filter` may be empty. All files are offered as well.
void askForFile(QWidget& parent, const QString& title, const QString& filter,
                const PathChosen& chosen);

void askForPictures(QWidget& parent,
                    const std::function<void(std::vector<std::filesystem::path>)>& chosen);

/// A name without an extension gets that of the chosen filter.
void askWhereToSave(QWidget& parent, const QString& title, const QString& name,
                    const QStringList& filters, const PathChosen& chosen);

} // namespace semblance::ui
