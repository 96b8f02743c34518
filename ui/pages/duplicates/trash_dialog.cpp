#include "ui/pages/duplicates/trash_dialog.h"

#include "ui/models/conversions.h"
#include "ui/widgets/controls.h"

#include <QListWidget>
#include <QPushButton>

namespace semblance::ui {

TrashDialog::TrashDialog(std::vector<Removal> removals, std::shared_ptr<const Catalogue> catalogue,
                         QWidget* parent)
    : QDialog(parent),
      sidecars_(new QCheckBox("Also their XMP sidecars")),
      raws_(new QCheckBox("Also their RAW files")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName("trashDialog");
    setWindowTitle("Move to Trash");
    resize(680, 440);
    raws_->setToolTip("A RAW goes only if the photo that is kept has the very same one.");
    QLabel* heading = label({}, "heading");
    auto* files = new QListWidget;
    files->setAccessibleName("The files that will go");
    files->setUniformItemSizes(true);
    files->setTextElideMode(Qt::ElideLeft);
    QPushButton* cancel = button("Cancel");
    QPushButton* confirm = button("Move to Trash", "primary");
    confirm->setObjectName("confirmTrash");
    cancel->setDefault(true);
    setLayout(column(
        {heading,
         paragraph(
             "Stars and albums pass to the photos that are kept. Ctrl+Z brings the files back."),
         Wide{files}, row({sidecars_, raws_, Stretch{}, cancel, confirm}, 12)},
        10, {18, 16, 18, 16}));
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(confirm, &QPushButton::clicked, this, &QDialog::accept);

    const auto list = [=, this, removals = std::move(removals), catalogue = std::move(catalogue)] {
        confirm->setEnabled(false);
        listing_.start(
            [removals, catalogue, wanted = companions()](Job&) {
                QStringList paths;
                for (const auto& own : filesToTrash(removals, wanted, *catalogue)) {
                    std::ranges::transform(own, std::back_inserter(paths), toText);
                }
                return paths;
            },
            [=](const QStringList& paths) {
                heading->setText(counted(paths.size(), "file") + " will go to the trash");
                files->clear();
                files->addItems(paths);
                confirm->setEnabled(true);
            });
    };
    connect(sidecars_, &QCheckBox::toggled, this, list);
    connect(raws_, &QCheckBox::toggled, this, list);
    list();
}

} // namespace semblance::ui
