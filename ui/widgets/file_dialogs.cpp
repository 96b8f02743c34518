#include "ui/widgets/file_dialogs.h"

#include "core/media/scan.h"
#include "ui/models/conversions.h"
#include "ui/models/preferences.h"

#include <QFileDialog>
#include <QPointer>
#include <QStandardPaths>

namespace semblance::ui {
namespace {

QPointer<Preferences>& dialogPreferences() {
    static QPointer<Preferences> preferences;
    return preferences;
}

QFileDialog& newFileDialog(QWidget& parent, const QString& title, QFileDialog::FileMode mode,
                           QStandardPaths::StandardLocation start) {
    auto* dialog = new QFileDialog(&parent, title, QStandardPaths::writableLocation(start));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    if (Preferences* preferences = dialogPreferences()) {
        // A title's first word tells the purposes apart, and its counts do not.
        const QString key = QString("dialog_folders/%1_%2").arg(title.section(' ', 0, 0)).arg(mode);
        if (const QString last = preferences->value(key).toString(); !last.isEmpty()) {
            dialog->setDirectoryUrl(QUrl(last));
        }
        QObject::connect(dialog, &QDialog::accepted, preferences, [=] {
            preferences->set(key, QString(dialog->directoryUrl().toEncoded()));
        });
    }
    return *dialog;
}

QString anyFileFilter() {
    return QObject::tr("All files") + " (*)";
}

void openForPath(QFileDialog& dialog, const PathChosen& chosen) {
    // Only a platform's own dialog emits urlSelected; Qt's does not.
    QObject::connect(&dialog, &QDialog::accepted, dialog.parent(),
                     [chosen, &dialog] { chosen(toPath(dialog.selectedUrls().value(0))); });
    dialog.open();
}

} // namespace

void keepDialogFoldersIn(Preferences* preferences) {
    dialogPreferences() = preferences;
}

void askForFolder(QWidget& parent, const QString& title, const PathChosen& chosen) {
    QFileDialog& dialog =
        newFileDialog(parent, title, QFileDialog::Directory, QStandardPaths::PicturesLocation);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    openForPath(dialog, chosen);
}

void askForFile(QWidget& parent, const QString& title, const QString& filter,
                const PathChosen& chosen) {
    QFileDialog& dialog =
        newFileDialog(parent, title, QFileDialog::ExistingFile, QStandardPaths::DocumentsLocation);
    dialog.setNameFilters(filter.isEmpty() ? QStringList{anyFileFilter()}
                                           : QStringList{filter, anyFileFilter()});
    openForPath(dialog, chosen);
}

void askForPictures(QWidget& parent,
                    const std::function<void(std::vector<std::filesystem::path>)>& chosen) {
    QStringList patterns;
    for (const auto* extensions : {&photoExtensions(), &videoExtensions()}) {
        for (const std::string& extension : *extensions) {
            patterns << "*." + QString::fromStdString(extension);
            patterns << patterns.back().toUpper();
        }
    }
    QFileDialog& dialog =
        newFileDialog(parent, QObject::tr("Search with a picture"), QFileDialog::ExistingFiles,
                      QStandardPaths::PicturesLocation);
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    dialog.setNameFilters(
        {QObject::tr("Pictures and videos") + " (" + patterns.join(' ') + ")", anyFileFilter()});
    QObject::connect(&dialog, &QDialog::accepted, &parent, [chosen, &dialog] {
        const QList<QUrl> urls = dialog.selectedUrls();
        std::vector<std::filesystem::path> files(urls.size());
        std::ranges::transform(urls, files.begin(), toPath);
        chosen(std::move(files));
    });
    dialog.open();
}

void askWhereToSave(QWidget& parent, const QString& title, const QString& name,
                    const QStringList& filters, const PathChosen& chosen) {
    QFileDialog& dialog =
        newFileDialog(parent, title, QFileDialog::AnyFile, QStandardPaths::DocumentsLocation);
    const auto takeSuffix = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter.section("*.", 1).chopped(1));
    };
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.selectFile(name);
    takeSuffix(filters.front());
    QObject::connect(&dialog, &QFileDialog::filterSelected, takeSuffix);
    openForPath(dialog, chosen);
}

} // namespace semblance::ui
