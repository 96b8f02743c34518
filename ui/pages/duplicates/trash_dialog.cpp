#include "ui/pages/duplicates/trash_dialog.h"

#include "ui/models/conversions.h"
#include "ui/widgets/controls.h"

#include <QListWidget>
#include <QPushButton>

namespace semblance::ui {
namespace {

QStringList pathsToTrash(std::span<const Removal> removals, Companions wanted,
                         const Catalogue& catalogue) {
    QStringList paths;
    for (const auto& own : filesToTrash(removals, wanted, catalogue)) {
        std::ranges::transform(own, std::back_inserter(paths), toText);
    }
    return paths;
}

/// Those that there are, and so are worth asking about.
Companions companionsOf(std::span<const Removal> removals, const Catalogue& catalogue) {
    const auto countWith = [&](Companions wanted) {
        return pathsToTrash(removals, wanted, catalogue).size();
    };
    const qsizetype withRaws = countWith({.sidecars = false, .raws = true});
    return {.sidecars = countWith({.sidecars = true, .raws = true}) > withRaws,
            .raws = withRaws > std::ssize(removals)};
}

} // namespace

TrashDialog::TrashDialog(std::vector<Removal> removals, int unproved,
                         std::shared_ptr<const Catalogue> catalogue, QWidget* parent)
    : QDialog(parent),
      sidecars_(new QCheckBox(tr("Also move the XMP files that hold their edits"))),
      raws_(new QCheckBox(tr("Also move their RAW files, if the kept photo has the same one"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName("trashDialog");
    setWindowTitle(tr("Move to Trash"));
    resize(680, 440);
    QLabel* heading = paragraph({}, "heading");
    QLabel* warning = paragraph(tr("%Ln ticked file(s) (is|are) not known to be spare, and may "
                                   "hold something that you have nowhere else.",
                                   nullptr, unproved),
                                "warning");
    auto* files = new QListWidget;
    files->setAccessibleName(tr("The files that will go"));
    files->setLayoutMode(QListView::Batched);
    files->setTextElideMode(Qt::ElideNone);
    QPushButton* cancel = button(tr("Cancel"));
    QPushButton* confirm = button(tr("Move to Trash"), "primary");
    confirm->setObjectName("confirmTrash");
    cancel->setDefault(true);
    setLayout(column({heading,
                      paragraph(tr("Nothing is deleted, and Ctrl+Z brings the files back. Their "
                                   "stars and albums pass to the photos that you keep."),
                                "muted"),
                      warning, Wide{files}, sidecars_, raws_, row({Stretch{}, cancel, confirm})},
                     10, {18, 16, 18, 16}));
    warning->setVisible(unproved > 0);
    sidecars_->hide();
    raws_->hide();
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(confirm, &QPushButton::clicked, this, &QDialog::accept);

    const auto list = [=, this] {
        confirm->setEnabled(false);
        listing_.start([removals, catalogue, wanted = companions()](
                           Job&) { return pathsToTrash(removals, wanted, *catalogue); },
                       [=](const QStringList& paths) {
                           heading->setText(tr("%Ln file(s) will go to the trash", nullptr,
                                               static_cast<int>(paths.size())));
                           files->clear();
                           files->addItems(paths);
                           confirm->setEnabled(true);
                       });
    };
    connect(sidecars_, &QCheckBox::toggled, this, list);
    connect(raws_, &QCheckBox::toggled, this, list);
    confirm->setEnabled(false);
    listing_.start([removals = std::move(removals), catalogue = std::move(catalogue)](
                       Job&) { return companionsOf(removals, *catalogue); },
                   [this, list](Companions present) {
                       sidecars_->setVisible(present.sidecars);
                       raws_->setVisible(present.raws);
                       list();
                   });
}

} // namespace semblance::ui
