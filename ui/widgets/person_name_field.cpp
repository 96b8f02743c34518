#include "ui/widgets/person_name_field.h"

#include "ui/models/people_actions.h"
#include "ui/widgets/controls.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QDialog>
#include <QKeyEvent>

namespace semblance::ui {

PersonNameField::PersonNameField(QWidget* parent) : QLineEdit(parent) {
    setAccessibleName(tr("The person’s name"));
    setPlaceholderText(tr("Add a name"));
    auto* completer = new QCompleter(&names_, this);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    completer->popup()->setObjectName("completions");
    setCompleter(completer);
}

void PersonNameField::offerNamesOf(const People& people) {
    QStringList names;
    for (const Person& person : people.all()) {
        if (!person.name.empty()) {
            names << nameOf(person);
        }
    }
    if (names != names_.stringList()) {
        names_.setStringList(names);
    }
}

bool PersonNameField::event(QEvent* event) {
    // Esc ends the typing before it closes anything.
    if (event->type() == QEvent::ShortcutOverride &&
        dynamic_cast<QKeyEvent&>(*event).key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return QLineEdit::event(event);
}

void PersonNameField::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Escape) {
        QLineEdit::keyPressEvent(event);
        return;
    }
    event->accept();
    completer()->popup()->hide();
    Q_EMIT key == Qt::Key_Escape ? cancelled() : entered();
}

void PersonNameField::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::ActiveWindowFocusReason && event->reason() != Qt::PopupFocusReason) {
        Q_EMIT left();
    }
}

void askWhoItIs(QWidget& parent, const QString& question, const People& people,
                const std::function<void(const QString&)>& chosen, bool optional) {
    auto* dialog = new QDialog(&parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(PersonNameField::tr("Name"));
    dialog->setMinimumWidth(360);
    auto* field = new PersonNameField;
    field->setObjectName("whoItIs");
    field->offerNamesOf(people);
    QPushButton* cancel = button(PersonNameField::tr("Cancel"));
    QPushButton* confirm = button(PersonNameField::tr("Save"), "primary");
    confirm->setDefault(true);
    confirm->setEnabled(optional);
    dialog->setLayout(
        column({paragraph(question, "strong"), field, row({Stretch{}, cancel, confirm})}, 12,
               {18, 16, 18, 16}));
    QObject::connect(field, &QLineEdit::textChanged, confirm,
                     [=] { confirm->setEnabled(optional || !field->name().isEmpty()); });
    QObject::connect(field, &PersonNameField::entered, confirm, &QPushButton::click);
    QObject::connect(field, &PersonNameField::cancelled, dialog, &QDialog::reject);
    QObject::connect(cancel, &QPushButton::clicked, dialog, &QDialog::reject);
    QObject::connect(confirm, &QPushButton::clicked, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::accepted, &parent, [=] { chosen(field->name()); });
    field->setFocus();
    dialog->open();
}

} // namespace semblance::ui
