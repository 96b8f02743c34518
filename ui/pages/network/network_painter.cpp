#include "ui/pages/network/network_painter.h"

#include "ui/models/conversions.h"
#include "ui/models/workspace.h"
#include "ui/pages/network/weights_painter.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

#include <QCoreApplication>
#include <QPainterPath>

namespace semblance::ui {
namespace {

class NetworkPainter {
    Q_DECLARE_TR_FUNCTIONS(NetworkPainter)

public:
    NetworkPainter(QPainter& painter, QSizeF size, const NetworkScene& scene,
                   const NetworkMarks& marks, Workspace& workspace, NetworkCache& cache)
        : painter_(&painter),
          scene_(&scene),
          marks_(&marks),
          workspace_(&workspace),
          cache_(&cache),
          layout_(size, scene.columns.size()),
          small_(smaller(painter.font())),
          strong_(painter.font()) {
        strong_.setWeight(QFont::DemiBold);
    }

    void paint() const {
        painter_->setRenderHint(QPainter::Antialiasing);
        paintPhoto();
        paintLinks();
        for (int column = 0; column < std::ssize(scene_->columns); ++column) {
            write(layout_.title(column), scene_->columns[column].title, strong_, colours().text);
            write(layout_.subtitle(column), scene_->columns[column].subtitle, small_,
                  colours().muted);
            if (column > 0) {
                paintActivations(layout_.strip(column),
                                 scene_->state.layers[column - 1].activations);
            }
            for (int row = 0; scene_->has({column, row}); ++row) {
                paintUnit({column, row});
            }
            marks_->band == NetworkBand::Weights ? paintWeightsOf(column) : paintRedrawn(column);
        }
        paintResults();
    }

private:
    void write(const QRectF& area, const QString& text, const QFont& font, const QColor& ink,
               Qt::Alignment across = Qt::AlignLeft) const {
        painter_->setFont(font);
        painter_->setPen(ink);
        painter_->drawText(
            area, static_cast<int>(across | Qt::AlignVCenter),
            painter_->fontMetrics().elidedText(text, Qt::ElideRight, qRound(area.width())));
    }

    /// A name such as "snowboarding, sports" takes two lines if it needs them and there is room.
    void writeName(const QRectF& area, const QString& name, const QColor& ink) const {
        const QFontMetricsF metrics(small_);
        const double line = metrics.ascent() + 1;
        const qsizetype space =
            name.contains(", ") ? name.indexOf(", ") + 1 : name.lastIndexOf(' ');
        if (space < 0 || area.height() < 2 * line ||
            metrics.horizontalAdvance(name) <= area.width()) {
            write(area, name, small_, ink);
            return;
        }
        write(area.translated(0, -line / 2), name.first(space), small_, ink);
        write(area.translated(0, line / 2), name.sliced(space + 1), small_, ink);
    }

    void writeUnder(const QRectF& picture, const QStringList& lines) const {
        QRectF area(picture.left(), picture.bottom() + 3, picture.width(),
                    NetworkLayout::captionLine);
        for (QColor ink = colours().text; const QString& line : lines) {
            write(area, line, small_, std::exchange(ink, colours().muted));
            area.translate(0, area.height());
        }
    }

    /// For a picture that is made from the photo.
    [[nodiscard]] QImage asShown(const QImage& image) const {
        return turned(image, workspace_->thumbnails.turnsOf(scene_->example.picture));
    }

    /// At the top left of `room`.
    void paintPicture(const QRectF& room, const QImage& image) const {
        QRectF area = fitted(image.size(), room);
        area.moveTopLeft(room.topLeft());
        cache_->tiles.draw(*painter_, area, image);
    }

    void paintPhoto() const {
        write(layout_.title(-1), tr("The photo"), strong_, colours().text);
        paintPicture(
            layout_.photo(),
            asShown(marks_->pointed && !marks_->lit.isNull() ? marks_->lit : scene_->photo));
        painter_->setFont(small_);
        painter_->setPen(colours().muted);
        painter_->drawText(layout_.picture(-1).adjusted(
                               0, 0, 0, NetworkLayout::captionLines * NetworkLayout::captionLine),
                           Qt::TextWordWrap,
                           marks_->band == NetworkBand::Weights
                               ? tr("Each layer’s weights are drawn above their histogram.")
                               : tr("Each layer redraws the photo from what it has kept."));
    }

    void drawLinks(QPainter& painter) const {
        const std::optional<UnitPlace> pointed = marks_->pointed;
        const auto path = pointed ? scene_->state.pathThrough(pointed->column, pointed->row)
                                  : std::vector<std::vector<bool>>();
        painter.setRenderHint(QPainter::Antialiasing);
        for (int layer = 0; layer < std::ssize(scene_->state.layers); ++layer) {
            for (std::size_t i = 0;
                 const auto [from, to, flow] : scene_->state.layers[layer].links) {
                const QRectF lower = layout_.unit({layer, from});
                const QRectF upper = layout_.unit({layer + 1, to});
                const QPointF start(lower.right(), lower.center().y());
                const QPointF end(upper.left(), upper.center().y());
                const QPointF bend((end.x() - start.x()) / 2, 0);
                QPainterPath curve(start);
                curve.cubicTo(start + bend, end - bend, end);
                double alpha = 0.2 + 0.6 * std::abs(flow);
                if (pointed) {
                    alpha = path[layer][i++] ? 1 : 0.08;
                }
                painter.setPen(
                    QPen(withAlpha(flow < 0 ? colours().contrast : colours().accent, alpha),
                         0.6 + 3.4 * std::abs(flow), Qt::SolidLine, Qt::FlatCap));
                painter.drawPath(curve);
            }
        }
    }

