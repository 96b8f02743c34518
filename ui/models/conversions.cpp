#include "ui/models/conversions.h"

#include <QPainter>

namespace semblance::ui {

QImage toQImage(const Image& image) {
    return QImage(image.pixels.data(), image.size.width, image.size.height, image.stride(),
                  QImage::Format_RGB888)
        .convertToFormat(QImage::Format_RGB32);
}

QImage turned(const QImage& image, int quarterTurns) {
    if (quarterTurns == 0 || image.isNull()) {
        return image;
    }
    QImage result = image.transformed(QTransform().rotate(90 * quarterTurns));
    result.setText("quarterTurns", QString::number(quarterTurns));
    return result;
}

int quarterTurnsOf(const QImage& image) {
    return image.text("quarterTurns").toInt();
}

Image toImage(const QImage& image) {
    Image result({image.width(), image.height()});
    QImage view(result.pixels.data(), image.width(), image.height(), result.stride(),
                QImage::Format_RGB888);
    view.fill(Qt::white);
    QPainter(&view).drawImage(view.rect(), image);
    return result;
}

QUrl toUrl(const std::filesystem::path& path) {
    return QUrl::fromEncoded("file://" +
                             QByteArray::fromStdString(path.native()).toPercentEncoding("/"));
}

std::filesystem::path toPath(const QUrl& localFile) {
    return QByteArray::fromPercentEncoding(localFile.path(QUrl::FullyEncoded).toLatin1())
        .toStdString();
}

QString toText(const std::filesystem::path& path) {
    return QString::fromStdString(path.native()).replace('\n', u'↵');
}

} // namespace semblance::ui
