#include "ui/shell/ignore_dialog.h"

#include "core/collection/collection.h"
#include "ui/widgets/controls.h"

#include <QPlainTextEdit>

namespace semblance::ui {

IgnoreDialog::IgnoreDialog(Session& session, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Ignored files and folders"));
    resize(460, 440);
    auto* patterns = new QPlainTextEdit;
    patterns->setObjectName("ignored");
    patterns->setAccessibleName(windowTitle());
    patterns->setTabChangesFocus(true);
    QPushButton* reset = button(tr("Restore the usual list"));
    QPushButton* cancel = button(tr("Cancel"));
    QPushButton* save = button(tr("Save"), "primary");
    save->setObjectName("saveIgnored");
    save->setEnabled(false);
    QLabel* help = paragraph(tr(
        "Write one entry on each line: a name such as Screenshots, a pattern such as *.png, or a "
        "path such as Scans/old. Photos that match leave the library. Their files are not "
        "touched."));
    setLayout(
        column({help, patterns, row({reset, Stretch{}, cancel, save})}, 12, {16, 12, 16, 16}));

    const auto showList = [=](const IgnoreList& list) {
        patterns->setPlainText(QString::fromStdString(list.text()));
        save->setEnabled(true);
    };
    connect(&loading_, &Task::failed, help, &QLabel::setText);
    loading_.start([collection = session.collection()](Job&) { return collection->ignored(); },
                   showList);
    connect(reset, &QPushButton::clicked, this, [=] { showList({}); });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(save, &QPushButton::clicked, this, [this, patterns, &session] {
        session.storeAndUpdate(
            [text = patterns->toPlainText().toStdString()](Collection& collection, Job&) {
                collection.setIgnored(IgnoreList::fromText(text));
            });
        accept();
    });
}

} // namespace semblance::ui