    void paintLinks() const {
        const double ratio = painter_->device()->devicePixelRatio();
        const QRectF room = layout_.resultsTitle();
        const QSize pixels = (QSizeF(room.right(), layout_.picture(0).top()) * ratio).toSize();
        QImage& links = cache_->links;
        if (links.size() != pixels) {
            links = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
            links.setDevicePixelRatio(ratio);
            links.fill(Qt::transparent);
            QPainter painter(&links);
            drawLinks(painter);
        }
        painter_->drawImage(0, 0, links);
    }

    void paintActivations(const QRectF& area, const Vector& activations) const {
        constexpr float faintest = 0.02F;
        painter_->fillRect(QRectF(area.left(), area.bottom(), area.width(), 1), colours().line);
        const double step = area.width() / static_cast<double>(activations.size());
        for (double left = area.left(); const float activation : activations) {
            if (const double height = area.height() * activation; activation > faintest) {
                painter_->fillRect(
                    QRectF(left, area.bottom() - height, std::max(step, 1.0), height),
                    colours().accent);
            }
            left += step;
        }
    }

    [[nodiscard]] std::optional<QImage> pictureOf(const NetworkScene::Unit& unit,
                                                  QSizeF size) const {
        if (unit.photo) {
            return workspace_->thumbnails.find(*unit.photo,
                                               size * painter_->device()->devicePixelRatio());
        }
        if (unit.topic && scene_->model->cards &&
            workspace_->topics.cards()->areOf(scene_->model->snapshot.get())) {
            return workspace_->topics.picture(*unit.topic);
        }
        return unit.patch.isNull() ? std::nullopt : std::optional(unit.patch);
    }

    void paintUnit(UnitPlace place) const {
        const NetworkScene::Unit& unit = scene_->unitAt(place);
        const QRectF box = layout_.unit(place);
        drawTile(*painter_, box, {});
        QRectF text = box.adjusted(7, 0, -6, 0);
        QRectF bar = box;
        const QRectF tile(box.topLeft(), QSizeF(box.height(), box.height()));
        const std::optional<QImage> picture = pictureOf(unit, tile.size());
        bar.setWidth(bar.width() * unit.value);
        painter_->setBrush(withAlpha(colours().accent, 0.32));
        painter_->drawRoundedRect(bar, tileRadius, tileRadius);
        if (picture) {
            cache_->tiles.draw(*painter_, tile, *picture);
            text.setLeft(tile.right() + 6);
        }
        if (unit.switchedUp) {
            const QString state = *unit.switchedUp ? tr("up") : tr("off");
            write(text, state, strong_, colours().contrast, Qt::AlignRight);
            text.setRight(text.right() - painter_->fontMetrics().horizontalAdvance(state) - 4);
        }
        writeName(text, unit.label, unit.value > 0.1F ? colours().text : colours().muted);
        if (marks_->pointed == place) {
            drawRing(*painter_, box, colours().accent, 2);
        }
    }

    void paintRedrawn(int column) const {
        const NetworkScene::Column& own = scene_->columns[column];
        QRectF room = layout_.picture(column);
        const QImage redrawn = asShown(own.redrawn);
        room.setHeight(fitted(redrawn.size(), room).height());
        paintPicture(room, redrawn);
        writeUnder(room, own.caption);
    }

    void paintWeightsOf(int column) const {
        if (column == 0) {
            paintRedrawn(column);
            return;
        }
        painter_->setFont(small_);
        paintWeights(*painter_, layout_.picture(column), scene_->model->weights[column - 1]);
        writeUnder(layout_.picture(column), scene_->columns[column].weightsCaption);
    }

    void paintResults() const {
        write(layout_.resultsTitle(),
              scene_->example.changes.empty() ? tr("What the model finds for this photo")
                                              : tr("What the model finds with your changes"),
              strong_, colours().text);
        for (int place = 0;
             place < std::min<Index>(layout_.resultCount(), std::ssize(marks_->results)); ++place) {
            const QRectF tile = layout_.result(place);
            cache_->tiles.draw(
                *painter_, tile,
                workspace_->thumbnails.find(marks_->results[place],
                                            tile.size() * painter_->device()->devicePixelRatio()));
        }
    }

    QPainter* painter_;
    const NetworkScene* scene_;
    const NetworkMarks* marks_;
    Workspace* workspace_;
    NetworkCache* cache_;
    NetworkLayout layout_;
    QFont small_;
    QFont strong_;
};

} // namespace

void paintNetwork(QPainter& painter, QSizeF size, const NetworkScene& scene,
                  const NetworkMarks& marks, Workspace& workspace, NetworkCache& cache) {
    NetworkPainter(painter, size, scene, marks, workspace, cache).paint();
    cache.tiles.endFrame();
}

} // namespace semblance::ui
