#pragma once

#include "ui/models/viewer_writings.h"
#include "ui/models/workspace.h"

#include <QFrame>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

namespace semblance::ui {

/// The text that is written in the viewer's photo, to be read, selected and copied.
class WritingPanel : public QFrame {
    Q_OBJECT

public:
    /// Its keys are the viewer's.
    WritingPanel(Workspace& workspace, QWidget& viewer);

    /// Null while it is being looked up.
    void setRead(const ViewerWritings::Read* read, bool isVideo);

    /// For the viewer's bar. It shows and hides this panel.
    [[nodiscard]] QToolButton* toggleButton() const { return toggle_; }
    void fill(QMenu& menu) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showText(const ViewerWritings::Read& read);
    void copyText();

    Workspace* workspace_;
    ViewerWritings::Read shown_;
    QPlainTextEdit* text_;
    QLabel* absence_;
    QPushButton* turnOn_;
    QPushButton* copy_;
    QToolButton* toggle_;
    QAction* showAction_;
    QAction* copyAction_;
};

} // namespace semblance::ui
