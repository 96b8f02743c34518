#include "ui/models/counted.h"

#include <QLocale>
#include <QObject>

namespace semblance::ui {

QString photosAndVideosText(std::int64_t photos, std::int64_t videos) {
    QString ofPhotos = QObject::tr("%Ln photo(s)", nullptr, static_cast<int>(photos));
    if (videos == 0) {
        return ofPhotos;
    }
    const QString ofVideos = QObject::tr("%Ln video(s)", nullptr, static_cast<int>(videos));
    return photos == 0 ? ofVideos : QObject::tr("%1 and %2").arg(ofPhotos, ofVideos);
}

} // namespace semblance::ui
