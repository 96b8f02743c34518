#pragma once

namespace semblance::ui {

/// Gives tr() and the core their words: English with its plurals, and over that the translation
/// for the person's language if one is installed. Call it once, after the application is made.
void installTranslations();

} // namespace semblance::ui
