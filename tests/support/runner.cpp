#include "tests/support/runner.h"

#include "core/collection/locations.h"
#include "core/platform/memory.h"
#include "tests/support/test.h"

#include <QCoreApplication>
#include <fmt/format.h>

#include <map>
#include <random>

namespace semblance::test {
namespace {

std::map<std::string, TestFactory>& registeredTests() {
    static std::map<std::string, TestFactory> tests;
    return tests;
}

/// As $SEMBLANCE_ORDER says: unchanged, "reversed", or shuffled under a number.
template <typename Items>
Items inChosenOrder(Items items) {
    if (const QByteArray order = qgetenv("SEMBLANCE_ORDER"); order == "reversed") {
        std::reverse(items.begin(), items.end());
    } else if (!order.isEmpty()) {
        std::shuffle(items.begin(), items.end(), std::mt19937(order.toUInt()));
    }
    return items;
}

QStringList testFunctionsOf(const QMetaObject& test) {
    const QStringList special{"initTestCase", "cleanupTestCase", "init", "cleanup"};
    QStringList names;
    for (int i = test.methodOffset(); i < test.methodCount(); ++i) {
        if (const QString name = test.method(i).name();
            !name.endsWith("_data") && !special.contains(name)) {
            names << name;
        }
    }
    return names;
}

} // namespace

bool registerTest(const char* name, TestFactory make) noexcept {
    return registeredTests().emplace(name, make).second;
}

Sandbox::Sandbox() {
    for (const char* variable : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
                                 "XDG_RUNTIME_DIR", "XDG_STATE_HOME"}) {
        const std::filesystem::path folder = folder_ / variable;
        std::filesystem::create_directory(folder, folder_.path());
        qputenv(variable, folder.c_str());
    }
    for (const char* variable :
         {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "HF_HOME", "HF_HUB_CACHE"}) {
        qunsetenv(variable);
    }
    // Nothing listens at either, unless a test does.
    qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + qgetenv("XDG_RUNTIME_DIR") + "/bus");
    qputenv("PULSE_SERVER", "unix:" + qgetenv("XDG_RUNTIME_DIR") + "/sound");
    // No test may reach a real publisher. This is no address at all.
    qputenv("HF_ENDPOINT", "none:");
    qputenv("SEMBLANCE_GITHUB_ENDPOINT", "none:");
    qputenv("SEMBLANCE_MODELSCOPE_ENDPOINT", "none:");
}

int runTests() {
    keepFreedMemory();
    // Qt Test's five minutes are too few for a sanitized build on a busy machine.
    qputenv("QTEST_FUNCTION_TIMEOUT", "1200000");
    QStringList arguments = QCoreApplication::arguments();
    std::map<std::string, TestFactory> chosen = registeredTests();
    if (arguments.size() > 1 && !arguments[1].startsWith('-')) {
        const std::string name = arguments.takeAt(1).toStdString();
        std::erase_if(chosen, [&](const auto& test) { return test.first != name; });
    }
    if (chosen.empty()) {
        fmt::print(stderr, "No such test class. There are:\n");
        for (const auto& [name, make] : registeredTests()) {
            fmt::print(stderr, "  {}\n", name);
        }
        return 2;
    }
    // From the second class on, Qt Test's handler passes a signal on to itself without end.
    const bool runsAll = arguments.size() == 1;
    arguments << "-nocrashhandler";
    bool failed = false;
    for (const auto& [name, make] : inChosenOrder(
             std::vector<std::pair<std::string, TestFactory>>(chosen.begin(), chosen.end()))) {
        // A folder with the same synthetic photos would inherit an earlier class's albums and
        // names.
        for (const std::filesystem::path& library : defaultLibraries()) {
            remove_all(library);
        }
        const std::unique_ptr<QObject> test = make();
        const QStringList functions =
            runsAll ? inChosenOrder(testFunctionsOf(*test->metaObject())) : QStringList();
        failed |= QTest::qExec(test.get(), arguments + functions) != 0;
    }
    return failed ? 1 : 0;
}

} // namespace semblance::test
