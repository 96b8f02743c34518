#include "ui/widgets/grid/tile_painter.h"

#include "ui/models/conversions.h"
#include "ui/widgets/grid/photo_list_model.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

#include <QLocale>

namespace semblance::ui {
namespace {

struct ButtonLook {
    TileButton button;
    const char* icon;
    const char* words;
};

constexpr std::array<ButtonLook, 3> hoverButtons{
    {{TileButton::FindSimilar, "search", QT_TRANSLATE_NOOP("QObject", "Find similar")},
     {TileButton::Less, "minus", QT_TRANSLATE_NOOP("QObject", "Less like this")},
     {TileButton::More, "plus", QT_TRANSLATE_NOOP("QObject", "More like this")}}};

/// A triangle for a video, and a ringed dot for a photo that moves.
void paintMotionSign(QPainter& painter, QPointF centre, bool isVideo) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    if (isVideo) {
        painter.drawPolygon(QPolygonF{{-3, -4.5}, {4.5, 0}, {-3, 4.5}}.translated(centre));
        return;
    }
    painter.drawEllipse(centre, 2, 2);
    painter.setPen(QPen(Qt::white, 1.2));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, 4.7, 4.7);
}

/// The longest first, since a narrow tile takes what it has room for.
QStringList motionCaptionsOf(const PhotoList::Tile& tile) {
    if (tile.motion != PhotoList::Motion::Video) {
        return {tile.motion == PhotoList::Motion::Live ? QObject::tr("Live")
                                                       : QObject::tr("Motion")};
    }
    const QString length = lengthText(tile.photo->facts.video->duration);
    if (!tile.match.keyframe) {
        return {length};
    }
    const QString moment = timeText(tile.keyframe()->second);
    return {QObject::tr("%1 of %2", "a moment in a video").arg(moment, length),
            QObject::tr("at %1", "a moment in a video").arg(moment), moment};
}

/// Returns how much of the tile's top it takes.
int paintMotion(QPainter& painter, const TileView& view) {
    constexpr int inset = 5;
    if (view.tile->motion == PhotoList::Motion::None) {
        return 0;
    }
    const QFontMetrics metrics = painter.fontMetrics();
    const int side = metrics.height() + 2;
    const auto widthWith = [&](const QString& text) {
        return side + metrics.horizontalAdvance(text) + 7;
    };
    const QStringList captions = motionCaptionsOf(*view.tile);
    const auto caption = std::ranges::find_if(captions, [&](const QString& text) {
        return widthWith(text) <= view.rect.width() - 2 * inset;
    });
    const bool fits = caption != captions.end();
    const QRectF pill(view.rect.topLeft() + QPoint(inset, inset),
                      QSize(fits ? widthWith(*caption) : side, side));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 160));
    painter.drawRoundedRect(pill, side / 2.0, side / 2.0);
    paintMotionSign(painter, pill.topLeft() + QPointF(side, side) / 2,
                    view.tile->motion == PhotoList::Motion::Video);
    if (fits) {
        painter.setPen(Qt::white);
        painter.drawText(pill.adjusted(side, 0, 0, 0), Qt::AlignVCenter, *caption);
    }
    return side + 3;
}

void paintCaptions(QPainter& painter, const TileView& view) {
    using enum PhotoList::Captions;
    const PhotoList::Tile& tile = *view.tile;
    const auto shortened = [&](const QString& text) {
        return painter.fontMetrics().elidedText(text, Qt::ElideLeft, view.rect.width() - 24);
    };
    if (view.captions == File) {
        drawBadge(painter, view.rect, Qt::AlignTop, shortened(toText(tile.photo->file.path)));
        drawBadge(painter, view.rect, Qt::AlignBottom, shortened(sizeText(*tile.photo)));
    }
    if (tile.match.mark != Mark::None) {
        drawBadge(painter, view.rect, Qt::AlignTop,
                  tile.match.mark == Mark::Copy ? QObject::tr("copy", "the same photo again")
                                                : QObject::tr("same scene"),
                  colours().accent, colours().onAccent);
    } else if (tile.photo->facts.truncated && view.captions != File) {
        drawBadge(painter, view.rect, Qt::AlignTop, QObject::tr("damaged"), colours().warning,
                  colours().canvas);
    }
    if (tile.stacked > 0) {
        drawBadge(painter, view.rect, Qt::AlignBottom | Qt::AlignRight,
                  QString("+%L1").arg(tile.stacked), Qt::white, Qt::black);
    }
}

void paintScore(QPainter& painter, const TileView& view, int indent) {
    using enum PhotoList::Captions;
    const PhotoList::Tile& tile = *view.tile;
    if ((view.captions == RankAndScore || view.captions == Score) && tile.isFoundByScore()) {
        const QString score = QLocale().toString(tile.match.score, 'f', 2);
        drawBadge(painter, view.rect.adjusted(indent, 0, 0, 0), Qt::AlignBottom,
                  view.captions == Score ? score : QString("%L1 · %2").arg(tile.rank).arg(score));
    }
}

