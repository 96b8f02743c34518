#include "ui/pages/tune/pinned_strip.h"

#include "core/search/ranking.h"
#include "ui/widgets/painting.h"

namespace semblance::ui {
namespace {

constexpr int pinnedResults = 5;
constexpr int queryGap = 10;

} // namespace

PinnedStrip::PinnedStrip(Workspace& workspace) : workspace_(&workspace) {
    setAccessibleName(tr("A photo and what the model finds for it"));
    slide_.setDuration(140);
    slide_.setStartValue(0.0);
    slide_.setEndValue(1.0);
    connect(&slide_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&workspace.thumbnails, &Thumbnails::arrived, this, qOverload<>(&QWidget::update));
}

void PinnedStrip::rank(const Picture& query, std::shared_ptr<const Snapshot> sample, Index among,
                       QColor colour) {
    query_ = query;
    colour_ = colour;
    ranking_.start(
        [query, among, sample = std::move(sample)](Job&) {
            std::vector<PhotoId> photos;
            if (sample) {
                const Column scores =
                    sample->vectors.topicSimilarities(sample->see(query).signature);
                for (const Match& match :
                     bestMatches(sample->vectors, scores.head(among), pinnedResults + 1)) {
                    if (Picture(match.photo) != query && photos.size() < pinnedResults) {
                        photos.push_back(match.photo);
                    }
                }
            }
            return photos;
        },
        [this](std::vector<PhotoId> photos) {
            if (photos != results_) {
                before_ = std::exchange(results_, std::move(photos));
                slide_.stop();
                slide_.start();
            }
            update();
        });
}

int PinnedStrip::heightForWidth(int width) const {
    return (width - queryGap) / (pinnedResults + 1) + 2;
}

void PinnedStrip::paintEvent(QPaintEvent* /*event*/) {
    if (!query_) {
        return;
    }
    QPainter painter(this);
    const int step = (width() - queryGap) / (pinnedResults + 1);
    const QRectF first(3, 3, step - 4, step - 4);
    const QSizeF pixels = first.size() * devicePixelRatio() * 1.2;
    drawTile(painter, first, workspace_->thumbnails.find(*query_, pixels));
    drawRing(painter, first, colour_, 3);
    const double t = slide_.currentValue().toDouble();
    for (double place = 0; const PhotoId photo : results_) {
        const auto earlier = std::ranges::find(before_, photo);
        const double from =
            earlier != before_.end() ? static_cast<double>(earlier - before_.begin()) : place;
        painter.setOpacity(earlier != before_.end() ? 1 : 0.3 + 0.7 * t);
        drawTile(painter,
                 first.translated(queryGap - 3 + step * (1 + std::lerp(from, place++, t)), 0),
                 workspace_->thumbnails.find(photo, pixels));
    }
}

} // namespace semblance::ui
