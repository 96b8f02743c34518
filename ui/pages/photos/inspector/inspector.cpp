#include "ui/pages/photos/inspector/inspector.h"

#include "core/collection/stored_photos.h"
#include "core/search/embedding_index.h"
#include "ui/pages/photos/inspector/activations_pane.h"
#include "ui/pages/photos/inspector/file_pane.h"
#include "ui/pages/photos/inspector/info_pane.h"
#include "ui/pages/photos/inspector/match_pane.h"
#include "ui/pages/photos/inspector/reconstruction_pane.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/segments.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace semblance::ui {
namespace {

constexpr int activationsTab = 0;
constexpr int reconstructionTab = 1;
constexpr int matchTab = 2;
constexpr int inspectorMargin = 12;

} // namespace

Inspector::Inspector(Workspace& workspace)
    : workspace_(&workspace),
      info_(new InfoPane(workspace)),
      tabs_(new Segments({tr("Topics"), tr("Redrawn"), tr("Why this match")})),
      activations_(new ActivationsPane(workspace)),
      reconstruction_(new ReconstructionPane(workspace)),
      match_(new MatchPane(workspace)),
      model_(framed(column({tabs_, activations_, reconstruction_, match_}, 10))),
      notice_(paragraph()),
      file_(new FilePane(workspace)) {
    withLook(this, "panel")
        ->setLayout(
            column({scrolling(column({info_, notice_, model_, 4, file_, Stretch{}}, 8,
                                     {inspectorMargin, 10, inspectorMargin, inspectorMargin}))}));
    setObjectName("inspector");
    model_->hide();
    tabs_->setObjectName("inspectorTabs");
    tabs_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(tabs_, &Segments::changed, this, [this](int tab) {
        wantedTab_ = tab;
        showPane();
    });
    connect(&workspace.search, &SearchState::queryChanged, this, &Inspector::refresh);
    connect(&workspace.search, &SearchState::resultsChanged, this, &Inspector::refresh);
    // It does not wait for results that take long, or never come.
    connect(&workspace.search, &SearchState::progressed, this, &Inspector::inspect);
    connect(&workspace.search, &SearchState::failed, this, &Inspector::inspect);
    connect(&workspace.topics, &TopicsModel::namesChanged, this, &Inspector::refresh);
    connect(info_, &InfoPane::editRequested, this, &Inspector::editRequested);
    connect(&inspecting_, &Task::failed, this, &Inspector::showNotice);
}

// The tabs cannot wrap, and the margin leaves room for a scroll bar.
QSize Inspector::minimumSizeHint() const {
    return {std::max(300, tabs_->sizeHint().width() + 3 * inspectorMargin), 0};
}

void Inspector::showNotice(const QString& text) {
    notice_->setText(text);
    notice_->setHidden(text.isEmpty());
    model_->setVisible(text.isEmpty());
}

void Inspector::setPhoto(std::optional<PhotoId> photo, std::optional<PictureHash> frame) {
    photo_ = photo;
    frame_ = frame;
    refresh();
}

void Inspector::showEvent(QShowEvent* /*event*/) {
    refresh();
}

std::optional<Inspector::Target> Inspector::wantedTarget() const {
    const auto& insights = workspace_->topics.insights();
    const auto& cards = workspace_->topics.cards();
    const Query& query = workspace_->search.query();
    if (insights && !query.like.empty()) {
        const Example& asked = query.like.front();
        return photo_ ? Target{insights, cards, {*photo_}, asked}
                      : Target{insights, cards, {asked.picture, asked.region, asked.source}};
    }
    if (!insights || !photo_) {
        return std::nullopt;
    }
    const auto& results = workspace_->search.results();
    const std::vector<std::string> wanted =
        results ? results->sentence.phrase.wanted : std::vector<std::string>();
    const bool understood = workspace_->session.shown().embeddings && !query.sketch;
    return Target{insights,
                  cards,
                  {*photo_},
                  std::nullopt,
                  understood ? fmt::format("{}", fmt::join(wanted, " ")) : ""};
}

void Inspector::refresh() {
    const std::vector<Example>& asked = workspace_->search.query().like;
    const PhotoId* own = asked.empty() ? nullptr : std::get_if<PhotoId>(&asked.front().picture);
    const std::optional<PhotoId> described = photo_ || own == nullptr ? photo_ : *own;
    info_->setPhoto(described);
    file_->setPhoto(described);
    // Looking into the query's picture would take the processor from the search for it.
    const SearchState& search = workspace_->search;
    const bool resultsComeFirst = !photo_ && search.busy() &&
                                  (!search.results() || search.results()->query != search.query());
    if (!resultsComeFirst) {
        inspect();
    }
}

void Inspector::inspect() {
    std::optional<Target> target = wantedTarget();
    if (const Thumbnails& thumbnails = workspace_->thumbnails; target) {
        target->frame = frame_;
        target->subjectTurns = thumbnails.turnsOf(target->subject.picture);
        target->queryTurns = target->query ? thumbnails.turnsOf(target->query->picture) : 0;
    }
    if (!isVisible() || (target && target == target_)) {
        return;
    }
    target_ = target;
    if (!target) {
        inspecting_.stop();
        showNotice(tr("Its topics appear here once Semblance has learned them."));
        return;
    }
    inspecting_.start(
        [target = *target, embeddings = workspace_->session.shown().embeddings,
         library = workspace_->session.shown().library](Job&) mutable {
            if (target.frame) {
                target.subject = {
                    std::make_shared<const Image>(workingImageOf(*library, *target.frame))};
            }
            const Snapshot& snapshot = *target.insights->snapshot;
            auto inspection = std::make_shared<Inspection>(
                target.insights, target.cards, target.subject,
                InspectedPicture::of(snapshot, target.subject, target.subjectTurns), std::nullopt,
                target.text, embeddings ? &embeddings->space() : nullptr);
            if (target.query) {
                inspection->query =
                    InspectedPicture::of(snapshot, *target.query, target.queryTurns);
            }
            return inspection;
        },
        [this](SharedInspection inspection) {
            inspection_ = std::move(inspection);
            showPane();
            showNotice({});
        });
}

void Inspector::showPane() {
    const bool isResult = inspection_->query || !inspection_->text.empty();
    const int tab = wantedTab_ == matchTab && !isResult ? activationsTab : wantedTab_;
    const QSignalBlocker quiet(tabs_);
    tabs_->choice(matchTab)->setEnabled(isResult);
    tabs_->setCurrent(tab);
    activations_->setVisible(tab == activationsTab);
    reconstruction_->setVisible(tab == reconstructionTab);
    match_->setVisible(tab == matchTab);
    if (tab == activationsTab) {
        activations_->setInspection(inspection_);
    } else if (tab == reconstructionTab) {
        reconstruction_->setInspection(inspection_);
    } else {
        match_->setInspection(inspection_);
    }
}

} // namespace semblance::ui
