#include "ui/pages/topics/topics_page.h"

#include "ui/pages/topics/topic_card_list.h"
#include "ui/pages/topics/topic_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/model_notice.h"
#include "ui/widgets/segments.h"

#include <QMenu>

namespace semblance::ui {
namespace {

enum class TopicOrder : std::uint8_t { Varied, Largest, ByName };

} // namespace

TopicsPage::TopicsPage(Workspace& workspace)
    : workspace_(&workspace),
      layer_(new Segments),
      search_(new QLineEdit),
      order_(new QComboBox),
      explanation_(paragraph({}, "muted")),
      unplaced_(button({})),
      hidden_(button({})),
      cards_(new CardGrid(
          176,
          [this](int card, int n) { return workspace_->topics.picture(listed_.at(card), n); })),
      notice_(new NoticeOr(framed(
          column({row({layer_, Stretch{}, unplaced_, hidden_, search_, order_}, 10, {8, 12, 16, 6}),
                  row({explanation_}, 0, {9, 2, 16, 4}), cards_},
                 0, {8, 0, 0, 0})))),
      view_(new TopicView(workspace)) {
    addWidget(notice_);
    addWidget(view_);
    layer_->setObjectName("topicLayers");
    search_->setObjectName("topicSearch");
    search_->setPlaceholderText("Find a topic");
    search_->setAccessibleName("Find a topic");
    search_->setClearButtonEnabled(true);
    search_->setFixedWidth(220);
    order_->setObjectName("topicOrder");
    order_->setAccessibleName("The order of the topics");
    order_->addItems({"Most varied first", "Largest first", "By name"});
    unplaced_->setObjectName("unplacedNames");
    unplaced_->setMenu(new QMenu(unplaced_));
    hidden_->setObjectName("hiddenTopics");
    hidden_->setMenu(new QMenu(hidden_));
    cards_->setObjectName("topicCards");
    setFocusProxy(cards_);

    const TopicsModel* book = &workspace.topics;
    connect(book, &TopicsModel::changed, this, &TopicsPage::onTopicsChanged);
    connect(book, &TopicsModel::namesChanged, this, &TopicsPage::showCards);
    connect(book, &TopicsModel::namesChanged, this, &TopicsPage::showUnplacedNames);
    connect(book, &TopicsModel::picturesArrived, cards_->viewport(), qOverload<>(&QWidget::update));
    connect(layer_, &Segments::changed, this, [this] {
        search_->clear();
        showCards();
    });
    connect(search_, &QLineEdit::textChanged, this, &TopicsPage::showCards);
    connect(order_, &QComboBox::currentIndexChanged, this, &TopicsPage::showCards);
    connect(cards_, &CardGrid::opened, this, [this](int card) { open(listed_.at(card)); });
    connect(view_, &TopicView::closed, this, [this] {
        setCurrentWidget(notice_);
        cards_->setFocus();
    });
    connect(&workspace.session, &Session::stateChanged, this, &TopicsPage::showState);
    connect(notice_, &NoticeOr::actionChosen, &workspace.session, &Session::resume);
    showState();
}

void TopicsPage::open(TopicId topic) {
    if (const auto& insights = workspace_->topics.insights(); insights && insights->has(topic)) {
        view_->setTopic(topic);
        setCurrentWidget(view_);
        view_->setFocus();
    }
}

std::vector<TopicId> TopicsPage::wantedTopics() const {
    const TopicsModel& book = workspace_->topics;
    const TopicCards& cards = *book.cards();
    std::vector<TopicId> topics;
    if (const QString words = search_->text().trimmed(); !words.isEmpty()) {
        topics = cards.find(words.toStdString());
    } else {
        for (const std::vector<int>& card : cards.shown(layer_->current())) {
            topics.push_back({layer_->current(), card.front()});
        }
    }
    const auto order = static_cast<TopicOrder>(order_->currentIndex());
    if (order == TopicOrder::Largest) {
        std::ranges::stable_sort(topics, std::greater(),
                                 [&](TopicId topic) { return cards.shareOf(topic); });
    } else if (order == TopicOrder::ByName) {
        std::ranges::stable_sort(topics, [&](TopicId a, TopicId b) {
            return book.titleOf(a).toCaseFolded().localeAwareCompare(
                       book.titleOf(b).toCaseFolded()) < 0;
        });
    }
    return topics;
}

QString TopicsPage::explanation() const {
    const Insights& insights = *workspace_->topics.insights();
    const int layer = layer_->current();
    const QString count = counted(std::ssize(listed_), "topic");
    if (!search_->text().trimmed().isEmpty()) {
        return listed_.empty() ? "No topic has that in its name or its words."
                               : count + " in all layers, from the top down.";
    }
    if (insights.layers.at(layer).order.empty()) {
        return "These photos are too few or too alike for a topic to tell them apart.";
    }
    if (layer + 1 < std::ssize(insights.layers)) {
        return count + QString(", which layer %1 gathers into broader ones.").arg(layer + 2);
    }
    return "Your photos in " + count +
           (layer > 0 ? ". Open one to see the narrower topics in it" : "") +
           ". Nobody told the program what to look for, and the names are its guesses.";
}

void TopicsPage::onTopicsChanged(bool newModel) {
    const Insights& insights = *workspace_->topics.insights();
    const auto layers = static_cast<int>(insights.layers.size());
    layer_->setChoices(layerNames(layers));
    if (newModel) {
        layer_->setCurrent(layers - 1);
    }
    if (newModel || !insights.has(view_->topic())) {
        setCurrentWidget(notice_);
    } else if (currentWidget() == view_) {
        view_->setTopic(view_->topic());
    }
    showState();
}

void TopicsPage::showCards() {
    const TopicsModel& book = workspace_->topics;
    if (!book.insights()) {
        return;
    }
    listed_ = wantedTopics();
    cards_->setCards(cardsFor(listed_, book));
    explanation_->setText(explanation());
    showHidden();
}

void TopicsPage::showHidden() {
    const int layer = layer_->current();
    const auto& hidden = workspace_->topics.cards()->hidden(layer);
    hidden_->setVisible(!hidden.empty());
    hidden_->setText(QString("%1 hidden   ").arg(hidden.size()));
    hidden_->menu()->clear();
    for (const std::vector<int>& card : hidden) {
        const TopicId topic{layer, card.front()};
        hidden_->menu()->addAction(
            plainCaption("Show “" + workspace_->topics.titleOf(topic) + "” again"),
            [this, topic] { workspace_->topics.setHidden(topic, false); });
    }
}

void TopicsPage::showUnplacedNames() {
    const std::vector<TopicNames::Name>& names = workspace_->topics.names().unplaced;
    unplaced_->setVisible(!names.empty());
    unplaced_->setText(counted(std::ssize(names), "name") + " without a topic   ");
    QMenu& menu = *unplaced_->menu();
    menu.clear();
    menu.addAction("No topic has their photos now. A search for one still finds those.")
        ->setEnabled(false);
    for (const TopicNames::Name& name : names) {
        menu.addAction(plainCaption("Forget “" + QString::fromStdString(name.text) + "”"),
                       [this, name] { workspace_->topics.forget(name); });
    }
}

void TopicsPage::showState() {
    if (workspace_->topics.insights()) {
        notice_->showContent();
    } else {
        explainAbsence(*notice_, workspace_->session,
                       "The topics appear here once they are learned.");
    }
}

} // namespace semblance::ui