/// Other programs let a person name their labels, and those are grey.
QColor colourOfLabel(const std::string& label) {
    constexpr std::array<std::pair<const char*, QRgb>, 6> known{{{"red", 0xe5484d},
                                                                 {"orange", 0xf28c28},
                                                                 {"yellow", 0xf5cf2e},
                                                                 {"green", 0x3fb158},
                                                                 {"blue", 0x3f82f0},
                                                                 {"purple", 0xa05fe0}}};
    const QString name = QString::fromStdString(label).toLower();
    const auto* found =
        std::ranges::find_if(known, [&](const auto& entry) { return name == entry.first; });
    return found != known.end() ? found->second : 0x9a9ca5;
}

void paintLabel(QPainter& painter, const QRectF& tile, const std::string& label) {
    constexpr double inset = 12;
    constexpr double radius = 5;
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(colourOfLabel(label));
    painter.drawEllipse(tile.topRight() + QPointF(-inset, inset), radius, radius);
}

/// As a white receipt does on a white page.
bool meltsIntoCanvas(const QImage& image) {
    constexpr int nearlyTheCanvas = 12;
    const QRect whole = image.rect();
    const QPoint middle = whole.center();
    const std::array<QPoint, 4> edges{{{middle.x(), 0},
                                       {middle.x(), whole.bottom()},
                                       {0, middle.y()},
                                       {whole.right(), middle.y()}}};
    const int canvas = qGray(colours().canvas.rgb());
    return !image.isNull() &&
           std::ranges::count_if(edges, [&](QPoint edge) {
               return std::abs(qGray(image.pixel(edge)) - canvas) < nearlyTheCanvas;
           }) >= 2;
}

} // namespace

void paintAlbumMark(QPainter& painter, QPointF centre) {
    constexpr double radius = 10;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(colours().accent);
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(QPen(colours().onAccent, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF{{-4.5, 0.5}, {-1.5, 3.5}, {4.5, -3.5}}.translated(centre));
}

void TileView::paint(QPainter& painter, TileCache& cache, const QImage& image, bool selected,
                     bool focused) const {
    const QRect inner = rect.adjusted(3, 3, -3, -3);
    cache.draw(painter, selected ? inner : rect, image, selected ? tileRadius - 2 : tileRadius);
    if (meltsIntoCanvas(image)) {
        drawRing(painter, rect.adjusted(1, 1, -1, -1), colours().line, 1, tileRadius - 1);
    }
    if (selected || focused) {
        drawRing(painter, rect.adjusted(1, 1, -1, -1),
                 selected ? colours().accent : colours().muted, 3, tileRadius - 1);
    }
    const int taken = paintMotion(painter, *this);
    if (rect.height() >= 70) {
        paintCaptions(painter, {tile, rect.adjusted(0, taken, 0, 0), captions});
    }
}

void TileView::paintMarks(QPainter& painter, const PicksModel& model) const {
    const bool isInAlbum = model.isInLastAlbum(tile->match.photo);
    if (isInAlbum) {
        paintAlbumMark(painter, QRectF(rect).bottomLeft() + QPointF(16, -16));
    }
    if (showsScore && rect.height() >= 70) {
        paintScore(painter, *this, isInAlbum ? 26 : 0);
    }
    const Picks& picks = model.current();
    const int rating = picks.ratingOf(*tile->photo).value_or(0);
    QStringList marks;
    if (picks.isFavourite(*tile->photo)) {
        marks << "♥";
    }
    if (rating != 0) {
        marks << (rating > 0 ? QString("★%1").arg(rating) : "✕");
    }
    if (const std::string& label = tile->photo->metadata().label; !label.empty()) {
        paintLabel(painter, rect, label);
    }
    if (!marks.isEmpty()) {
        drawBadge(painter, rect.adjusted(0, 0, 0, tile->stacked > 0 ? -22 : 0),
                  Qt::AlignBottom | Qt::AlignRight, marks.join(' '));
    }
}

QRect TileView::rectOf(TileButton button) const {
    constexpr int side = 26;
    if (button == TileButton::Stack) {
        return tile->stacked > 0 ? QRect(rect.bottomRight() - QPoint(44, side), rect.bottomRight())
                                 : QRect();
    }
    const int place = static_cast<int>(button) + 1;
    const QRect area(rect.right() - place * (side + 4), rect.top() + 5, side, side);
    const bool offered =
        button == TileButton::FindSimilar || captions == PhotoList::Captions::RankAndScore;
    return offered && rect.contains(area) ? area : QRect();
}

std::optional<TileButton> TileView::buttonAt(QPoint point) const {
    using enum TileButton;
    for (const TileButton button : {FindSimilar, Less, More, Stack}) {
        if (rectOf(button).contains(point)) {
            return button;
        }
    }
    return std::nullopt;
}

void TileView::paintButtons(QPainter& painter, QPoint pointer) const {
    for (const ButtonLook& look : hoverButtons) {
        const QRect area = rectOf(look.button);
        if (area.isEmpty()) {
            continue;
        }
        const bool hot = area.contains(pointer);
        painter.setPen(Qt::NoPen);
        painter.setBrush(hot ? colours().accent : QColor(0, 0, 0, 170));
        painter.drawEllipse(area);
        icon(look.icon, hot ? colours().onAccent : QColor(Qt::white))
            .paint(&painter, area.adjusted(5, 5, -5, -5));
        if (hot) {
            drawBadge(painter, rect.adjusted(0, area.height() + 3, 0, 0),
                      Qt::AlignTop | Qt::AlignRight, QObject::tr(look.words));
        }
    }
}

} // namespace semblance::ui
