#include "ui/models/desktop.h"

#include "core/platform/shares.h"
#include "ui/models/conversions.h"

#include <QDBusConnection>
#include <QDBusMessage>

namespace semblance::ui {

DesktopConnection::~DesktopConnection() {
    QDBusConnection::disconnectFromBus(name_);
}

std::optional<QVariant> DesktopConnection::ask(QDBusMessage call, const QVariantList& arguments) {
    constexpr int patienceMs = 10'000;
    call.setArguments(arguments);
    const QDBusMessage reply = QDBusConnection::connectToBus(QDBusConnection::SessionBus, name_)
                                   .call(call, QDBus::Block, patienceMs);
    return reply.type() == QDBusMessage::ReplyMessage ? std::optional(reply.arguments().value(0))
                                                      : std::nullopt;
}

void holdOffScreenSaver(DesktopConnection& connection, const QString& reason) {
    connection.ask(QDBusMessage::createMethodCall("org.freedesktop.ScreenSaver",
                                                  "/org/freedesktop/ScreenSaver",
                                                  "org.freedesktop.ScreenSaver", "Inhibit"),
                   {QString("Semblance"), reason});
}

bool selectInFileManager(const std::vector<std::filesystem::path>& files) {
    QStringList addresses;
    for (const std::filesystem::path& file : files) {
        addresses << toUrl(file).toEncoded();
    }
    return DesktopConnection()
        .ask(QDBusMessage::createMethodCall("org.freedesktop.FileManager1",
                                            "/org/freedesktop/FileManager1",
                                            "org.freedesktop.FileManager1", "ShowItems"),
             {addresses, QString()})
        .has_value();
}

std::vector<std::filesystem::path> filesFromPortal(const QString& key) {
    const auto names = DesktopConnection().ask(
        QDBusMessage::createMethodCall("org.freedesktop.portal.Documents",
                                       "/org/freedesktop/portal/documents",
                                       "org.freedesktop.portal.FileTransfer", "RetrieveFiles"),
        {key, QVariantMap()});
    std::vector<std::filesystem::path> files;
    for (const QString& name : names.value_or(QVariant()).toStringList()) {
        files.emplace_back(name.toStdString());
    }
    return files;
}

std::optional<std::filesystem::path> localPathOf(const QUrl& address) {
    if (address.isLocalFile()) {
        return toPath(address);
    }
    if (auto mounted = mountedPathOf({address.scheme().toStdString(), address.host().toStdString(),
                                      address.path().toStdString()})) {
        return mounted;
    }
    const auto name = DesktopConnection().ask(
        QDBusMessage::createMethodCall("org.kde.KIOFuse", "/org/kde/KIOFuse", "org.kde.KIOFuse.VFS",
                                       "mountUrl"),
        {address.toString(QUrl::FullyEncoded)});
    return name ? std::optional(name->toString().toStdString()) : std::nullopt;
}

} // namespace semblance::ui
