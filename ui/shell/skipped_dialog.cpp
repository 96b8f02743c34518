#include "ui/shell/skipped_dialog.h"

#include "core/base/causes.h"
#include "ui/models/conversions.h"
#include "ui/widgets/controls.h"

#include <QListWidget>

namespace semblance::ui {

SkippedDialog::SkippedDialog(Session& session, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Files that are not shown"));
    resize(760, 400);
    auto* list = new QListWidget;
    list->setObjectName("skippedFiles");
    list->setAccessibleName(tr("Files that could not be read"));
    list->setWordWrap(true);
    list->setTextElideMode(Qt::ElideNone);
    list->setResizeMode(QListView::Adjust);
    list->setLayoutMode(QListView::Batched);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    QLabel* others = paragraph();
    const auto fill = [list, others, &session] {
        QStringList kinds;
        for (const OtherKind& kind : kindsOf(session.catalogue()->others)) {
            kinds << tr("Semblance passed over %1.").arg(toText(kind.text()));
        }
        others->setText(kinds.join('\n'));
        others->setVisible(!kinds.isEmpty());
        list->clear();
        for (const auto& [path, reason] : session.catalogue()->skipped) {
            list->addItem(toText(path) + '\n' + toText(translatedCause(reason)));
        }
    };
    fill();
    connect(&session, &Session::catalogueChanged, list, fill);

    QPushButton* retry = button(tr("Try them again"));
    retry->setObjectName("retry");
    connect(retry, &QPushButton::clicked, &session, &Session::retrySkipped);
    QPushButton* close = button(tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    setLayout(column(
        {others, list,
         row({Wide{paragraph(tr("A file is also tried again when it changes."))}, retry, close})},
        12, {16, 12, 16, 16}));
}

} // namespace semblance::ui
