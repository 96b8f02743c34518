#include "ui/pages/people/people_page.h"

#include "core/indexing/face_switch.h"
#include "ui/pages/people/face_offer.h"
#include "ui/pages/people/lookalike_strip.h"
#include "ui/pages/people/people_overview.h"
#include "ui/pages/people/person_view.h"
#include "ui/pages/people/turn_off_dialog.h"
#include "ui/widgets/controls.h"

namespace semblance::ui {

PeoplePage::PeoplePage(Workspace& workspace)
    : workspace_(&workspace),
      portraits_(new PortraitCache(workspace.session)),
      offer_(new FaceOffer(workspace, FaceOffer::Form::Page)),
      missingWeights_(new FaceOffer(workspace, FaceOffer::Form::Strip)),
      overview_(new PeopleOverview(workspace, *portraits_)),
      person_(new PersonView(workspace, *portraits_)),
      lookalikes_(new LookalikeStrip(workspace, *portraits_)),
      views_(new QStackedWidget) {
    views_->addWidget(offer_);
    views_->addWidget(overview_);
    views_->addWidget(person_);
    setLayout(column({missingWeights_, Wide{views_}, lookalikes_}, 0));
    // As the last child, it outlives the widgets that use it.
    portraits_->setParent(this);
    setFocusProxy(offer_);

    connect(&workspace.session, &Session::catalogueChanged, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
    connect(offer_, &FaceOffer::forgetRequested, this, &PeoplePage::askToTurnOff);
    connect(overview_, &PeopleOverview::turnOffRequested, this, &PeoplePage::askToTurnOff);
    connect(overview_, &PeopleOverview::opened, this, &PeoplePage::open);
    connect(overview_, &PeopleOverview::reviewRequested, this, &PeoplePage::review);
    connect(overview_, &PeopleOverview::named, this, [this](PersonId person) {
        if (views_->currentWidget() == overview_) {
            lookalikes_->askFirstAbout(person);
        }
    });
    connect(person_, &PersonView::closed, this, &PeoplePage::closePerson);
    connect(person_, &PersonView::personChanged, this,
            [this](PersonId person) { lookalikes_->askAbout({person}); });
}

void PeoplePage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void PeoplePage::refresh() {
    if (!workspace_->session.catalogue()->people->areSought()) {
        showView(offer_);
        overview_->clear();
        person_->clear();
        lookalikes_->askAbout({});
        offer_->estimate();
    } else if (views_->currentWidget() == person_) {
        person_->refresh();
    } else {
        overview_->refresh();
        showView(overview_);
    }
    lookalikes_->refresh();
    missingWeights_->estimate();
}

void PeoplePage::showView(QWidget* view) {
    if (views_->currentWidget() != view) {
        const QWidget* focused = window()->focusWidget();
        const bool hadFocus = focused == nullptr || isAncestorOf(focused);
        views_->setCurrentWidget(view);
        setFocusProxy(view);
        if (hadFocus) {
            view->setFocus();
        }
    }
}

void PeoplePage::open(std::int64_t person) {
    if (workspace_->session.catalogue()->people->find(person) != nullptr) {
        person_->open(person);
        showView(person_);
    }
}

void PeoplePage::closePerson() {
    overview_->refresh();
    showView(overview_);
    person_->clear();
    lookalikes_->askAbout({});
}

void PeoplePage::review() {
    std::vector<PersonId> named;
    for (const Person& person : workspace_->session.catalogue()->people->all()) {
        if (!person.name.empty() && !person.isHidden) {
            named.push_back(person.id);
        }
    }
    lookalikes_->askAbout(std::move(named), true);
}

void PeoplePage::askToTurnOff() {
    auto* dialog = new TurnOffDialog(workspace_->session.catalogue()->people->areSought(), this);
    connect(dialog, &TurnOffDialog::chosen, this, [this](bool deletes) {
        if (deletes) {
            forget();
        } else {
            workspace_->session.storeAndUpdate(
                [](Collection& collection, Job&) { turnFaces(collection, false); });
        }
    });
    dialog->open();
}

void PeoplePage::forget() {
    // Both histories hold names, and undoing would put those back.
    workspace_->picks.forgetHistory();
    workspace_->search.forgetHistory();
    workspace_->session.storeAndUpdate([](Collection& collection, Job& job) {
        forgetFaces(collection, job);
        job.notify(tr("All faces and their names have been deleted.").toStdString());
    });
    PeopleActions(*workspace_).afterEdits(this, [this] {
        workspace_->picks.forgetHistory();
        portraits_->clear();
        refresh();
    });
}

} // namespace semblance::ui
