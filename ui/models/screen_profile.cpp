#include "ui/models/screen_profile.h"

#include "core/base/error.h"
#include "core/base/translate.h"
#include "core/media/colour_profile.h"
#include "core/platform/monitor_profile.h"
#include "ui/models/conversions.h"

#include <QGuiApplication>

namespace semblance::ui {
namespace {

/// Its value is empty for the desktop's profile, or "sRGB", or a file's address.
constexpr const char* screenProfileKey = "screen_profile";

} // namespace

ScreenProfile::Choice ScreenProfile::choiceIn(const Preferences& preferences) {
    const QString value = preferences.value(screenProfileKey).toString();
    if (value.isEmpty()) {
        return Choice::Desktop;
    }
    return value == "sRGB" ? Choice::Srgb : Choice::File;
}

void ScreenProfile::choose(Preferences& preferences, Choice choice,
                           const std::filesystem::path& file) {
    const QString word = choice == Choice::Srgb ? "sRGB" : "";
    preferences.set(screenProfileKey,
                    choice == Choice::File ? QString(toUrl(file).toEncoded()) : word);
}

ScreenProfile ScreenProfile::of(QScreen* screen, const Preferences& preferences) {
    const Choice choice = choiceIn(preferences);
    if (choice == Choice::File) {
        return {.file = toPath(QUrl(preferences.value(screenProfileKey).toString()))};
    }
    // Under Wayland, taking sRGB to the screen is the compositor's work.
    if (choice == Choice::Desktop && QGuiApplication::platformName() == "xcb") {
        return {.monitor = static_cast<int>(QGuiApplication::screens().indexOf(screen))};
    }
    return {};
}

void ScreenProfile::applyTo(Image& image) const try {
    constexpr std::uintmax_t largestProfile = 20'000'000;
    Bytes profile = monitor ? profileOfMonitor(*monitor) : Bytes();
    if (!file.empty()) {
        profile = readFile(file, largestProfile);
    } else if (profile.empty()) {
        return;
    }
    if (!convertFromSrgb(image, profile)) {
        throw Error(translate("it is not the ICC profile of a screen"));
    }
} catch (const Error& error) {
    throw Error((file.empty() ? translate("The desktop’s colour profile") : file.string()) + ": " +
                error.what());
}

} // namespace semblance::ui
