#include "tests/support/photos.h"
#include "tests/support/test.h"
#include "ui/models/conversions.h"
#include "ui/widgets/tile_cache.h"

namespace semblance::test {

class TileCacheTest : public QObject {
    Q_OBJECT

    static QImage painted(double ratio, const std::function<void(QPainter&)>& paint) {
        QImage canvas(QSize(200, 160) * ratio, QImage::Format_RGB32);
        canvas.setDevicePixelRatio(ratio);
        canvas.fill(Qt::white);
        QPainter painter(&canvas);
        paint(painter);
        return canvas;
    }

    static int largestDifference(const QImage& one, const QImage& other) {
        int largest = 0;
        for (int y = 0; y < one.height(); ++y) {
            for (int x = 0; x < one.width(); ++x) {
                largest =
                    std::max(largest, std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))));
            }
        }
        return largest;
    }

private Q_SLOTS:
    void aKeptTileLooksLikeOneThatIsDrawnAnew() {
        const QImage image = ui::toQImage(texturedImage(1, 1));
        ui::TileCache cache;
        for (const double ratio : {1.0, 1.25, 2.0}) {
            for (const QRect& place : {QRect(8, 12, 120, 88), QRect(40, 60, 120, 88)}) {
                const auto differenceWith = [&](double radius) {
                    return largestDifference(painted(ratio,
                                                     [&](QPainter& painter) {
                                                         cache.draw(painter, place, image, radius);
                                                     }),
                                             painted(ratio, [&](QPainter& painter) {
                                                 ui::drawTile(painter, place, image, radius);
                                             }));
                };
                VERIFY_THAT(differenceWith(0), <=, 1);
                // A scaled painter smooths the few pixels on a corner's curve a little differently.
                VERIFY_THAT(differenceWith(4), <=, 16);
                cache.endFrame();
            }
        }
    }

    void itHoldsOnlyTheTilesOfTheLastFrame() {
        ui::TileCache cache;
        const QImage staying = ui::toQImage(texturedImage(0, 0));
        for (int frame = 0; frame < 5; ++frame) {
            painted(1, [&](QPainter& painter) {
                cache.draw(painter, QRect(0, frame, 50, 50), staying);
                cache.draw(painter, QRect(60, 0, 50, 50), ui::toQImage(texturedImage(1, frame)));
            });
            cache.endFrame();
            QCOMPARE(cache.size(), 2U);
        }
    }
};

SEMBLANCE_TEST(TileCacheTest)

} // namespace semblance::test

#include "tile_cache_test.moc"
