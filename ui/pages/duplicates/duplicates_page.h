#pragma once

#include "core/query/duplicates.h"
#include "ui/models/workspace.h"

#include <QLabel>

namespace semblance::ui {

class NoticeOr;
class PhotoGrid;

/// The groups of copies in the collection. It shows them, and offers no way to delete one.
class DuplicatesPage : public QWidget {
    Q_OBJECT

public:
    explicit DuplicatesPage(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void lookIfSeen();
    void showGroups(const std::vector<PhotoGroup>& groups);
    void showState();

    Workspace* workspace_;
    QLabel* summary_;
    PhotoGrid* grid_;
    NoticeOr* notice_;
    /// The one that was last looked through.
    std::shared_ptr<const Snapshot> snapshot_;
    Task looking_;
};

} // namespace semblance::ui
