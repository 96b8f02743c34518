#include "app/window.h"

#include "core/collection/locations.h"
#include "ui/async/background.h"
#include "ui/models/sample_photos.h"
#include "ui/models/translations.h"
#include "ui/shell/main_window.h"

#include <QApplication>

#include <array>

namespace semblance {

bool hasDisplay() {
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
}

void unpackSample(Job& job) {
    ui::unpackSamplePhotos(samplePhotoFolder(), job);
}

int runWindow(const WindowArguments& arguments, char* programName) {
    int count = 1;
    std::array<char*, 2> words{programName, nullptr};
    const QApplication application(count, words.data());
    QApplication::setOrganizationName("semblance");
    QApplication::setApplicationName("semblance");
    QApplication::setApplicationDisplayName("Semblance");
    QApplication::setApplicationVersion(SEMBLANCE_VERSION);

    // By this a Wayland desktop finds the icon.
    QApplication::setDesktopFileName("semblance");

    ui::installTranslations();
    ui::Preferences preferences;
    int status = 0;
    {
        ui::MainWindow window(preferences);
        if (arguments.sample) {
            window.openSample();
        } else if (arguments.folder) {
            window.openFolder({*arguments.folder, arguments.library});
        } else {
            window.openLast();
        }
        if (!arguments.pictures.empty()) {
            window.take({.files = arguments.pictures});
        }
        window.show();
        status = QApplication::exec();
    }
    // The window is gone and has stopped its work, which now ends at its next checkpoint.
    ui::waitForBackgroundWork();
    return status;
}

} // namespace semblance
