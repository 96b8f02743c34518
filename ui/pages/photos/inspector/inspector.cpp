#include "ui/pages/photos/inspector/inspector.h"

#include "core/collection/stored_photos.h"
#include "core/search/embedding_index.h"
#include "ui/pages/photos/inspector/activations_pane.h"
#include "ui/pages/photos/inspector/info_pane.h"
#include "ui/pages/photos/inspector/match_pane.h"
#include "ui/pages/photos/inspector/reconstruction_pane.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/segments.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace semblance::ui {
namespace {

constexpr int activationsTab = 0;
constexpr int reconstructionTab = 1;
constexpr int matchTab = 2;

} // namespace

Inspector::Inspector(Workspace& workspace)
    : workspace_(&workspace),
      info_(new InfoPane(workspace)),
      tabs_(new Segments({"Topics", "Redrawn", "Why this match"})),
      activations_(new ActivationsPane(workspace)),
      reconstruction_(new ReconstructionPane(workspace)),
      match_(new MatchPane(workspace)),
      panes_(new QStackedWidget),
      notice_(new NoticeOr(framed(column({column({tabs_}, 2, {14, 4, 14, 2}), Wide{panes_}})))) {
    withLook(this, "panel")->setLayout(column({info_, Wide{notice_}}, 0));
    setMinimumWidth(330);
    tabs_->setObjectName("inspectorTabs");
    tabs_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    for (QWidget* pane : std::initializer_list<QWidget*>{activations_, reconstruction_, match_}) {
        panes_->addWidget(pane);
    }
    connect(tabs_, &Segments::changed, this, [this](int tab) {
        wantedTab_ = tab;
        showPane();
    });
    connect(&workspace.search, &SearchState::queryChanged, this, &Inspector::refresh);
    connect(&workspace.search, &SearchState::resultsChanged, this, &Inspector::refresh);
    connect(&workspace.topics, &TopicsModel::namesChanged, this, &Inspector::refresh);
    connect(info_, &InfoPane::editRequested, this, &Inspector::editRequested);
    connect(&inspecting_, &Task::failed, this,
            [this](const QString& why) { notice_->showNotice("Nothing to show", why); });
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
    info_->setPhoto(photo_ || own == nullptr ? photo_ : *own);
    info_->setVisible(photo_ || !asked.empty());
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
        notice_->showNotice(
            "Look inside a photo",
            workspace_->topics.insights()
                ? "Click one to see which topics it has, and where."
                : "Once the topics are learned, click a photo to see which it has.");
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
            notice_->showContent();
        });
}

void Inspector::showPane() {
    const bool isResult = inspection_->query || !inspection_->text.empty();
    const int tab = wantedTab_ == matchTab && !isResult ? activationsTab : wantedTab_;
    const QSignalBlocker quiet(tabs_);
    tabs_->choice(matchTab)->setEnabled(isResult);
    tabs_->setCurrent(tab);
    panes_->setCurrentIndex(tab);
    if (tab == activationsTab) {
        activations_->setInspection(inspection_);
    } else if (tab == reconstructionTab) {
        reconstruction_->setInspection(inspection_);
    } else {
        match_->setInspection(inspection_);
    }
}

} // namespace semblance::ui
