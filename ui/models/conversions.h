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

/// Over white, as a transparent file is.
[[nodiscard]] Image toImage(const QImage& image);

[[nodiscard]] QUrl toUrl(const std::filesystem::path& path);
[[nodiscard]] std::filesystem::path toPath(const QUrl& localFile);

/// For showing on one line.
[[nodiscard]] QString toText(const std::filesystem::path& path);

} // namespace semblance::ui
