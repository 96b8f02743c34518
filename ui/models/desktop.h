#pragma once

#include <QUrl>
#include <QUuid>
#include <QVariant>

#include <filesystem>
#include <optional>
#include <vector>

class QDBusMessage;

// What the desktop is asked over its bus. Each waits for the answer, so none is for the window's
// thread.
namespace semblance::ui {

/// A connection to the desktop's bus, which is made when it is first used. Qt's shared one would
/// stay broken if the bus was away at that time.
class DesktopConnection {
public:
    DesktopConnection() = default;
    DesktopConnection(const DesktopConnection&) = delete;
    DesktopConnection& operator=(const DesktopConnection&) = delete;
    ~DesktopConnection();

    /// Absent if nothing answers, or an error does.
    std::optional<QVariant> ask(QDBusMessage call, const QVariantList& arguments);

private:
    QString name_ = QUuid::createUuid().toString();
};

/// The screen stays on for as long as the connection lives.
void holdOffScreenSaver(DesktopConnection& connection, const QString& reason);

/// Opens the file manager with these files selected. Returns false if there is none that can.
[[nodiscard]] bool selectInFileManager(const std::vector<std::filesystem::path>& files);

/// The files that a sandboxed program hands over under this key. Empty if there is no such offer.
[[nodiscard]] std::vector<std::filesystem::path> filesFromPortal(const QString& key);

/// Where an address such as smb://nas/photos/a.jpg can be opened as a file, under GNOME or KDE.
[[nodiscard]] std::optional<std::filesystem::path> localPathOf(const QUrl& address);

} // namespace semblance::ui
