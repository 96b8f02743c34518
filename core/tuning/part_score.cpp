#include "core/tuning/part_score.h"

#include "core/base/products.h"

namespace semblance {
namespace {

/// The top layer of one half of each photo, in rows whose dot products rank as Jensen-Shannon does.
Matrix halvesOf(const TopicModel& model, std::span<const WordMap> photos, bool left) {
    Counts counts = Counts::Zero(std::ssize(photos), model.words().wordCount());
    for (Index row = 0; const WordMap& map : photos) {
        for (Index block = 0; block < map.words.cols(); ++block) {
            if ((2 * (block % map.grid.width) < map.grid.width) == left) {
                counts.row(row)(map.words.col(block)).array() += 1;
            }
        }
        ++row;
    }
    Matrix roots = model.encode(counts).back().cwiseSqrt();
    for (auto row : roots.rowwise()) {
        row /= std::max(row.norm(), 1e-20F);
    }
    return roots;
}

} // namespace

double partScore(const TopicModel& model, std::span<const WordMap> photos, const Job& job) {
    const Matrix one = halvesOf(model, photos, true);
    job.checkpoint();
    const Matrix likeness = rowProducts(one, halvesOf(model, photos, false));
    double sum = 0;
    for (Index photo = 0; photo < likeness.rows(); ++photo) {
        sum += 1.0 /
               static_cast<double>((likeness.row(photo).array() >= likeness(photo, photo)).count());
    }
    return sum / static_cast<double>(likeness.rows());
}

} // namespace semblance
