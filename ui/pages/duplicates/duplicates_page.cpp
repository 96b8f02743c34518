#include "ui/pages/duplicates/duplicates_page.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/grid/photo_grid.h"
#include "ui/widgets/model_notice.h"

namespace semblance::ui {

DuplicatesPage::DuplicatesPage(Workspace& workspace)
    : workspace_(&workspace),
      summary_(paragraph({}, "muted")),
      grid_(new PhotoGrid(workspace)),
      notice_(new NoticeOr(framed(column({row({summary_}, 0, {12, 14, 12, 2}), grid_}, 0)))) {
    setLayout(row({notice_}));
    setFocusProxy(grid_);
    grid_->setObjectName("duplicates");
    grid_->setRowHeight(170);
    connect(&workspace.session, &Session::snapshotChanged, this, &DuplicatesPage::lookIfSeen);
    connect(&workspace.session, &Session::stateChanged, this, &DuplicatesPage::showState);
    connect(&looking_, &Task::progressed, this, [this](const Progress& progress) {
        notice_->showNotice(QString::fromStdString(progress.stage),
                            QString("%1 of %2").arg(progress.done).arg(progress.total), "Stop");
    });
    connect(&looking_, &Task::failed, this, [this](const QString& why) {
        notice_->showNotice("That did not work", why, "Try again");
    });
    connect(notice_, &NoticeOr::actionChosen, this, [this] {
        if (!snapshot_) {
            workspace_->session.resume();
        } else if (looking_.busy()) {
            looking_.stop();
            notice_->showNotice("Stopped", "Not all photos have been compared.", "Look for copies");
        } else {
            snapshot_.reset();
            lookIfSeen();
        }
    });
    showState();
}

void DuplicatesPage::showEvent(QShowEvent* /*event*/) {
    lookIfSeen();
}

void DuplicatesPage::lookIfSeen() {
    const Session& session = workspace_->session;
    if (isVisible() && snapshot_ != session.snapshot()) {
        snapshot_ = session.snapshot();
        looking_.start([snapshot = snapshot_, catalog = session.catalog()](
                           Job& job) { return findDuplicates(*snapshot, *catalog, job); },
                       std::bind_front(&DuplicatesPage::showGroups, this));
    }
}

void DuplicatesPage::showGroups(const std::vector<PhotoGroup>& groups) {
    auto list =
        std::make_shared<PhotoList>(workspace_->session.catalog(), PhotoList::Captions::File);
    std::int64_t spareBytes = 0;
    for (const PhotoGroup& group : groups) {
        for (const PhotoId id : group) {
            if (const Photo* photo = list->catalog->find(id)) {
                const bool first = id == group.front();
                list->add(*photo, {id}).startsGroup = first;
                spareBytes += first ? 0 : photo->file.bytes;
            }
        }
    }
    summary_->setText(QString("%1 of copies, each with its largest first. The others take %2. "
                              "Semblance never deletes anything.")
                          .arg(counted(std::ssize(groups), "group"), bytesText(spareBytes)));
    grid_->setPhotos(list, PhotoGrid::Scroll::Stay);
    if (groups.empty()) {
        notice_->showNotice(
            "No copies",
            "No photo here is a resized, cropped, mirrored or turned copy of another.");
    } else {
        notice_->showContent();
    }
}

void DuplicatesPage::showState() {
    if (!snapshot_) {
        explainAbsence(*notice_, workspace_->session,
                       "Copies are looked for once the topics are learned.");
    }
}

} // namespace semblance::ui
