#include "tests/app/manual.h"
#include "tests/support/program.h"
#include "tests/support/shared_data.h"

#include <QProcess>
#include <QRegularExpression>

namespace semblance::test {

/// What `cmake --install` puts beside the program, which the .deb and the archive both hold.
class NoticesTest : public QObject {
    Q_OBJECT

    TemporaryFolder prefix_;
    std::filesystem::path manual_ = prefix_ / "share/doc/semblance";
    QString notices_;

private Q_SLOTS:
    void initTestCase() {
        QProcess install;
        install.start(CMAKE_PROGRAM, {"--install", BUILD_FOLDER, "--component", "manual",
                                      "--prefix", prefix_.path().c_str()});
        QVERIFY(install.waitForFinished(-1));
        QVERIFY2(install.exitCode() == 0, install.readAllStandardError());
        notices_ = textOfFile(manual_ / "copyright");
    }

    void allThatIsInsideIsNamed() {
        for (const char* part :
             {"CLI11", "Eigen", "Highway", "nlohmann-json", "SQLiteCpp", "SigLIP", "DINOv2",
              "WordNet", "SCOWL", "GeoNames", "OpenStreetMap", "icons", "Ubuntu Font Licence",
              "Exiv2", "FFmpeg", "CREDITS.tsv"}) {
            QVERIFY2(notices_.contains(part), part);
        }
    }

    void everyFileThatIsNamedIsInstalled() {
        const QRegularExpression path(R"((docs|resources)/[\w./-]+\.(md|tsv|txt))");
        QVERIFY(notices_.contains(path));
        for (const QRegularExpressionMatch& match : path.globalMatch(notices_)) {
            const std::string name = match.captured().toStdString();
            const QString text = textOfFile(manual_ / name);
            QVERIFY2(!text.isEmpty() && text == textOfFile(sourcePath(name)), name.c_str());
        }
    }

    void everyNoticeAmongTheResourcesIsNamed() {
        const std::filesystem::path resources = sourcePath("resources");
        const QRegularExpression notice("^(?!archive/|notices/NOTICES)"
                                        "(notices/|.*/(LICENCE|README|CREDITS|L?GPL))");
        for (const auto& entry : std::filesystem::recursive_directory_iterator(resources)) {
            const QString name = QString::fromStdString(entry.path().lexically_relative(resources));
            QVERIFY2(!name.contains(notice) || notices_.contains("resources/" + name),
                     qPrintable(name));
        }
    }

    void everySamplePhotoHasItsCredit() {
        const QString credits = textOfFile(manual_ / "resources/sample/CREDITS.tsv");
        for (const auto& entry :
             std::filesystem::directory_iterator(sourcePath("resources/sample"))) {
            const QString name = QString::fromStdString(entry.path().filename());
            QVERIFY2(!name.endsWith(".jpg") || credits.contains('\n' + name + '\t'),
                     qPrintable(name));
        }
    }

    void noLicenceIsChosenForTheOwner() {
        const QString appStream =
            textOfFile(sourcePath("resources/local.semblance.Semblance.metainfo.xml"));
        for (const QString& text :
             {notices_, appStream, textOfFile(sourcePath("resources/archive/README.txt"))}) {
            QVERIFY(text.contains("The owner has not chosen a licence for Semblance."));
        }
        QVERIFY(!appStream.contains("<project_license"));
    }

    void theVersionIsTheLatestRelease() {
        const QString version =
            QString::fromStdString(runProgram({"--version"}).output).trimmed().section(' ', 1);
        const auto firstIn = [](const char* file, const char* pattern) {
            return QRegularExpression(pattern).match(textOfFile(sourcePath(file))).captured(1);
        };
        QCOMPARE(firstIn("resources/local.semblance.Semblance.metainfo.xml",
                         "<release version=.([0-9.]+)"),
                 version);
        QCOMPARE(firstIn("CHANGELOG.md", R"(\n## \D*(\d+\.\d+\.\d+))"), version);
    }

    void theInstalledManualHasNoBrokenLink() {
        const QStringList broken = brokenLinksUnder(manual_);
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join(", ")));
    }
};

SEMBLANCE_TEST(NoticesTest)

} // namespace semblance::test

#include "notices_test.moc"
