#include "core/store/library.h"
#include "tests/support/indexed_folder.h"
#include "tests/ui/open_window.h"
#include "ui/pages/map/map_view.h"
#include "ui/pages/photos/chip.h"
#include "ui/pages/topics/topic_view.h"
#include "ui/pages/topics/word_patches.h"
#include "ui/widgets/card_grid.h"
#include "ui/widgets/picture_view.h"
#include "ui/widgets/segments.h"
#include "ui/widgets/topic_bars.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

namespace semblance::test {
namespace {

/// Null if none is in view.
template <typename Widget>
Widget* firstInView(const OpenWindow& open) {
    const auto all = open.window().findChildren<Widget*>();
    const auto found = std::ranges::find_if(all, &QWidget::isVisible);
    return found != all.end() ? *found : nullptr;
}

} // namespace

class TopicViewsTest : public QObject {
    Q_OBJECT

    IndexedFolder folder_{3, 10};

private Q_SLOTS:
    void aCardOpensItsTopicWhichCanBeNamed() {
        {
            const OpenWindow open(folder_.path());
            open.window().collectionView()->showPage(ui::CollectionView::Page::Topics);
            VERIFY_SOON(open.ready());
            open.get<ui::Segments>("topicLayers").setCurrent(0);
            auto& cards = open.get<ui::CardGrid>("topicCards");
            const auto shown = open.workspace().topics.cards()->shown(0);
            const LayerSurvey& survey = open.workspace().topics.insights()->layers[0];
            QCOMPARE(cards.cards().size(), shown.size());
            QTest::mouseClick(cards.viewport(), Qt::LeftButton, {},
                              cards.visualRect(cards.model()->index(1, 0)).center());
            VERIFY_SOON(!open.listed("topicPhotos").empty());
            QCOMPARE(open.listed("topicPhotos").size(),
                     qRound(30 * survey.topics[shown[1][0]].share));
            QCOMPARE(open.grid("topicPhotos").photos()->tiles[0].match.photo,
                     survey.topics[shown[1][0]].strongest[0]);

            const auto& words = open.get<ui::WordPatches>("wordPatches");
            open.get<QSlider>("distinctiveSlider").setValue(0);
            const std::vector<QImage> frequent = words.patches();
            open.get<QSlider>("distinctiveSlider").setValue(20);
            QVERIFY(words.patches() != frequent);

            // The window is closed with the name still being typed.
            open.get<QLineEdit>("topicName").setFocus();
            QTest::keyClicks(&open.get<QLineEdit>("topicName"), "<b>Stripes");
        }
        const OpenWindow open(folder_.path());
        VERIFY_SOON(open.ready());
        const Insights& insights = *open.workspace().topics.insights();
        QCOMPARE(open.get<ui::CardGrid>("topicCards").cards().at(0).title.toStdString(),
                 insights.summary({1, insights.layers[1].order[0]}).suggested);
        open.get<QLineEdit>("topicSearch").setText("stripes");
        QCOMPARE(open.get<ui::CardGrid>("topicCards").cards().size(), 1U);
        QCOMPARE(open.get<ui::CardGrid>("topicCards").cards().at(0).title, "<b>Stripes");
    }

    void thePageOpensOnTheTopLayerAndLeadsDownAndUpAgain() {
        const IndexedFolder folder(4, 6);
        const OpenWindow open(folder.path());
        open.window().collectionView()->showPage(ui::CollectionView::Page::Topics);
        VERIFY_SOON(open.ready());
        const TopicCards& book = *open.workspace().topics.cards();
        auto& cards = open.get<ui::CardGrid>("topicCards");
        QCOMPARE(cards.cards().size(), book.shown(1).size());
        open.get<QComboBox>("topicOrder").setCurrentText("By name");
        QVERIFY(std::ranges::is_sorted(cards.cards(), [](const auto& a, const auto& b) {
            return a.title.localeAwareCompare(b.title) < 0;
        }));

        const TopicId parent = book.parentOf({0, book.shown(0)[0][0]}).value_or(TopicId());
        Q_EMIT open.workspace().topicRequested(parent);
        open.click("topicDetails");
        auto& children = open.get<ui::CardGrid>("childTopics");
        const auto& view = *open.window().findChild<ui::TopicView*>();
        QTest::mouseClick(children.viewport(), Qt::LeftButton, {},
                          children.visualRect(children.model()->index(0, 0)).center());
        QCOMPARE(view.topic(), book.childrenOf(parent).at(0));
        QVERIFY(!children.isVisible());
        open.click("parentTopic");
        QCOMPARE(view.topic(), parent);
    }

