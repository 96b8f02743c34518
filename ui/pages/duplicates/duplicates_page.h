#pragma once

#include "core/store/decision_store.h"
#include "ui/models/workspace.h"
#include "ui/pages/duplicates/duplicate_list.h"

#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

namespace semblance::ui {

class NoticeOr;
class PairView;
class Segments;

/// The copies and the series in the collection, to work through and clean up.
class DuplicatesPage : public QWidget {
    Q_OBJECT

public:
    explicit DuplicatesPage(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] QWidget* makeContent();
    [[nodiscard]] DuplicateList& list() const { return *lists_.at(stack_->currentIndex()); }
    void lookIfSeen();
    void lookAgain();
    void showFound(const Duplicates& found);
    void showChoice();
    void showTicks();
    void showProgress(const Progress& progress);
    void decide(const std::function<void(DecisionStore&)>& edit);
    void keepApart();
    void preferFolder();
    void askToTrash();
    void trash(const std::vector<Removal>& removals, Companions companions,
               const std::shared_ptr<const Catalogue>& catalogue);

    Workspace* workspace_;
    Segments* tabs_;
    std::array<DuplicateList*, 3> lists_{};
    QStackedWidget* stack_;
    PairView* pair_;
    NoticeOr* detail_;
    QLabel* summary_;
    QPushButton* tickAll_;
    QPushButton* trash_;
    NoticeOr* notice_;
    /// The one that was last looked through, and what was found; each null at first.
    std::shared_ptr<const Catalogue> asked_;
    std::shared_ptr<const Duplicates> found_;
    std::map<std::vector<PhotoId>, PhotoId> sharpest_;
    Task looking_;
    Task judging_;
};

} // namespace semblance::ui
