#include "ui/pages/people/turn_off_dialog.h"

#include "ui/widgets/controls.h"

#include <QRadioButton>

namespace semblance::ui {

TurnOffDialog::TurnOffDialog(bool facesAreOn, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(facesAreOn ? tr("Turn off faces") : tr("Delete what is known of faces"));
    setMinimumWidth(480);
    auto* keeps = new QRadioButton(tr("Keep the faces and names"));
    auto* deletes = new QRadioButton(tr("Delete all faces and names"));
    deletes->setObjectName("deleteFaces");
    const auto choice = [](QRadioButton* radio, const QString& detail) {
        return column({radio, column({paragraph(detail)}, 0, {24, 0, 0, 0})}, 4);
    };
    QPushButton* cancel = button(tr("Cancel"));
    QPushButton* confirm = button({}, "primary");
    confirm->setObjectName("confirmFacesOff");
    setLayout(column(
        {choice(keeps, tr("No more photos are looked at. The faces and the names that you gave are "
                          "there again when you turn it back on.")),
         choice(
             deletes,
             tr("The faces, their portraits and the names that you gave them are deleted from the "
                "library and its backups. Names in the photos’ own files stay. Afterwards, "
                "neither this nor any earlier edit can be undone.")),
         row({Stretch{}, cancel, confirm})},
        14, {18, 16, 18, 16}));

    const auto showChoice = [=] {
        confirm->setText(deletes->isChecked() ? tr("Delete") : tr("Turn off"));
        // Enter alone never deletes anything.
        (deletes->isChecked() ? cancel : confirm)->setDefault(true);
    };
    keeps->setEnabled(facesAreOn);
    (facesAreOn ? keeps : deletes)->setChecked(true);
    showChoice();
    connect(deletes, &QRadioButton::toggled, this, showChoice);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(confirm, &QPushButton::clicked, this, [=, this] {
        Q_EMIT chosen(deletes->isChecked());
        accept();
    });
}

} // namespace semblance::ui
