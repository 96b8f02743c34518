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

/// From the lowest layer up. A model with more layers than these words cover goes by their numbers.
QStringList breadthNames(int layers) {
    if (layers == 2) {
        return {TopicsPage::tr("Narrow"), TopicsPage::tr("Broad")};
    }
    if (layers == 3) {
        return {TopicsPage::tr("Narrow"), TopicsPage::tr("Medium"), TopicsPage::tr("Broad")};
    }
    return layerNames(layers);
}

} // namespace

TopicsPage::TopicsPage(Workspace& workspace)
    : workspace_(&workspace),
      layer_(new Segments),
      search_(new QLineEdit),
      order_(new QComboBox),
      explanation_(paragraph({}, "muted")),
      unplaced_(button({}, "quiet")),
      hidden_(button({}, "quiet")),
      cards_(new CardGrid(
          176,
          [this](int card, int n) { return workspace_->topics.picture(listed_.at(card), n); })),
      cardsOrNone_(new NoticeOr(cards_)),
      notice_(new NoticeOr(
          framed(column({row({layer_, Wide{explanation_}}, 12, {8, 4, 16, 4}), Wide{cardsOrNone_},
                         row({hidden_, unplaced_, Stretch{}}, 8, {8, 2, 16, 2})},
                        0, {8, 0, 0, 0})))),
      overview_(framed(column(
          {row({label(tr("Topics"), "heading"), Stretch{}, search_, order_}, 10, {16, 12, 16, 4}),
           Wide{notice_}},
          0))),
      view_(new TopicView(workspace)) {
    addWidget(overview_);
    addWidget(view_);
    layer_->setObjectName("topicLayers");
    search_->setObjectName("topicSearch");
    search_->setPlaceholderText(tr("Find a topic"));
    search_->setAccessibleName(tr("Find a topic"));
    search_->setClearButtonEnabled(true);
    search_->setMaximumWidth(240);
    order_->setObjectName("topicOrder");
    order_->setAccessibleName(tr("The order of the topics"));
    order_->addItems({tr("Most varied first"), tr("Largest first"), tr("By name")});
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
    connect(view_, &TopicView::closed, this, &TopicsPage::showOverview);
    connect(cardsOrNone_, &NoticeOr::actionChosen, this, [this] {
        workspace_->search.browse({});
        workspace_->search.type(search_->text().simplified());
        Q_EMIT workspace_->photosRequested();
    });
    connect(&workspace.session, &Session::stateChanged, this, &TopicsPage::showState);
    connect(notice_, &NoticeOr::actionChosen, &workspace.session, &Session::resume);
    showState();
}

void TopicsPage::showOverview() {
    setCurrentWidget(overview_);
    cards_->setFocus();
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
    const auto count = static_cast<int>(listed_.size());
    if (count == 0) {
        return {};
    }
    if (!search_->text().trimmed().isEmpty()) {
        return tr("%Ln topic(s) (fits|fit) your words.", nullptr, count);
    }
    return tr("Semblance found %Ln topic(s) in your photos by itself. The names are its guesses, "
              "and you can change them.",
              nullptr, count);
}

void TopicsPage::explainNoCards() {
    const int layer = layer_->current();
    if (const QString words = search_->text().simplified(); !words.isEmpty()) {
        cardsOrNone_->showNotice(
            tr("No topic is about “%1”").arg(words),
            tr("A few photos may still show it, without making a topic of their own."),
            tr("Search the photos for it"));
    } else if (!workspace_->topics.cards()->hidden(layer).empty()) {
        cardsOrNone_->showNotice(tr("You have hidden all these topics"),
                                 tr("The button at the bottom of this page brings them back."));
    } else {
        cardsOrNone_->showNotice(tr("There are no topics yet"),
                                 tr("These photos are too few or too alike to be sorted. Topics "
                                    "appear when you add more."));
    }
}

void TopicsPage::onTopicsChanged(bool newModel) {
    const Insights& insights = *workspace_->topics.insights();
    const auto layers = static_cast<int>(insights.layers.size());
    layer_->setChoices(breadthNames(layers));
    layer_->setVisible(layers > 1);
    for (int layer = 0; layer < layers; ++layer) {
        layer_->choice(layer)->setToolTip(
            tr("These are the topics of the model’s layer %L1.").arg(layer + 1));
    }
    if (newModel) {
        layer_->setCurrent(layers - 1);
    }
    if (newModel || !insights.has(view_->topic())) {
        setCurrentWidget(overview_);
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
    listed_.empty() ? explainNoCards() : cardsOrNone_->showContent();
    showHidden();
}

void TopicsPage::showHidden() {
    const int layer = layer_->current();
    const auto& hidden = workspace_->topics.cards()->hidden(layer);
    hidden_->setVisible(!hidden.empty());
    hidden_->setText(tr("%Ln hidden topic(s)", nullptr, static_cast<int>(hidden.size())));
    hidden_->menu()->clear();
    for (const std::vector<int>& card : hidden) {
        const TopicId topic{layer, card.front()};
        hidden_->menu()->addAction(
            plainCaption(tr("Show “%1” again").arg(workspace_->topics.titleOf(topic))),
            [this, topic] { workspace_->topics.setHidden(topic, false); });
    }
}

void TopicsPage::showUnplacedNames() {
    const std::vector<TopicNames::Name>& names = workspace_->topics.names().unplaced;
    unplaced_->setVisible(!names.empty());
    unplaced_->setText(tr("%Ln name(s) without a topic", nullptr, static_cast<int>(names.size())));
    QMenu& menu = *unplaced_->menu();
    menu.clear();
    menu.addAction(
            tr("You gave these names to topics that are gone. You can still search for them."))
        ->setEnabled(false);
    for (const TopicNames::Name& name : names) {
        menu.addAction(plainCaption(tr("Forget “%1”").arg(QString::fromStdString(name.text))),
                       [this, name] { workspace_->topics.forget(name); });
    }
}

void TopicsPage::showState() {
    search_->setVisible(workspace_->topics.insights() != nullptr);
    order_->setVisible(workspace_->topics.insights() != nullptr);
    if (workspace_->topics.insights()) {
        notice_->showContent();
    } else {
        explainAbsence(*notice_, workspace_->session,
                       tr("Semblance sorts your photos by what is in them. The topics appear here "
                          "when it is done."));
    }
}

} // namespace semblance::ui
