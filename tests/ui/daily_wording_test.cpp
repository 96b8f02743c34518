#include "tests/support/fresh_data_home.h"
#include "tests/ui/copies_folder.h"
#include "tests/ui/family_window.h"
#include "tests/ui/pseudo_language.h"
#include "tests/ui/travel_folder.h"
#include "tests/ui/wording_faults.h"
#include "ui/pages/duplicates/duplicate_list.h"
#include "ui/pages/duplicates/duplicates_page.h"
#include "ui/pages/people/people_page.h"
#include "ui/pages/places/places_page.h"
#include "ui/pages/places/trip_list.h"
#include "ui/pages/topics/topics_page.h"
#include "ui/widgets/segments.h"

#include <QDialog>

namespace semblance::test {

class DailyWordingTest : public QObject {
    Q_OBJECT

    using Page = ui::CollectionView::Page;

    template <typename Widget>
    static Widget& show(const OpenWindow& open, Page page) {
        open.window().resize(1024, 640);
        open.window().collectionView()->showPage(page);
        return *open.window().findChild<Widget*>();
    }

    static void verifyFits(QWidget& page, const QStringList& data = {}) {
        VERIFY_WORDING(page, data);
        VERIFY_THAT(page.minimumSizeHint().width(), <=, 800);
        VERIFY_THAT(page.minimumSizeHint().height(), <=, 600);
    }

    static void verifyAndCloseDialog(QWidget& page, const QStringList& data = {}) {
        auto* dialog = page.findChild<QDialog*>();
        QVERIFY(dialog != nullptr);
        VERIFY_WORDING(*dialog, data);
        dialog->reject();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    static QStringList topicWords(const OpenWindow& open) {
        QStringList words;
        for (const LayerSurvey& layer : open.workspace().topics.insights()->layers) {
            for (const TopicSummary& topic : layer.topics) {
                words << QString::fromStdString(topic.suggested);
            }
        }
        return words;
    }

    static void nameEveryTopic(const OpenWindow& open) {
        ui::TopicsModel& book = open.workspace().topics;
        std::vector<TopicId> all;
        for (int layer = 0; layer < std::ssize(book.insights()->layers); ++layer) {
            for (const int index : book.insights()->layers[layer].order) {
                all.push_back({layer, index});
                book.rename(all.back(), QString("Holiday %1").arg(all.size()));
            }
        }
        VERIFY_SOON(std::ranges::all_of(
            all, [&](TopicId topic) { return book.titleOf(topic).startsWith("Holiday"); }));
    }

private Q_SLOTS:
    void duplicates() {
        const PseudoLanguage language;
        const CopiesFolder folder;
        const OpenWindow open(folder.path());
        const QStringList data{ui::toText(folder.path()),
                               "kind backup first second small mirrored jpg"};
        VERIFY_SOON(open.ready());
        auto& page = show<ui::DuplicatesPage>(open, Page::Duplicates);
        verifyFits(page, data);
        auto& files = open.get<ui::DuplicateList>("duplicates1").files();
        VERIFY_SOON(files.size() == 2);
        for (const int tab : {0, 2, 1}) {
            open.get<ui::Segments>("duplicateTabs").setCurrent(tab);
            verifyFits(page, data);
        }
        files.toggle(1);
        verifyFits(page, data);
        open.click("compareCopies");
        verifyFits(page, data);
        open.get<QAbstractButton>("showDifferences").click();
        verifyFits(page, data);
        open.click("moveToTrash");
        VERIFY_SOON(open.get<QWidget>("confirmTrash").isEnabled());
        verifyAndCloseDialog(page, data);
    }

    void people() {
        const PseudoLanguage language;
        const FamilyFolder folder;
        const OpenWindow open(folder.path());
        const QStringList data{"Marta"};
        auto& page = show<ui::PeoplePage>(open, Page::People);
        auto& cards = open.get<ui::PortraitGrid>("people");
        VERIFY_SOON(open.ready() && cards.count() == 4);
        verifyFits(page);
        cards.setFocus();
        FamilyWindow::type("Marta\n");
        VERIFY_SOON(open.get<QWidget>("lookalikes").isVisible());
        cards.selectAll();
        verifyFits(page, data);
        for (const int shelf : {2, 0}) {
            open.get<ui::Segments>("peopleShelves").setCurrent(shelf);
            verifyFits(page, data);
        }
        open.click("turnFacesOff");
        verifyAndCloseDialog(page);
        open.click("checkFaces");
        verifyFits(page, data);
        open.get<ui::PortraitGrid>("faces").choose(0);
        open.click("moveFaces");
        verifyAndCloseDialog(page, data);
    }

    void placesAndTopics() {
        const PseudoLanguage language;
        const TravelFolder folder;
        const OpenWindow open(folder.path());
        const QStringList data{"Venice Cairo London"};
        auto& places = show<ui::PlacesPage>(open, Page::Places);
        auto& trips = open.get<ui::TripList>("trips");
        VERIFY_SOON(open.ready() && trips.count() == 2);
        verifyFits(places, data);
        open.workspace().search.type("2020");
        VERIFY_SOON(trips.count() == 1);
        trips.setCurrentRow(0);
        open.workspace().search.refilter(
            [](Filter& filter) { filter.area = Area{{{29, 30}, {31, 30}, {30, 33}}}; });
        verifyFits(places, data);

        auto& topics = show<ui::TopicsPage>(open, Page::Topics);
        verifyFits(topics, topicWords(open));
        open.get<QLineEdit>("topicSearch").setText("zebra");
        verifyFits(topics, {"zebra"});
        // Beside other controls a long name is shortened, and the suggested ones vary with the
        // seed.
        nameEveryTopic(open);
        for (const int layer : {1, 0}) {
            topics.open({layer, open.workspace().topics.cards()->shown(layer).at(0).at(0)});
            VERIFY_SOON(!open.listed("topicPhotos").empty());
            verifyFits(topics, {"Holiday"});
            open.click("topicDetails");
            verifyFits(topics, {"Holiday"});
        }
    }

    void pagesWithNothingToShow() {
        const FreshDataHome home;
        const PseudoLanguage language;
        const IndexedFolder folder(2, 3);
        const OpenWindow open(folder.path());
        verifyFits(show<ui::TopicsPage>(open, Page::Topics));
        VERIFY_SOON(open.ready());
        auto& places = show<ui::PlacesPage>(open, Page::Places);
        VERIFY_SOON(open.says(ui::PlacesPage::tr("No photo says where it was taken")));
        verifyFits(places);
        auto& duplicates = show<ui::DuplicatesPage>(open, Page::Duplicates);
        VERIFY_SOON(open.says(QObject::tr("You have no duplicates")));
        verifyFits(duplicates);
        auto& people = show<ui::PeoplePage>(open, Page::People);
        VERIFY_SOON(open.says("github.com"));
        verifyFits(people, {"github.com huggingface.co"});
    }
};

SEMBLANCE_TEST(DailyWordingTest)

} // namespace semblance::test

#include "daily_wording_test.moc"
