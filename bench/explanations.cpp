// FOLDER LIBRARY [PAIRS]: whether "Why this match" is faithful. For photos and one of their first
// results, it greys out the part that is shown, and an equal area elsewhere.

#include "core/base/order.h"
#include "core/base/parallel.h"
#include "core/collection/collection.h"
#include "core/indexing/indexing.h"
#include "core/query/match_sheet.h"
#include "core/query/pipeline.h"

#include <fmt/format.h>

namespace {

using namespace semblance;

Image greyed(Image image, Size grid, std::span<const Index> blocks) {
    const int side = image.size.width / grid.width;
    for (const Index block : blocks) {
        for (int y = 0; y < side; ++y) {
            std::fill_n(image.at(static_cast<int>(block % grid.width) * side,
                                 static_cast<int>(block / grid.width) * side + y),
                        side * Image::channels, 128);
        }
    }
    return image;
}

/// The `count` unlit blocks that are nearest to one that is drawn at random.
std::vector<Index> elsewhere(const HeatMap& heat, Index count, Random& random) {
    const Index centre =
        largestFirst(elements(heat), heat.size())[count + random.below(heat.size() - count)];
    const Vector nearness = Vector::NullaryExpr(heat.size(), [&](Index block) {
        const Index rowsApart = block / heat.cols() - centre / heat.cols();
        return heat(block) > litHeat
                   ? -1e9F
                   : -std::hypot(static_cast<float>(rowsApart),
                                 static_cast<float>(block % heat.cols() - centre % heat.cols()));
    });
    return largestFirst(elements(nearness), count);
}

} // namespace

int main(int argc, char** argv) {
    if (argc < 3) {
        fmt::print(stderr, "give a folder and its library\n");
        return 2;
    }
    Job job;
    Collection collection(argv[1], argv[2]);
    indexCollection(collection, {}, job);
    const auto insights = std::make_shared<Insights>(Insights::of(collection.snapshot(), job));
    const TopicCards cards(insights, {});
    const Snapshot& snapshot = *insights->snapshot;
    const std::vector<Index> rows =
        snapshot.vectors.sampleRows(argc > 3 ? std::stoi(argv[3]) : 100);

    // For each pair: the two losses, the lit share, and the first three reasons' share.
    Matrix found(std::ssize(rows), 4);
    parallelEach(found.rows(), [&](Index i) {
        Random random(0, i);
        Job own;
        const PhotoId photo = snapshot.vectors.keys()[rows[i]].id;
        const std::vector<Match> matches =
            answer({.like = {{photo}}, .verify = false}, collection.state(), own, {.top = 6})
                .matches;
        const SeenPicture query = snapshot.see(Picture(photo));
        const SeenPicture result = snapshot.see(Picture(matches.at(1 + random.below(5)).photo));
        const MatchReasons reasons = cards.reasonsFor(query.signature, result.signature);
        const HeatMap heat = sharedHeats(*insights, query.words, result.words).second;
        const Index lit = (heat.array() > litHeat).count();
        const auto lossWithout = [&](const std::vector<Index>& blocks) {
            return reasons.cosine - snapshot.see(greyed(result.image, result.words.grid, blocks))
                                        .signature.profile.dot(query.signature.profile);
        };
        float carried = 0;
        for (const WeightedTopic& reason :
             std::span(reasons.shared).first(std::min<std::size_t>(3, reasons.shared.size()))) {
            carried += reason.weight / reasons.cosine;
        }
        found.row(i) << lossWithout(largestFirst(elements(heat), lit)),
            lossWithout(elsewhere(heat, lit, random)),
            static_cast<float>(lit) / static_cast<float>(heat.size()), std::min(carried, 1.0F);
    });
    const Vector means = found.colwise().mean();
    fmt::print("{} pairs. Greying the lit {:.0f}% lowers the cosine by {:.3f}, and as much "
               "elsewhere by {:.3f}\n",
               found.rows(), 100 * means[2], means[0], means[1]);
    fmt::print(
        "The first three reasons carry {:.0f}% of it, and more than half in {:.0f}% of the pairs\n",
        100 * means[3], 100 * (found.col(3).array() > 0.5F).cast<float>().mean());
}
