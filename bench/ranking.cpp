// The figures of docs/reference/ranking.md that `semblance evaluate` does not give.

#include "bench/search_bench.h"
#include "core/base/order.h"
#include "core/base/parallel.h"
#include "core/base/products.h"
#include "core/features/zones.h"
#include "core/lab/evaluate/metrics.h"
#include "core/lab/evaluate/retrieval.h"
#include "core/search/profile_ranking.h"
#include "core/store/library.h"
#include "tests/search/edits.h"
#include "tests/support/searching.h"

#include <set>

namespace semblance::bench {
namespace {

namespace fs = std::filesystem;

Picture outsidePicture(const fs::path& file) {
    return std::make_shared<const Image>(decodeJpeg(loadWorkingImage(file).jpeg));
}

std::string categoryOf(const std::string& path) {
    return fs::path(path).parent_path();
}

Hits hitsOf(const IndexedFolder& folder, std::span<const Match> matches,
            const std::string& category, const std::set<PhotoId>& leftOut = {}) {
    Hits hits;
    for (const Match& match : matches) {
        if (!leftOut.contains(match.photo)) {
            hits.push_back(categoryOf(folder.pathOf(match.photo)) == category);
        }
    }
    return hits;
}

/// A tenth of the photos are the queries: first as part of the collection, and then of one that
/// was indexed without them.
void measureHeldOut(const IndexedFolder& whole) {
    const std::vector<PhotoKey> keys = whole.catalogue->keys();
    const std::size_t queries = keys.size() / 10;
    const fs::path rest = whole.collection.library()->folder() / "held-out";
    for (const PhotoKey& key : std::span(keys).subspan(queries)) {
        if (const fs::path link = rest / "photos" / whole.pathOf(key.id); !fs::is_symlink(link)) {
            fs::create_directories(link.parent_path());
            fs::create_symlink(whole.collection.folder() / whole.pathOf(key.id), link);
        }
    }
    const IndexedFolder smaller(rest / "photos", rest / "library");
    Job job;
    Eigen::ArrayX2d precisions(queries, 2);
    parallelFor(precisions.rows(), [&](Index i) {
        const PhotoId photo = keys[i].id;
        const auto score = [&](const IndexedFolder& folder, const Picture& picture,
                               const std::set<PhotoId>& leftOut) {
            const auto matches =
                answer({.like = {{picture}}}, folder.collection.state(), job).matches;
            return averagePrecision(
                hitsOf(folder, matches, categoryOf(whole.pathOf(photo)), leftOut));
        };
        precisions.row(i) << score(whole, photo, {photo}),
            score(smaller, outsidePicture(whole.collection.folder() / whole.pathOf(photo)), {});
    });
    fmt::print("mAP of {} queries: {:.3f} in the collection, {:.3f} held out of it\n", queries,
               precisions.col(0).mean(), precisions.col(1).mean());
}

/// Likes the first three results of the query's category and unlikes the first three of others.
/// Neither ranking is scored on those six.
void measureFeedback(const IndexedFolder& folder) {
    const Index all = folder.snapshot->vectors.size();
    std::map<std::string, Eigen::Array3d> sums;
    for (const PhotoKey& key : folder.sample(500)) {
        Query query{.like = {{key.id}}};
        const std::vector<Match> before = test::search(*folder.snapshot, query, all);
        std::set<PhotoId> judged{key.id};
        for (const Match& match : std::span(before).subspan(1)) {
            const bool relevant = folder.truth.relevant(key.id, match.photo);
            if (relevant ? query.like.size() < 4 : query.unlike.size() < 3) {
                (relevant ? query.like : query.unlike).push_back({match.photo});
                judged.insert(match.photo);
            }
        }
        const std::string category = categoryOf(folder.pathOf(key.id));
        const auto precision = [&](const std::vector<Match>& matches) {
            return precisionAt(hitsOf(folder, matches, category, judged), 20);
        };
        sums.try_emplace(category, Eigen::Array3d::Zero()).first->second += Eigen::Array3d(
            precision(before), precision(test::search(*folder.snapshot, query, all)), 1);
    }
    Eigen::Array3d mean = Eigen::Array3d::Zero();
    int better = 0;
    int worse = 0;
    for (const auto& [category, sum] : sums) {
        mean += sum / sum[2] / sums.size();
        better += sum[1] > sum[0] ? 1 : 0;
        worse += sum[1] < sum[0] ? 1 : 0;
    }
    fmt::print("precision@20 of the unjudged: {:.3f} before feedback, {:.3f} after; of {} "
               "categories {} gain and {} lose\n",
               mean[0], mean[1], sums.size(), better, worse);
}

/// Each query is a photo beside another, or among three others, with a region around it.
void measureRegions(const IndexedFolder& folder) {
    const std::vector<PhotoKey> keys = folder.sample(200);
    for (const int rows : {1, 2}) {
        Eigen::Array2d precision = Eigen::Array2d::Zero();
        for (std::size_t i = 0; i < keys.size(); ++i) {
            const Size size = folder.snapshot->photos->workingImage(keys[i].id).size;
            Image collage({2 * size.width, rows * size.height});
            std::set<PhotoId> shown;
            for (int tile = 0; tile < 2 * rows; ++tile) {
                const PhotoId photo = keys[(i + tile) % keys.size()].id;
                const cv::Rect place(tile % 2 * size.width, tile / 2 * size.height, size.width,
                                     size.height);
                asMat(resized(folder.snapshot->photos->workingImage(photo), size))
                    .copyTo(asMat(collage)(place));
                shown.insert(photo);
            }
            const Picture picture =
                std::make_shared<const Image>(decodeJpeg(makeWorkingImage(collage).jpeg));
            const auto score = [&](std::optional<Region> region) {
                const auto matches =
                    test::search(*folder.snapshot, {.like = {{picture, region}}}, 14);
                return precisionAt(
                    hitsOf(folder, matches, categoryOf(folder.pathOf(keys[i].id)), shown), 10);
            };
            precision += Eigen::Array2d(score(std::nullopt),
                                        score(Region{0, 0, 0.5F, 1 / static_cast<float>(rows)}));
        }
        precision /= static_cast<double>(keys.size());
        fmt::print("precision@10 for one photo of {}: {:.3f} without its region, {:.3f} with it\n",
                   2 * rows, precision[0], precision[1]);
    }
}

/// What a collection too large for one graph gets, and one too large for its vectors to stay in
/// memory.
void measureShortlist(const IndexedFolder& folder) {
    const PhotoVectors& vectors = folder.snapshot->vectors;
    const std::vector<PhotoKey> keys = folder.sample(1000);
    Job job;
    const auto report = [&](const char* name, const Ranker& ranker) {
        const RetrievalScores scores = scoreRetrieval(keys, ranker, folder.truth, job);
        fmt::print("{}: mAP {:.3f}, precision@10 {:.3f}\n", name, scores.meanAveragePrecision,
                   scores.precisionAt10);
    };
    for (const Index wholeGraphUpTo : {vectors.size(), Index{0}}) {
        report(wholeGraphUpTo > 0 ? "the whole graph" : "an exact shortlist's graph", [&](Index i) {
            const Vector profile = vectors.signature(*vectors.rowOf(keys[i].id)).profile;
            return bestMatches(vectors,
                               profileScores(vectors, {profile, Matrix(0, profile.size())},
                                             defaultKindShare, {}, wholeGraphUpTo),
                               vectors.size());
        });
    }
    Collection coded(folder.collection.folder(), folder.collection.library()->folder());
    coded.setMostResident(vectors.size() - 1);
    indexCollection(coded, {}, job);
    report("a shortlist by codes", [&](Index i) {
        return test::search(*coded.snapshot(), {.like = {{keys[i].id}}}, vectors.size());
    });
}

/// With `descriptor=dinov2`: the network alone, without words or topics.
void measureClassToken(const IndexedFolder& folder) {
    const std::vector<PhotoKey> keys = folder.catalogue->keys();
    Matrix tokens(std::ssize(keys), folder.snapshot->photos->wordMap(keys[0].id).whole.size());
    if (tokens.size() == 0) {
        throw std::runtime_error("the library was not indexed with descriptor=dinov2");
    }
    for (Index row = 0; row < tokens.rows(); ++row) {
        tokens.row(row) = folder.snapshot->photos->wordMap(keys[row].id).whole;
    }
    const Matrix cosines = rowProducts(tokens, tokens);
    const auto ranker = [&](Index query) {
        std::vector<Match> matches;
        for (const Index photo : largestFirst(rowElements(cosines, query), cosines.cols())) {
            matches.push_back({keys[photo].id, cosines(query, photo)});
        }
        return matches;
    };
    Job job;
    fmt::print("cosine of the class tokens: mAP {:.3f}\n",
               scoreRetrieval(keys, ranker, folder.truth, job).meanAveragePrecision);
}

/// The queries are mirrored photos, decoded beforehand. Each check starts with no keypoints.
void timeSearches(const IndexedFolder& folder, Snapshot snapshot) {
    const double preparing = millisecondsOf([&] { prepareSearch(snapshot); });
    std::vector<double> first;
    std::vector<double> checked;
    Job job;
    for (const PhotoKey& key : folder.sample(51)) {
        const Image photo = snapshot.photos->workingImage(key.id);
        auto picture = std::make_shared<Image>(photo.size);
        cv::flip(asMat(photo), asMat(*picture), 1);
        const Query query{.like = {{picture}}};
        first.push_back(millisecondsOf([&] { return test::search(snapshot, query, 1000); }));
        if (checked.size() < 11) {
            snapshot.keypoints = std::make_shared<KeypointCache>();
            checked.push_back(
                millisecondsOf([&] { return test::checkedSearch(snapshot, query, 1000, job); }));
        }
    }
    std::ranges::sort(first);
    std::ranges::sort(checked);
    fmt::print("{} photos: {:.0f} ms once, then medians of {:.1f} ms to the first ranking and "
               "{:.0f} ms to the checked one\n",
               snapshot.vectors.size(), preparing, first[first.size() / 2],
               checked[checked.size() / 2]);
}

void measureSpeed(const IndexedFolder& folder) {
    timeSearches(folder, folder.collection.loadSnapshot(folder.snapshot->model));
}

/// Fills the collection up to 50,000 with random windows of its photos, under those photos' ids.
void measureLarge(const IndexedFolder& folder) {
    Snapshot large = *folder.snapshot;
    const std::vector<PhotoKey> photos = folder.catalogue->keys();
    Random random(0);
    while (large.vectors.size() < 50'000) {
        std::vector<PhotoKey> keys;
        std::vector<WordMap> maps;
        while (std::ssize(keys) < std::min<Index>(1024, 50'000 - large.vectors.size())) {
            keys.push_back({random.next(), photos[random.below(photos.size())].id});
            const WordMap map = large.photos->wordMap(keys.back().id);
            const Region window{random.uniform(0, 0.4F), random.uniform(0, 0.4F), 0.6F, 0.6F};
            maps.push_back(windowOf(map, cellsIn(window, map.grid)));
        }
        std::vector<PackedSignature> packed(maps.size());
        std::ranges::transform(large.signaturesOf(maps), packed.begin(), packSignature);
        large.vectors.append(keys, packed);
    }
    timeSearches(folder, std::move(large));
}

} // namespace
} // namespace semblance::bench

int main(int argc, char** argv) {
    using namespace semblance::bench;
    return runMeasurements({argv, argv + argc}, {{"class-token", measureClassToken},
                                                 {"feedback", measureFeedback},
                                                 {"held-out", measureHeldOut},
                                                 {"large", measureLarge},
                                                 {"regions", measureRegions},
                                                 {"shortlist", measureShortlist},
                                                 {"speed", measureSpeed}});
}
