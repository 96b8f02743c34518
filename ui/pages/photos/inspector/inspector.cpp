#include "ui/pages/photos/inspector/inspector.h"

#include "ui/models/conversions.h"
#include "ui/pages/photos/inspector/activations_pane.h"
#include "ui/pages/photos/inspector/match_pane.h"
#include "ui/pages/photos/inspector/reconstruction_pane.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/grid/photo_list_model.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/segments.h"

namespace semblance::ui {
namespace {

constexpr int activationsTab = 0;
constexpr int reconstructionTab = 1;
constexpr int matchTab = 2;

} // namespace

Inspector::Inspector(Workspace& workspace)
    : workspace_(&workspace),
      title_(new ElidedLabel("strong")),
      facts_(new ElidedLabel("caption")),
      tabs_(new Segments({"Topics", "Redrawn", "Why this match"})),
      activations_(new ActivationsPane(workspace)),
      reconstruction_(new ReconstructionPane(workspace)),
      match_(new MatchPane(workspace)),
      panes_(new QStackedWidget),
      notice_(new NoticeOr(
          framed(column({column({title_, facts_, 8, tabs_}, 2, {14, 12, 14, 2}), Wide{panes_}})))) {
    withLook(this, "panel")->setLayout(row({notice_}));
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
    connect(&workspace.topics, &TopicsModel::changed, this, &Inspector::refresh);
    connect(&inspecting_, &Task::failed, this,
            [this](const QString& why) { notice_->showNotice("Nothing to show", why); });
}

void Inspector::setPhoto(std::optional<PhotoId> photo) {
    photo_ = photo;
    refresh();
}

void Inspector::showEvent(QShowEvent* /*event*/) {
    refresh();
}

std::optional<Inspector::Target> Inspector::wantedTarget() const {
    const auto& insights = workspace_->topics.insights();
    const Query& query = workspace_->search.query();
    if (insights && !query.browses()) {
        const Picture& asked = query.like.front().picture;
        return photo_ ? Target{insights, *photo_, asked} : Target{insights, asked};
    }
    return insights && photo_ ? std::optional(Target{insights, *photo_}) : std::nullopt;
}

void Inspector::refresh() {
    const std::optional<Target> target = wantedTarget();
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
        [target = *target](Job&) {
            const Snapshot& snapshot = *target.insights->snapshot;
            auto inspection = std::make_shared<Inspection>(
                target.insights, InspectedPicture::of(snapshot, target.subject));
            if (target.query) {
                inspection->query = InspectedPicture::of(snapshot, *target.query);
            }
            return inspection;
        },
        [this, subject = target->subject](SharedInspection inspection) {
            inspection_ = std::move(inspection);
            showTitle(subject);
            showPane();
            notice_->showContent();
        });
}

void Inspector::showTitle(const Picture& subject) {
    const auto* id = std::get_if<PhotoId>(&subject);
    const Photo* photo = id != nullptr ? workspace_->session.catalog()->find(*id) : nullptr;
    title_->setText(photo != nullptr ? toText(photo->file.path) : "Your picture");
    facts_->setText(photo != nullptr ? factsText(*photo) : "Click a result to see why it matches.");
}

void Inspector::showPane() {
    const bool isResult = inspection_->query.has_value();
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
