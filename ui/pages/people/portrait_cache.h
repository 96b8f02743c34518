#pragma once

#include "core/collection/people/people.h"
#include "ui/async/image_cache.h"

namespace semblance::ui {

class Session;

/// Tells a face from all others for as long as it keeps its place.
[[nodiscard]] std::int64_t keyOf(const FacePlace& face);

/// The portraits of faces, which are cut in the background when they are first asked for.
class PortraitCache : public QObject {
    Q_OBJECT

public:
    explicit PortraitCache(const Session& session);

    /// Null until it has arrived.
    [[nodiscard]] QImage find(const FacePlace& face);
    void clear();

Q_SIGNALS:
    void arrived();

private:
    struct Wanted;

    const Session* session_;
    std::shared_ptr<Wanted> wanted_;
    ImageCache images_{96};
};

} // namespace semblance::ui
