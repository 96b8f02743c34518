#include "tests/support/runner.h"

#include <QApplication>

int main(int argc, char** argv) {
    const semblance::test::Sandbox sandbox;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    return semblance::test::runTests();
}
