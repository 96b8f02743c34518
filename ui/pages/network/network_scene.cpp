#include "ui/pages/network/network_scene.h"

#include "core/base/parallel.h"
#include "core/features/picture_words.h"
#include "core/query/examples.h"
#include "core/query/search.h"
#include "core/settings/settings.h"
#include "ui/models/conversions.h"
#include "ui/widgets/controls.h"

namespace semblance::ui {
namespace {

NetworkScene::Unit wordUnit(NetworkUnit word, const NetworkModel& model) {
    const Vocabulary& vocabulary = model.snapshot->vocabulary();
    NetworkScene::Unit unit{.value = word.value};
    if (const Index own = word.index - vocabulary.patchWordCount(); own >= 0) {
        const PhotoVectors& vectors = model.snapshot->vectors;
        unit.label = QString::fromStdString(vocabulary.pictureWords().textOf(word.index));
        if (Index row = 0; own >= vocabulary.pictureWords().nounCount() && vectors.size() > 0) {
            vectors.wordRoots(word.index).maxCoeff(&row);
            unit.photo = vectors.keys()[row].id;
        }
        return unit;
    }
    const Index colour = word.index - vocabulary.codebooks().front().size();
    unit.label =
        colour < 0 ? QObject::tr("patch %1").arg(word.index) : QObject::tr("colour %1").arg(colour);
    if (const Image& patch = model.atlas->patch(word.index); !patch.pixels.empty()) {
        unit.patch = toQImage(patch);
    }
    return unit;
}

NetworkScene::Unit topicUnit(TopicId topic, float value, const NetworkModel& model,
                             std::span<const TopicPush> changes) {
    NetworkScene::Unit unit{.value = value, .topic = topic};
    if (model.cards) {
        unit.label =
            QString::fromStdString(model.cards->titleOf(model.cards->cardOf(topic).front()));
    } else {
        const Snapshot& snapshot = *model.snapshot;
        const Vector alone = Vector::Unit(snapshot.vectors.topicCount(topic.layer), topic.index);
        const auto nouns =
            tellingNouns(snapshot.vocabulary(), snapshot.topics(), topic.layer, alone, 2).front();
        unit.label =
            nouns.empty() ? QString::fromStdString(TopicNames().titleOf(topic)) : commaList(nouns);
    }
    if (const auto change = std::ranges::find(changes, topic, &TopicPush::topic);
        change != changes.end()) {
        unit.switchedUp = change->more;
    }
    return unit;
}

NetworkScene::Column wordColumn(const NetworkScene& scene) {
    const NetworkModel& model = *scene.model;
    const Vocabulary& vocabulary = model.snapshot->vocabulary();
    NetworkScene::Column column{
        .title = QObject::tr("Words"),
        .subtitle = QObject::tr("%Ln in all", "words", static_cast<int>(vocabulary.wordCount())),
        .redrawn = toQImage(model.atlas->redraw(scene.seen->words)),
        .caption = {QObject::tr("From the words"),
                    commaList(vocabulary.pictureWords().nounsIn(
                        scene.state.layers.front().reconstruction.observed, nounsShown))}};
    for (const NetworkUnit word : scene.state.words) {
        column.units.push_back(wordUnit(word, model));
    }
    return column;
}

QStringList weightsCaptionOf(const NetworkScene& scene, int layer) {
    QStringList lines{
        QObject::tr("%1 is negative").arg(percent(scene.model->weights[layer].negative)),
        QObject::tr("%L1 topics are on")
            .arg(scene.state.layers[layer].activations.sum(), 0, 'f', 1)};
    if (const Settings& settings = *scene.model->snapshot->settings;
        settings.model.kind == ModelKind::Hdla) {
        const auto [beta, gamma] = settings.topics.constraints(layer);
        lines << QString("β = %L1 · γ = %L2").arg(beta).arg(gamma);
    }
    return lines;
}

NetworkScene::Column layerColumn(const NetworkScene& scene, int layer) {
    const NetworkLayer& own = scene.state.layers[layer];
    NetworkScene::Column column{
        .title = QObject::tr("Layer %1").arg(layer + 1),
        .subtitle = QObject::tr("%Ln topic(s)", nullptr, static_cast<int>(own.activations.size())),
        .redrawn = toQImage(scene.model->atlas->redraw(own.reconstruction.words)),
        .caption = {QObject::tr("From layer %1").arg(layer + 1),
                    QObject::tr("%1 is misplaced").arg(percent(own.reconstruction.error)),
                    commaList(own.reconstruction.nouns)},
        .weightsCaption = weightsCaptionOf(scene, layer)};
    for (const auto [index, value] : own.units) {
        column.units.push_back(topicUnit({layer, static_cast<int>(index)}, value, *scene.model,
                                         scene.example.changes));
    }
    return column;
}

} // namespace

NetworkModel NetworkModel::of(std::shared_ptr<const Snapshot> snapshot,
                              std::shared_ptr<const TopicCards> cards, const Insights& inUse,
                              const NetworkModel* earlier, Job& job) {
    NetworkModel model{std::move(snapshot), std::move(cards)};
    const Snapshot& own = *model.snapshot;
    if (earlier != nullptr && &earlier->snapshot->vocabulary() == &own.vocabulary()) {
        model.atlas = earlier->atlas;
    } else if (&inUse.snapshot->vocabulary() == &own.vocabulary()) {
        model.atlas = std::make_shared<WordAtlas>(inUse.atlas);
    } else {
        model.atlas = std::make_shared<WordAtlas>(own.vocabulary(), own.vectors, *own.photos, job);
    }
    for (int layer = 0; layer < own.vectors.layerCount(); ++layer) {
        model.weights.push_back(WeightSummary::of(own.topics().weights(layer)));
        if (model.cards) {
            model.shownCards.push_back(model.cards->shown(layer));
        }
    }
    return model;
}

NetworkScene NetworkScene::of(std::shared_ptr<const NetworkModel> model, Example example,
                              const NetworkScene* earlier) {
    NetworkScene scene{std::move(model), std::move(example)};
    const Snapshot& snapshot = *scene.model->snapshot;
    if (earlier != nullptr && earlier->model == scene.model &&
        earlier->example.picture == scene.example.picture &&
        earlier->example.region == scene.example.region) {
        scene.seen = earlier->seen;
    } else {
        scene.seen = std::make_shared<SeenPicture>(
            seeExample(snapshot, {scene.example.picture, scene.example.region}));
    }
    scene.photo = toQImage(scene.seen->image);
    scene.state =
        NetworkState::of(snapshot.vocabulary(), snapshot.topics(), scene.seen->words,
                         scene.seen->signature, scene.example.changes, scene.model->shownCards);
    scene.columns.resize(1 + scene.state.layers.size());
    parallelEach(std::ssize(scene.columns), [&](Index column) {
        scene.columns[column] =
            column == 0 ? wordColumn(scene) : layerColumn(scene, static_cast<int>(column) - 1);
    });
    return scene;
}

QImage NetworkScene::litFor(UnitPlace place) const {
    const TopicModel& topics = model->snapshot->topics();
    const std::optional<TopicId> topic = unitAt(place).topic;
    return toQImage(
        spotlit(seen->image, topic ? heatOf(topics, seen->words, *topic)
                                   : heatOfWord(topics, seen->words, seen->signature.layers.front(),
                                                state.words.at(place.row).index)));
}

std::vector<TopicPush> NetworkScene::changesAfterSwitching(TopicId topic) const {
    std::vector<TopicPush> changes = example.changes;
    const bool isOn = seen->signature.layers[topic.layer][topic.index] >= 0.5F;
    const auto before = std::ranges::find(changes, topic, &TopicPush::topic);
    const bool wasSwitched = before != changes.end();
    const bool goesBack = wasSwitched && before->more == isOn;
    // Its whole card, or the topics that repeat it would stand in for it.
    const std::vector<TopicId> card =
        model->cards ? model->cards->cardOf(topic) : std::vector{topic};
    std::erase_if(changes,
                  [&](TopicPush change) { return std::ranges::count(card, change.topic) > 0; });
    const bool up = wasSwitched == isOn;
    for (const TopicId other : card) {
        if (!goesBack && (!up || other == topic)) {
            changes.push_back({other, up});
        }
    }
    return changes;
}

std::vector<PhotoId> NetworkScene::results(Index count) const {
    const Query query{.like = {example}};
    std::vector<PhotoId> photos;
    for (const Match& match : Search(*model->snapshot, query).matches(count + 1)) {
        if (Picture(match.photo) != example.picture && std::ssize(photos) < count) {
            photos.push_back(match.photo);
        }
    }
    return photos;
}

} // namespace semblance::ui
