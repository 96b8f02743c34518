#pragma once

#include "ui/pages/photos/suggestion_list.h"

#include <QLineEdit>
#include <QPointer>

namespace semblance::ui {

/// The text of the query, which is answered as it is typed.
class SearchField : public QLineEdit {
    Q_OBJECT

public:
    /// Its suggestions open below `head`, which holds it and what must stay in view.
    SearchField(Workspace& workspace, QWidget& head);
    ~SearchField() override { delete suggestions_; }
    Q_DISABLE_COPY_MOVE(SearchField)

Q_SIGNALS:
    /// The person has done with typing, and wants to be among the results.
    void left();

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showQuery();
    void showHint();

    Workspace* workspace_;
    /// It lies in the window, which may destroy it first.
    QPointer<SuggestionList> suggestions_;
};

} // namespace semblance::ui
