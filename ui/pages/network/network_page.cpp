#include "ui/pages/network/network_page.h"

#include "ui/pages/network/network_figure.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/model_notice.h"
#include "ui/widgets/segments.h"

#include <QBuffer>
#include <QScrollArea>

namespace semblance::ui {
namespace {

constexpr int runSource = 1;

/// A model of many layers is wider than a small window.
QWidget* scrollingBothWays(QWidget* figure) {
    auto& area = dynamic_cast<QScrollArea&>(*scrolling(row({Wide{figure}})));
    area.setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    return &area;
}

} // namespace

NetworkPage::NetworkPage(Workspace& workspace)
    : workspace_(&workspace),
      source_(new Segments({tr("Model in use"), tr("Run from Tune")})),
      trialNote_(paragraph(tr("This is a trial. Your searches do not use it yet."), "strong")),
      reset_(button(tr("Switch all back"), "link")),
      figure_(new NetworkFigure(workspace)),
      notice_(new NoticeOr(
          framed(column({makeHeader(), 8, Wide{scrollingBothWays(figure_)},
                         row({paragraph(tr("To look at another photo, click one in this row, "
                                           "select one in Photos, or drop a picture here."))},
                             0, {16, 0, 16, 6})},
                        0)))) {
    setLayout(row({notice_}));
    setFocusProxy(figure_);
    source_->hide();
    trialNote_->hide();
    reset_->hide();

    connect(figure_, &NetworkFigure::switched, this, [this](TopicId topic) {
        changes_ = figure_->scene()->changesAfterSwitching(topic);
        changed_ = figure_->scene()->model->snapshot->model.topics;
        refresh();
    });
    connect(figure_, &NetworkFigure::resultChosen, this,
            [this](PhotoId photo) { setExample({photo}); });
    connect(&workspace, &Workspace::photoChosen, this,
            [this](PhotoId photo) { setExample({photo}); });
    connect(&workspace.search, &SearchState::begun, this,
            [this] { setExample(workspace_->search.query().like.front()); });
    connect(&workspace, &Workspace::runChanged, this, &NetworkPage::onRunChanged);
    connect(&workspace.topics, &TopicsModel::namesChanged, this, &NetworkPage::refresh);
    connect(&workspace.session, &Session::stateChanged, this, [this] {
        if (!wantedSnapshot()) {
            refresh();
        }
    });
    connect(notice_, &NoticeOr::actionChosen, &workspace.session, &Session::resume);
    connect(
        &drawing_, &Task::busyChanged, this,
        [this](bool busy) {
            if (!busy && isStale_) {
                refresh();
            }
        },
        Qt::QueuedConnection);
    // A picture that cannot be drawn gives way to one of the library's, or the page would stay
    // bare.
    connect(&drawing_, &Task::failed, this, [this] {
        isStale_ = isStale_ || chosen_.has_value();
        chosen_.reset();
    });
    workspace.reportFailuresOf(drawing_);
    workspace.reportFailuresOf(finding_);
}

QLayout* NetworkPage::makeHeader() {
    auto* band = new Segments({tr("Redrawn photos"), tr("Weights")});
    band->choice(0)->setToolTip(
        tr("Each layer passes what it has kept back down to the words.\nTopics know what is in a "
           "photo but not where, so these pictures borrow the photo’s positions."));
    band->choice(1)->setToolTip(
        tr("Each picture has a layer’s topics across, and what lies below them "
           "downward.\nNonnegativity β empties the left half of the histogram, so that topics only "
           "add.\nSparsity γ leaves a photo few topics, and each topic few strong weights."));
    QPushButton* another = button(tr("Another photo"));
    QPushButton* save = button(tr("Save as a picture…"));
    band->setObjectName("networkBand");
    source_->setObjectName("networkSource");
    trialNote_->setObjectName("trialNote");
    reset_->setObjectName("undoSwitches");
    another->setObjectName("anotherPhoto");
    save->setObjectName("saveNetwork");
    connect(band, &Segments::changed, this,
            [this](int index) { figure_->setBand(static_cast<NetworkBand>(index)); });
    connect(source_, &Segments::changed, this, &NetworkPage::refresh);
    connect(reset_, &QPushButton::clicked, this, [this] {
        changes_.clear();
        refresh();
    });
    connect(another, &QPushButton::clicked, this, [this] {
        chosen_.reset();
        changes_.clear();
        ++skipped_;
        refresh();
    });
    connect(save, &QPushButton::clicked, this, &NetworkPage::savePicture);
    QLabel* purpose = paragraph(
        tr("The model breaks a photo into words, and each layer gathers them into broader topics. "
           "Point at one to see it in the photo, or click a topic to switch it off or up."),
        "muted");
    return column({row({label(tr("Network"), "heading"), Stretch{}, reset_, another, save}),
                   purpose, 4, row({band, source_, Wide{framed(row({trialNote_}))}})},
                  2, {16, 10, 16, 0});
}

void NetworkPage::setExample(Example example) {
    chosen_ = std::move(example);
    changes_.clear();
    refresh();
}

void NetworkPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void NetworkPage::onRunChanged() {
    // A run that trains is what the person came to see, unless they have turned away from it.
    if (workspace_->run && source_->isHidden()) {
        source_->setCurrent(runSource);
    }
    source_->setVisible(workspace_->run != nullptr);
    if (source_->current() == runSource) {
        refresh();
    }
}

std::shared_ptr<const Snapshot> NetworkPage::wantedSnapshot() const {
    const auto& insights = workspace_->topics.insights();
    if (!insights || insights->snapshot->vectors.size() == 0) {
        return nullptr;
    }
    return workspace_->run && source_->current() == runSource ? workspace_->run
                                                              : insights->snapshot;
}

Example NetworkPage::wantedExample() const {
    const Snapshot& inUse = *workspace_->topics.insights()->snapshot;
    if (chosen_) {
        const PhotoId* photo = std::get_if<PhotoId>(&chosen_->picture);
        if (photo == nullptr || workspace_->session.catalogue()->find(*photo) != nullptr) {
            return {.picture = chosen_->picture, .region = chosen_->region, .changes = changes_};
        }
    }
    return {.picture = inUse.vectors.keys()[skipped_ % inUse.vectors.keys().size()].id,
            .changes = changes_};
}

void NetworkPage::refresh() {
    isStale_ = true;
    const std::shared_ptr<const Snapshot> snapshot = wantedSnapshot();
    if (!snapshot) {
        explainAbsence(
            *notice_, workspace_->session,
            tr("The network will appear here once the model has learned from your photos."));
        return;
    }
    // A run sends models faster than a new vocabulary can be drawn, so none is cut short.
    if (!isVisible() || drawing_.busy()) {
        return;
    }
    isStale_ = false;
    if (changed_.lock() != snapshot->model.topics) {
        changes_.clear();
    }
    const auto& insights = workspace_->topics.insights();
    drawing_.start(
        [snapshot, insights, example = wantedExample(), earlier = figure_->scene(),
         cards = snapshot == insights->snapshot ? workspace_->topics.cards() : nullptr](Job& job) {
            auto model = earlier ? earlier->model : nullptr;
            if (!model || model->snapshot != snapshot || model->cards != cards) {
                model = std::make_shared<NetworkModel>(
                    NetworkModel::of(snapshot, cards, *insights, model.get(), job));
            }
            return std::make_shared<const NetworkScene>(
                NetworkScene::of(model, example, earlier.get()));
        },
        std::bind_front(&NetworkPage::showScene, this));
}

void NetworkPage::showScene(const std::shared_ptr<const NetworkScene>& scene) {
    figure_->setScene(scene);
    trialNote_->setVisible(workspace_->run && source_->current() == runSource);
    reset_->setVisible(!scene->example.changes.empty());
    notice_->showContent();
    finding_.start([scene](Job&) { return scene->results(NetworkLayout::mostResults); },
                   std::bind_front(&NetworkFigure::setResults, figure_));
}

void NetworkPage::savePicture() {
    if (!figure_->scene()) {
        return;
    }
    askWhereToSave(*this, tr("Save the network as a picture"), "network.png",
                   {tr("PNG pictures") + " (*.png)"},
                   [this, image = figure_->asImage()](const std::filesystem::path& file) {
                       workspace_->save(file, [image] {
                           QBuffer png;
                           image.save(&png, "PNG");
                           return Bytes(png.data().begin(), png.data().end());
                       });
                   });
}

} // namespace semblance::ui
