#include "core/media/playback/player_process.h"
#include "tests/support/runner.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    semblance::playInOwnProcesses(argv[0]);
    const semblance::test::Sandbox sandbox;
    const QCoreApplication application(argc, argv);
    return semblance::test::runTests();
}
