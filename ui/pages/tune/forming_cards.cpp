#include "ui/pages/tune/forming_cards.h"

#include "core/collection/insights.h"
#include "core/collection/topic_names.h"
#include "core/explain/topic_detail.h"
#include "ui/models/conversions.h"

namespace semblance::ui {
namespace {

constexpr int narrowestCard = 120;

} // namespace

struct FormingCards::Drawn {
    static constexpr std::size_t count = 6;

    std::vector<int> topics;
    std::vector<Card> cards;
    std::vector<QImage> crops;

    Drawn(const Snapshot& sample, const LayerSurvey& survey, std::vector<int> before)
        : topics(std::move(before)) {
        std::erase_if(topics,
                      [&](int topic) { return std::ranges::count(survey.order, topic) == 0; });
        for (const int topic : survey.order) {
            if (topics.size() < count && !survey.topics[topic].like &&
                std::ranges::count(topics, topic) == 0) {
                topics.push_back(topic);
            }
        }
        for (const int index : topics) {
            const TopicSummary& topic = survey.topics[index];
            // A small card has room for only the first part of a name.
            const QString name = QString::fromStdString(
                topic.suggested.empty() ? TopicNames().titleOf(topic.id) : topic.suggested);
            cards.push_back({name.section(',', 0, 0)});
            for (std::size_t n = 0; n < 4; ++n) {
                crops.push_back(std::cmp_less(n, topic.ownPhotos)
                                    ? toQImage(topicCrop(sample.topics(), *sample.photos,
                                                         topic.strongest[n], topic.id))
                                    : QImage());
            }
        }
    }
};

FormingCards::FormingCards()
    : CardGrid(narrowestCard, [this](int card, int n) { return crops_.at(4 * card + n); }) {
    setObjectName("formingCards");
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

QSize FormingCards::sizeHint() const {
    return {200, std::max(gridSize().height(), 130) + 2};
}

void FormingCards::resizeEvent(QResizeEvent* event) {
    setSmallestWidth(
        std::max(narrowestCard, viewport()->width() / static_cast<int>(Drawn::count) - 1));
    CardGrid::resizeEvent(event);
    updateGeometry();
}

void FormingCards::setSample(std::shared_ptr<const Snapshot> sample, bool sameRun, bool finished) {
    finished_ = finished;
    if (!sameRun) {
        drawing_.stop();
        topics_.clear();
    }
    if (!sample) {
        setCards({});
    }
    waiting_ = std::move(sample);
    drawNext();
}

void FormingCards::drawNext() {
    if (drawing_.busy() || !waiting_) {
        return;
    }
    drawing_.start(
        [sample = std::exchange(waiting_, {}), before = topics_, named = finished_](Job& job) {
            return Drawn(*sample,
                         named ? Insights::of(sample, job).layers.front()
                               : surveyLayer(sample->vectors, sample->topics(), 0, job),
                         before);
        },
        [this](Drawn drawn) {
            topics_ = std::move(drawn.topics);
            crops_ = std::move(drawn.crops);
            setCards(std::move(drawn.cards));
            drawNext();
        });
}

} // namespace semblance::ui