    void outlinesAndDetailsAppearOnlyOnRequest() {
        const OpenWindow open(folder_.path());
        VERIFY_SOON(open.ready());
        Q_EMIT open.workspace().topicRequested(
            {0, open.workspace().topics.cards()->shown(0)[0][0]});
        VERIFY_SOON(!open.listed("topicPhotos").empty());
        QVERIFY(!open.get<QCheckBox>("outlineTopic").isChecked());
        QCOMPARE(open.grid("topicPhotos").photos()->captions, ui::PhotoList::Captions::None);
        QVERIFY(!open.get<QWidget>("wordPatches").isVisible());
        open.click("topicDetails");
        QVERIFY(open.get<QWidget>("wordPatches").isVisible());
    }

    void aSearchThatFindsNoTopicGoesOnAmongThePhotos() {
        const OpenWindow open(folder_.path());
        open.window().collectionView()->showPage(ui::CollectionView::Page::Topics);
        VERIFY_SOON(open.ready());
        open.get<QLineEdit>("topicSearch").setText("kind1");
        QVERIFY(open.says("No topic is about “kind1”"));
        const auto buttons = open.window().findChildren<QPushButton*>();
        const auto search =
            std::ranges::find(buttons, "Search the photos for it", &QPushButton::text);
        QVERIFY(search != buttons.end());
        (*search)->click();
        VERIFY_SOON(open.grid().isVisible() && open.answered() && leadsWith(open.listed(), 1, 10));
    }

    void namesThatWaitTheirTurnAreStoredWhenTheWindowCloses() {
        const IndexedFolder folder(3, 4);
        {
            const OpenWindow open(folder.path());
            VERIFY_SOON(open.ready());
            ui::TopicsModel& topics = open.workspace().topics;
            for (const int index : std::span(topics.insights()->layers[0].order).first(3)) {
                topics.rename({0, index}, QString::number(index));
            }
        }
        QCOMPARE(folder.collection->library()->names().all().size(), 3U);
    }

    void theInspectorLightsPushesAndOpensATopic() {
        // A topic may light all of a photo of one kind, so a corner is of another.
        Image mixed = texturedImage(0, 0);
        const Image corner = texturedImage(1, 0, {64, 64});
        for (int y = 0; y < corner.size.height; ++y) {
            std::copy_n(corner.at(0, y), corner.stride(), mixed.at(0, y));
        }
        const TemporaryFolder elsewhere;
        writeJpeg(elsewhere / "mixed.jpg", mixed);
        const OpenWindow open(folder_.path());
        open.dropFiles({elsewhere / "mixed.jpg"});
        const auto& picture = open.get<ui::PictureView>("inspectedPicture");
        VERIFY_SOON(open.answered() && open.says("Your picture") && !picture.image().isNull());
        const QImage plain = picture.image();
        auto* bar = firstInView<ui::TopicBar>(open);
        QVERIFY(bar != nullptr);
        bar->setFocus();
        VERIFY_SOON(picture.image() != plain);

        const TopicPush push{bar->topic(), true};
        QTest::mouseClick(bar->parentWidget()->findChild<QToolButton*>(), Qt::LeftButton);
        QVERIFY(open.workspace().search.query().pushes == std::vector{push});
        VERIFY_SOON(firstInView<ui::Chip>(open) != nullptr);
        QTest::mouseClick(bar, Qt::LeftButton);
        QVERIFY(open.grid("topicPhotos").isVisible());
    }

