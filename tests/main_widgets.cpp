#include "core/media/playback/player_process.h"
#include "tests/support/runner.h"
#include "ui/models/translations.h"

#include <QApplication>

int main(int argc, char** argv) {
    semblance::playInOwnProcesses(argv[0]);
    const semblance::test::Sandbox sandbox;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    semblance::ui::installTranslations();
    return semblance::test::runTests();
}
