#pragma once

#include <QString>

namespace semblance::ui {

/// The core words its errors and notices as the command line prints them. This gives one a capital
/// and a full stop.
[[nodiscard]] QString asSentence(const std::string& phrase);

} // namespace semblance::ui
