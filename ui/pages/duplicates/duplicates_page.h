#pragma once

#include "core/store/decision_store.h"
#include "ui/models/workspace.h"
#include "ui/pages/duplicates/duplicate_list.h"

#include <QLabel>
#include <QMenu>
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
    void addCommands();
    [[nodiscard]] QWidget* makeLists();
    [[nodiscard]] QWidget* makeFooter();
    [[nodiscard]] DuplicateList& list() const { return *lists_.at(stack_->currentIndex()); }
    void lookIfSeen();
    void lookAgain();
    void showFound(const Duplicates& found, bool isComplete);
    void showTab();
    void showChoice();
    void showPair();
    void findSharpest();
    void setComparing(bool comparing);
    void showTicks();
    void showProgress(const Progress& progress);
    void decide(const std::function<void(DecisionStore&)>& edit);
    void keepApart();
    void preferFolder();
    void askToTrash();

    Workspace* workspace_;
    Segments* tabs_;
    std::array<DuplicateList*, 3> lists_{};
    QStackedWidget* stack_;
    QLabel* explanation_;
    NoticeOr* listOrEmpty_ = nullptr;
    PairView* pair_;
    /// The lists, or the pair that is being compared.
    QStackedWidget* views_;
    QLabel* summary_;
    QPushButton* compare_;
    QPushButton* tickAll_;
    QPushButton* trash_;
    QMenu* menu_;
    QWidget* footer_ = nullptr;
    NoticeOr* notice_ = nullptr;
    /// The one that was last looked through, and what was found; each null at first.
    std::shared_ptr<const Catalogue> asked_;
    std::shared_ptr<const Duplicates> found_;
    /// The picks that went with each. A copy is no longer spare once it alone is in an album.
    std::shared_ptr<const Picks> askedPicks_;
    std::shared_ptr<const Picks> foundPicks_;
    /// It is false while only the exact copies are known.
    bool isComplete_ = false;
    Task looking_;
    Task judging_;
};

} // namespace semblance::ui