    void theInspectorRedrawsAndExplainsAResult() {
        const OpenWindow open(folder_.path());
        open.dropFiles({folder_ / photoName(0, 0)});
        VERIFY_SOON(open.answered());
        open.clickTile(3);
        VERIFY_SOON(open.says(open.listed()[3]));

        auto& tabs = open.get<ui::Segments>("inspectorTabs");
        tabs.setCurrent(1);
        VERIFY_SOON(open.says("words are misplaced"));
        const QString error = open.get<QLabel>("reconstructionError").text();
        open.get<ui::Segments>("topicSwitch").choice(0)->click();
        VERIFY_SOON(!open.says(error));

        tabs.setCurrent(2);
        VERIFY_SOON(open.says("Both have “") && open.says("share of their likeness"));

        tabs.setCurrent(1);
        const std::optional<PhotoId> chosen = open.grid().chosenPhoto();
        VERIFY_SOON(open.window().findChildren<QWidget*>("topicSwitch").back()->isVisible());
        open.window().findChildren<ui::Segments*>("topicSwitch").back()->choice(2)->click();
        open.click("searchRedrawn");
        VERIFY_SOON(open.answered());
        const Example& asked = open.workspace().search.query().like.at(0);
        QVERIFY(asked.picture == Picture(chosen.value_or(0)) && asked.changes.at(0).more);
    }

    void aTopicIsAFilterAndCanBeHidden() {
        const IndexedFolder folder(3, 10);
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready());
        open.get<ui::Segments>("topicLayers").setCurrent(0);
        const std::size_t cards = open.get<ui::CardGrid>("topicCards").cards().size();
        const TopicId topic{0, open.workspace().topics.cards()->shown(0)[0][0]};
        Q_EMIT open.workspace().topicRequested(topic);
        VERIFY_SOON(!open.listed("topicPhotos").empty());
        open.click("filterByTopic");
        VERIFY_SOON(open.grid().isVisible() &&
                    open.listed().size() == open.listed("topicPhotos").size());
        firstInView<ui::Chip>(open)->click();
        VERIFY_SOON(open.listed().size() == 30);

        open.window().findChild<QAction*>("hideTopic")->trigger();
        VERIFY_SOON(open.get<ui::CardGrid>("topicCards").cards().size() == cards - 1);
        open.get<QPushButton>("hiddenTopics").menu()->actions().at(0)->trigger();
        VERIFY_SOON(open.get<ui::CardGrid>("topicCards").cards().size() == cards);
    }

    void theMapZoomsAndItsLassoSelects() {
        const OpenWindow open(folder_.path());
        open.window().collectionView()->showPage(ui::CollectionView::Page::Similarity);
        auto& map = open.get<ui::MapView>("map");
        VERIFY_SOON(map.isVisible() && map.scene()->spots.size() == 30);
        for (const auto& [topic, share] : map.scene()->legend) {
            QCOMPARE(share, open.workspace().topics.cards()->shareOf(topic));
        }

        const int middle = map.width() / 2;
        QTest::mousePress(&map, Qt::LeftButton, Qt::ShiftModifier, {1, 1});
        for (const QPoint corner :
             {QPoint(middle, 1), QPoint(middle, map.height() - 1), QPoint(1, map.height() - 1)}) {
            QTest::mouseMove(&map, corner);
        }
        QTest::mouseRelease(&map, Qt::LeftButton);
        const auto onTheLeft =
            std::ranges::count_if(map.scene()->spots, [&](const ui::MapScene::Spot& spot) {
                return map.toView().map(spot.point).x() < middle;
            });
        QVERIFY(onTheLeft > 0 && onTheLeft < 30);
        QCOMPARE(open.listed("mapSelection").size(), onTheLeft);

        const double scale = map.toView().m11();
        QTest::keyClick(&map, Qt::Key_Plus);
        VERIFY_SOON(qFuzzyCompare(map.toView().m11(), 1.5 * scale));
    }
};

SEMBLANCE_TEST(TopicViewsTest)

} // namespace semblance::test

#include "topic_views_test.moc"
#include <QCheckBox>
