#pragma once

#include "ui/async/task.h"

#include <QVariantMap>

#include <filesystem>

namespace semblance::ui {

/// How the person likes the window. Read once before it opens, and saved in the background.
class Preferences : public QObject {
    Q_OBJECT

public:
    Preferences();
    /// Saves what is still unsaved.
    ~Preferences() override;

    [[nodiscard]] QVariant value(const QString& key, const QVariant& fallback = {}) const;
    void set(const QString& key, const QVariant& value);

    /// The latest first.
    [[nodiscard]] std::vector<std::filesystem::path> recentFolders() const;
    void addRecentFolder(const std::filesystem::path& folder);
    void removeRecentFolder(const std::filesystem::path& folder);

Q_SIGNALS:
    void changed(const QString& key);

private:
    QVariantMap values_;
    Task saving_;
};

} // namespace semblance::ui
