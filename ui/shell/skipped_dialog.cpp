#include "ui/shell/skipped_dialog.h"

#include "ui/models/conversions.h"
#include "ui/widgets/controls.h"

#include <QTreeWidget>

namespace semblance::ui {

SkippedDialog::SkippedDialog(Session& session, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle("Files that are not shown");
    resize(760, 400);
    auto* list = new QTreeWidget;
    list->setHeaderLabels({"Skipped file", "Why"});
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setTextElideMode(Qt::ElideMiddle);
    list->setColumnWidth(0, 300);
    QLabel* others = paragraph();
    const auto fill = [list, others, &session] {
        QStringList kinds;
        for (const OtherKind& kind : kindsOf(session.catalogue()->others)) {
            kinds << "Passed over: " + toText(kind.text());
        }
        others->setText(kinds.join('\n'));
        others->setVisible(!kinds.isEmpty());
        list->clear();
        for (const auto& [path, reason] : session.catalogue()->skipped) {
            auto* item = new QTreeWidgetItem(list, {toText(path), toText(reason)});
            item->setToolTip(1, plainToolTip(item->text(1)));
        }
    };
    fill();
    connect(&session, &Session::catalogueChanged, list, fill);

    QPushButton* retry = button("Try them again");
    retry->setObjectName("retry");
    connect(retry, &QPushButton::clicked, &session, &Session::retrySkipped);
    QPushButton* close = button("Close");
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    setLayout(column(
        {others, list,
         row({Wide{paragraph("A file is also tried again when it changes.")}, retry, close})},
        12, {16, 12, 16, 16}));
}

} // namespace semblance::ui
