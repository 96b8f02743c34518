#include "core/query/examples.h"
#include "tests/ui/video_window.h"

namespace semblance::test {

class VideoTilesTest : public QObject {
    Q_OBJECT

    /// The chip that reads so; null if there is none.
    static QAbstractButton* chipOf(const OpenWindow& open, const QString& text) {
        const auto buttons = open.window().findChildren<QAbstractButton*>();
        const auto chip = std::ranges::find_if(buttons, [&](const QAbstractButton* button) {
            return button->isVisible() && button->text() == text;
        });
        return chip != buttons.end() ? *chip : nullptr;
    }

private Q_SLOTS:
    void videosAndLivePhotosAreNamedCountedAndFiltered() {
        const VideoFolder folder;
        folder.addLiveVideo();
        const ViewingWindow open(folder);
        QCOMPARE(open.listed().size(), 10);
        QVERIFY(open.says("9 photos and 1 video"));
        QCOMPARE(open.spokenNameOf("film.mp4"), "film.mp4, Video, 0:12 long");
        QCOMPARE(open.spokenNameOf("kind0/0.jpg"), "kind0/0.jpg, Live Photo");
        QCOMPARE(open.spokenNameOf("kind0/1.jpg"), "kind0/1.jpg");

        open.click("filter");
        VERIFY_SOON(QApplication::activePopupWidget() != nullptr);
        QAction* videos = open.get<QMenu>("filterMenu").actions().front();
        QCOMPARE(videos->text(), "Videos\t1");
        videos->trigger();
        open.get<QMenu>("filterMenu").close();
        VERIFY_SOON(open.listed() == QStringList{"film.mp4"});
        QCOMPARE(open.get<QLabel>("filteredCount").text(), "1 video");
        open.clickTile(0);
        VERIFY_SOON(open.says("Video, 0:12 long"));

        open.workspace().search.refilter([](Filter& filter) { filter.says = "total"; });
        VERIFY_SOON(chipOf(open, "Says “total”") != nullptr);
        chipOf(open, "Says “total”")->click();
        VERIFY_SOON(chipOf(open, "Videos") != nullptr);
        chipOf(open, "Videos")->click();
        VERIFY_SOON(open.listed().size() == 10);
    }

    void aResultShowsTheFrameThatMatchedAndSearchesByIt() {
        const VideoFolder folder;
        const ViewingWindow open(folder);
        const VideoFacts& video = *open.tileOf("film.mp4").photo->facts.video;
        const int kind = video.keyframes.at(video.cover).second < 8 ? 2 : 0;
        open.workspace().search.begin({exampleFromImage(texturedImage(kind, 20 + kind))});
        VERIFY_SOON(open.answered());
        const ui::PhotoList::Tile tile = open.tileOf("film.mp4");
        QCOMPARE(static_cast<int>(tile.keyframe()->second / 4), kind);
        QVERIFY(open.spokenNameOf("film.mp4").contains("matches at 0:"));
        const auto thumbnail = [&](std::optional<std::uint8_t> keyframe) {
            return open.workspace().thumbnails.find(tile.match.photo, {256, 192}, keyframe);
        };
        VERIFY_SOON(thumbnail({}).width() > 200 && thumbnail(tile.match.keyframe).width() > 200);
        QVERIFY(thumbnail({}) != thumbnail(tile.match.keyframe));

        const Query before = open.workspace().search.query();
        open.clickTile(open.positionOf("film.mp4"));
        QTest::keyClick(&open.grid(), Qt::Key_F);
        VERIFY_SOON(open.workspace().search.query() != before && open.answered());
        QStringList photos = open.listed();
        photos.removeAll("film.mp4");
        QVERIFY(leadsWith(photos, kind, 2));
    }

    void aDroppedVideoIsSearchedBy() {
        const VideoFolder folder;
        const TemporaryFolder elsewhere;
        writeVideo(elsewhere / "clip.mkv", std::array{Scene{texturedImage(1, 40), 1}});
        const ViewingWindow open(folder);
        open.dropFiles({elsewhere / "clip.mkv"});
        VERIFY_SOON(open.answered());
        QStringList photos = open.listed();
        photos.removeAll("film.mp4");
        QVERIFY(leadsWith(photos, 1, 2));
    }
};

SEMBLANCE_TEST(VideoTilesTest)

} // namespace semblance::test

#include "video_tiles_test.moc"
