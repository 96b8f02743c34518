#include "ui/pages/places/backdrop.h"

#include "core/places/map_sheet.h"
#include "ui/pages/places/pins.h"

#include <QPainter>

namespace semblance::ui {
namespace {

/// How far the picture reaches beyond the view.
constexpr double backdropMargin = 256;

struct MapInks {
    QColor water;
    QColor land;
    QColor border;
    QColor town;
};

constexpr MapInks lightInks{.water = QColor(0xd5, 0xe3, 0xee),
                            .land = QColor(0xf8, 0xf7, 0xf3),
                            .border = QColor(0xbf, 0xc6, 0xcd),
                            .town = QColor(0x66, 0x69, 0x74)};
constexpr MapInks darkInks{.water = QColor(0x12, 0x18, 0x21),
                           .land = QColor(0x28, 0x2b, 0x31),
                           .border = QColor(0x45, 0x4a, 0x54),
                           .town = QColor(0x9b, 0x9f, 0xab)};

void paintShapes(QPainter& painter, const MapSheet& sheet, const WorldCamera& camera,
                 const MapInks& inks) {
    // Qt draws a line of one device pixel many times faster than any other.
    painter.setPen(QPen(inks.border, 0));
    for (const MapSheet::Shape& shape : sheet.shapes) {
        QPolygonF outline;
        for (const MapPoint corner : shape.corners) {
            outline << camera.toView(corner);
        }
        painter.setBrush(shape.isLake ? inks.water : inks.land);
        painter.drawPolygon(outline);
    }
}

void paintTowns(QPainter& painter, const MapSheet& sheet, const Backdrop::Wish& wish,
                const MapInks& inks) {
    constexpr QMarginsF clearance(36, 26, 36, 26);
    const std::vector<Pin> pins = pinsIn(wish.camera, wish.photos->clusters);
    const auto pinOver = [&](const QRectF& rect) {
        return std::ranges::find_if(pins, [&](const Pin& pin) {
            return pin.rect().adjusted(0, 0, 0, pin.tip.y() - pin.rect().bottom()).intersects(rect);
        });
    };
    const QFontMetricsF metrics(wish.font);
    const QPointF drop(0, metrics.height() / 2 + 3);
    painter.setFont(wish.font);
    painter.setBrush(inks.town);
    std::vector<QRectF> taken;
    for (const MapSheet::Town& town : sheet.towns) {
        const QString name = QString::fromStdString(town.name);
        const QPointF dot = wish.camera.toView(town.point);
        QRectF label(0, 0, metrics.horizontalAdvance(name) + 2, metrics.height());
        label.moveCenter(dot + drop);
        // A town that a pin points at has its name under the tip.
        const auto pin = pinOver(label.adjusted(0, -4, 0, 0));
        const bool isPinned = pin != pins.end() && QLineF(pin->tip, dot).length() < drop.y();
        if (isPinned) {
            label.moveCenter(pin->tip + drop);
        }
        if (pinOver(label) != pins.end() || std::ranges::any_of(taken, [&](const QRectF& other) {
                return other.intersects(label);
            })) {
            continue;
        }
        taken.push_back(label + clearance);
        painter.setPen(inks.town);
        painter.drawText(label, Qt::AlignCenter, name);
        if (!isPinned) {
            painter.setPen(Qt::NoPen);
            painter.drawEllipse(dot, 1.8, 1.8);
        }
    }
}

QImage drawnBackdrop(const Backdrop::Wish& wish) {
    constexpr std::size_t mostTowns = 160;
    const WorldCamera& camera = wish.camera;
    const MapInks& inks = wish.dark ? darkInks : lightInks;
    // The lines along which shapes are cut off stay out of sight.
    const QRectF reach = camera.view().adjusted(-2, -2, 2, 2);
    const MapSheet sheet =
        MapSheet::of({camera.toWorld(reach.topLeft()), camera.toWorld(reach.bottomRight())},
                     camera.worldPixels, mostTowns);
    QImage image((camera.size * wish.pixelRatio).toSize(), QImage::Format_RGB32);
    image.setDevicePixelRatio(wish.pixelRatio);
    image.fill(inks.water);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    paintShapes(painter, sheet, camera, inks);
    paintTowns(painter, sheet, wish, inks);
    painter.end();
    return image;
}

} // namespace

void Backdrop::want(const Wish& wish) {
    const QMarginsF margins = QMarginsF() + backdropMargin;
    const Wish& had = latest_.wish;
    const bool willDo = had.photos == wish.photos && had.dark == wish.dark &&
                        had.pixelRatio == wish.pixelRatio &&
                        had.camera.worldPixels == wish.camera.worldPixels &&
                        wish.camera.viewOf(had.camera).contains(wish.camera.view() + margins / 2);
    if (willDo || busy()) {
        return;
    }
    Wish wider = wish;
    wider.camera.size = wish.camera.size.grownBy(margins);
    drawing_.start([wider](Job&) { return Drawn{wider, drawnBackdrop(wider)}; },
                   [this](Drawn drawn) {
                       earlier_ = std::exchange(latest_, std::move(drawn));
                       earlier_.wish.photos.reset();
                       Q_EMIT arrived();
                   });
}

void Backdrop::paint(QPainter& painter, const WorldCamera& camera, bool dark) const {
    // Stretched further, a picture shows nothing that is of use.
    constexpr double mostStretch = 16;
    const auto paintDrawn = [&](const Drawn& drawn) {
        const QRectF place = camera.viewOf(drawn.wish.camera);
        const double stretch = camera.worldPixels / drawn.wish.camera.worldPixels;
        if (drawn.image.isNull() || drawn.wish.dark != dark || stretch > mostStretch) {
            return;
        }
        if (stretch == 1) {
            // On whole pixels of the screen, or it would be blurred.
            const double ratio = drawn.wish.pixelRatio;
            painter.drawImage(QPointF((place.topLeft() * ratio).toPoint()) / ratio, drawn.image);
        } else {
            painter.drawImage(place, drawn.image);
        }
    };
    if (latest_.wish.dark != dark || camera.worldPixels != latest_.wish.camera.worldPixels ||
        !camera.viewOf(latest_.wish.camera).contains(camera.view())) {
        painter.fillRect(camera.view(), (dark ? darkInks : lightInks).water);
        paintDrawn(earlier_);
    }
    paintDrawn(latest_);
}

} // namespace semblance::ui
