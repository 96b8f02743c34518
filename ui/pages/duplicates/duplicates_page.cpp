#include "ui/pages/duplicates/duplicates_page.h"

#include "core/collection/collection.h"
#include "core/query/duplicates/file_comparison.h"
#include "core/store/library.h"
#include "ui/models/conversions.h"
#include "ui/pages/duplicates/copy_words.h"
#include "ui/pages/duplicates/list_words.h"
#include "ui/pages/duplicates/pair_view.h"
#include "ui/pages/duplicates/trash_dialog.h"
#include "ui/pages/duplicates/trashing.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/model_notice.h"
#include "ui/widgets/segments.h"

#include <QLocale>
#include <QPointer>
#include <QShortcut>

namespace semblance::ui {

DuplicatesPage::DuplicatesPage(Workspace& workspace)
    : workspace_(&workspace),
      tabs_(new Segments),
      stack_(new QStackedWidget),
      explanation_(paragraph({}, "muted")),
      pair_(new PairView(workspace)),
      views_(new QStackedWidget),
      summary_(paragraph({}, "muted")),
      compare_(button(tr("Compare"))),
      tickAll_(button({})),
      trash_(button(tr("Move to Trash…"), "primary")),
      menu_(new QMenu(this)) {
    views_->addWidget(makeLists());
    views_->addWidget(pair_);
    footer_ = makeFooter();
    notice_ = new NoticeOr(framed(column({Wide{views_}, footer_}, 0)));
    setLayout(
        column({row({label(tr("Duplicates"), "heading"), Stretch{}, tabs_}, 8, {16, 12, 16, 4}),
                Wide{notice_}},
               0));
    addCommands();
    tabs_->setObjectName("duplicateTabs");
    tabs_->hide();
    connect(tabs_, &Segments::changed, this, [this](int tab) {
        stack_->setCurrentIndex(tab);
        showTab();
        setComparing(false);
    });
    connect(pair_, &PairView::closed, this, [this] { setComparing(false); });
    connect(pair_, &PairView::stepped, this, [this](int direction) { list().step(direction); });
    connect(pair_, &PairView::tickToggled, this,
            [this] { list().files().toggle(list().chosenRow()); });

    const Session* session = &workspace.session;
    connect(session, &Session::stateChanged, this, &DuplicatesPage::lookIfSeen);
    connect(session, &Session::catalogueChanged, this, &DuplicatesPage::lookIfSeen);
    connect(session, &Session::picksChanged, this, [this] {
        trash_->setEnabled(false);
        lookIfSeen();
    });
    connect(&looking_, &Task::progressed, this, &DuplicatesPage::showProgress);
    connect(&looking_, &Task::noticed, &workspace, &Workspace::message);
    connect(&looking_, &Task::failed, this, [this](const QString& why) {
        notice_->showNotice(tr("The photos could not be compared"), why, tr("Try again"));
    });
    connect(notice_, &NoticeOr::actionChosen, this, [this] {
        if (!asked_) {
            workspace_->session.resume();
        } else if (looking_.busy()) {
            looking_.stop();
            notice_->showNotice(tr("The search for duplicates is paused"),
                                tr("It will go on from where it stopped."), tr("Continue"));
        } else {
            lookAgain();
        }
    });
    workspace.reportFailuresOf(judging_);
}

QWidget* DuplicatesPage::makeLists() {
    for (int kind = 0; DuplicateList * &own : lists_) {
        own = new DuplicateList(static_cast<DuplicateFiles::Kind>(kind), workspace_->thumbnails);
        own->setObjectName(QString("duplicates%1").arg(kind++));
        own->setContextMenuPolicy(Qt::CustomContextMenu);
        stack_->addWidget(own);
        connect(own, &DuplicateList::choiceChanged, this, &DuplicatesPage::showChoice);
        connect(own, &DuplicateList::comparisonRequested, this, [this] { setComparing(true); });
        connect(&own->files(), &DuplicateFiles::fatesChanged, this, &DuplicatesPage::showTicks);
        connect(own, &QWidget::customContextMenuRequested, this,
                [this](QPoint point) { menu_->popup(list().viewport()->mapToGlobal(point)); });
    }
    setFocusProxy(lists_[0]);
    explanation_->setContentsMargins(8, 2, 16, 0);
    listOrEmpty_ = new NoticeOr(framed(column({explanation_, Wide{stack_}}, 4, {8, 0, 0, 0})));
    return listOrEmpty_;
}

QWidget* DuplicatesPage::makeFooter() {
    QToolButton* more = iconButton("menu", tr("More for the chosen photo"));
    more->setMenu(menu_);
    more->setPopupMode(QToolButton::InstantPopup);
    summary_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    return framed(row({compare_, more, Wide{summary_}, 4, tickAll_, trash_}, 8, {16, 8, 16, 8}),
                  "foot");
}

void DuplicatesPage::addCommands() {
    const auto command = [this](const QString& text, const char* name, Qt::Key key,
                                void (DuplicatesPage::*run)()) {
        QAction* action = footer_->addAction(text, key, this, run);
        action->setObjectName(name);
        action->setAutoRepeat(false);
        menu_->addAction(action);
    };
    command(tr("These are not duplicates"), "notDuplicates", Qt::Key_N, &DuplicatesPage::keepApart);
    command(tr("Prefer to keep the copies in this folder"), "preferFolder", Qt::Key_P,
            &DuplicatesPage::preferFolder);

    compare_->setObjectName("compareCopies");
    compare_->setToolTip(tr("See the two photos large and side by side (Enter)"));
    connect(compare_, &QPushButton::clicked, this, [this] { setComparing(true); });
    tickAll_->setObjectName("tickAll");
    connect(tickAll_, &QPushButton::clicked, this, [this] {
        DuplicateFiles& files = list().files();
        files.ticked().files > 0 ? files.untickAll() : files.tickSpare();
    });
    new QShortcut(QKeySequence::SelectAll, footer_, [this] {
        if (list().files().kind() == DuplicateFiles::Kind::Spare) {
            list().files().tickSpare();
        }
    });
    trash_->setObjectName("moveToTrash");
    trash_->setToolTip(QKeySequence(Qt::Key_Delete).toString(QKeySequence::NativeText));
    connect(trash_, &QPushButton::clicked, this, &DuplicatesPage::askToTrash);
    new QShortcut(Qt::Key_Delete, trash_, [this] { trash_->click(); });
    new QShortcut(Qt::Key_T, tabs_,
                  [this] { tabs_->setCurrent((tabs_->current() + 1) % stack_->count()); });
}

void DuplicatesPage::showEvent(QShowEvent* /*event*/) {
    lookIfSeen();
}

void DuplicatesPage::lookAgain() {
    asked_.reset();
    looking_.stop();
    lookIfSeen();
}

void DuplicatesPage::lookIfSeen() {
    const Session& session = workspace_->session;
    const bool isCurrent = asked_ == session.catalogue() && askedPicks_ == session.shown().picks;
    if (!isVisible() || isCurrent || looking_.busy()) {
        return;
    }
    if (!session.snapshot()) {
        explainAbsence(*notice_, session,
                       tr("Semblance looks for duplicates once it has read all your photos."));
        return;
    }
    asked_ = session.catalogue();
    askedPicks_ = session.shown().picks;
    if (!found_) {
        notice_->showNotice(tr("Looking for duplicates"),
                            tr("Nothing is moved or deleted unless you ask."), tr("Stop"));
    }
    const auto show = [this](const Duplicates& identical) { showFound(identical, false); };
    looking_.start(
        [collection = session.shown(),
         onIdentical = found_ ? nullptr : looking_.channel<Duplicates>(show)](Job& job) {
            return findDuplicates(collection, job, {.onIdentical = onIdentical});
        },
        [this](const Duplicates& found) {
            showFound(found, true);
            lookIfSeen();
        });
}

void DuplicatesPage::showProgress(const Progress& progress) {
    const QString text = tr("%1: %2 of %3 are done.")
                             .arg(QString::fromStdString(progress.stage),
                                  QLocale().toString(qlonglong{progress.done}),
                                  QLocale().toString(qlonglong{progress.total}));
    if (!found_) {
        notice_->showNotice(tr("Looking for duplicates"),
                            text + ' ' + tr("Each photo has to be compared only once."),
                            tr("Stop"));
    } else if (!trash_->isEnabled()) {
        summary_->setText(text);
    }
}

void DuplicatesPage::showFound(const Duplicates& found, bool isComplete) {
    // While the page had only a notice, it had nothing to give the keyboard to.
    const bool takesFocus = !list().isVisible() && !pair_->isVisible() && isVisible() &&
                            window()->focusWidget() != nullptr &&
                            isAncestorOf(window()->focusWidget());
    found_ = std::make_shared<Duplicates>(found);
    foundPicks_ = askedPicks_;
    isComplete_ = isComplete;
    QStringList titles;
    for (DuplicateList* own : lists_) {
        own->setDuplicates(found_);
        titles << tabTitleOf(own->files());
    }
    tabs_->setChoices(titles);
    tabs_->setVisible(!found.groups.empty() || !found.series.empty());
    notice_->showContent();
    showTab();
    if (takesFocus) {
        list().setFocus();
    }
}

void DuplicatesPage::showTab() {
    const DuplicateFiles& files = list().files();
    footer_->setVisible(files.size() > 0);
    if (files.size() > 0) {
        explanation_->setText(explanationOf(files));
        listOrEmpty_->showContent();
    } else {
        const auto [title, detail] = whyEmpty(files.kind(), *found_, isComplete_);
        listOrEmpty_->showNotice(title, detail);
        setComparing(false);
    }
    showChoice();
    showTicks();
}

void DuplicatesPage::setComparing(bool comparing) {
    views_->setCurrentIndex(comparing ? 1 : 0);
    compare_->setEnabled(!comparing);
    setFocusProxy(comparing ? static_cast<QWidget*>(pair_) : &list());
    if (focusProxy()->isVisible()) {
        setFocus();
    }
    showPair();
    list().scrollTo(list().currentIndex());
}

void DuplicatesPage::showChoice() {
    findSharpest();
    showPair();
}

void DuplicatesPage::showPair() {
    const int row = list().chosenRow();
    if (row < 0 || views_->currentWidget() != pair_) {
        return;
    }
    const DuplicateFiles& files = list().files();
    const DuplicateFiles::File& file = files.at(row);
    PairView::Side left;
    if (file.copy != nullptr) {
        left = {files.at(file.first).photo->key.id, whyTheOtherIsKept(*file.copy)};
    } else if (const std::optional<int> best = files.sharpestBeside(row); best && best != row) {
        left = {files.at(*best).photo->key.id, tr("This is the sharpest shot.")};
    } else {
        left = {files.at(row == file.first ? row + 1 : file.first).photo->key.id,
                tr("This is a separate shot.")};
    }
    const QString shot = files.sharpestBeside(row) == row ? tr("This is the sharpest shot.")
                                                          : tr("This is a separate shot.");
    // While the lists are refilled one by one, this one may still be of an earlier catalogue.
    pair_->setPair(files.found().catalogue,
                   {{left, {file.photo->key.id, file.copy != nullptr ? file.remark : shot}}});
    pair_->setTicked(file.ticked);
}

void DuplicatesPage::findSharpest() {
    DuplicateFiles* files = &list().files();
    const int row = list().chosenRow();
    if (row < 0 || files->kind() != DuplicateFiles::Kind::Series || files->sharpestBeside(row)) {
        return;
    }
    const std::vector<PhotoId> series = files->groupOf(row);
    std::vector<ComparedFile> shots(series.size());
    std::ranges::transform(series, shots.begin(), [&](PhotoId photo) {
        return ComparedFile::of(*files->catalogue().find(photo), files->catalogue());
    });
    judging_.start([shots](Job& job) { return sharpestOf(shots, job); },
                   [this, files, series](std::size_t place) {
                       files->setSharpest(series, static_cast<int>(place));
                       if (files == &list().files()) {
                           showPair();
                       }
                   });
}

void DuplicatesPage::showTicks() {
    const DuplicateFiles& files = list().files();
    const DuplicateFiles::Tally ticked = files.ticked();
    const bool areSpare = files.kind() == DuplicateFiles::Kind::Spare;
    if (ticked.files > 0) {
        summary_->setText(tr("%Ln ticked file(s) (takes|take) %1.", nullptr, ticked.files)
                              .arg(bytesText(ticked.bytes)));
    } else if (areSpare) {
        summary_->setText(tr("%Ln spare (copy takes|copies take) %1.", nullptr, files.findings())
                              .arg(bytesText(found_->spareBytes())));
    } else {
        summary_->setText(tr("Nothing is ticked."));
    }
    tickAll_->setText(ticked.files > 0 ? tr("Untick all") : tr("Tick all spare copies"));
    tickAll_->setVisible(areSpare || ticked.files > 0);
    trash_->setEnabled(ticked.files > 0 && foundPicks_ == workspace_->session.shown().picks);
    if (const int row = list().chosenRow(); row >= 0) {
        pair_->setTicked(files.at(row).ticked);
    }
}

void DuplicatesPage::decide(const std::function<void(DecisionStore&)>& edit) {
    workspace_->session.store(
        [edit](Collection& collection, Job&) {
            DecisionStore store(collection.library()->catalogue());
            edit(store);
        },
        [self = QPointer(this)] {
            if (self) {
                self->lookAgain();
            }
        });
}

void DuplicatesPage::keepApart() {
    const int row = list().chosenRow();
    if (row < 0) {
        return;
    }
    const PhotoId photo = list().files().at(row).photo->key.id;
    PhotoPairs pairs;
    for (const PhotoId other : list().files().groupOf(row)) {
        if (other != photo) {
            pairs.insert(std::minmax(other, photo));
        }
    }
    const auto store = [this, pairs](bool apart) {
        decide([=](DecisionStore& decisions) { decisions.setNotDuplicates(pairs, apart); });
    };
    store(true);
    workspace_->picks.remember(tr("saying that photos are not duplicates"), [store] {
        store(false);
        return true;
    });
    Q_EMIT workspace_->message(
        tr("This photo will not be listed with the others again. Ctrl+Z undoes it."));
}

void DuplicatesPage::preferFolder() {
    const int row =
        views_->currentWidget() == pair_ ? list().chosenRow() : list().currentIndex().row();
    if (row < 0) {
        return;
    }
    const auto folder = found_->catalogue->fileOf(*list().files().at(row).photo).parent_path();
    // Doing it a second time undoes it.
    const auto swap = [this, other = std::make_shared<std::string>(folder)] {
        decide([other](DecisionStore& store) {
            store.setPreferredFolder(std::exchange(*other, store.preferredFolder()));
        });
        return true;
    };
    swap();
    workspace_->picks.remember(tr("preferring a folder"), swap);
    Q_EMIT workspace_->message(
        tr("When two copies are equally good, the one in %1 is now kept.").arg(toText(folder)));
}

void DuplicatesPage::askToTrash() {
    const std::vector<Removal> removals = list().files().removals();
    auto* dialog =
        new TrashDialog(removals, list().files().ticked().unproved, found_->catalogue, this);
    connect(dialog, &QDialog::accepted, this, [=, this, catalogue = found_->catalogue] {
        trashWithUndo(*workspace_, removals, dialog->companions(), catalogue);
    });
    dialog->open();
}

} // namespace semblance::ui
