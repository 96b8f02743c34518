#include "tests/support/indexed_folder.h"
#include "tests/support/shared_data.h"
#include "tests/ui/open_window.h"

#include <QDBusConnection>
#include <QDBusConnectionInterface>
#include <QDBusMessage>
#include <QDBusVirtualObject>
#include <QProcess>
#include <QPushButton>

namespace semblance::test {

/// A bus of the test's own, with one service that gives one answer.
class MockDesktop : public QDBusVirtualObject {
public:
    MockDesktop(const QString& service, const QString& path, QVariantList answer = {})
        : answer_(std::move(answer)) {
        const QByteArray address = qgetenv("DBUS_SESSION_BUS_ADDRESS");
        writeBytes(
            folder_ / "bus.conf",
            asBytes(
                "<busconfig><listen>" + address.toStdString() +
                "</listen><policy context='default'><allow own='*'/><allow send_destination='*'/>"
                "<allow receive_sender='*'/></policy></busconfig>"));
        bus_.start("dbus-daemon",
                   {"--config-file", ui::toText(folder_ / "bus.conf"), "--print-address"});
        QVERIFY(bus_.waitForReadyRead());

        QDBusConnection connection = QDBusConnection::connectToBus(address, "mock");
        QVERIFY(connection.registerVirtualObject(path, this) &&
                connection.registerService(service));
    }

    ~MockDesktop() override {
        QDBusConnection::disconnectFromBus("mock");
        bus_.terminate();
        bus_.waitForFinished();
    }

    /// The last call, as its method, its signature and its first argument.
    [[nodiscard]] QString heard() const {
        const std::scoped_lock lock(mutex_);
        return heard_;
    }

    [[nodiscard]] bool isCallerConnected() const {
        const QString caller = [this] {
            const std::scoped_lock lock(mutex_);
            return caller_;
        }();
        return !caller.isEmpty() &&
               QDBusConnection("mock").interface()->isServiceRegistered(caller);
    }

    [[nodiscard]] QString introspect(const QString& /*path*/) const override { return {}; }

    bool handleMessage(const QDBusMessage& call, const QDBusConnection& connection) override {
        const std::scoped_lock lock(mutex_);
        heard_ = call.interface() + '.' + call.member() + ' ' + call.signature() + ' ' +
                 call.arguments().value(0).toStringList().join(' ');
        caller_ = call.service();
        return connection.send(call.createReply(answer_));
    }

private:
    TemporaryFolder folder_;
    QProcess bus_;
    QVariantList answer_;
    mutable std::mutex mutex_;
    QString heard_;
    QString caller_;
};

class DesktopTest : public QObject {
    Q_OBJECT

    std::unique_ptr<IndexedFolder> folder_;

    [[nodiscard]] std::filesystem::path photo(int kind) const {
        return *folder_ / photoName(kind, 1);
    }

    static bool finds(const OpenWindow& open, int kind) {
        return open.answered() && open.listed().value(0).toStdString() == photoName(kind, 1);
    }

    static void dropAddress(const OpenWindow& open, const QString& address) {
        QMimeData data;
        data.setUrls({QUrl(address)});
        open.drop(data);
    }

private Q_SLOTS:
    void initTestCase() { folder_ = std::make_unique<IndexedFolder>(3, 3); }

    void theDesktopEntryClaimsNoKindOfFile() {
        const QSettings entry(sourcePath("resources/semblance.desktop").c_str(),
                              QSettings::IniFormat);
        QCOMPARE(entry.value("Desktop Entry/Name").toString(), "Semblance");
        QVERIFY(!entry.contains("Desktop Entry/MimeType"));
    }

    void aPictureThatTheProgramIsOpenedWithWaitsForAFolder() {
        const OpenWindow open;
        open.window().take({.files = {photo(2)}});
        VERIFY_SOON(open.says("First choose the folder"));
        open.window().openFolder({folder_->path()});
        VERIFY_SOON(finds(open, 2));
    }

    void theFileManagerIsToldWhichFileToSelect() {
        const MockDesktop desktop("org.freedesktop.FileManager1", "/org/freedesktop/FileManager1");
        const OpenWindow open(folder_->path());
        VERIFY_SOON(open.listed().size() == 9);
        open.clickTile(1);
        for (QAction* action : open.grid().actions()) {
            if (action->text() == "Show in the file manager") {
                action->trigger();
            }
        }
        VERIFY_SOON(!desktop.heard().isEmpty());
        QCOMPARE(desktop.heard(), "org.freedesktop.FileManager1.ShowItems ass file://" +
                                      ui::toText(folder_->path()) + '/' + open.listed()[1]);
    }

