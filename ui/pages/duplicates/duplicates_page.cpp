#include "ui/pages/duplicates/duplicates_page.h"

#include "core/collection/collection.h"
#include "core/query/duplicates/file_comparison.h"
#include "core/store/library.h"
#include "ui/models/conversions.h"
#include "ui/pages/duplicates/pair_view.h"
#include "ui/pages/duplicates/trash_dialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/model_notice.h"
#include "ui/widgets/segments.h"

#include <QPointer>
#include <QShortcut>

namespace semblance::ui {

namespace {

std::string firstOf(const std::vector<SkippedFile>& files) {
    return counted(std::ssize(files), "file").toStdString() + ", such as " + files.front().path +
           ": " + files.front().reason;
}

} // namespace

DuplicatesPage::DuplicatesPage(Workspace& workspace)
    : workspace_(&workspace),
      tabs_(new Segments({"Spare", "To judge", "Series"})),
      stack_(new QStackedWidget),
      pair_(new PairView(workspace)),
      detail_(new NoticeOr(pair_)),
      summary_(new ElidedLabel("muted")),
      tickAll_(button("Tick all")),
      trash_(button("Move to Trash…", "primary")),
      notice_(new NoticeOr(makeContent())) {
    setLayout(row({notice_}));
    const Session* session = &workspace.session;
    connect(session, &Session::stateChanged, this, &DuplicatesPage::lookIfSeen);
    connect(session, &Session::catalogueChanged, this, &DuplicatesPage::lookIfSeen);
    connect(&looking_, &Task::progressed, this, &DuplicatesPage::showProgress);
    connect(&looking_, &Task::noticed, &workspace, &Workspace::message);
    connect(&looking_, &Task::failed, this, [this](const QString& why) {
        notice_->showNotice("That did not work", why, "Try again");
    });
    connect(notice_, &NoticeOr::actionChosen, this, [this] {
        if (!asked_) {
            workspace_->session.resume();
        } else if (looking_.busy()) {
            looking_.stop();
            notice_->showNotice("Stopped", "What was compared is kept.", "Go on");
        } else {
            lookAgain();
        }
    });
    workspace.reportFailuresOf(judging_);
}

QWidget* DuplicatesPage::makeContent() {
    for (int kind = 0; DuplicateList * &own : lists_) {
        own = new DuplicateList(static_cast<DuplicateList::Kind>(kind));
        own->setObjectName(QString("duplicates%1").arg(kind++));
        stack_->addWidget(own);
        connect(own, &QTreeWidget::currentItemChanged, this, &DuplicatesPage::showChoice);
        connect(own, &DuplicateList::ticksChanged, this, &DuplicatesPage::showTicks);
    }
    stack_->setFixedWidth(400);
    setFocusProxy(lists_[0]);
    connect(tabs_, &Segments::changed, this, [this](int tab) {
        stack_->setCurrentIndex(tab);
        setFocusProxy(&list());
        list().setFocus();
        showChoice();
        showTicks();
    });
    new QShortcut(Qt::Key_T, this,
                  [this] { tabs_->setCurrent((tabs_->current() + 1) % stack_->count()); });

    const auto command = [this](QPushButton* source, const char* name, const QKeySequence& key,
                                const std::function<void()>& action) {
        source->setObjectName(name);
        source->setToolTip(key.toString(QKeySequence::NativeText));
        connect(source, &QPushButton::clicked, this, action);
        new QShortcut(key, source, [source] { source->click(); });
        return source;
    };
    tabs_->setObjectName("duplicateTabs");
    QLayout* bar =
        row({tabs_, Wide{summary_},
             command(button("Prefer this folder", "quiet"), "preferFolder", Qt::Key_P,
                     [this] { preferFolder(); }),
             command(button("Not duplicates", "quiet"), "notDuplicates", Qt::Key_N,
                     [this] { keepApart(); }),
             command(tickAll_, "tickAll", QKeySequence::SelectAll, [this] { list().tickAll(); }),
             command(trash_, "moveToTrash", Qt::Key_Delete, [this] { askToTrash(); })},
            8, {12, 6, 12, 6});
    return framed(column({framed(bar, "bar"), Wide{framed(row({stack_, Wide{detail_}}, 0))}}, 0));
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
    if (!isVisible() || asked_ == session.catalogue() || looking_.busy()) {
        return;
    }
    if (!session.snapshot()) {
        explainAbsence(*notice_, session, "Copies are looked for once the topics are learned.");
        return;
    }
    asked_ = session.catalogue();
    const auto show = std::bind_front(&DuplicatesPage::showFound, this);
    looking_.start(
        [collection = session.shown(),
         onIdentical = found_ ? nullptr : looking_.channel<Duplicates>(show)](Job& job) {
            return findDuplicates(collection, job, {.onIdentical = onIdentical});
        },
        [this](const Duplicates& found) {
            showFound(found);
            lookIfSeen();
        });
}

void DuplicatesPage::showProgress(const Progress& progress) {
    const QString count = QString("%L1 of %L2").arg(progress.done).arg(progress.total);
    if (found_) {
        summary_->setText(QString::fromStdString(progress.stage) + ", " + count);
    } else {
        notice_->showNotice(QString::fromStdString(progress.stage),
                            count + ". This is done once for each photo.", "Stop");
    }
}

void DuplicatesPage::showFound(const Duplicates& found) {
    found_ = std::make_shared<Duplicates>(found);
    const QStringList names{"Spare", "To judge", "Series"};
    for (int kind = 0; DuplicateList * own : lists_) {
        own->setDuplicates(found_);
        tabs_->choice(kind)->setText(names[kind] + QString(" · %L1").arg(own->topLevelItemCount()));
        ++kind;
    }
    notice_->showContent();
    showChoice();
}

void DuplicatesPage::showChoice() {
    const std::optional<DuplicateList::Choice> choice = list().choice();
    const auto isKnown = [this](PhotoId photo) {
        return found_->catalogue->find(photo) != nullptr;
    };
    if (!choice || !std::ranges::all_of(choice->group, isKnown)) {
        detail_->showNotice("None here",
                            std::array{"No file is a mere copy of another.",
                                       "No copy is edited, or holds anything of its own.",
                                       "No two shots look alike."}
                                .at(stack_->currentIndex()));
        return;
    }
    detail_->showContent();
    const std::vector<PhotoId>& group = choice->group;
    if (&list() != lists_.back()) {
        pair_->setPair(found_->catalogue,
                       {{{group.front(), "To keep"}, {choice->photo, choice->remark}}});
        return;
    }
    const bool judged = sharpest_.contains(group);
    const PhotoId best = judged ? sharpest_[group] : group.front();
    pair_->setPair(found_->catalogue,
                   {{{best, judged ? "The sharpest shot" : "The first shot"},
                     {choice->photo != best ? choice->photo : group[best == group[0] ? 1 : 0],
                      "A separate shot"}}});
    if (!judged) {
        std::vector<ComparedFile> shots(group.size());
        std::ranges::transform(group, shots.begin(), [this](PhotoId photo) {
            return ComparedFile::of(*found_->catalogue->find(photo), *found_->catalogue);
        });
        judging_.start([shots](Job& job) { return sharpestOf(shots, job); },
                       [this, group](std::size_t place) {
                           sharpest_[group] = group[place];
                           showChoice();
                       });
    }
}

void DuplicatesPage::showTicks() {
    const auto ticked = std::ssize(list().removals());
    const std::int64_t spare = found_ ? found_->spareBytes() : 0;
    summary_->setText(ticked > 0
                          ? counted(ticked, "file") + " ticked, " + bytesText(list().tickedBytes())
                          : "Spare files take " + bytesText(spare));
    tickAll_->setEnabled(&list() == lists_.front() && list().topLevelItemCount() > 0);
    trash_->setEnabled(ticked > 0);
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
    const std::optional<DuplicateList::Choice> choice = list().choice();
    if (!choice) {
        return;
    }
    PhotoPairs pairs;
    for (const PhotoId other : choice->group) {
        if (other != choice->photo) {
            pairs.insert(std::minmax(other, choice->photo));
        }
    }
    const auto store = [this, pairs](bool apart) {
        decide([=](DecisionStore& decisions) { decisions.setNotDuplicates(pairs, apart); });
    };
    store(true);
    workspace_->picks.remember("“Not duplicates”", [store] {
        store(false);
        return true;
    });
    Q_EMIT workspace_->message("It will not be listed with these again. Ctrl+Z undoes it.");
}

void DuplicatesPage::preferFolder() {
    if (const std::optional<DuplicateList::Choice> choice = list().choice()) {
        const auto folder =
            found_->catalogue->fileOf(*found_->catalogue->find(choice->photo)).parent_path();
        // Doing it a second time undoes it.
        const auto swap = [this, other = std::make_shared<std::string>(folder)] {
            decide([other](DecisionStore& store) {
                store.setPreferredFolder(std::exchange(*other, store.preferredFolder()));
            });
            return true;
        };
        swap();
        workspace_->picks.remember("preferring a folder", swap);
        Q_EMIT workspace_->message("Of files that are as good, the one in " + toText(folder) +
                                   " is now kept.");
    }
}

void DuplicatesPage::askToTrash() {
    const std::vector<Removal> removals = list().removals();
    auto* dialog = new TrashDialog(removals, found_->catalogue, this);
    connect(dialog, &QDialog::accepted, this, [=, this, catalogue = found_->catalogue] {
        trash(removals, dialog->companions(), catalogue);
    });
    dialog->open();
}

void DuplicatesPage::trash(const std::vector<Removal>& removals, Companions companions,
                           const std::shared_ptr<const Catalogue>& catalogue) {
    Workspace* workspace = workspace_;
    if (!workspace->isFreeToExport()) {
        return;
    }
    const auto collection = workspace->session.collection();
    // Only the task touches it, and that runs one piece of work at a time.
    const auto done = std::make_shared<CleanUp>();
    workspace->exporting.start(
        [=](Job& job) {
            trashCopies(removals, companions, *catalogue, *collection, *done, job);
            return *done;
        },
        [workspace](const CleanUp& report) {
            Q_EMIT workspace->message(
                (report.trashed.empty() ? ""
                                        : "Moved " + counted(std::ssize(report.trashed), "file") +
                                              " to the trash. Ctrl+Z undoes it. ") +
                (report.refused.empty() ? "" : "Not moved: " + toText(firstOf(report.refused))));
            workspace->session.update();
        });
    workspace->picks.remember("moving to the trash", [=] {
        if (!workspace->isFreeToExport()) {
            return false;
        }
        workspace->exporting.start([=](Job&) { return undoCleanUp(*done, *collection); },
                                   [workspace](const std::vector<SkippedFile>& failed) {
                                       if (!failed.empty()) {
                                           Q_EMIT workspace->message("Not put back: " +
                                                                     toText(firstOf(failed)));
                                       }
                                       workspace->session.update();
                                   });
        return true;
    });
}

} // namespace semblance::ui
