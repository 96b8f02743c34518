#pragma once

#include "core/collection/catalogue.h"
#include "ui/async/task.h"
#include "ui/models/screen_profile.h"

#include <QImage>

namespace semblance::ui {

/// Photos from their own files, for judging them. It keeps only those that are wanted.
class ViewerImages : public QObject {
    Q_OBJECT

public:
    struct Wish {
        /// For a video, with the picture of the keyframe that is wanted.
        PhotoKey photo;
        PictureFile file;
        /// The size to decode it at.
        Size bounds;
    };

    struct Loaded {
        /// Each is half the size of the one before.
        std::vector<QImage> levels;
        Size bounds;
        QString failure;
    };

    /// The most urgent first. A photo may come again with larger bounds.
    void want(std::vector<Wish> wishes);
    /// Another profile drops what was loaded, until it is wanted again.
    void setScreenProfile(const ScreenProfile& profile);
    /// Null until it has arrived.
    [[nodiscard]] std::shared_ptr<const Loaded> find(PhotoKey photo) const;
    [[nodiscard]] bool busy() const { return loading_.busy(); }

Q_SIGNALS:
    void arrived(semblance::PhotoKey photo);

private:
    void loadNext();

    std::vector<Wish> wishes_;
    ScreenProfile screenProfile_;
    std::map<PhotoKey, std::shared_ptr<const Loaded>> loaded_;
    Task loading_;
};

} // namespace semblance::ui
