#pragma once

#include "core/media/image.h"

#include <QImage>
#include <QUrl>

#include <filesystem>

// Between the core's types and Qt's. A path is bytes, which text cannot always hold, so paths
// travel as URLs and become text only to be shown.
namespace semblance::ui {

/// In the form that paints fastest.
[[nodiscard]] QImage toQImage(const Image& image);

/// Clockwise. The result remembers that, so what is drawn over it can be put in the right place.
[[nodiscard]] QImage turned(const QImage& image, int quarterTurns);
/// How far turned() has turned it, from 0 to 3.
[[nodiscard]] int quarterTurnsOf(const QImage& image);

/// Over white, as a transparent file is.
[[nodiscard]] Image toImage(const QImage& image);

[[nodiscard]] QUrl toUrl(const std::filesystem::path& path);
[[nodiscard]] std::filesystem::path toPath(const QUrl& localFile);

/// For showing on one line.
[[nodiscard]] QString toText(const std::filesystem::path& path);

} // namespace semblance::ui