    void theScreenStaysOnOnlyWhileASlideshowPlays() {
        const MockDesktop desktop("org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver",
                                  {1U});
        const OpenWindow open(folder_->path());
        VERIFY_SOON(open.listed().size() == 9);
        Q_EMIT open.workspace().slideshowRequested(open.grid().photos(), 0);
        VERIFY_SOON(desktop.isCallerConnected());
        QCOMPARE(desktop.heard(), "org.freedesktop.ScreenSaver.Inhibit ss Semblance");
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Space, Qt::Key_Escape}) {
            const bool wasOn = desktop.isCallerConnected();
            QTest::keyClick(&open.get<QWidget>("slideshow"), key);
            VERIFY_SOON(desktop.isCallerConnected() != wasOn);
        }
    }

    void aSandboxedProgramHandsFilesOverByThePortal() {
        const MockDesktop desktop("org.freedesktop.portal.Documents",
                                  "/org/freedesktop/portal/documents",
                                  {QStringList{ui::toText(photo(1))}});
        const OpenWindow open(folder_->path());
        QMimeData data;
        data.setUrls({QUrl("file:///only/in/the/sandbox.jpg")});
        data.setData("application/vnd.portal.filetransfer", QByteArray("1234", 5));
        open.drop(data);
        VERIFY_SOON(finds(open, 1));
        QCOMPARE(desktop.heard(), "org.freedesktop.portal.FileTransfer.RetrieveFiles sa{sv} 1234");
    }

    void aShareIsReadWhereTheDesktopHasMountedIt() {
        const OpenWindow open(folder_->path());
        dropAddress(open, "smb://other/photos/a.jpg");
        VERIFY_SOON(open.says("smb://other/photos/a.jpg is not mounted"));

        writeBytes(std::filesystem::path(qgetenv("XDG_RUNTIME_DIR").toStdString()) /
                       "gvfs/smb-share:server=nas,share=our%20photos,user=me/a b/c.jpg",
                   readFile(photo(0), 1'000'000));
        dropAddress(open, "smb://me@NAS/Our%20Photos/a%20b/c.jpg");
        VERIFY_SOON(finds(open, 0));

        const MockDesktop desktop("org.kde.KIOFuse", "/org/kde/KIOFuse", {ui::toText(photo(2))});
        dropAddress(open, "smb://other/photos/a.jpg");
        VERIFY_SOON(finds(open, 2));
        QCOMPARE(desktop.heard(), "org.kde.KIOFuse.VFS.mountUrl s smb://other/photos/a.jpg");
    }

    void aBrowsersImageIsTakenInWhicheverTypeCanBeRead() {
        const OpenWindow open(folder_->path());
        const auto bytesOf = [this](int kind) {
            return QByteArray::fromStdString(std::string(asText(readFile(photo(kind), 1'000'000))));
        };
        QMimeData data;
        data.setUrls({QUrl("file:///gone/a.jpg")});
        data.setData("image/svg+xml", "<svg/>");
        data.setData("image/png", "broken");
        data.setData("application/octet-stream;name=\"a.jpg\"", bytesOf(1));
        open.drop(data);
        VERIFY_SOON(finds(open, 1));
        dropAddress(open, "data:image/jpeg;base64," + bytesOf(2).toBase64());
        VERIFY_SOON(finds(open, 2));
    }

    void unreadVideosAreCountedAsTheyComeAndGo() {
        const IndexedFolder folder(1, 3);
        writeBytes(folder / "kind0/a.flv", asBytes("film"));
        const OpenWindow open(folder.path());
        const auto& link = open.get<QPushButton>("skipped");
        VERIFY_SOON(open.ready() && link.text() == "1 other file");
        writeBytes(folder / "b.vob", asBytes("film"));
        VERIFY_SOON(link.text() == "2 other files");
        open.click("skipped");
        VERIFY_SOON(open.says("2 videos of a format that is not read (1 flv, 1 vob)"));
        std::filesystem::remove(folder / "kind0/a.flv");
        VERIFY_SOON(open.says("1 video of a format that is not read (1 vob)"));
    }
};

SEMBLANCE_TEST(DesktopTest)

} // namespace semblance::test

#include "desktop_test.moc"
