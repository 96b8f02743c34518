#include "ui/pages/map/map_painter.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

namespace semblance::ui {
namespace {

QRectF squareAround(QPointF centre, double side) {
    return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}

} // namespace

MapPainter::MapPainter(const MapScene& scene, const MapMarks& marks, const QTransform& toView,
                       QRect view)
    : scene_(&scene), marks_(&marks), toView_(toView), view_(view) {}

std::vector<MapPainter::Shown> MapPainter::shownThumbnails() const {
    const double scale = std::min(toView_.m11() / MapScene::usualAspect, toView_.m22());
    // Thumbnails grow as one zooms, but more slowly than the gaps between them.
    const double meanGap = scale / std::sqrt(static_cast<double>(scene_->spots.size()));
    const double largest =
        std::clamp(1.3 * meanGap, std::clamp(2.1 * std::sqrt(scale), 30.0, 76.0), 220.0);
    const QRectF reach = QRectF(view_).adjusted(-largest, -largest, largest, largest);
    std::vector<Shown> shown;
    for (const MapScene::Spot& spot : scene_->spots) {
        // A little overlap looks like a pile of prints, and leaves fewer gaps.
        const double side = std::min(largest, 1.35 * spot.room * scale);
        if (side < 0.66 * largest) {
            break;
        }
        if (const QPointF centre = toView_.map(spot.point); reach.contains(centre)) {
            shown.push_back({&spot, squareAround(centre, side)});
        }
    }
    return shown;
}

std::optional<PhotoId> MapPainter::photoAt(QPointF point) const {
    for (const Shown& shown : shownThumbnails()) {
        if (shown.rect.contains(point)) {
            return shown.spot->photo;
        }
    }
    return std::nullopt;
}

bool MapPainter::faded(const MapScene::Spot& spot) const {
    if (marks_->onlyColour) {
        return spot.colour != marks_->onlyColour;
    }
    return marks_->selected.size() > 1 && !marks_->selected.contains(spot.photo);
}

// Straight into pixels: QPainter would take a tenth of a second for 50,000 dots.
void MapPainter::paintDots(QPainter& painter) const {
    const double ratio = painter.device()->devicePixelRatio();
    const int side = qRound(ratio * (scene_->spots.size() > 5000 ? 2 : 3));
    QImage dots(view_.size() * ratio, QImage::Format_RGB32);
    dots.fill(colours().canvas);
    std::vector<QRgb> inks{colours().muted.rgb()};
    for (int colour = 0; colour < std::ssize(scene_->legend); ++colour) {
        inks.push_back(marks_->coloured ? seriesColour(colour).rgb() : inks.front());
    }
    const QRgb fadedInk = colours().line.rgb();
    const QRect inside = dots.rect().adjusted(0, 0, -side, -side);
    for (const MapScene::Spot& spot : scene_->spots) {
        if (const QPoint at = (toView_.map(spot.point) * ratio).toPoint(); inside.contains(at)) {
            const QRgb ink = faded(spot) ? fadedInk : inks[spot.colour + 1];
            for (int y = at.y(); y < at.y() + side; ++y) {
                std::fill_n(reinterpret_cast<QRgb*>(dots.scanLine(y)) + at.x(), side, ink);
            }
        }
    }
    dots.setDevicePixelRatio(ratio);
    painter.drawImage(0, 0, dots);
}

void MapPainter::paint(QPainter& painter, Thumbnails& thumbnails) const {
    paintDots(painter);
    const double ratio = painter.device()->devicePixelRatio();
    std::vector<Shown> all = shownThumbnails();
    std::ranges::reverse(all);
    for (const auto& [spot, rect] : all) {
        painter.setOpacity(faded(*spot) ? 0.18 : 1);
        drawTile(painter, rect, thumbnails.find(spot->photo, rect.size() * ratio), 3);
        if (marks_->selected.size() == 1 && marks_->selected.contains(spot->photo)) {
            drawRing(painter, rect, colours().accent, 3, 3);
        } else if (marks_->coloured && spot->colour >= 0) {
            drawRing(painter, rect.adjusted(1, 1, -1, -1), seriesColour(spot->colour), 2, 3);
        }
    }
    painter.setOpacity(1);
    paintRegions(painter);
    paintSearch(painter, thumbnails);
}

void MapPainter::paintRegions(QPainter& painter) const {
    constexpr double spacing = 44;
    painter.setRenderHint(QPainter::Antialiasing);
    std::vector<QRectF> taken;
    for (const auto& [point, name] : marks_->regions) {
        const QPointF centre = toView_.map(point);
        const auto touches = [&](const QRectF& rect) {
            return std::ranges::any_of(taken,
                                       [&](const QRectF& other) { return other.intersects(rect); });
        };
        if (!QRectF(view_).contains(centre) || touches(squareAround(centre, 20))) {
            continue;
        }
        QRectF pill(0, 0, painter.fontMetrics().horizontalAdvance(name) + 16,
                    painter.fontMetrics().height() + 4);
        pill.moveCenter(centre);
        if (!touches(pill)) {
            taken.push_back(pill.adjusted(-spacing, -spacing, spacing, spacing));
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(colours().canvas, 0.88));
            painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
            painter.setPen(colours().text);
            painter.drawText(pill, Qt::AlignCenter, name);
        }
    }
}

void MapPainter::paintSearch(QPainter& painter, Thumbnails& thumbnails) const {
    painter.setRenderHint(QPainter::Antialiasing);
    std::optional<QPointF> best;
    for (auto rank = static_cast<int>(marks_->results.size()); rank > 0; --rank) {
        if (const MapScene::Spot* spot = scene_->find(marks_->results[rank - 1])) {
            best = toView_.map(spot->point);
            painter.setPen(QPen(colours().canvas, 1.5));
            painter.setBrush(colours().accent);
            painter.drawEllipse(squareAround(*best, 20));
            painter.setPen(colours().onAccent);
            painter.drawText(squareAround(*best, 20), Qt::AlignCenter, QString::number(rank));
        }
    }
    // A picture from outside has no place of its own, so it is pinned to its best result.
    if (marks_->query && best) {
        const QPointF lift(0, best->y() < 100 ? 56 : -56);
        const QRectF flag = squareAround(*best + lift, 64);
        painter.setPen(QPen(colours().accent, 3));
        painter.drawLine(*best + lift / 5.6, flag.center());
        drawTile(painter, flag, thumbnails.find(*marks_->query, 2 * flag.size()));
        drawRing(painter, flag, colours().accent, 3);
        drawBadge(painter, flag, Qt::AlignBottom, QObject::tr("Your search"), colours().accent,
                  colours().onAccent);
    }
}

} // namespace semblance::ui
