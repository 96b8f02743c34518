#include "core/explain/network_state.h"
#include "core/explain/weight_summary.h"
#include "tests/support/indexed_folder.h"
#include "tests/support/test.h"

namespace semblance::test {
namespace {

NetworkState stateOfFirstPhoto(const Snapshot& snapshot, std::span<const TopicPush> changes = {}) {
    const SeenPicture seen = snapshot.see(Picture(snapshot.keys().front().id));
    return NetworkState::of(snapshot.vocabulary(), snapshot.topics(), seen.words, seen.signature,
                            changes);
}

} // namespace

class NetworkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLinkIsItsWeightTimesWhatLiesBelow() {
        const IndexedFolder folder(3, 6);
        const auto snapshot = folder.collection->snapshot();
        const NetworkState state = stateOfFirstPhoto(*snapshot);
        const auto& [first, second] = std::tie(state.layers.at(0), state.layers.at(1));
        QCOMPARE(first.units.front().value, first.activations.maxCoeff());
        const auto carried = [&](NetworkLink link) {
            const NetworkUnit from = state.layers[0].units.at(link.from);
            return from.value * snapshot->topics().weights(1)(
                                    from.index, state.layers[1].units.at(link.to).index);
        };
        const NetworkLink widest = std::ranges::max(
            second.links, {}, [](NetworkLink link) { return std::abs(link.flow); });
        for (const NetworkLink link : second.links) {
            VERIFY_NEAR(link.flow, carried(link) / std::abs(carried(widest)), 1e-5);
        }
        const auto path = state.pathThrough(1, widest.from);
        for (std::size_t i = 0; i < second.links.size(); ++i) {
            QCOMPARE(path[1].at(i), second.links[i].from == widest.from);
        }
    }

    void aSwitchedTopicChangesAllAboveItAndNothingBelow() {
        const IndexedFolder folder(3, 6);
        const auto snapshot = folder.collection->snapshot();
        const NetworkState before = stateOfFirstPhoto(*snapshot);
        for (int layer = 0; layer < 2; ++layer) {
            const auto topic = static_cast<int>(before.layers[layer].units.front().index);
            const NetworkState after =
                stateOfFirstPhoto(*snapshot, std::array{TopicPush{{layer, topic}, false}});
            QVERIFY(after.layers[layer].units.front().index == topic &&
                    after.layers[layer].units.front().value == 0);
            for (int other = 0; other < 2; ++other) {
                QCOMPARE(after.layers[other].reconstruction.expected !=
                             before.layers[other].reconstruction.expected,
                         other >= layer);
            }
        }
    }

    void everyRivalHasAFigure() {
        const IndexedFolder folder(3, 4);
        for (const char* rival :
             {"model=orsm", "model=rsm", "model=rap", "model=pam", "model=lda"}) {
            folder.index(smallSettings({rival, "lda_steps=20"}));
            const auto snapshot = folder.collection->snapshot();
            const NetworkState state =
                stateOfFirstPhoto(*snapshot, std::array{TopicPush{{0, 0}, true}});
            QVERIFY2(state.layers.size() == 1 && !state.layers[0].links.empty() &&
                         state.layers[0].reconstruction.expected.allFinite(),
                     rival);
            QVERIFY(WeightSummary::of(snapshot->topics().weights(0)).cells.allFinite());
        }
    }

    void theWeightsAreSortedAndCounted() {
        const WeightSummary summary = WeightSummary::of(Matrix{{0.5F, 2}, {2, -2}, {-1, 1}});
        QCOMPARE(summary.cells, Matrix({{1, -1}, {0.25F, 1}, {-0.5F, 0.5F}}));
        const auto middle = summary.histogram.begin() + std::ssize(summary.histogram) / 2;
        QCOMPARE(std::reduce(summary.histogram.begin(), middle), 2);
        QCOMPARE(std::reduce(middle, summary.histogram.end()), 4);
        VERIFY_NEAR(summary.negative, 3 / 8.5, 1e-6);
    }
};

SEMBLANCE_TEST(NetworkTest)

} // namespace semblance::test

#include "network_test.moc"
