#pragma once

#include "core/query/suggestions.h"
#include "ui/models/workspace.h"

#include <QTreeWidget>

namespace semblance::ui {

/// The filters that the words in a field may be meant as, in a list that lies over the page below
/// it. The field keeps the focus.
class SuggestionList : public QTreeWidget {
    Q_OBJECT

public:
    SuggestionList(Workspace& workspace, QWidget& field, QWidget& head);

    /// For when the person is about to type.
    void prepare();
    /// For the query as it is now.
    void suggest();
    void dismiss();
    /// Returns whether the key was the list's to take.
    bool takeKey(int key);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void moveBelowHead();
    void showSuggestions(std::vector<Suggestion> suggestions);
    void choose(int row);

    Workspace* workspace_;
    QWidget* field_;
    QWidget* head_;
    /// What the suggestions were made for.
    std::string text_;
    std::vector<Suggestion> suggestions_;
    Task suggesting_;
};

} // namespace semblance::ui
