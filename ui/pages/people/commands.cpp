#include "ui/pages/people/commands.h"

#include "ui/widgets/controls.h"

namespace semblance::ui {

QAction* addCommand(QWidget& owner, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& run) {
    QAction* command = owner.addAction(text, &owner, run);
    command->setShortcuts(keys);
    command->setShortcutContext(Qt::WidgetShortcut);
    command->setShortcutVisibleInContextMenu(true);
    command->setAutoRepeat(false);
    return command;
}

QPushButton* buttonFor(QAction* command, const char* name, const char* look) {
    QPushButton* made = button({}, look);
    made->setObjectName(name);
    made->setToolTip(command->shortcut().toString(QKeySequence::NativeText));
    const auto follow = [=] {
        made->setText(command->text());
        made->setEnabled(command->isEnabled());
    };
    QObject::connect(command, &QAction::changed, made, follow);
    QObject::connect(made, &QPushButton::clicked, command, &QAction::trigger);
    follow();
    return made;
}

} // namespace semblance::ui
