#include "core/query/explanation_sheet.h"

#include "core/explain/canvas.h"
#include "core/explain/reconstruction.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace semblance {
namespace {

class SheetPainter {
public:
    static constexpr int columns = 5;

    SheetPainter(const Insights& insights, const TopicCards& cards, const SeenPicture& picture)
        : insights_(&insights),
          cards_(&cards),
          picture_(&picture),
          tile_(shrunkToFit({picture.image.size.width * 2, picture.image.size.height * 2},
                            {tileSide, tileSide})),
          canvas_({2 * margin + width, margin + (header + tile_.height + footer) *
                                                    static_cast<int>(insights.layers.size() + 1)},
                  {255, 255, 255}) {}

    void addReconstructions(const Reconstruction& first, const Reconstruction& top) {
        beginRow("What the model sees",
                 "Topics have no positions, so their pictures borrow the photo's: each block takes "
                 "the word that is both probable under the topics and near its own.");
        const WordAtlas& atlas = insights_->atlas;
        const auto caption = [](std::size_t layer, const Reconstruction& from) {
            return from.nouns.empty()
                       ? fmt::format("From layer {}: {:.0f}% of words misplaced", layer,
                                     100 * from.error)
                       : fmt::format("Layer {}: {}", layer, fmt::join(from.nouns, ", "));
        };
        addTile(0, picture_->image, "The photo");
        addTile(1, atlas.redraw(picture_->words), "From its visual words");
        addTile(2, atlas.redraw(first.words), caption(1, first));
        addTile(3, atlas.redraw(top.words), caption(insights_->layers.size(), top));
        addTile(4, spotlit(tileImage(), top.unexpected), "What the top layer did not expect");
    }

    void addLayer(int layer, const std::vector<WeightedTopic>& strongest) {
        const Vector& activations = picture_->signature.layers[layer];
        beginRow(
            fmt::format("Layer {}", layer + 1),
            fmt::format("All {} activations, and where the strongest fire.", activations.size()));
        addActivations(activations);
        for (int column = 0; const auto& [topic, degree] : strongest) {
            const HeatMap heat = heatOf(insights_->snapshot->topics(), picture_->words, topic);
            const Rect text = addTile(column++, spotlit(tileImage(), heat), {});
            canvas_.draw({text.x, text.y, crop, crop}, insights_->crop(topic, 0));
            const int left = text.x + crop + 8;
            const int room = text.width - crop - 8;
            canvas_.write({left, text.y, room, 20},
                          fmt::format("{:.2f}  {}", degree, cards_->titleOf(topic)), "sans 13",
                          ink);
            canvas_.fill({left, text.y + 26, room, 6}, track);
            canvas_.fill(
                {left, text.y + 26, static_cast<int>(degree * static_cast<float>(room)), 6},
                accent);
        }
    }

    [[nodiscard]] Bytes png() const { return canvas_.toPng(); }

private:
    static constexpr int tileSide = 280;
    static constexpr int gap = 12;
    static constexpr int margin = 28;
    static constexpr int header = 56;
    static constexpr int footer = 72;
    static constexpr int crop = 40;
    static constexpr int width = columns * (tileSide + gap) - gap;
    static constexpr Canvas::Colour ink{28, 29, 34};
    static constexpr Canvas::Colour muted{102, 105, 116};
    static constexpr Canvas::Colour track{233, 234, 238};
    static constexpr Canvas::Colour accent{43, 99, 217};

    [[nodiscard]] Image tileImage() const { return resized(picture_->image, tile_); }

    void beginRow(const std::string& title, const std::string& caption) {
        top_ = margin + rows_++ * (header + tile_.height + footer);
        canvas_.write({margin, top_, width, 26}, title, "sans bold 18", ink);
        canvas_.write({margin, top_ + 28, width, 20}, caption, "sans 13", muted);
    }

    /// Returns the room under the tile.
    Rect addTile(int column, const Image& image, const std::string& caption) {
        const int left = margin + column * (tileSide + gap);
        canvas_.draw({left, top_ + header, tile_.width, tile_.height}, image);
        const Rect below{left, top_ + header + tile_.height + 8, tileSide, crop};
        if (!caption.empty()) {
            canvas_.write(below, caption, "sans 13", ink);
        }
        return below;
    }

    void addActivations(const Vector& activations) {
        constexpr int height = 40;
        constexpr int left = margin + 2 * (tileSide + gap);
        constexpr int room = margin + width - left;
        canvas_.fill({left, top_ + 4, room, height}, track);
        const auto count = static_cast<int>(activations.size());
        for (int topic = 0; topic < count; ++topic) {
            const auto bar = static_cast<int>(activations[topic] * height);
            canvas_.fill({left + topic * room / count, top_ + 4 + height - bar,
                          std::max(1, room / count - 1), bar},
                         accent);
        }
    }

    const Insights* insights_;
    const TopicCards* cards_;
    const SeenPicture* picture_;
    Size tile_;
    Canvas canvas_;
    int rows_ = 0;
    int top_ = 0;
};

/// A picture that has no topic gets its most active one, to a degree of 0.
std::vector<WeightedTopic> topicsToDraw(const TopicCards& cards, const Signature& picture,
                                        int layer) {
    std::vector<WeightedTopic> topics = cards.in(picture, layer, SheetPainter::columns);
    if (topics.empty()) {
        for (const WeightedTopic& active : cards.heaviest(layer, picture.layers[layer], 1)) {
            topics.push_back({active.topic, 0});
        }
    }
    return topics;
}

} // namespace

ExplanationSheet explainPicture(const Insights& insights, const TopicCards& cards,
                                const SeenPicture& picture) {
    const Snapshot& snapshot = *insights.snapshot;
    ExplanationSheet sheet;
    std::vector<Reconstruction> reconstructions;
    for (int layer = 0; layer < std::ssize(insights.layers); ++layer) {
        reconstructions.push_back(
            reconstructPicture(snapshot.vocabulary(), snapshot.topics(), picture.words, layer));
        sheet.layers.push_back({topicsToDraw(cards, picture.signature, layer),
                                reconstructions.back().error, reconstructions.back().nouns});
    }
    SheetPainter painter(insights, cards, picture);
    painter.addReconstructions(reconstructions.front(), reconstructions.back());
    for (int layer = 0; layer < std::ssize(sheet.layers); ++layer) {
        painter.addLayer(layer, sheet.layers[layer].strongest);
    }
    sheet.png = painter.png();
    return sheet;
}

} // namespace semblance
