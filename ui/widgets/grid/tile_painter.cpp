#include "ui/widgets/grid/tile_painter.h"

#include "ui/models/conversions.h"
#include "ui/widgets/grid/photo_list_model.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

namespace semblance::ui {
namespace {

struct ButtonLook {
    TileButton button;
    const char* icon;
    const char* words;
};

constexpr std::array<ButtonLook, 3> hoverButtons{
    {{TileButton::FindSimilar, "search", "Find similar"},
     {TileButton::Less, "minus", "Less like this"},
     {TileButton::More, "plus", "More like this"}}};

void paintCaptions(QPainter& painter, const TileView& view) {
    using enum PhotoList::Captions;
    const PhotoList::Tile& tile = *view.tile;
    const QString score = QString::number(tile.match.score, 'f', 2);
    const auto shortened = [&](const QString& text) {
        return painter.fontMetrics().elidedText(text, Qt::ElideLeft, view.rect.width() - 24);
    };
    // A name or a face has found it, which its score says nothing of.
    const bool byName = tile.match.group != Group::None && tile.match.group < Group::Likely;
    if ((view.captions == RankAndScore || view.captions == Score) && !byName) {
        drawBadge(painter, view.rect, Qt::AlignBottom,
                  view.captions == Score ? score : QString("%1 · %2").arg(tile.rank).arg(score));
    } else if (view.captions == File) {
        drawBadge(painter, view.rect, Qt::AlignTop, shortened(toText(tile.photo->file.path)));
        drawBadge(painter, view.rect, Qt::AlignBottom, shortened(sizeText(*tile.photo)));
    }
    if (tile.match.mark != Mark::None) {
        drawBadge(painter, view.rect, Qt::AlignTop, QString::fromUtf8(nameOf(tile.match.mark)),
                  colours().accent, colours().onAccent);
    } else if (tile.photo->facts.truncated && view.captions != File) {
        drawBadge(painter, view.rect, Qt::AlignTop, "cut short", colours().warning,
                  colours().canvas);
    }
    if (tile.stacked > 0) {
        drawBadge(painter, view.rect, Qt::AlignBottom | Qt::AlignRight,
                  QString("+%1").arg(tile.stacked), Qt::white, Qt::black);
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

} // namespace

void TileView::paint(QPainter& painter, const QImage& image, bool selected, bool focused) const {
    const QRect inner = rect.adjusted(3, 3, -3, -3);
    drawTile(painter, selected ? inner : rect, image, selected ? tileRadius - 2 : tileRadius);
    if (selected || focused) {
        drawRing(painter, rect.adjusted(1, 1, -1, -1),
                 selected ? colours().accent : colours().muted, 3, tileRadius - 1);
    }
    if (rect.height() >= 70) {
        paintCaptions(painter, *this);
    }
}

void TileView::paintMarks(QPainter& painter, const Picks& picks) const {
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
                      Qt::AlignTop | Qt::AlignRight, look.words);
        }
    }
}

} // namespace semblance::ui
