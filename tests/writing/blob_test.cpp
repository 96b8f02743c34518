#include "core/base/error.h"
#include "core/writing/writing.h"
#include "tests/support/test.h"

namespace semblance::test {

class WritingBlobTest : public QObject {
    Q_OBJECT

    static Writing twoLines() {
        return {{{{"Café", {{{0, 0}, {0.25F, 0.01F}, {0.25F, 0.1F}, {0, 0.11F}}}}, {"東京"}},
                 {{"9.50", {{{0.7F, 0.9F}, {1, 0.9F}, {1, 1}, {0.7F, 1}}}}}}};
    }

    static bool isRefused(ByteView blob) {
        return !messageOf<DamagedLibrary>([&] { return Writing::fromBlob(blob); }).empty();
    }

private Q_SLOTS:
    void wordsAndCornersComeBack() {
        const Writing given = twoLines();
        const Writing back = Writing::fromBlob(given.toBlob());
        QCOMPARE(back.text(), "Café 東京\n9.50");
        for (std::size_t i = 0; i < 4; ++i) {
            VERIFY_NEAR(back.lines[0][0].corners[i].x, given.lines[0][0].corners[i].x, 1e-5);
            VERIFY_NEAR(back.lines[1][0].corners[i].y, given.lines[1][0].corners[i].y, 1e-5);
        }
        QVERIFY(Writing::fromBlob(back.toBlob()) == back);
    }

    void noWritingTakesFourBytes() {
        QCOMPARE(Writing().toBlob().size(), 4U);
        QCOMPARE(Writing::fromBlob(Writing().toBlob()).text(), "");
    }

    void aBlobOfAnotherLengthIsRefused() {
        Bytes blob = twoLines().toBlob();
        for (std::size_t size = 0; size < blob.size(); ++size) {
            QVERIFY(isRefused(ByteView(blob).first(size)));
        }
        blob.push_back(0);
        QVERIFY(isRefused(blob));
    }

    void aFlippedBitIsRefusedOrLeavesSoundLines() {
        const Bytes sound = twoLines().toBlob();
        for (std::size_t bit = 0; bit < 8 * sound.size(); ++bit) {
            Bytes blob = sound;
            blob[bit / 8] ^= 1U << (bit % 8);
            QVERIFY(isRefused(blob) || Writing::fromBlob(blob).toBlob() == blob);
        }
        QVERIFY(isRefused(Writing{{WrittenLine()}}.toBlob()));
        QVERIFY(isRefused(Writing{{WrittenLine(1)}}.toBlob()));
    }
};

SEMBLANCE_TEST(WritingBlobTest)

} // namespace semblance::test

#include "blob_test.moc"
