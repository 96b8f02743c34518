#include "core/base/random.h"
#include "tests/support/test.h"
#include "ui/widgets/grid/justified_rows.h"

namespace semblance::test {

class JustifiedRowsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tilesKeepTheirShapeNeverOverlapAndAreFoundAgain() {
        Random random(1);
        for (int round = 0; round < 40; ++round) {
            std::vector<ui::JustifiedRows::Item> items(1 + random.below(60));
            for (auto& item : items) {
                item = {random.uniform(0.5F, 3), random.below(12) == 0};
            }
            const int width = 200 + random.below(1500);
            const ui::JustifiedRows rows(items, width, 60 + random.below(300), 6);
            for (int i = 0; i < std::ssize(items); ++i) {
                const QRect tile = rows.rectOf(i);
                QVERIFY(QRect(0, 0, width, rows.height()).contains(tile));
                VERIFY_NEAR(tile.width(), items[i].aspect * static_cast<float>(tile.height()), 3);
                QVERIFY(i == 0 || !tile.intersects(rows.rectOf(i - 1)));
                QVERIFY(!items[i].startsGroup || tile.left() == 0);
                QCOMPARE(rows.nearest(tile.center()), i);
                const auto [first, end] = rows.itemsBetween(tile.top(), tile.top());
                QVERIFY(first <= i && i < end);
            }
        }
    }

    void rowsThatLendWidthKeepTheirPhotos() {
        Random random(2);
        std::vector<ui::JustifiedRows::Item> items(400);
        for (auto& item : items) {
            item = {random.uniform(0.5F, 3), random.below(12) == 0};
        }
        const ui::JustifiedRows wide(items, 1000, 150, 6);
        const ui::JustifiedRows shrunk(items, 700, 150, 6, 300);
        for (int i = 0; i < std::ssize(items); ++i) {
            QCOMPARE(shrunk.rectOf(i).left() == 0, wide.rectOf(i).left() == 0);
            VERIFY_NEAR(shrunk.rectOf(i).height(), 0.7 * wide.rectOf(i).height(), 5);
            VERIFY_THAT(shrunk.rectOf(i).right(), <, 700);
        }
    }
};

SEMBLANCE_TEST(JustifiedRowsTest)

} // namespace semblance::test

#include "justified_rows_test.moc"
