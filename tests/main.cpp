#include "tests/support/runner.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const semblance::test::Sandbox sandbox;
    const QCoreApplication application(argc, argv);
    return semblance::test::runTests();
}
