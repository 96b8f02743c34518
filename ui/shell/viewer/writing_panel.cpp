#include "ui/shell/viewer/writing_panel.h"

#include "ui/widgets/controls.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QTextDocumentFragment>

namespace semblance::ui {

WritingPanel::WritingPanel(Workspace& workspace, QWidget& viewer)
    : QFrame(&viewer),
      workspace_(&workspace),
      text_(new QPlainTextEdit),
      absence_(paragraph({}, "muted")),
      turnOn_(button(tr("Turn on…"), "primary")),
      copy_(button(tr("Copy text"))),
      toggle_(iconButton("writing", tr("Show the written text (T)"))),
      showAction_(
          viewer.addAction(tr("Show the written text"), Qt::Key_T, toggle_, &QToolButton::toggle)),
      copyAction_(viewer.addAction(tr("Copy text"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, this,
                                   &WritingPanel::copyText)) {
    withLook(this, "panel")->setObjectName("writingPanel");
    setFixedWidth(300);
    QBoxLayout* content = column({paragraph(tr("Written in the photo"), "strong"), absence_,
                                  row({turnOn_, Stretch{}}), Wide{text_}, row({Stretch{}, copy_})},
                                 8, {14, 12, 14, 12});
    // It holds the rest at the top while there is no text.
    content->addStretch(0);
    setLayout(content);
    text_->setObjectName("writtenText");
    text_->setAccessibleName(tr("The written text"));
    text_->setReadOnly(true);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    text_->installEventFilter(this);
    copy_->setObjectName("copyText");
    copy_->setToolTip(
        tr("Copy the selected text, or all of it if none is selected (Ctrl+Shift+C)"));
    toggle_->setObjectName("showWriting");
    toggle_->setCheckable(true);
    showAction_->setCheckable(true);
    showAction_->setShortcutVisibleInContextMenu(true);
    copyAction_->setShortcutVisibleInContextMenu(true);

    connect(toggle_, &QToolButton::toggled, this, [this, &viewer](bool on) {
        if (isAncestorOf(window()->focusWidget())) {
            viewer.setFocus();
        }
        showAction_->setChecked(on);
        setVisible(on);
    });
    connect(copy_, &QPushButton::clicked, this, &WritingPanel::copyText);
    connect(turnOn_, &QPushButton::clicked, &workspace, &Workspace::writingDialogRequested);
    hide();
    setRead(nullptr, false);
}

void WritingPanel::setRead(const ViewerWritings::Read* read, bool isVideo) {
    const bool isOn = workspace_->session.shown().writing != nullptr;
    showText(read != nullptr && isOn ? *read : ViewerWritings::Read());
    const bool hasText = !text_->document()->isEmpty();
    if (!isOn) {
        absence_->setText(
            tr("Semblance can read the words in your photos, once you turn that on."));
    } else if (read == nullptr || hasText) {
        absence_->clear();
    } else if (!read->writing) {
        absence_->setText(
            tr("This photo has not been read yet. Its words will appear here when it has."));
    } else {
        absence_->setText(isVideo ? tr("No writing was found on this video’s cover, which is the "
                                       "only frame that is read.")
                                  : tr("No writing was found in this photo."));
    }
    absence_->setVisible(!absence_->text().isEmpty());
    turnOn_->setVisible(!isOn);
    text_->setVisible(absence_->isHidden());
    copy_->setVisible(absence_->isHidden());
}

void WritingPanel::showText(const ViewerWritings::Read& read) {
    // The person's selection outlasts the news of other photos.
    if (read.writing == shown_.writing && read.found == shown_.found) {
        return;
    }
    shown_ = read;
    const Writing writing = read.writing.value_or(Writing());
    const QString text = QString::fromStdString(writing.text());
    text_->setPlainText(text);
    QList<QTextEdit::ExtraSelection> lit;
    QTextCursor cursor(text_->document());
    for (const WrittenLine& line : writing.lines) {
        for (const WrittenWord& word : line) {
            const QString spelling = QString::fromStdString(word.text);
            const auto start = static_cast<int>(text.indexOf(spelling, cursor.position()));
            cursor.setPosition(start);
            cursor.setPosition(start + static_cast<int>(spelling.size()), QTextCursor::KeepAnchor);
            if (std::ranges::count(read.found, word) > 0) {
                lit.append({cursor, {}});
                lit.back().format.setBackground(QColor(255, 200, 0, 110));
            }
        }
    }
    text_->setExtraSelections(lit);
}

void WritingPanel::copyText() {
    if (text_->document()->isEmpty()) {
        Q_EMIT workspace_->message(absence_->isHidden() ? tr("The text is still being looked up.")
                                                        : absence_->text());
        return;
    }
    const QTextCursor cursor = text_->textCursor();
    QApplication::clipboard()->setText(cursor.hasSelection() ? cursor.selection().toPlainText()
                                                             : text_->toPlainText());
    Q_EMIT workspace_->message(cursor.hasSelection() ? tr("The selected text is copied.")
                                                     : tr("The text is copied."));
}

void WritingPanel::fill(QMenu& menu) const {
    if (!text_->document()->isEmpty()) {
        menu.addActions({showAction_, copyAction_});
        menu.addSeparator();
    }
}

bool WritingPanel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        // In the text, these select and copy, where the viewer would pan and copy the path.
        const auto& key = dynamic_cast<QKeyEvent&>(*event);
        const bool selects = key.modifiers().testFlag(Qt::ShiftModifier) &&
                             key.key() >= Qt::Key_Home && key.key() <= Qt::Key_PageDown;
        event->setAccepted(selects || key.matches(QKeySequence::Copy));
        return true;
    }
    return QFrame::eventFilter(watched, event);
}

} // namespace semblance::ui
