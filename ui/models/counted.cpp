#include "ui/models/counted.h"

#include <QLocale>

namespace semblance::ui {

QString counted(std::int64_t count, const QString& noun) {
    return QLocale(QLocale::English).toString(static_cast<qlonglong>(count)) + " " + noun +
           (count == 1 ? "" : "s");
}

QString photosAndVideosText(std::int64_t photos, std::int64_t videos) {
    if (videos == 0) {
        return counted(photos, "photo");
    }
    return photos == 0 ? counted(videos, "video")
                       : counted(photos, "photo") + " and " + counted(videos, "video");
}

} // namespace semblance::ui
