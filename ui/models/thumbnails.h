#pragma once

#include "core/search/example.h"
#include "ui/async/image_cache.h"

namespace semblance::ui {

class Session;

/// The collection's photos at the sizes that the window shows them, and as the person has turned
/// them.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    explicit Thumbnails(const Session& session);

    /// The best that is at hand for covering this many device pixels, while a better one loads.
    /// A video is shown by that keyframe, or else by its cover.
    [[nodiscard]] QImage find(PhotoId photo, QSizeF pixels,
                              std::optional<std::uint8_t> keyframe = {});
    [[nodiscard]] QImage find(const Picture& picture, QSizeF pixels);
    /// Clockwise. A picture from outside has none.
    [[nodiscard]] int turnsOf(const Picture& picture) const;

Q_SIGNALS:
    void arrived();
    void failed(const QString& message);

private:
    const Session* session_;
    /// The working image, at a quarter, half and all of its size.
    ImageCache stored_{160};
    /// From the photo's own file, for tiles that the working image is too small for.
    ImageCache sharp_{160};
};

} // namespace semblance::ui
