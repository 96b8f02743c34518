#include "ui/models/preferences.h"

#include "core/platform/files.h"
#include "ui/async/background.h"
#include "ui/models/conversions.h"

#include <QFile>
#include <QSettings>

namespace semblance::ui {
namespace {

constexpr auto recentKey = "recent_folders";
constexpr int mostRecentFolders = 8;

void savePreferences(const QVariantMap& values) {
    QSettings file("semblance", "window");
    for (const auto& [key, value] : values.asKeyValueRange()) {
        file.setValue(key, value);
    }
    // They hold the last search.
    file.sync();
    makePrivate(
        std::filesystem::path(QFile::encodeName(file.fileName()).toStdString()).parent_path());
}

} // namespace

Preferences::Preferences() {
    const QSettings file("semblance", "window");
    for (const QString& key : file.allKeys()) {
        values_[key] = file.value(key);
    }
}

Preferences::~Preferences() {
    if (saving_.busy()) {
        saving_.stop();
        waitForBackgroundWork();
        savePreferences(values_);
    }
}

QVariant Preferences::value(const QString& key, const QVariant& fallback) const {
    return values_.value(key, fallback);
}

void Preferences::set(const QString& key, const QVariant& value) {
    if (values_.value(key) != value) {
        values_[key] = value;
        saving_.start([values = values_](Job&) { savePreferences(values); }, [] {});
        Q_EMIT changed(key);
    }
}

std::vector<std::filesystem::path> Preferences::recentFolders() const {
    std::vector<std::filesystem::path> folders;
    for (const QString& url : value(recentKey).toStringList()) {
        folders.push_back(toPath(QUrl(url)));
    }
    return folders;
}

void Preferences::addRecentFolder(const std::filesystem::path& folder) {
    QStringList urls = value(recentKey).toStringList();
    urls.prepend(toUrl(folder).toEncoded());
    urls.removeDuplicates();
    set(recentKey, urls.mid(0, mostRecentFolders));
}

void Preferences::removeRecentFolder(const std::filesystem::path& folder) {
    QStringList urls = value(recentKey).toStringList();
    urls.removeAll(QString(toUrl(folder).toEncoded()));
    set(recentKey, urls);
}

} // namespace semblance::ui
