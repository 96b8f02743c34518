#include "ui/pages/photos/search_field.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QMimeData>

namespace semblance::ui {

SearchField::SearchField(Workspace& workspace, QWidget& head) : workspace_(&workspace) {
    withLook(this, "search")->setObjectName("searchField");
    setAccessibleName(tr("Search"));
    //: Keep the examples in English, since dates and words such as "without" are understood in it.
    setToolTip(plainToolTip(tr("You can type, for example:\n"
                               "boats in Venice last summer\nbeach +dog without people\n*.png")));
    setClearButtonEnabled(true);
    setMaxLength(Phrase::longest / 4);
    // Pictures and folders that are dropped here are the window's to take.
    setAcceptDrops(false);
    addAction(icon("search"), LeadingPosition);

    // Making a child sends this an event, so all members have to be there by then.
    suggestions_ = new SuggestionList(workspace, *this, head);
    connect(this, &QLineEdit::textEdited, &workspace.search, &SearchState::type);
    connect(this, &QLineEdit::textEdited, suggestions_, &SuggestionList::suggest);
    connect(&workspace.search, &SearchState::queryChanged, this, &SearchField::showQuery);
    connect(&workspace.session, &Session::recognitionChanged, this, &SearchField::showQuery);
    showQuery();
}

void SearchField::showQuery() {
    const Query& query = workspace_->search.query();
    if (const QString asked = QString::fromStdString(query.text); asked != text()) {
        setText(asked);
        suggestions_->dismiss();
    }
    showHint();
}

void SearchField::showHint() {
    const bool understands = workspace_->session.recognition() == Recognition::ObjectsAndText;
    QString hint = understands ? tr("Type “boats in Venice last summer”, or drop a picture")
                               : tr("Drop a picture, or type a place, a date or a name");
    if (!workspace_->search.query().like.empty()) {
        hint = understands ? tr("Add words, such as “in snow”") : tr("Narrow the results by name");
    }
    constexpr int iconsAndMargins = 80;
    const bool fits = fontMetrics().horizontalAdvance(hint) + iconsAndMargins <= width();
    setPlaceholderText(fits ? hint : tr("Search"));
}

void SearchField::resizeEvent(QResizeEvent* event) {
    QLineEdit::resizeEvent(event);
    showHint();
}

bool SearchField::event(QEvent* event) {
    if (suggestions_ && (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide)) {
        suggestions_->dismiss();
    }
    if (event->type() == QEvent::FocusIn) {
        suggestions_->prepare();
    }
    // Esc closes the suggestions before it ends the search.
    if (event->type() == QEvent::ShortcutOverride && suggestions_->isVisible() &&
        dynamic_cast<QKeyEvent&>(*event).key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    // A picture on the clipboard is the window's to paste.
    if (event->type() == QEvent::ShortcutOverride &&
        dynamic_cast<QKeyEvent&>(*event).matches(QKeySequence::Paste)) {
        if (const QMimeData* data = QApplication::clipboard()->mimeData();
            data != nullptr && (data->hasImage() || data->hasUrls())) {
            return false;
        }
    }
    return QLineEdit::event(event);
}

void SearchField::keyPressEvent(QKeyEvent* event) {
    if (suggestions_->takeKey(event->key())) {
        return;
    }
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ||
        event->key() == Qt::Key_Down) {
        suggestions_->dismiss();
        workspace_->search.finishTyping();
        Q_EMIT left();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

} // namespace semblance::ui
